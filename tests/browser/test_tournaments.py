"""Making, entering, playing and organising a tournament in the browser."""

import csv
import io
import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import segno
from playwright.sync_api import expect

from tests.browser.playing import DESKTOP, LEGAL, RESULT, api, choose, play_to_the_end, press
from tests.support.client import ok
from tests.support.tournaments import Cup


def address(server, cup):
    return f"{server.url}/#/tournament/{cup.id}"


def expect_qr_code_for(page, link):
    picture = segno.make_qr(link).svg_data_uri(light="#fff", omitsize=True)
    expect(page.get_by_role("img", name="The link as a QR code")).to_have_attribute("src", picture)


def confirm(page, name):
    """Press a button, and then the one of the same name that asks whether it was meant."""
    press(page, name)
    press(page.get_by_role("dialog", name=name), name)


def test_a_tournament_is_made_shared_entered_and_played_to_its_podium(server, open_page, axe):
    ana = open_page(server.url)
    ana.get_by_role("link", name="Tournaments").click()
    press(ana, "New tournament")
    ana.get_by_label("Name of the tournament").fill("<b>Cupa</b> de iarnă")
    ana.get_by_label("Your name").fill("Ana")
    choose(ana, "Format", "Knock-out")
    expect(ana.get_by_role("group", name="Rounds", exact=True)).to_be_hidden()
    ana.get_by_text("More rules").click()
    choose(ana, "Wins that take the match", "1")
    axe(ana)
    press(ana, "Make the tournament")
    expect(ana.get_by_role("heading", level=1)).to_have_text("<b>Cupa</b> de iarnă")
    press(ana, "Invite players")
    link = ana.get_by_label("Invitation link").input_value()
    assert ana.url == link
    expect_qr_code_for(ana, link)
    axe(ana)
    press(ana, "Close")

    mihai = open_page(link)
    mihai.get_by_label("Your name").fill("Mihai")
    axe(mihai)
    press(mihai, "Enter the tournament")
    expect(mihai.get_by_role("heading", name="You are in")).to_be_visible()
    expect(ana.locator(".entries .entry")).to_have_text(["Ana", "Mihai"])
    axe(ana)
    confirm(ana, "Start the tournament")

    expect(mihai.get_by_text("Table 1, against Ana.")).to_be_visible()
    axe(mihai)
    for page in (ana, mihai):
        press(page.get_by_role("main"), "Go to your table")
        expect(page.locator(".match-label")).to_have_text("Round 1 · <b>Cupa</b> de iarnă")
    play_to_the_end(ana, mihai)
    expect(ana.get_by_role("button", name="Rematch")).to_have_count(0)
    [played] = api(ana, "/matches")["results"]
    first, second = ("Ana", "Mihai") if played["you"]["outcome"] == "won" else ("Mihai", "Ana")
    press(ana, "Back to the standings")
    expect(ana.get_by_role("list", name="Podium").locator(".entrant")).to_have_text([first, second])
    axe(ana)


def test_a_player_is_called_from_another_screen_and_seated_by_one_tap(server, someone, open_page):
    cup = Cup(someone("Olga"), name="Friday cup", rounds=2)
    [ana] = cup.enter("Ana")
    ok(cup.add(None), 201)
    page = open_page(server.url, person=ana)
    expect(page.get_by_role("link", name="Friday cup")).to_contain_text("2 players")
    page.get_by_role("link", name="All on one page").click()

    cup.start()

    page.get_by_role("link", name="Round 1 of Friday cup is ready.").click()
    expect(page.locator(LEGAL).first).to_be_visible()
    press(page, "Menu")
    press(page, "Back to the standings")
    expect(page.get_by_role("heading", name="Your match is on")).to_be_visible()
    press(page.get_by_role("main"), "Back to your table")
    expect(page.locator(LEGAL).first).to_be_visible()
    cup.give_to("Ana")
    expect(page.locator(RESULT)).to_be_visible()
    press(page, "Back to the standings")
    expect(page.get_by_role("heading", name="Your place: 1")).to_be_visible()
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^0:[0-3]\d$"))


def test_a_partners_link_makes_a_pair_even_of_two_who_entered_alone(server, someone, open_page, axe):
    cup = Cup(someone("Olga"), team_size=2)
    [bogdan] = cup.enter("Bogdan")
    ana = open_page(f"{server.url}/#/tournaments")
    ana.get_by_label("Have a code?").fill(f"“{cup.code.lower()}”.")
    press(ana, "Join")
    ana.get_by_label("Your name").fill("Ana")
    ana.get_by_label("Name of your pair").fill("Așii")
    press(ana, "Enter the tournament")
    press(ana, "Invite your partner")
    link = ana.get_by_label("Link for your partner").input_value()
    expect_qr_code_for(ana, link)
    axe(ana)
    press(ana, "Close")
    ana.goto(link)
    expect(ana.get_by_text("You have no partner yet.")).to_be_visible()

    press(open_page(link, person=bogdan), "Join the pair")

    expect(ana.locator(".entries .entry")).to_have_text(["AșiiAna & Bogdan"])
    expect(ana.get_by_role("button", name="Invite your partner")).to_have_count(0)
    press(ana, "Menu")
    ana.get_by_label("Name of your pair").fill("Șeptarii")
    press(ana, "Save")
    expect(ana.locator(".entries .entrant")).to_have_text(["Șeptarii"])


