"""What processes tell each other, on a real Redis."""

import time
from contextlib import ExitStack, closing

import pytest
from redis import Redis

from games.errors import LimitReached
from games.infrastructure import redis_client
from games.limits import rates
from games.live import wakeups


@pytest.fixture
def link(redis, settings, monkeypatch):
    settings.REDIS_URL = redis.url
    monkeypatch.setattr(redis_client, "_resting_until", 0.0)
    monkeypatch.setattr(wakeups, "_alone_until", 0.0)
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
    assert link.get(redis_client.key("rate:requests:ana")) == b"100"


def lines_heard(channel, count):
    """The first `count` lines, and the number of messages that they came in."""
    lines, messages = [], 0
    while len(lines) < count:
        if (message := channel.get_message(timeout=10))["type"] == "message":
            lines += message["data"].decode().splitlines()
            messages += 1
    return lines, messages


def listener(link, process, *topics):
    channel = link.pubsub()
    for name in (process, wakeups.EVERYONE):
        channel.subscribe(wakeups.channel_of(name))
        assert channel.get_message(timeout=10)["type"] == "subscribe"
    for topic in topics:
        link.sadd(redis_client.key(f"listeners:{topic}"), process)
    return closing(channel)


def test_a_burst_of_wake_ups_arrives_whole_in_few_messages(link):
    sent = [(f"match-{seq % 7}", seq) for seq in range(1, 501)]
    with listener(link, "other", *dict(sent)) as channel:
        for news in sent:
            wakeups.publish(*news)
        lines, messages = lines_heard(channel, len(sent))
    assert lines == [f"{topic} {seq}" for topic, seq in sent]
    assert messages < len(sent) / 2


def test_a_wake_up_reaches_only_the_other_processes_that_listen_to_it(link):
    link.sadd(redis_client.key("listeners:a"), "dead")
    with (
        listener(link, "first", "a", "end") as first,
        listener(link, "second", "b", "end") as second,
        listener(link, wakeups.PROCESS, "a") as own,
    ):
        for topic in ("a", "b", "c", "end"):
            wakeups.publish(topic, 1)
        assert (lines_heard(first, 2)[0], lines_heard(second, 2)[0]) == (["a 1", "end 1"], ["b 1", "end 1"])
        assert own.get_message(timeout=0.1) is None
    assert not link.sismember(redis_client.key("listeners:a"), "dead")


@pytest.mark.parametrize("processes", [[wakeups.PROCESS], [wakeups.PROCESS, "other"]], ids=["alone", "two"])
def test_the_only_web_process_sends_no_wake_ups(link, monkeypatch, processes):
    queued = []
    monkeypatch.setattr(wakeups, "_enqueue", queued.append)
    with ExitStack() as stack:
        for process in processes:
            stack.enter_context(listener(link, process))
        wakeups._note_if_alone(time.monotonic() + 60)
    wakeups.publish("a", 1)
    assert len(queued) == len(processes) - 1
