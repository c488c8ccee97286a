"""An app's links, check-ins and rulings, and a table framed by its site."""

import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.browser.playing import RESULT, address, against_computers, api, fits_without_scrolling, press
from tests.support.apps import Club
from tests.support.client import connect, ok, on_turn
from tests.support.tournaments import Cup


@pytest.fixture(scope="module")
def club(server):
    with connect(server.url) as http:
        yield Club.on(server, http)


@pytest.fixture
def site():
    """Another origin. Gives a function from an address to that of a page which frames it."""
    framed = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(f'<iframe src="{framed[-1]}" width="340" height="480"></iframe>'.encode())

        def log_message(self, *_):
            """Nobody reads this site's log."""

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as running:
        threading.Thread(target=running.serve_forever, args=[0.02], daemon=True).start()
        yield lambda url: framed.append(url) or f"http://127.0.0.1:{running.server_port}/{len(framed)}"
        running.shutdown()


def test_a_link_goes_straight_to_the_table_and_works_in_no_other_browser(club, open_page, forgive):
    member = club.member("linked", name="Ana")
    match = club.seat("linked", None, label="<b>Round 1</b>")
    url = club.link("linked", match=match["id"])

    page = open_page(url)
    expect(page.locator(".hand [data-move]")).to_have_count(4)
    expect(page.locator(".match-label")).to_have_text("<b>Round 1</b>")
    assert (page.url.rpartition("#")[2], api(page, "/players/me")["id"]) == (
        f"/match/{match['id']}",
        member.id,
    )
    assert fits_without_scrolling(page)

    page.goto(url)
    page.wait_for_url(re.compile("#/match/"))
    forgive("404")
    expect(open_page(url).get_by_text("This link has been used")).to_be_visible()


def test_a_link_to_a_private_tournament_lets_the_member_enter_it(club, open_page):
    club.member("late", name="Ana")
    cup = Cup(club.api, name="Winter cup")

    page = open_page(club.link("late", tournament=cup.id))
    expect(page.get_by_role("heading", name="Winter cup")).to_be_visible()
    with page.expect_response("**/tournaments/join"):
        press(page, "Enter the tournament")

    assert [entry["name"] for entry in cup.all("entries")] == ["Ana"]


def test_a_link_asks_before_it_replaces_another_player(club, open_page, someone, axe):
    member, guest = club.member("asked", name="Ana"), someone("Bogdan")
    url = club.link("asked")
    page = open_page(url, person=guest)
    expect(page.get_by_text("This link is for another player: Ana.")).to_be_visible()
    axe(page)
    press(page, "Keep my profile")
    assert api(page, "/players/me")["id"] == guest.id

    page.goto(url)
    press(page, "Sign in with the link")
    page.wait_for_url(re.compile("#/$"))
    assert api(page, "/players/me")["id"] == member.id


def test_two_members_check_in_and_the_organiser_ends_their_match(club, open_page, axe):
    for name in ("Ioana", "Radu"):
        club.member(name, name=name)
    match = club.seat("Ioana", "Radu", label="Table 3", check_in_seconds=600)
    ioana, radu = (open_page(club.link(name, match=match["id"])) for name in ("Ioana", "Radu"))
    expect(ioana.locator(".match-label")).to_have_text("Table 3")
    expect(ioana.get_by_role("timer")).to_have_text(re.compile(r"Time left: 9:\d\d"))
    axe(ioana)

    press(ioana, "I am here")
    expect(radu.locator(".plan .caption")).to_have_text(["here", "not here"])
    press(ioana, "Undo my check-in")
    expect(radu.locator(".plan .caption")).to_have_text(["not here"] * 2)
    press(ioana, "I am here")
    expect(ioana.get_by_text("Waiting for 1 more player")).to_be_visible()
    # Unlike at a quick match, neither a reload nor another screen gives the seat up.
    ioana.reload()
    press(ioana, "Back")
    ioana.get_by_role("link", name="Table 3").click()
    expect(ioana.get_by_role("button", name="Undo my check-in")).to_be_visible()
    press(radu, "I am here")
    for page in (ioana, radu):
        expect(page.locator(".hand [data-move]")).to_have_count(4)

    note = "<b>The hall</b> closes. " + "We play the rest another day. " * 5
    ok(club.end(match, 1, note=note))
    expect(radu.locator(RESULT)).to_contain_text("You win the match!")
    expect(ioana.locator(RESULT)).to_contain_text(note.strip())
    expect(ioana.get_by_text("The organiser ended the match.")).to_be_visible()
    assert fits_without_scrolling(ioana)


