"""Every route as every kind of caller. A route without a row fails `test_every_route_has_a_row`."""

import re

import pytest

from games.players import services as players
from games.urls import urlpatterns
from tests.support.client import Person, ok, on_turn, seat_people
from tests.support.positions import record
from tests.support.tournaments import Cup

# The player is on turn in a four-person match. The spectator is outside a public one; the stranger and the
# anonymous caller are outside a private one. The deleted and the blocked sat in the player's seat.
# The player also organises a tournament with the match's visibility, and the partner or opponent is in it.
ROLES = ("player", "partner", "opponent", "spectator", "stranger", "anonymous", "deleted", "blocked")
M = "api/v1/matches/<match:id>"
T = "api/v1/tournaments/<id:id>"
APP_PLAYER = "api/v1/app/players/<text:external_id>"

TABLE = {
    ("POST", f"{M}/moves"):                   (200, 409, 409, 403, 404, 401, 401, 401),
    ("GET", f"{M}/events"):                   (200, 200, 200, 200, 404, 404, 401, 401),
    ("GET", f"{M}/stream"):                   (200, 200, 200, 200, 404, 404, 401, 401),
    ("GET", M):                               (200, 200, 200, 200, 404, 404, 401, 401),
    ("POST", f"{M}/ticket"):                  (200, 200, 200, 200, 404, 401, 401, 401),
    ("POST", f"{M}/start"):                   (200, 200, 200, 403, 404, 401, 401, 401),
    ("POST", f"{M}/wait"):                    (409, 409, 409, 403, 404, 401, 401, 401),
    ("POST", f"{M}/seat"):                    (409, 409, 409, 403, 404, 401, 401, 401),
    ("POST", f"{M}/kick"):                    (403, 403, 403, 403, 404, 401, 401, 401),
    ("POST", f"{M}/cancel"):                  (403, 403, 403, 403, 404, 401, 401, 401),
    ("POST", f"{M}/decline"):                 (409, 409, 409, 409, 404, 401, 401, 401),
    ("GET", f"{M}/presence"):                 (200, 200, 200, 200, 404, 404, 401, 401),
    ("POST", f"{M}/rematch"):                 (409, 409, 409, 403, 404, 401, 401, 401),
    ("POST", f"{M}/reactions"):               (200, 200, 200, 403, 404, 401, 401, 401),
    ("GET", f"{M}/record"):                   (200, 200, 200, 200, 404, 404, 401, 401),
    ("GET", f"{M}/score-sheet"):              (200, 200, 200, 200, 404, 404, 401, 401),
    ("GET", f"{M}/ratings"):                  (200, 200, 200, 200, 404, 404, 401, 401),
    ("GET", f"{M}/export"):                   (409, 409, 409, 409, 404, 404, 401, 401),
    ("POST", f"{M}/hint"):                    (403, 403, 403, 403, 404, 401, 401, 401),
    ("GET", f"{M}/review"):                   (409, 409, 409, 403, 404, 401, 401, 401),
    ("GET", f"{M}/luck"):                     (409, 409, 409, 403, 404, 401, 401, 401),
    ("GET", "api/v1/tournaments"):            (200, 200, 200, 200, 200, 200, 401, 401),
    ("POST", "api/v1/tournaments"):           (201, 201, 201, 201, 201, 401, 401, 401),
    ("GET", T):                               (200, 200, 200, 200, 404, 404, 401, 401),
    ("GET", f"{T}/entries"):                  (200, 200, 200, 200, 404, 404, 401, 401),
    ("GET", f"{T}/pairings"):                 (200, 200, 200, 200, 404, 404, 401, 401),
    ("GET", f"{T}/standings"):                (200, 200, 200, 200, 404, 404, 401, 401),
    ("GET", f"{T}/standings.csv"):            (200, 200, 200, 200, 404, 404, 401, 401),
    ("POST", f"{T}/ticket"):                  (200, 200, 200, 200, 404, 401, 401, 401),
    ("POST", f"{T}/entries"):                 (201, 403, 403, 403, 404, 401, 401, 401),
    ("DELETE", f"{T}/entries/<id:entry>"):    (404, 403, 403, 403, 404, 401, 401, 401),
    ("PUT", f"{T}/pairings/<id:pairing>/result"): (404, 403, 403, 403, 404, 401, 401, 401),
    ("POST", f"{T}/start"):                   (200, 403, 403, 403, 404, 401, 401, 401),
    ("POST", f"{T}/cancel"):                  (200, 403, 403, 403, 404, 401, 401, 401),
    ("POST", f"{T}/withdraw"):                (403, 200, 200, 403, 404, 401, 401, 401),
    ("GET", "api/v1/tournament-codes/<str:code>"): (200, 200, 200, 200, 200, 401, 401, 401),
    ("POST", "api/v1/tournaments/join"):      (409, 200, 200, 200, 200, 401, 401, 401),
    ("GET", "api/v1/matches"):                (200, 200, 200, 200, 200, 401, 401, 401),
    ("POST", "api/v1/matches"):               (201, 201, 201, 201, 201, 401, 401, 401),
    ("POST", "api/v1/matches/join"):          (200, 200, 200, 409, 409, 401, 401, 401),
    ("GET", "api/v1/invitations/<text:code>"): (200, 200, 200, 409, 409, 401, 401, 401),
    ("POST", "api/v1/quick-match"):           (200, 200, 200, 200, 200, 401, 401, 401),
    ("GET", "api/v1/lobby"):                  (200, 200, 200, 200, 200, 200, 401, 401),
    ("POST", "api/v1/players"):               (201, 201, 201, 201, 201, 201, 201, 201),
    ("GET", "api/v1/players/me"):             (200, 200, 200, 200, 200, 401, 401, 401),
    ("PATCH", "api/v1/players/me"):           (200, 200, 200, 200, 200, 401, 401, 401),
    ("POST", "api/v1/players/me/link-code"):  (201, 201, 201, 201, 201, 401, 401, 401),
    ("POST", "api/v1/players/me/recovery-code"): (201, 201, 201, 201, 201, 401, 401, 401),
    ("POST", "api/v1/players/sign-in"):       (404, 404, 404, 404, 404, 404, 404, 404),
    ("POST", "api/v1/players/sign-in/preview"): (404, 404, 404, 404, 404, 404, 404, 404),
    ("POST", "api/v1/players/me/recovery-code/confirm"): (404, 404, 404, 404, 404, 401, 401, 401),
    ("GET", "api/v1/players/me/opponents"):   (200, 200, 200, 200, 200, 401, 401, 401),
    ("GET", "api/v1/players/me/blocks"):      (200, 200, 200, 200, 200, 401, 401, 401),
    ("PUT", "api/v1/players/me/blocks/<id:id>"): (404, 404, 404, 404, 404, 401, 401, 401),
    ("DELETE", "api/v1/players/me/blocks/<id:id>"): (204, 204, 204, 204, 204, 401, 401, 401),
    ("POST", "api/v1/reports"):               (400, 201, 201, 201, 404, 401, 401, 401),
    ("GET", "api/v1/players/me/devices"):     (200, 200, 200, 200, 200, 401, 401, 401),
    ("DELETE", "api/v1/players/me/devices/<id:id>"): (404, 404, 404, 404, 404, 401, 401, 401),
    ("GET", "api/v1/inbox"):                  (200, 200, 200, 200, 200, 401, 401, 401),
    ("GET", "api/v1/activity"):               (200, 200, 200, 200, 200, 401, 401, 401),
    ("GET", "api/v1/online"):                 (200, 200, 200, 200, 200, 200, 401, 401),
    ("GET", "api/v1/push-key"):               (200, 200, 200, 200, 200, 200, 200, 200),
    ("PUT", "api/v1/players/me/push"):        (400, 400, 400, 400, 400, 401, 401, 401),
    ("DELETE", "api/v1/players/me/push"):     (204, 204, 204, 204, 204, 401, 401, 401),
    ("GET", "api/v1/app/notices"):            (401, 401, 401, 401, 401, 401, 401, 401),
    ("POST", "api/v1/app/links"):             (401, 401, 401, 401, 401, 401, 401, 401),
    ("POST", "api/v1/links/preview"):         (404, 404, 404, 404, 404, 404, 404, 404),
    ("POST", "api/v1/links/open"):            (400, 400, 400, 400, 400, 400, 400, 400),
    ("GET", APP_PLAYER):                      (401, 401, 401, 401, 401, 401, 401, 401),
    ("PUT", APP_PLAYER):                      (401, 401, 401, 401, 401, 401, 401, 401),
    ("DELETE", APP_PLAYER):                   (401, 401, 401, 401, 401, 401, 401, 401),
    ("GET", "api/v1/app/matches"):            (401, 401, 401, 401, 401, 401, 401, 401),
    ("POST", "api/v1/app/matches"):           (401, 401, 401, 401, 401, 401, 401, 401),
    ("GET", "api/v1/app/matches/<match:id>"): (401, 401, 401, 401, 401, 401, 401, 401),
    ("POST", "api/v1/app/matches/<match:id>/end"): (401, 401, 401, 401, 401, 401, 401, 401),
    ("GET", "api/v1/players/me/records"):     (200, 200, 200, 200, 200, 401, 401, 401),
    ("GET", "api/v1/players/<id:id>"):        (200, 200, 200, 200, 200, 200, 401, 401),
    ("GET", "api/v1/players/<id:id>/ratings"): (200, 200, 200, 200, 200, 200, 401, 401),
    ("GET", "api/v1/players/<id:id>/matches"): (200, 200, 200, 200, 200, 200, 401, 401),
    ("GET", "api/v1/avatars"):                (200, 200, 200, 200, 200, 200, 200, 200),
    ("GET", "api/v1/leaderboard"):            (200, 200, 200, 200, 200, 200, 401, 401),
    ("POST", "api/v1/replays"):               (200, 200, 200, 200, 200, 200, 200, 200),
    ("GET", "api/v1/tutorial"):               (200, 200, 200, 200, 200, 200, 200, 200),
    ("POST", "api/v1/tutorial/<int:number>"): (200, 200, 200, 200, 200, 200, 200, 200),
    ("GET", "api/v1/rules"):                  (200, 200, 200, 200, 200, 200, 200, 200),
    ("GET", "api/v1/cards"):                  (200, 200, 200, 200, 200, 200, 200, 200),
    ("GET", "api/v1/cards.png"):              (200, 200, 200, 200, 200, 200, 200, 200),
    ("GET", "api/v1/qr-code"):                (200, 200, 200, 200, 200, 200, 200, 200),
    ("GET", "api/v1/bots"):                   (200, 200, 200, 200, 200, 200, 200, 200),
    ("GET", "api/v1/openapi-portable.json"):  (200, 200, 200, 200, 200, 200, 200, 200),
    ("GET", "api/v1/openapi-kotlin.json"):    (200, 200, 200, 200, 200, 200, 200, 200),
    ("GET", "api/v1/openapi.json"):           (200, 200, 200, 200, 200, 200, 200, 200),
    ("GET", "healthz"):                       (200, 200, 200, 200, 200, 200, 200, 200),
    ("POST", f"{M}/leave"):                   (200, 200, 200, 403, 404, 401, 401, 401),
    ("POST", f"{M}/resign"):                  (200, 200, 200, 403, 404, 401, 401, 401),
    ("DELETE", "api/v1/players/me"):          (204, 204, 204, 204, 204, 401, 401, 401),
}  # fmt: skip


