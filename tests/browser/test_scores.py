"""The score explains itself: during a match, on the score sheet, and to someone who returns."""

import re
from itertools import count

import pytest
from playwright.sync_api import expect

from tests.browser.playing import HIDE, LEGAL, RESULT, SHOW, address, against_computers, press
from tests.support.apps import Club
from tests.support.client import connect, ok, on_turn
from tests.support.endings import find_game, is_tied, play_moves, seat_all

ENDING = ".plaque.ending"
NAMES = ("Ana", "Mihai", "Carmen", "Dan", "Elena")


@pytest.fixture(scope="module")
def almost_over(server):
    """Gives a function that seats people one move before the end of a game that ends as wanted.

    It returns the people, the match, and a function that makes that move.
    """
    numbers = count()
    with connect(server.url) as http:
        club = Club.on(server, http)

        def almost_over(wanted, players=2, target=5, turn_seconds=3600, **rules):
            settings, moves = find_game(wanted, players, **rules)
            ids = [str(next(numbers)) for _ in range(players)]
            people = [club.member(id, name=name) for id, name in zip(ids, NAMES, strict=False)]
            match = club.seat(*ids, target=target, turn_seconds=turn_seconds, **settings)
            match = play_moves(people, match, moves[:-1])
            return people, match, lambda: play_moves(people, match, moves[-1:])

        yield almost_over


def sit(open_page, server, match, person, **options):
    page = open_page(address(server, match), person=person, **options)
    expect(page.locator(".pile").first).to_be_visible()
    return page


def cards_in(element):
    return element.locator(".trick-line .chip").evaluate_all("chips => chips.map(chip => chip.dataset.card)")


def last_trick(person, match):
    return ok(person.get(f"/matches/{match['id']}/score-sheet"))["games"][-1]["last_trick"]["cards"]


def test_a_result_is_held_at_the_instant_pace_with_its_reason_and_last_cards(
    server, open_page, almost_over, axe
):
    people, match, finish = almost_over(lambda game: is_tied(game) and game.winner == 1, preset="zsirozas")
    page = sit(open_page, server, match, people[0])

    finish()

    ending = page.locator(ENDING)
    expect(page.get_by_role("button", name="Next game")).to_be_focused()
    expect(ending).to_contain_text(
        "Mihai wins the game.4 – 4The points are level, so the tied side that took"
    )
    assert cards_in(ending) == last_trick(people[0], match)
    expect(ending.locator(".luck")).to_have_text(
        re.compile(r"These cards win \d+ games? in 100, and you lost\."), timeout=120_000
    )
    axe(page)
    page.keyboard.press("Enter")
    expect(page.locator(".hand .card")).to_have_count(4)
    expect(ending).to_have_count(0)

    press(page, "Score sheet")
    sheet = page.get_by_role("dialog")
    expect(sheet.locator(".games li")).to_contain_text("Mihai won 4–4.The points are level")
    expect(sheet.locator(".labelled .shares")).to_have_text(["Mihai 1 You 0", "You 0 Mihai 0"])
    expect(sheet.locator(".chip")).to_have_count(len(last_trick(people[0], match)))
    axe(page)


@pytest.mark.parametrize(
    ("stake", "shout", "reason"),
    [
        (2, "Toate punctele!", "A double game: taking all the points is worth 2 wins."),
        (3, "Every trick!", "A triple game: taking every trick is worth 3 wins."),
    ],
)
def test_a_double_a_triple_and_the_ninth_point_are_explained(
    server, open_page, almost_over, stake, shout, reason
):
    people, match, finish = almost_over(lambda game: (game.winner, game.stake) == (0, stake), preset="sedma")
    page = sit(open_page, server, match, people[0])

    finish()

    reasons = ["For the last trick, 1 point: You.", reason]
    expect(page.locator(f"{ENDING} .shout")).to_have_text(shout)
    expect(page.locator(f"{ENDING} .explanation")).to_have_text(reasons)
    expect(page.locator(".wins").first).to_have_text(f"{stake}/5")
    page.goto(address(server, match, "review"))
    page.get_by_role("slider").press("End")
    expect(page.locator(".coach")).to_contain_text(" ".join(reasons))


def test_a_result_among_five_names_every_side(server, open_page, almost_over):
    people, match, finish = almost_over(lambda game: game.points == (4, 1, 0, 3, 0), 5, target=1)
    finish()

    page = open_page(address(server, match), person=people[1])

    expect(page.locator(f"{RESULT} .games .share")).to_have_text(
        ["Ana 4", "Dan 3", "You 1", "Carmen 0", "Elena 0"]
    )
    expect(page.locator(f"{RESULT} .share").first).to_have_text("Ana 1")
    expect(page.locator(f"{RESULT} .chip")).to_have_count(len(last_trick(people[0], match)))