def test_a_join_link_leads_to_the_check_in_and_a_cancelled_one_says_why(server, club, open_page):
    members = [club.member(name, name=name) for name in ("Ilie", "Oana", "Dan", "Mara")]
    match = club.seat(*(each.name for each in members), label="Table 4", check_in_seconds=86400)
    members[1].join(match)
    page = open_page(f"{server.url}/#/join/{match['code']}", person=members[0])
    expect(page.get_by_role("timer")).to_have_text("Time left: 24 h")
    expect(page.get_by_role("button", name="I am here")).to_be_in_viewport()
    ok(club.end(match, None, note="Snowed in."))
    for text in ("Table 4", "The organiser ended the match.", "Snowed in."):
        expect(page.get_by_text(text)).to_be_visible()


def test_a_deal_is_played_again_from_the_same_seat(server, someone, open_page):
    ana = someone()
    bots = [{"seat": seat, "level": "beginner"} for seat in (0, 1, 3)]
    match = ana.finish(against_computers(ana, 4, bots=bots, rules={"last_trick": True}))
    *_, last = (event for event in ana.events(match) if event["type"] == "game_started")
    page = open_page(f"{address(server, match, 'review')}/{last['game']}", person=ana)
    press(page, "Play this deal again")
    page.get_by_role("dialog").get_by_role("button", name="Play this deal again").click()
    page.wait_for_url(re.compile("#/match/"))
    again = ana.see({"id": page.url.rpartition("/")[2]})
    [dealt] = (event for event in ana.events(again) if event["type"] == "game_started")
    assert (again["prepared"], again["rules"], again["you"]["seat"]) == (True, match["rules"], 2)
    assert (dealt["opener"], dealt["hand"]) == (last["opener"], last["hand"])


def test_another_origin_frames_a_live_table_with_no_hand_in_it(server, club, open_page, site):
    members = [club.member(name, name=name) for name in ("Ana", "Bogdan")]
    match = club.seat("Ana", "Bogdan", label="Final")
    embedded = ok(club.api.command(match, "ticket"))["embed_url"]
    # The browser holds one of the players, and the frame is on the same site, so it could read their token.
    page = open_page(server.url, person=members[0])
    sent = []
    page.goto("about:blank")
    page.on("request", lambda request: sent.append(request.headers))
    page.goto(site(embedded))
    frame = page.frame_locator("iframe")
    expect(frame.locator(".match-label")).to_have_text("Final")

    mover, seen = on_turn(members, match)
    mover.move(seen)
    expect(frame.locator(".pile .card")).to_have_count(1)
    ok(members[0].command(match, "resign"))
    expect(frame.locator(RESULT)).to_contain_text("Bogdan wins the match.")
    expect(frame.locator(".hand [data-move], a, button:visible")).to_have_count(0)
    assert not any("authorization" in headers for headers in sent)
    page.goto(server.url)
    assert api(page, "/players/me")["id"] == members[0].id


def test_an_embedded_page_refuses_a_players_own_ticket(server, someone, open_page, forgive):
    ana = someone()
    match = ana.create(bots=[{}])
    forgive("401", "403")
    page = open_page(
        f"{server.url}/embed/match/{match['id']}?ticket={ok(ana.command(match, 'ticket'))['ticket']}"
    )
    expect(page.get_by_text("This is not a spectator's ticket.")).to_be_visible()


def test_another_origin_can_frame_no_other_page(server, open_page, site, forgive):
    # The browser may ask the other site for its icon after that site has stopped.
    forgive("frame-ancestors", "favicon.ico")
    page = open_page("about:blank")
    for path in ("/", "/#/lobby", "/static/table/index.html", "/api/docs", "/admin/login/"):
        with page.expect_console_message(lambda message: "frame-ancestors" in message.text):
            page.goto(site(server.url + path))
        assert not page.frames[1].url.startswith(server.url)
