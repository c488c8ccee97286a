"""Webhooks, sent from this process to mock receivers on loopback."""

import json
import socket
import threading

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone
from django.utils.http import http_date
from prometheus_client import REGISTRY
from standardwebhooks import Webhook, WebhookVerificationError

from games.integrations import keys, webhooks
from games.models import App, Notice
from games.notices.sender import OutboxSender
from tests.support.apps import Club, deliver, receiver
from tests.support.client import ok
from tests.support.processes import until


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")


@pytest.fixture
def hook(club):
    with receiver() as hook:
        App.objects.filter(id=club.id).update(webhook_url=hook.url)
        yield hook


@pytest.fixture
def sender():
    return OutboxSender([webhooks.SOURCE])


def add_notices(club, count=1):
    member = club.member("a")
    for _ in range(count):
        ok(member.command(member.create(), "leave"))


@pytest.mark.parametrize("status", [500, 302])
def test_a_webhook_is_tried_with_growing_pauses_for_a_day_and_follows_no_redirect(club, hook, wait, status):
    sender, hook.status = OutboxSender([webhooks.SOURCE]), status
    add_notices(club)
    tries = []
    for seconds in (0, 0.49, 0.51, 0.99, 1.01, 1.99, 2.01, 23 * 3600, 3600, 3600):
        wait(seconds, work=False)
        tries.append(deliver(sender))
    assert tries == [1, 0, 1, 0, 1, 0, 1, 1, 1, 0]
    assert {call.path for call in hook.got} == {"/hook"}
    assert (Notice.objects.get().last_error, webhooks.SOURCE.backlog()) == (
        f"The answer was {status}.",
        (0, 0),
    )

    hook.status = 204
    webhooks.send_again(Notice.objects.all())
    wait(7, work=False)
    assert webhooks.SOURCE.backlog()[0] == 1
    assert (deliver(sender), deliver(sender)) == (1, 0)
    last = hook.got[-1]
    assert [Webhook(club.secret).verify(last.body, dict(last.headers))] == club.notices()
    assert {json.loads(call.body)["id"] for call in hook.got} == {last.headers["webhook-id"]}


def test_a_claim_that_died_with_its_process_is_sent_by_the_next(club, hook, wait):
    add_notices(club)
    assert len(list(webhooks.claim_requests({}))) == 1
    assert deliver(OutboxSender([webhooks.SOURCE])) == 0
    wait(15, work=False)
    assert deliver(OutboxSender([webhooks.SOURCE])) == 1


def test_webhooks_that_failed_together_are_not_retried_together(club, hook, sender, wait):
    hook.status = 500
    add_notices(club, 8)
    assert deliver(sender) == 8
    assert len({notice.send_at for notice in Notice.objects.all()}) > 1


@pytest.mark.parametrize("status", [429, 503])
@pytest.mark.parametrize("as_date", [False, True])
def test_retry_after_holds_back_all_of_an_apps_webhooks(club, hook, sender, wait, status, as_date):
    hook.status = status
    hook.headers = {"Retry-After": http_date(timezone.now().timestamp() + 100) if as_date else "100"}
    add_notices(club)
    assert deliver(sender) == 1
    add_notices(club)
    wait(99, work=False)
    assert deliver(sender) == 0
    wait(11, work=False)
    assert deliver(sender) == 2


@pytest.mark.parametrize(
    ("value", "most_seconds"),
    [("soon", 1), ("-5", 1), ("0", 1), ("²", 1), ("Mon, 99 Jan 2001 00:00:00 GMT", 1), ("9" * 5000, 3960)],
    ids=lambda value: str(value)[:12],
)
def test_a_senseless_retry_after_does_not_stop_the_webhook(club, hook, sender, wait, value, most_seconds):
    hook.status, hook.headers = 503, {"Retry-After": value}
    add_notices(club)
    assert (deliver(sender), deliver(sender)) == (1, 0)
    assert Notice.objects.get().last_error == "The answer was 503."
    wait(most_seconds, work=False)
    assert deliver(sender) == 1


@pytest.mark.parametrize(("status", "at_once"), [(429, 0), (502, 0), (503, 0), (504, 0), (500, 1)])
def test_an_overloaded_receiver_gets_a_second_of_rest(club, hook, sender, wait, status, at_once):
    hook.status = status
    add_notices(club)
    deliver(sender)
    add_notices(club)
    assert deliver(sender) == at_once
    wait(1, work=False)
    assert deliver(sender) == 2


