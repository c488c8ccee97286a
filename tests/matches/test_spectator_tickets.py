"""Tickets for spectators, and the pages that other sites may frame."""

import pytest

from games.integrations import keys
from games.models import App
from tests.support.apps import Club
from tests.support.client import ok, refused

READS = ("", "/events", "/stream", "/record", "/presence")


def ticket_of(issuer, match, **body):
    return ok(issuer.command(match, "ticket", spectator=True, **body))["ticket"]


def read(http, match, ticket, way=""):
    return http.get(f"/matches/{match['id']}{way}", params={"ticket": ticket})


def test_a_ticket_shows_one_private_match_as_a_spectator_sees_it(http, ana):
    match, other = ana.create(bots=[{}]), ana.create(bots=[{}])
    made = ok(ana.command(match, "ticket", spectator=True))
    ticket = made["ticket"]
    assert made["embed_url"] == f"http://testserver/embed/match/{match['id']}?ticket={ticket}"
    assert ok(read(http, match, ticket)) == {**match, "you": None, "code": None}
    assert ana.see(match, ticket=ticket)["you"] is None
    assert '"hand":null' in http.get(made["url"]).text
    for way in READS:
        assert read(http, match, ticket, way).status_code == 200
        refused(read(http, other, ticket, way), 404, "not_found")
    refused(http.post(f"/matches/{match['id']}/ticket", params={"ticket": ticket}), 401, "unauthenticated")


def test_a_players_own_ticket_works_only_on_the_stream(http, ana):
    match = ana.create(bots=[{}])
    made = ok(ana.command(match, "ticket"))
    assert made["embed_url"] is None
    statuses = {way: read(http, match, made["ticket"], way).status_code for way in READS}
    assert statuses == {**dict.fromkeys(READS, 401), "/stream": 200}
    assert http.get(f"http://testserver/embed/match/{match['id']}?ticket={made['ticket']}").status_code == 403
    problem = refused(ana.command(match, "ticket", expires_in=60), 400, "invalid")
    assert problem["errors"][0]["field"] == "expires_in"


@pytest.mark.parametrize(("body", "seconds"), [({}, 24 * 3600), ({"expires_in": 30 * 86400}, 30 * 86400)])
def test_a_ticket_expires(http, ana, wait, body, seconds):
    match = ana.create(bots=[{}])
    ticket = ticket_of(ana, match, **body)
    wait(seconds - 1, work=False)
    ok(read(http, match, ticket))
    wait(1, work=False)
    refused(read(http, match, ticket), 401, "unauthenticated")


def test_a_damaged_ticket_is_refused(http, ana):
    match, other = ana.create(), ana.create()
    ticket = ticket_of(ana, match)
    for damaged in (ticket[:-1], ticket.replace(match["id"], other["id"]), "spc_", "spc_ș.\0", ""):
        refused(read(http, other, damaged), 401, "unauthenticated")


def test_a_ticket_lasts_only_while_its_issuer_may_watch(http, ana, bogdan):
    match = bogdan.join(ana.create(players=3, hosted=True))
    hosts, guests = ticket_of(ana, match), ticket_of(bogdan, match)
    ok(ana.command(match, "kick", seat=1))
    refused(read(http, match, guests), 404, "not_found")
    ok(read(http, match, hosts))
    ana.request("DELETE", "/players/me")
    refused(read(http, match, hosts), 401, "unauthenticated")


@pytest.mark.parametrize("revoke", [keys.rotate_key, lambda app: App.objects.update(disabled=True)])
def test_an_apps_ticket_ends_with_its_key(http, revoke):
    club = Club(http, keys.create(App(name="Club")))
    club.member("a")
    match = club.seat("a", None)
    ticket = ok(club.api.command(match, "ticket"))["ticket"]
    assert ok(read(http, match, ticket))["you"] is None
    revoke(App.objects.get())
    refused(read(http, match, ticket), 401, "unauthenticated")


def test_only_the_embedded_pages_may_be_framed(http, ana):
    def may_be_framed(path):
        headers = http.get(f"http://testserver{path}").headers
        return (
            "X-Frame-Options" not in headers and "frame-ancestors" not in headers["Content-Security-Policy"]
        )

    embedded = [f"/embed/{kind}/{ana.id}" for kind in ("match", "tournament")]
    others = ["/", "/api/docs", "/admin/login/", "/embed/", "/embed/match/1", "/static/table/index.html"]
    assert [path for path in (*embedded, *others) if may_be_framed(path)] == embedded
