import asyncio
import threading
from functools import partial

import pytest

from games.infrastructure.pool import Pool


def test_no_more_threads_than_allowed_and_each_begins_once():
    began, together = [], threading.Barrier(3)
    pool = Pool(3, "test", lambda: began.append(threading.get_ident()))

    def work():
        together.wait(10)
        return threading.get_ident()

    async def main():
        return await asyncio.gather(*(pool.run(work) for _ in range(12)))

    assert sorted(set(asyncio.run(main()))) == sorted(began)
    assert len(began) == 3


def test_waiting_work_is_done_in_order_unless_it_is_cancelled():
    pool, gate, done = Pool(1, "test"), threading.Event(), []

    async def main():
        first = pool.run(gate.wait)
        waiting = [pool.run(partial(done.append, number)) for number in range(4)]
        first.cancel()
        waiting[1].cancel()
        gate.set()
        await waiting[-1]

    asyncio.run(main())
    assert done == [0, 2, 3]


@pytest.mark.parametrize(("error", "seen"), [(KeyError, KeyError), (StopIteration, RuntimeError)])
def test_an_error_reaches_the_caller_and_the_thread_lives(error, seen):
    pool = Pool(1, "test")

    def fail():
        raise error

    async def main():
        with pytest.raises(seen):
            await asyncio.wait_for(pool.run(fail), 10)
        return await asyncio.wait_for(pool.run(lambda: "next"), 10)

    assert asyncio.run(main()) == "next"


def test_work_that_outlasts_its_loop_does_not_end_the_thread():
    pool, gate = Pool(1, "test"), threading.Event()

    async def leave():
        pool.run(gate.wait)

    async def again():
        gate.set()
        return await asyncio.wait_for(pool.run(lambda: "next"), 10)

    asyncio.run(leave())
    assert asyncio.run(again()) == "next"