def test_every_route_has_a_row():
    routes = {
        (method.upper(), str(url.pattern))
        for url in urlpatterns
        for method in ("get", "post", "put", "patch", "delete")
        if hasattr(url.callback.view_class, method)
    }
    assert routes == set(TABLE)


@pytest.mark.parametrize("role", ROLES)
def test_who_may_do_what(http, role):
    people, match = seat_people(http, 4, visibility="public" if role == "spectator" else "private")
    player, match = on_turn(people, match)
    seat = match["you"]["seat"]
    seated = {"player": seat, "partner": (seat + 2) % 4, "opponent": (seat + 1) % 4}
    caller = people[seated[role]] if role in seated else player if role in ROLES[-2:] else Person(http)
    cup = Cup(player, visibility=match["visibility"])
    ok(cup.add(None), 201)
    if role in ("partner", "opponent"):
        ok(cup.join(caller))
    if role in ROLES[-2:]:
        {"deleted": players.delete, "blocked": players.ban}[role](caller.id)
    headers = {} if role == "anonymous" else caller.headers
    bodies = {
        "moves": {"turn": 1, "move": match["you"]["legal_moves"][0]},
        "reactions": {"reaction": "hello"},
        "seat": {"seat": 1},
        "kick": {"seat": 1},
        "sign-in": {"code": "nonsense"},
        "preview": {"code": "nonsense"},
        "confirm": {"code": "nonsense"},
        "reports": {"player": player.id, "match": match["id"], "reason": "other"},
        "hint": {"turn": 1},
        "join": {"code": match["code"]},
        "tournaments": {"name": "Cup"},
        "entries": {"members": [{"bot": {}}]},
        "result": {"winner": None, "note": "Nobody came."},
        "replays": record("KH KS 9D JC", "7C 10D QH 8S"),
    }
    statuses = {}
    for method, route in TABLE:
        path = route.replace("<match:id>", match["id"]).replace("<text:code>", match["code"])
        path = path.replace("players/<id:id>", f"players/{player.id}")
        path = path.replace(T, "api/v1" + cup.path).replace("<str:code>", cup.code)
        url = "http://testserver/" + re.sub("<.*>", match["id"], path.replace("<int:number>", "1"))
        url = url.replace("qr-code", "qr-code?screen=rules")
        url = url.replace("cards.png", "cards.png?cards=KH&height=50")
        body = {"code": cup.code} if "tournaments/join" in route else bodies.get(route.rpartition("/")[2])
        response = http.request(method, url, headers=headers, json=body)
        statuses[method, route] = response.status_code
        if route == M and response.status_code == 200:
            assert (response.json()["you"] or {}).get("seat") == seated.get(role)
    assert statuses == {key: row[ROLES.index(role)] for key, row in TABLE.items()}