def test_the_organiser_adds_removes_rules_starts_a_round_downloads_and_cancels(
    server, someone, open_page, axe, forgive
):
    cup = Cup(someone("Olga"), rounds=3, break_seconds=None)
    *_, unwanted = cup.enter("=Ștefan", "Bogdan", "Carmen", "Dan", "Unwanted")
    page = open_page(address(server, cup), person=cup.organiser, viewport=DESKTOP)
    removed = open_page(address(server, cup), person=unwanted)
    expect(removed.get_by_role("heading", name="You are in")).to_be_visible()
    forgive("404")
    press(page, "Add computers")
    choose(page, "Level", "Beginner")
    press(page, "Add a computer")
    expect(page.locator(".entries li").last).to_contain_text("beginner")
    axe(page)
    press(page, "Close")
    for entry in cup.all("entries")[-2:]:
        page.get_by_role("button", name=entry["name"]).click()
        confirm(page, f"Remove {entry['name']}")
    expect(page.locator(".entries li")).to_have_count(4)
    expect(removed.get_by_text("You are no longer in this tournament.")).to_be_visible()
    confirm(page, "Start the tournament")
    expect(page.locator(".pairing")).to_have_count(2)

    pairing = cup.pairing_of("=Ștefan")
    press(page, f"Rule on table {pairing['table']}")
    choose(page, "Winner", "=Ștefan")
    page.get_by_label("Reason").fill("A <i>phone</i> died.")
    cup.rule(cup.all("pairings")[2 - pairing["table"]], None)
    expect(page.get_by_text("Ruled by the organiser · both lose")).to_be_visible()
    axe(page)
    press(page, "Save the ruling")
    expect(page.locator(".pairing", has_text="=Ștefan")).to_contain_text("A <i>phone</i> died.")
    expect(page.locator(".ranking tbody tr").first.locator("th, td")).to_have_text(
        ["1", "=Ștefan", "1", "0", "0"]
    )
    press(page, "Start round 2")
    expect(page.get_by_role("heading", name="Round 2 of 3")).to_be_visible()
    expect(page.locator(".reason")).to_have_count(0)
    page.get_by_role("combobox", name="Round").select_option("Round 1")
    expect(page.locator(".reason")).to_have_count(2)

    press(page, "Menu")
    axe(page)
    with page.expect_download() as download:
        press(page, "Download the standings")
    saved = download.value.path().read_bytes()
    assert saved == cup.organiser.get(f"{cup.path}/standings.csv").content
    assert "'=Ștefan" in list(csv.reader(io.StringIO(saved.decode("utf-8-sig"))))[1]
    confirm(page, "Cancel the tournament")
    expect(page.get_by_role("heading", name="Cancelled")).to_be_visible()
    expect(page.get_by_role("list", name="Podium")).to_have_count(0)


def test_a_public_tournament_is_found_entered_left_and_listed_on_a_profile(server, someone, open_page, axe):
    cup = Cup(someone("Olga"), name="Open to all", visibility="public", rounds=3, break_seconds=None)
    cup.enter("Bogdan", "Carmen")
    page = open_page(f"{server.url}/#/tournaments")
    axe(page)
    page.get_by_role("link", name="Open to all").click()
    press(page, "Enter the tournament")
    page.get_by_label("Your name").fill("Bogdan")
    press(page.get_by_role("dialog"), "Enter the tournament")
    # Namesakes are told apart by their tags.
    expect(page.locator(".entries .mark")).to_have_count(2)
    ok(Cup(cup.organiser, name="Secret").join(cup.people["Carmen"]))
    cup.start()
    expect(page.get_by_role("heading", name="Round 1 of 3")).to_be_visible()

    press(page, "Menu")
    confirm(page, "Withdraw")
    expect(page.locator(".ranking [aria-current]")).to_contain_text("withdrawn")
    press(page, "Come back")
    expect(page.locator(".ranking [aria-current]")).not_to_contain_text("withdrawn")

    press(page, "Carmen")
    axe(page)
    page.get_by_role("dialog").get_by_role("link", name="Carmen").click()
    expect(page.locator(".tournaments .row b")).to_have_text(["Open to all"])


def test_a_wrong_code_and_a_closed_tournament_are_explained(server, someone, open_page, forgive):
    cup = Cup(someone("Olga"), format="knockout")
    cup.enter("Ana", "Bogdan")
    cup.start()
    forgive("404")

    page = open_page(f"{server.url}/#/enter/WRONG")
    expect(page.get_by_text("No tournament has this code.")).to_be_visible()
    page.goto(f"{server.url}/#/enter/{cup.code}")
    expect(page.get_by_text("The tournament has started, and nobody else can enter.")).to_be_visible()


def test_a_timed_tournament_counts_down_and_catches_up_after_a_lost_connection(
    server, open_page, someone, forgive
):
    page = open_page(f"{server.url}/#/new-tournament", timezone_id="Europe/Bucharest")
    start = datetime.now(ZoneInfo("Europe/Bucharest")).replace(second=0, microsecond=0) + timedelta(
        minutes=90
    )
    page.get_by_role("switch", name="I play too").uncheck()
    choose(page, "Players", "Pairs")
    choose(page, "Start", "At a set time")
    page.get_by_label("Date and time").fill(f"{start:%Y-%m-%dT%H:%M}")
    page.get_by_text("Clocks, breaks and bots").click()
    choose(page, "Break between rounds", "Until I say so")
    press(page, "Make the tournament")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^1:2[89]:\d\d$"))
    [made] = api(page, "/tournaments?mine=true")["results"]
    assert (made["team_size"], made["break_seconds"], made["entries"]) == (2, None, 0)

    forgive("ERR_INTERNET_DISCONNECTED")
    page.context.set_offline(True)
    ok(someone("Ana").post("/tournaments/join", code=made["code"]))
    expect(page.get_by_text("Reconnecting…")).to_be_visible()
    page.context.set_offline(False)
    expect(page.locator(".entries .entry")).to_have_text(["Anawaiting for a partner"])
    expect(page.get_by_text("Reconnecting…")).to_be_hidden()
