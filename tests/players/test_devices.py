import re
from concurrent.futures import ThreadPoolExecutor

from django.core.management import call_command

from games.models import Device, PushSubscription, SignInCode
from tests.support.apps import with_token
from tests.support.client import Person, at_once, connect, ok, on_turn, refused, seat_people
from tests.support.contract import document
from tests.support.pushing import Browser
from tests.support.stored import everything_stored


def code_of(person, kind="link"):
    return ok(person.post(f"/players/me/{kind}-code"), 201)["code"]


def sign_in(http, code, **body):
    return http.post("/players/sign-in", json={"code": code, **body})


def second_device(person, **body):
    return with_token(person.http, ok(sign_in(person.http, code_of(person), **body), 201))


def sign_out(person, device):
    own = next(each for each in ok(device.get("/players/me/devices"))["results"] if each["current"])
    assert person.request("DELETE", f"/players/me/devices/{own['id']}").status_code == 204


def test_a_link_code_makes_the_same_player_on_another_device_once(http):
    mover, match = on_turn(*seat_people(http, 2))
    link = ok(mover.post("/players/me/link-code"), 201)
    assert link["url"] == f"http://testserver/#/sign-in/{link['code']}"
    assert link["qr"].startswith("data:image/svg+xml")
    typed = f" {link['code'][:4].lower()}-{link['code'][4:]} "
    phone = with_token(http, ok(sign_in(http, typed, device="<b>Phone"), 201))
    assert (phone.id, phone.move(match)["turn"]["number"]) == (mover.id, 2)
    refused(sign_in(http, link["code"]), 404, "not_found")
    first = ok(mover.get("/players/me/devices", limit=1))
    listed = [*first["results"], *ok(mover.get(first["next"]))["results"]]
    assert [(each["device"], each["current"]) for each in listed] == [("<b>Phone", False), (None, True)]


def test_of_eight_who_send_one_link_code_one_wins(http, ana):
    code = code_of(ana)
    assert sorted(each.status_code for each in at_once([lambda: sign_in(http, code)] * 8)) == [
        201,
        *[404] * 7,
    ]


def test_a_link_code_lasts_ten_minutes_and_a_recovery_code_until_it_is_replaced(http, ana, wait):
    link, recovery = code_of(ana), code_of(ana, "recovery")
    wait(600)
    refused(sign_in(http, link), 404, "not_found")
    wait(400 * 24 * 3600)
    call_command("prune")
    assert [ok(sign_in(http, recovery), 201)["id"] for _ in range(2)] == [ana.id] * 2
    code_of(ana, "recovery")
    refused(sign_in(http, recovery), 404, "not_found")


def test_guesses_are_limited(http, ana, settings):
    settings.RATES = {**settings.RATES, "sign_in_guesses": (2, 60)}
    assert [
        sign_in(http, code).status_code for code in (code_of(ana), "", "A", code_of(ana, "recovery"))
    ] == [
        201,
        404,
        404,
        429,
    ]


def test_only_digests_are_stored(ana):
    secrets = [code_of(ana, "recovery").replace("-", ""), second_device(ana).token[4:], code_of(ana)]
    assert [secret for secret in secrets if secret in everything_stored()] == []


def test_past_the_limit_the_oldest_device_goes(ana, settings):
    settings.MAX_DEVICES = 2
    second = second_device(ana)
    third = second_device(second)
    assert [each.get("/players/me").status_code for each in (ana, second, third)] == [401, 200, 200]


def test_nobody_signs_out_another_players_device(ana, bogdan):
    (own,) = ok(ana.get("/players/me/devices"))["results"]
    refused(bogdan.request("DELETE", f"/players/me/devices/{own['id']}"), 404, "not_found")
    ok(ana.get("/players/me"))


def test_a_revoked_token_opens_no_route_and_its_ticket_and_link_code_die(http):
    mover, match = on_turn(*seat_people(http, 2))
    phone = second_device(mover)
    ticket, code = ok(phone.command(match, "ticket"))["url"], code_of(phone)
    sign_out(mover, phone)
    for path, methods in document()["paths"].items():
        url = "http://testserver" + re.sub(r"{\w+}", match["id"], path)
        for method in (method for method, operation in methods.items() if operation["security"]):
            refused(phone.request(method, url), 401, "unauthenticated")
    refused(http.get(ticket), 401, "unauthenticated")
    refused(sign_in(http, code), 404, "not_found")
    mover.move(match)


def test_deleting_a_player_removes_their_devices_codes_and_subscriptions(http, ana):
    phone, recovery = second_device(ana), code_of(ana, "recovery")
    assert Browser().subscribe(phone).status_code == 204
    ana.request("DELETE", "/players/me")
    assert [model.objects.count() for model in (Device, SignInCode, PushSubscription)] == [0, 0, 0]
    refused(sign_in(http, recovery), 404, "not_found")


def test_signing_a_device_out_ends_its_stream_and_its_long_poll(server):
    with connect(server.url) as http, ThreadPoolExecutor() as pool:
        ana = Person(http)
        phone, match = second_device(ana), ana.create()
        version = ok(phone.get("/inbox"))["version"]
        waiting = pool.submit(phone.get, "/inbox", version=version, wait=30)
        with phone.stream(match) as revoked, ana.stream(match) as other:
            assert next(revoked) == next(other)
            sign_out(ana, phone)
            assert list(revoked) == []
            refused(waiting.result(), 401, "unauthenticated")
            ok(ana.command(match, "reactions", reaction="hello"))
            assert next(other)["events"][0]["type"] == "reaction"
