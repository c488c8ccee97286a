"""Twenty matches go on while their worker, web process, Redis and PostgreSQL fail in turn."""

import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from random import Random

import httpx

from tests.support.client import Person, connect, ok, on_turn, refused, seat_people
from tests.support.following import Follower
from tests.support.processes import until


def test_no_acknowledged_move_is_lost_or_doubled(cluster, postgres, redis):
    # Moves are rationed, so that no match can end before the last fault however fast the machine is.
    allowance = threading.Semaphore(0)
    with cluster(workers=2) as running, connect(running.webs[0].url) as http, ThreadPoolExecutor(30) as pool:
        urls, followers = [web.url for web in running.webs], []
        for number in range(20):
            count = 1 + number % 2
            people, match = seat_people(http, count, players=count + 1, bots=[{}], turn_seconds=None)
            for person in people:
                followers.append(
                    Follower(person, match, urls, Random(len(followers)), pause=allowance.acquire)
                )
        futures = [pool.submit(follower.run) for follower in followers]

        def acknowledged():
            return sum(len(follower.acknowledged) for follower in followers)

        def in_mid_play():
            goal = acknowledged() + 20
            allowance.release(60)
            until(lambda: acknowledged() >= goal or [each.result() for each in futures if each.done()], 90)

        try:
            in_mid_play()
            running.workers[0].kill()
            in_mid_play()
            running.webs[1].kill()
            in_mid_play()
            running.webs[1].start()
            while_redis_is_down(running, redis, http, lambda: allowance.release(30))
            in_mid_play()
            while_postgresql_is_down(postgres, http)
            assert not any(future.done() for future in futures)
        finally:
            allowance.release(100_000)
        for future in futures:
            future.result().check()
        assert "Wrong: 0" in running.manage("verify").stdout
    assert '"message":"A request failed"' not in running.log


def while_redis_is_down(running, redis, http, keep_playing):
    people, match = seat_people(http, 2, turn_seconds=None)
    elsewhere = f"{running.webs[1].url}/api/v1/matches/{match['id']}/events"
    # First it hangs, which is worse than refusing; then it is gone.
    for fault in (lambda: redis.child.send_signal(signal.SIGSTOP), redis.kill):
        mover, match = on_turn(people, match)
        with ThreadPoolExecutor() as pool:
            waiting = pool.submit(people[0].get, elsewhere, after=match["seq"], wait=30)
            fault()
            keep_playing()
            body = {"turn": match["turn"]["number"], "move": match["you"]["legal_moves"][0]}
            ok(mover.request("POST", f"/matches/{match['id']}/moves", json=body, timeout=httpx.Timeout(2)))
            assert ok(waiting.result())["events"][0]["move"] == body["move"]
    health = until(lambda: "Redis" in (seen := http.get(f"{running.webs[0].url}/healthz")).text and seen)
    assert ok(health)["status"] == "degraded"
    redis.start()


def while_postgresql_is_down(postgres, http):
    ana = Person(http)
    postgres.stop(signal.SIGQUIT)
    try:
        until(lambda: http.get(http.base_url.join("/healthz")).status_code == 503)
        for response in (ana.post("/matches"), http.get(http.base_url.join("/healthz"))):
            refused(response, 503, "unavailable")
            assert response.headers["Retry-After"] == "1"
    finally:
        postgres.start()
    assert ok(ana.get("/matches"))["results"] == []
