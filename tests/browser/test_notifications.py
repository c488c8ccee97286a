"""From the switch to a tapped notification. Only the browser's link to its push service is a stand-in."""

import json
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.playing import HIDE, WHOLE_CHROMIUM, address, api, press
from tests.support.apps import receiver
from tests.support.client import Person, connect
from tests.support.processes import until
from tests.support.pushing import Browser, loopback_tls
from tests.support.servers import EmbeddedServer

SWITCH = "Notify me of turns and invitations"
# A real subscription would have Chromium call its maker's service.
SUBSCRIBE = """window.asked = [];
    const made = {toJSON: () => (%s), unsubscribe: async () => localStorage.removeItem('subscribed')};
    PushManager.prototype.subscribe = async options =>
        (localStorage.subscribed = options.applicationServerKey, made);
    PushManager.prototype.getSubscription = async () => localStorage.subscribed ? made : null;
    const request = Notification.requestPermission;
    Notification.requestPermission = () => (asked.push('permission'), request.call(Notification));"""
WATCH_SHOWING = """() => {
    const show = registration.showNotification.bind(registration);
    registration.showNotification = (...given) => show(...given).then(() => { self.hasShown = true; });
}"""
SHOWN = "registration.getNotifications().then(all => all.map(({ tag, body }) => [tag, body]))"
TAP = """registration.getNotifications().then(([notification]) => {
    // Only a real tap may wait, or bring a tab to the front.
    NotificationEvent.prototype.waitUntil = () => {};
    WindowClient.prototype.focus = () => {};
    dispatchEvent(new NotificationEvent('notificationclick', { notification }));
})"""


@pytest.fixture(scope="module")
def chromium_programs():
    """The headless shell has no notifications."""
    return WHOLE_CHROMIUM


@pytest.fixture(scope="module")
def pushing(tmp_path_factory):
    """A server that pushes only to a mock service on loopback."""
    folder = tmp_path_factory.mktemp("pushing")
    context, trusted = loopback_tls(folder)
    with (
        receiver(context) as service,
        EmbeddedServer(folder, SEPTICA_PUSH_SERVICES=service.host, SSL_CERT_FILE=trusted) as server,
        connect(server.url) as http,
    ):
        yield server, service, http


@pytest.fixture
def subscriber(pushing, open_page):
    """Opens Ana's profile."""
    server, service, http = pushing

    def subscriber(permissions):
        ana = Person(http, "Ana")
        keys = Browser(f"{service.url}/{ana.id}")
        script = SUBSCRIBE % json.dumps(keys.subscription)
        page = open_page(server.url, person=ana, script=script, permissions=permissions)
        press(page, "Ana")
        return page, ana, keys

    return subscriber


def turn_on(page):
    with page.expect_response("**/players/me/push") as answer:
        page.get_by_role("switch", name=SWITCH).check()
    assert answer.value.ok
    page.wait_for_function("() => localStorage.getItem('septica.notifications')")
    return page.context.service_workers[0]


@contextmanager
def showing(worker, expected):
    """Expect the block to make the worker show these notifications.

    Chromium can lose a notification if it is asked for the list while showing one, so this asks only after.
    """
    worker.evaluate(WATCH_SHOWING)
    yield
    until(lambda: worker.evaluate("self.hasShown"), what="a notification")
    assert worker.evaluate(SHOWN) == expected


def deliver(page, origin, message):
    devtools, found = page.context.new_cdp_session(page), []
    devtools.on("ServiceWorker.workerRegistrationUpdated", lambda news: found.extend(news["registrations"]))
    devtools.send("ServiceWorker.enable")
    until(lambda: page.evaluate("true") and found)
    push = {"origin": origin, "registrationId": found[0]["registrationId"], "data": json.dumps(message)}
    devtools.send("ServiceWorker.deliverPushMessage", push)


