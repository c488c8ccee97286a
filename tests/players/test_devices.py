import re
from concurrent.futures import ThreadPoolExecutor

from django.core.management import call_command
from django.db import OperationalError, connection

from games.models import Device, PushSubscription, SignInCode
from games.storage import credentials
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


def pending_code(person):
    return ok(person.post("/players/me/recovery-code", pending=True), 201)["code"]


def confirm(person, code):
    return person.post("/players/me/recovery-code/confirm", code=code)


def test_the_old_recovery_code_works_until_the_pending_one_is_confirmed(http, ana, bogdan, wait):
    def made_at():
        return ok(ana.get("/players/me"))["recovery_code_created_at"]

    assert made_at() is None
    old = code_of(ana, "recovery")
    wait(60)
    lost, new = pending_code(ana), pending_code(ana)
    assert [sign_in(http, code).status_code for code in (old, lost, new)] == [201, 404, 404]
    assert made_at() == "2030-01-01T00:00:00.000Z"
    refused(confirm(ana, lost), 404, "not_found")
    refused(confirm(bogdan, new), 404, "not_found")
    assert [confirm(ana, f"“{new.lower()}”").status_code for _ in range(2)] == [204, 204]
    assert [sign_in(http, code).status_code for code in (old, new)] == [404, 201]
    assert made_at() == "2030-01-01T00:01:00.000Z"


def test_a_pending_code_dies_with_a_device_with_a_newer_code_and_after_a_day(ana, wait):
    phone = second_device(ana)
    for end_it in (lambda: sign_out(ana, phone), lambda: code_of(ana, "recovery"), lambda: wait(24 * 3600)):
        code = pending_code(ana)
        end_it()
        refused(confirm(ana, code), 404, "not_found")


def test_a_preview_names_the_codes_player_without_using_it_and_counts_wrong_guesses(http, ana, settings):
    def preview(code):
        return http.post("/players/sign-in/preview", json={"code": code})

    settings.RATES = {**settings.RATES, "sign_in_guesses": (1, 60)}
    code = code_of(ana)
    assert (ok(preview(code))["id"], Device.objects.count()) == (ana.id, 1)
    ok(sign_in(http, code), 201)
    refused(preview(pending_code(ana)), 404, "not_found")
    refused(sign_in(http, "ZZZZZZZZ"), 429, "rate_limited")


def test_a_device_says_in_which_hour_it_was_last_used(http, wait, django_assert_num_queries):
    ana = Person(http)
    wait(1)
    phone = second_device(ana)
    wait(3600 + 1234)
    ok(phone.get("/inbox"))
    with django_assert_num_queries(1):
        credentials.with_token(credentials.digest(phone.token))
    wait(3600)
    used = [each["last_used_at"] for each in ok(ana.get("/players/me/devices"))["results"]]
    assert used == ["2030-01-01T01:00:00.000Z", "2030-01-01T02:00:00.000Z"]


def test_a_read_succeeds_although_the_devices_use_cannot_be_written(ana, wait):
    def refuse_writes(execute, statement, *rest):
        if statement.startswith("UPDATE"):
            raise OperationalError("The disk is full.")
        return execute(statement, *rest)

    with connection.execute_wrapper(refuse_writes):
        ok(ana.get("/players/me"))
    assert Device.objects.get().last_used_at.year != 2030
