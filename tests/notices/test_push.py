"""Nothing is sent from this process: its calls are only looked at. The last test sends, to a mock on
loopback."""

import base64
import json

import pytest
from django.utils import timezone
from py_vapid import Vapid

from games.models import Push, PushSubscription
from games.notices import pushes
from games.notices.outbox import Reply
from tests.players.test_devices import second_device
from tests.support.apps import receiver
from tests.support.client import Person, connect, ok, refused
from tests.support.processes import until
from tests.support.pushing import Browser, loopback_tls
from tests.support.servers import EmbeddedServer
from tests.support.tournaments import Cup


def due(browser, status=201):
    calls = list(pushes.claim_requests({}))
    for call in calls:
        call.on_reply(Reply(status, ""))
    return [browser.read(call.body)["type"] for call in calls]


@pytest.fixture
def browser(ana):
    browser = Browser()
    assert browser.subscribe(ana).status_code == 204
    return browser


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://fcm.googleapis.com/a",
        "https://example.org/a",
        "https://fcm.googleapis.com.example.org/a",
        "https://evilfcm.googleapis.com/a",
        "https://notpush.apple.com/a",
        "https://fcm.googleapis.com@example.org/a",
        "https://example.org\\@fcm.googleapis.com/a",
        "https://example.org#.push.apple.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com/a\r\nHost: x",
        "https://127.0.0.1/a",
        "",
    ],
)
def test_any_other_endpoint_is_refused(ana, endpoint):
    assert refused(Browser(endpoint).subscribe(ana), 400, "invalid")["errors"][0]["field"] == "endpoint"
    assert not PushSubscription.objects.exists()


@pytest.mark.parametrize(("name", "key"), [("p256dh", "A" * 87), ("p256dh", "ș"), ("auth", "AAAA")])
def test_a_key_that_could_not_encrypt_is_refused(ana, name, key):
    browser = Browser()
    browser.subscription["keys"][name] = key
    assert refused(browser.subscribe(ana), 400, "invalid")["errors"][0]["field"] == f"keys.{name}"


def test_a_turn_is_pushed_once_its_player_is_no_longer_online(ana, bogdan, browser, wait):
    match = bogdan.join(ana.create(turn_seconds=None))
    if match["you"]["legal_moves"]:
        bogdan.move(match)
    assert due(browser) == []
    wait(20)
    assert (due(browser), due(browser), Push.objects.count()) == (["your_turn"], [], 0)


def test_a_tournaments_round_is_pushed_as_an_invitation(ana, browser):
    cup = Cup(ana)
    ok(cup.join(ana))
    cup.enter("B")
    match_id = cup.start()["you"]["match_id"]
    (request,) = pushes.claim_requests({})
    message = browser.read(request.body)
    assert (message["type"], message["match_id"], message["tournament_id"]) == (
        "invitation",
        match_id,
        cup.id,
    )
    assert message["body"] == "Round 1 of your tournament is ready. Take your seat."


def test_a_turn_that_was_played_is_not_pushed(ana, browser, wait):
    match = ana.create(bots=[{}])
    wait(0)
    ok(ana.command(match, "resign"))
    wait(20)
    assert (due(browser), Push.objects.count()) == ([], 0)


def test_a_start_is_pushed_unless_a_turn_comes_with_it(ana, bogdan, browser, wait):
    for _ in range(6):
        match = ana.create(turn_seconds=None)
        wait(20)
        opens = bogdan.join(match)["turn"]["seat"] == 0
        assert due(browser) == ["your_turn" if opens else "match_started"]


@pytest.mark.parametrize(
    ("status", "again", "subscribed"),
    [(404, [], 0), (410, [], 0), (400, [], 1), (503, ["invitation"], 1), (None, ["invitation"], 1)],
)
def test_what_the_services_answer_leads_to(ana, bogdan, browser, wait, status, again, subscribed):
    bogdan.create(invite=[{"player": ana.id}])
    assert (due(browser, status), due(browser)) == (["invitation"], [])
    wait(1)
    assert (due(browser), PushSubscription.objects.count()) == (again, subscribed)


def test_a_push_waits_as_long_as_the_service_asks(ana, bogdan, browser, wait):
    bogdan.create(invite=[{"player": ana.id}])
    (request,) = pushes.claim_requests({})
    request.on_reply(Reply(429, "", retry_after=100))
    wait(99)
    assert due(browser) == []
    wait(11)
    assert due(browser) == ["invitation"]


def test_chromes_beta_and_canary_can_subscribe(ana):
    assert Browser("https://jmt17.google.com/fcm/send/abc").subscribe(ana).status_code == 204