def test_nothing_is_asked_until_the_switch_and_then_a_push_opens_its_match(pushing, subscriber, axe):
    server, service, http = pushing
    page, ana, keys = subscriber(["notifications"])
    axe(page)
    assert (page.evaluate("asked"), page.context.service_workers) == ([], [])

    worker = turn_on(page)
    assert page.evaluate("localStorage.subscribed") == http.get("/push-key").json()["key"]
    match = Person(http, "Mihai").create(invite=[{"player": ana.id}])
    [push] = until(lambda: [push for push in service.got if push.path.endswith(ana.id)])
    message = keys.read(push.body)
    with showing(worker, [[match["id"], message["body"]]]):
        deliver(page, server.url, message)

    worker.evaluate(TAP)
    expect(page.get_by_text("A seat is kept for you.")).to_be_visible()


def test_a_hidden_tab_notifies_of_its_own_turn_until_the_switch_is_off(pushing, subscriber):
    server, _, http = pushing
    page, ana, _ = subscriber(["notifications"])
    worker = turn_on(page)
    mihai = Person(http, "Mihai")
    match = mihai.join(ana.create(turn_seconds=3600))
    while (match := ana.see(match))["you"]["legal_moves"]:
        ana.move(match)
    page.goto(address(server, match))
    expect(page.locator(".status")).to_contain_text("Mihai")
    page.evaluate(HIDE)

    with showing(worker, [[match["id"], "Your turn."]]):
        while (match := mihai.see(match))["you"]["legal_moves"]:
            mihai.move(match)

    page.goto(f"{server.url}/#/")
    press(page, "Ana")
    with page.expect_response("**/players/me/push") as answer:
        page.get_by_role("switch", name=SWITCH).uncheck()
    assert (answer.value.request.method, answer.value.status) == ("DELETE", 204)
    page.wait_for_function("() => !localStorage.subscribed")


def test_a_refused_permission_is_explained_and_the_switch_springs_back(subscriber):
    page, _, _ = subscriber([])

    page.get_by_role("switch", name=SWITCH).click()

    expect(page.get_by_role("alert")).to_contain_text("The browser blocks this site's notifications")
    expect(page.get_by_role("switch", name=SWITCH)).not_to_be_checked()


def test_a_new_visitor_who_turns_notifications_on_first_sees_an_invitation(pushing, open_page):
    server, service, http = pushing
    script = SUBSCRIBE % json.dumps(Browser(f"{service.url}/visitor").subscription)
    page = open_page(server.url, script=script, permissions=["notifications"])
    press(page, "Guest")
    turn_on(page)
    press(page, "Close")

    Person(http, "Mihai").create(invite=[{"player": api(page, "/players/me")["id"]}])

    expect(page.locator(".invitation")).to_contain_text("Mihai invites you to a match.")
    assert page.evaluate("localStorage.getItem('septica.notifications')") == "on"


def test_the_subscription_is_sent_once_when_turned_on_and_once_after_a_reload(subscriber):
    """Sending it again at once could bring back a subscription that the server has just ended."""
    page, _, _ = subscriber(["notifications"])
    sent = []
    page.on("request", lambda request: request.url.endswith("/players/me/push") and sent.append(request))

    turn_on(page)
    page.wait_for_timeout(1500)
    assert len(sent) == 1

    with page.expect_response("**/players/me/push"):
        page.reload()
    assert [request.method for request in sent] == ["PUT", "PUT"]


@pytest.mark.parametrize("ended_by", ["server", "browser"])
def test_the_switch_goes_off_when_the_subscription_ends(subscriber, ended_by):
    page, ana, _ = subscriber(["notifications"])
    turn_on(page)

    if ended_by == "server":
        # The server deletes it in the same way when the push service answers 410.
        ana.request("DELETE", "/players/me/push")
    else:
        page.evaluate("localStorage.removeItem('subscribed')")
        press(page, "Close")
        press(page, "Ana")

    expect(page.get_by_role("switch", name=SWITCH)).not_to_be_checked()
    expect(page.get_by_role("alert")).to_contain_text("Notifications have stopped")
    turn_on(page)
    page.reload()
    press(page, "Ana")
    expect(page.get_by_role("switch", name=SWITCH)).to_be_checked()