def test_a_410_pauses_the_webhook_until_the_operator_resumes_it(club, hook, sender, wait, caplog):
    hook.status = 410
    add_notices(club)
    assert deliver(sender) == 1
    add_notices(club)
    wait(3600, work=False)
    assert (deliver(sender), webhooks.SOURCE.backlog(), len(club.notices())) == (0, (0, 0), 2)
    assert f"app {club.id} answered 410" in caplog.text
    sender.update_gauges()
    assert REGISTRY.get_sample_value("septica_paused_webhooks") == 1

    hook.status = 200
    call_command("app", "resume-webhook", "Club")
    assert (deliver(sender), deliver(sender)) == (2, 0)


def test_an_answer_from_the_previous_address_does_not_pause_the_new_one(club, hook, sender):
    hook.status = 410
    add_notices(club)
    sender.send_due()
    App.objects.update(webhook_url=f"{hook.url}/new")
    assert sender.store_replies(30) == 1
    assert not App.objects.get().webhook_paused


def test_a_replaced_secret_signs_beside_the_new_one_for_a_day(club, hook, sender, wait, capsys):
    def signs(secret):
        try:
            return bool(Webhook(secret).verify(hook.got[-1].body, dict(hook.got[-1].headers)))
        except WebhookVerificationError:
            return False

    secrets, signed = [club.secret], []
    for name in ("Club", club.id):
        wait(3600, work=False)
        call_command("app", "rotate-webhook-secret", name)
        secrets.append(json.loads(capsys.readouterr().out)["webhook_secret"])
    for seconds in (23 * 3600 - 1, 1, 3600):
        wait(seconds, work=False)
        add_notices(club)
        deliver(sender)
        signed.append([signs(secret) for secret in secrets])
    assert signed == [[True, True, True], [False, True, True], [False, False, True]]


def test_the_command_says_why_it_cannot_tell_which_app_is_meant(club):
    keys.create(App(name="Club"))
    for arguments, reason in (
        (["Club"], f"Several apps.*{club.id}"),
        (["Nobody"], "No app has"),
        ([club.id, "--webhook", "http://127.0.0.1:9/"], "only for `create`"),
    ):
        with pytest.raises(CommandError, match=reason):
            call_command("app", "rotate-webhook-secret", *arguments)


@pytest.mark.parametrize(
    ("written", "received"),
    [
        ("/a%2Fb%3a?sig=x%2Fy%2b%3F%7E&to=a+b/c", "/a%2Fb%3a?sig=x%2Fy%2b%3F%7E&to=a+b/c"),
        ("/ș?n=ș%2F&rate=5%#part", "/%C8%99?n=%C8%99%2F&rate=5%25"),
        ("?a=%2F", "/?a=%2F"),
    ],
)
def test_the_address_is_sent_as_it_was_written(club, hook, sender, written, received):
    App.objects.update(webhook_url=f"http://ana:a%2Fb@{hook.host}{written}")
    add_notices(club)
    deliver(sender)
    assert (hook.got[0].path, hook.got[0].headers["Authorization"]) == (received, "Basic YW5hOmEvYg==")


def test_a_receivers_cookie_is_not_sent_back(club, hook, sender):
    App.objects.update(webhook_url=hook.url.replace("127.0.0.1", "localhost"))
    hook.headers = {"Set-Cookie": "a=b"}
    for _ in range(2):
        add_notices(club)
        deliver(sender)
    assert [request.headers["Cookie"] for request in hook.got] == [None, None]


def test_names_whose_lookup_hangs_hold_up_no_other_receiver(http, club, hook, sender, monkeypatch):
    """The lookups are simulated: no name but `localhost` reaches the system's resolver."""
    look_up, hanging, released = socket.getaddrinfo, [], threading.Event()

    def getaddrinfo(host, *args, **kwargs):
        if host in ("localhost", "127.0.0.1"):
            return look_up(host, *args, **kwargs)
        hanging.append(host)
        released.wait(60)
        raise socket.gaierror(socket.EAI_AGAIN, "Temporary failure in name resolution")

    monkeypatch.setattr(socket, "getaddrinfo", getaddrinfo)
    App.objects.update(webhook_url=hook.url.replace("127.0.0.1", "localhost"))
    # asyncio's own pool has at most 32 threads.
    for number in range(33):
        app = App(name="Stuck", webhook_url=f"http://stuck-{number}.invalid/")
        add_notices(Club(http, keys.create(app)), 1 if number else 8)
    try:
        assert sender.send_due() == 40
        until(lambda: hanging)
        add_notices(club)
        assert (sender.send_due(), sender.store_replies(30), len(hook.got)) == (1, 1, 1)
        assert hanging.count("stuck-0.invalid") == 1
    finally:
        released.set()
    until(lambda: sender.store_replies(1) and not Notice.objects.filter(attempts=0).exists())