def test_a_held_result_gives_way_before_the_players_clock_runs_out(server, open_page, almost_over):
    people, match, finish = almost_over(lambda game: game.winner == 0, turn_seconds=30)
    page = sit(open_page, server, match, people[1])
    finish()
    expect(page.get_by_role("button", name="Next game")).to_be_enabled()

    page.evaluate("() => { const now = Date.now; Date.now = () => now() + 20000; }")

    expect(page.locator(LEGAL)).to_have_count(4, timeout=8000)
    expect(page.locator(".note")).to_contain_text("Ana wins the game")


@pytest.mark.parametrize("how", ["closed", "hidden"])
def test_someone_who_returns_is_told_of_the_game_that_ended(server, open_page, almost_over, axe, how):
    people, match, finish = almost_over(lambda game: game.points == (5, 3))
    away = people[1 - match["turn"]["seat"]]
    page = sit(open_page, server, match, away)
    if how == "closed":
        page.goto("about:blank")
        finish()
        page.goto(address(server, match))
    else:
        page.evaluate(HIDE)
        finish()
        expect(page.locator(".hand .card")).to_have_count(4)
        page.evaluate(SHOW)

    news = page.get_by_role("dialog", name="While you were away")
    expect(news).to_contain_text("won 5–3.")
    expect(news.locator(".chip")).to_have_count(len(last_trick(away, match)))
    axe(page)
    press(page, "Back to the table")
    page.reload()
    expect(page.locator(".hand .card")).to_have_count(4)
    expect(news).to_have_count(0)

    elsewhere = open_page(address(server, match), person=away)
    expect(elsewhere.locator(".note")).to_contain_text(re.compile("Game 1: (You win|Ana wins) the game"))


def test_someone_who_returns_is_told_who_took_the_trick_and_sees_their_pile(server, open_page, someone):
    people = [someone("Ana"), someone("Mihai")]
    opener, match = on_turn(people, seat_all(people, rules={"continuing": "never"}))
    match = opener.move(match)
    page = sit(open_page, server, match, opener)
    page.goto("about:blank")
    other, match = on_turn(people, match)
    [trick] = other.move(match)["game"]["tricks"]

    page.goto(address(server, match))

    told = opener.update(match, text=True)["events"][-1]["text"]
    expect(page.locator(".note")).to_have_text(f"While you were away: {told}")
    expect(page.locator(f'.seat[data-seat="{trick["holder"]}"] .won')).to_have_accessible_name(
        "1 trick taken"
    )
    expect(page.locator(".won .card")).to_have_count(1)


def test_a_win_is_celebrated_once_and_rematches_keep_a_running_score(server, open_page, someone):
    ana, mihai = people = [someone("Ana"), someone("Mihai")]
    match = ok(mihai.command(seat_all(people), "resign"))
    match = mihai.join(ok(ana.command(match, "rematch", ask=True)))
    for _ in people:
        mover, match = on_turn(people, match)
        mover.move(match)
    page = open_page(address(server, match), person=ana, reduced_motion="no-preference")
    expect(page.locator(".seat")).to_have_count(2)

    ok(mihai.command(match, "resign"))

    expect(page.locator(".confetti")).to_be_visible()
    expect(page.locator("[data-winner] bdi")).to_have_text("Ana")
    expect(page.locator(f"{RESULT} .labelled")).to_have_text("Matches won You 2 Mihai 0")
    page.reload()
    expect(page.locator(".trophy")).to_be_visible()
    assert page.locator(".confetti").count() == 0


def test_the_rules_at_a_sedma_table_are_those_of_sedma(server, open_page, someone):
    ana = someone()
    page = open_page(address(server, against_computers(ana, 3, rules={"preset": "sedma"})), person=ana)

    press(page, "Menu")
    press(page, "Rules")

    text = page.locator(".prose")
    for sedma in (
        "a game has nine",
        "whoever holds the trick",
        "plain cards",
        "worth 2 wins",
        "side that won",
    ):
        expect(text).to_contain_text(sedma)
    assert not re.search(
        "has eight|If an opponent holds|cut like 7s|nothing more|next player", text.inner_text()
    )


def test_a_friend_watches_a_private_table_by_its_link_and_sees_no_hand(server, open_page, someone, axe):
    ana = someone("Ana")
    match = against_computers(ana, visibility="private")
    page = open_page(address(server, match), person=ana)
    press(page, "Menu")
    press(page, "Link for watching")
    link = page.get_by_role("textbox", name="Link for watching").input_value()
    axe(page)

    friend = open_page(link)

    expect(friend.locator(".seat bdi")).to_have_text(["Ana", "Ileana"])
    expect(friend.locator(".hand .card")).to_have_count(0)
    ok(ana.command(match, "resign"))
    expect(friend.locator(RESULT)).to_contain_text("Ileana wins the match.")
