"""Every operation succeeds through the real gateway, which the `http` fixture, being WSGI, never meets."""

from tests.support import contract
from tests.support.apps import Club
from tests.support.client import Person, connect, ok
from tests.support.processes import until
from tests.support.pushing import Browser
from tests.support.tournaments import Cup


def read_public_pages(http):
    for path in ("/bots", "/cards", "/cards.png?cards=KH", "/leaderboard", "/lobby", "/push-key", "/rules"):
        http.get(path)
    http.get(http.base_url.join("/healthz"))
    http.get("/qr-code?screen=rules")
    http.get("/tutorial")
    http.post("/tutorial/1", json={"moves": []})


def play_against_a_computer(ana):
    match = ana.await_turn(ana.create(bots=[{}], target=1))
    until(lambda: ana.command(match, "hint", turn=match["turn"]["number"]).status_code == 200, 120)
    with ana.stream(match) as updates:
        next(updates)
    ana.command(match, "ticket")
    ana.command(match, "reactions", reaction="hello")
    ana.update(ana.finish(match))
    path = f"/matches/{match['id']}"
    ana.get(f"{path}/presence")
    ana.get(f"{path}/review")
    ana.get(f"{path}/export")
    ana.get(f"{path}/score-sheet")
    ana.get(f"{path}/ratings")
    ana.get(f"{path}/luck")
    ana.http.post("/replays", json=ok(ana.get(f"{path}/record")))
    ana.command(ok(ana.command(match, "rematch")), "resign")
    ana.command(ok(ana.post("/quick-match", wait_seconds=0)), "leave")
    for path in (
        "/matches",
        "/inbox",
        "/activity",
        "/online",
        "/avatars",
        f"/players/{ana.id}/matches",
        "/players/me/records",
        f"/players/{ana.id}",
        f"/players/{ana.id}/ratings",
    ):
        ana.get(path)


def host_a_table(ana, bogdan, carmen):
    match = ana.create(players=4, hosted=True, invite=[{"player": carmen.id}])
    carmen.command(match, "decline")
    bogdan.get(f"/invitations/{match['code']}")
    bogdan.command(bogdan.join(match, seat=2), "seat", seat=3)
    ana.command(match, "kick", seat=3)
    ana.command(match, "wait")
    ana.command(ana.see(match), "start")
    ana.command(ana.create(hosted=True), "cancel")


def block_and_report(ana, other):
    ana.get("/players/me/opponents")
    ana.post("/reports", player=other.id, reason="name")
    ana.request("PUT", f"/players/me/blocks/{other.id}")
    ana.get("/players/me/blocks")
    ana.request("DELETE", f"/players/me/blocks/{other.id}")


def run_a_tournament(ana, bogdan):
    cup = Cup(ana)
    bogdan.get(f"/tournament-codes/{cup.code}")
    cup.join(bogdan)
    _, spare = (ok(cup.add(None), 201) for _ in range(2))
    ana.request("DELETE", f"{cup.path}/entries/{spare['id']}")
    cup.start()
    cup.rule(cup.all("pairings")[0], None)
    for path in ("", "/entries", "/standings", "/standings.csv"):
        ana.get(cup.path + path)
    ana.get("/tournaments")
    cup.command("ticket")
    cup.command("withdraw", bogdan)
    cup.command("cancel")


def manage_a_profile(ana):
    ana.get("/players/me")
    ana.request("PATCH", "/players/me", json={"name": "Anca"})
    pending = ok(ana.post("/players/me/recovery-code", pending=True), 201)
    ana.post("/players/me/recovery-code/confirm", **pending)
    ana.post("/players/sign-in/preview", **pending)
    ana.post("/players/sign-in", code=ana.post("/players/me/link-code").json()["code"])
    (other,) = (device for device in ok(ana.get("/players/me/devices"))["results"] if not device["current"])
    ana.request("DELETE", f"/players/me/devices/{other['id']}")
    ana.request("DELETE", "/players/me")


def subscribe_to_pushes(person):
    """This person sits at no table, so nothing is ever pushed."""
    Browser().subscribe(person)
    person.request("DELETE", "/players/me/push")


def run_an_app(club):
    club.member("a")
    match = club.seat("a", None)
    club.api.get("/app/matches")
    club.api.get(f"/app/matches/{match['id']}")
    club.api.post(f"/app/matches/{match['id']}/end", winner=None)
    club.notices()
    club.api.get("/app/players/a")
    link = club.link("a")
    club.api.post("/links/preview", code=link)
    club.api.post("/links/open", code=link)
    club.api.request("DELETE", "/app/players/a")


def test_every_operation_succeeds_through_the_gateway(server):
    succeeded = set()

    def note(response):
        if response.is_success:
            succeeded.add(contract.operation_of(response.request.method, response.url.path)["operationId"])

    with connect(server.url) as http:
        http.event_hooks["response"].append(note)
        ana, bogdan, carmen, dan = (Person(http) for _ in range(4))
        read_public_pages(http)
        play_against_a_computer(ana)
        host_a_table(ana, bogdan, carmen)
        block_and_report(ana, bogdan)

        run_a_tournament(ana, bogdan)
        manage_a_profile(ana)
        subscribe_to_pushes(dan)
        run_an_app(Club.on(server, http))
    paths = contract.document()["paths"].values()
    assert succeeded == {operation["operationId"] for path in paths for operation in path.values()}