def test_one_token_is_signed_for_each_host_and_hour(ana, bogdan, browser, wait):
    Browser("https://web.push.apple.com/abc").subscribe(second_device(ana))
    tokens = []
    for seconds in (0, 3599, 1):
        wait(seconds)
        bogdan.create(invite=[{"player": ana.id}])
        tokens.append(set())
        for request in list(pushes.claim_requests({})):
            request.on_reply(Reply(201, ""))
            tokens[-1].add(token := request.headers["Authorization"])
            claims = json.loads(base64.urlsafe_b64decode(token.split(".")[1] + "=="))
            assert request.url.startswith(f"{claims['aud']}/")
            assert 3600 < claims["exp"] - timezone.now().timestamp() < 24 * 3600
    assert (len(tokens[0]), tokens[1], tokens[2] & tokens[0]) == (2, tokens[0], set())


def test_a_service_that_hangs_holds_up_no_other(http, ana, bogdan, browser):
    carmen = Person(http)
    Browser("https://web.push.apple.com/abc").subscribe(carmen)
    bogdan.create(invite=[{"player": carmen.id}])
    (hanging,) = pushes.claim_requests({})
    bogdan.create(players=3, invite=[{"player": carmen.id}, {"player": ana.id}])
    sent = [request.url for request in pushes.claim_requests({hanging.receiver: 100})]
    assert sent == [browser.subscription["endpoint"]]
    assert [request.url for request in pushes.claim_requests({})] == [hanging.url]


@pytest.mark.parametrize(
    ("contact", "warns"),
    [
        ("mailto:ana@localhost", True),
        ("mailto:ana@Server.LOCAL", True),
        ("mailto:ana@club.invalid?subject=push", True),
        ("https://localhost:8000/contact", True),
        ("https://club.local./", True),
        ("https://[", True),
        ("mailto:", True),
        ("mailto:club.ro", True),
        ("mailto: <ana@club.ro>", True),
        ("mailto:ana.local@club.ro", False),
        ("https://local.club.ro/a.invalid", False),
    ],
)
def test_a_contact_that_a_service_would_refuse_is_warned_of(settings, caplog, contact, warns):
    settings.PUSH_CONTACT = contact
    pushes.SOURCE.on_start()
    assert ("SEPTICA_PUSH_CONTACT" in caplog.text) == warns


def test_a_push_that_reached_one_device_is_not_repeated_for_another(ana, bogdan, browser):
    Browser("https://web.push.apple.com/abc").subscribe(second_device(ana))
    bogdan.create(invite=[{"player": ana.id}])
    for call, status in zip(list(pushes.claim_requests({})), (201, 503), strict=True):
        call.on_reply(Reply(status, ""))
    assert not Push.objects.exists()


def test_a_service_that_is_no_longer_listed_is_not_called(ana, bogdan, browser, settings):
    settings.PUSH_SERVICES = [".push.apple.com"]
    bogdan.create(invite=[{"player": ana.id}])
    assert due(browser) == []


def test_a_browser_follows_whoever_subscribed_it_last(ana, bogdan, browser):
    browser.subscribe(bogdan)
    bogdan.create(invite=[{"player": ana.id}])
    assert bogdan.request("DELETE", "/players/me/push").status_code == 204
    assert (Push.objects.count(), PushSubscription.objects.count()) == (0, 0)


def test_a_push_reaches_the_service_and_a_410_ends_the_subscription(tmp_path):
    context, trusted = loopback_tls(tmp_path)
    with (
        receiver(context) as service,
        EmbeddedServer(tmp_path, SEPTICA_PUSH_SERVICES=service.host, SSL_CERT_FILE=trusted) as server,
        connect(server.url) as http,
    ):
        ana, bogdan, carmen = Person(http), Person(http), Person(http)
        browser, other = Browser(service.url), Browser(f"{service.url}/other")
        browser.subscribe(ana, **{"Accept-Language": "ro"})
        other.subscribe(carmen)
        service.status = 410
        match = bogdan.create(invite=[{"player": ana.id}])
        (push,) = until(lambda: service.got)
        told = {
            "type": "invitation",
            "match_id": match["id"],
            "tournament_id": None,
            "title": "Șeptică",
            "body": "Ai o invitație la un meci.",
        }
        assert browser.read(push.body) == told
        assert push.headers["Authorization"].endswith(f"k={ok(http.get('/push-key'))['key']}")
        assert Vapid.verify(push.headers["Authorization"])

        count = "from games.models import PushSubscription as s; print(s.objects.count())"
        until(lambda: server.manage("shell", "-v0", "-c", count).stdout == "1\n")
        bogdan.create(players=3, invite=[{"player": ana.id}, {"player": carmen.id}])
        assert until(lambda: service.got[1:])[0].path == "/hook/other"
