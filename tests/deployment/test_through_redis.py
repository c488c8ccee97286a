"""What processes tell each other, on a real Redis."""

from contextlib import closing

import pytest
from redis import Redis

from games.errors import LimitReached
from games.limits import rates
from games.live import wakeups
from games.storage import redis_link


@pytest.fixture
def link(redis, settings, monkeypatch):
    settings.REDIS_URL = redis.url
    monkeypatch.setattr(redis_link, "_resting_until", 0.0)
    with Redis.from_url(redis.url, protocol=2) as client:
        yield client


@pytest.mark.parametrize(("most", "least_allowed", "most_allowed"), [(50, 50, 50), (2000, 2000, 2060)])
def test_a_rate_holds_over_three_processes(link, settings, monkeypatch, most, least_allowed, most_allowed):
    settings.RATES = {"requests": (most, 600)}
    processes, allowed = [{}, {}, {}], 0
    for number in range(3 * most):
        monkeypatch.setattr(rates, "_windows", processes[number % 3])
        try:
            rates.spend("requests", "ana")
            allowed += 1
        except LimitReached:
            pass
    assert least_allowed <= allowed <= most_allowed


def test_a_persons_requests_do_not_go_to_redis(link, monkeypatch):
    monkeypatch.setattr(rates, "_windows", {})
    for _ in range(99):
        rates.spend("requests", "ana")
    assert link.keys() == []
    rates.spend("requests", "ana")
    assert link.get(redis_link.key("rate:requests:ana")) == b"100"


def test_a_burst_of_wake_ups_arrives_whole_in_few_messages(link):
    learned, messages = [], 0
    subscription, sent = wakeups.Subscription(lambda *news: learned.append(news)), []
    with closing(link.pubsub()) as channel:
        channel.subscribe(redis_link.channel(wakeups.CHANNEL))
        assert channel.get_message(timeout=10)["type"] == "subscribe"
        for seq in range(1, 501):
            sent.append((f"match-{seq % 7}", seq))
            wakeups.publish(*sent[-1])
        while len(learned) < len(sent):
            message = channel.get_message(timeout=10)
            subscription._take(message["type"], message["data"])
            messages += 1
    assert learned == sent
    assert messages < len(sent) / 2
