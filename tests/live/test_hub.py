import asyncio

import pytest

from games.engine import offline
from games.engine.cards import CARDS
from games.engine.match import Seat
from games.live import following, match_feed
from games.live.hub import Hub
from games.storage.match_update import MatchUpdate, Roster
from games.storage.readers import Reader
from games.storage.store import Position


@pytest.fixture
def pages(monkeypatch):
    """The pages before and after a move that only the database holds, and the reads made of it."""
    state, log = offline.dealt((Seat("a"), Seat("b")), 0, CARDS)
    moved, entries = offline.moved(state, CARDS[0])
    after, reads = MatchUpdate(moved, Roster({}), entries), []
    monkeypatch.setattr(
        match_feed, "_read", lambda *asked: reads.append(asked) or (Position.of(moved), after)
    )
    monkeypatch.setattr(following, "hub", Hub())
    return MatchUpdate(state, Roster({}), log), after, reads


async def poll(before):
    return b"".join(
        [
            chunk
            async for chunk in following.long_poll(
                before, following.Follower(Reader("a")), before.state.seq, 2
            )
        ]
    )


def test_an_event_between_reading_the_log_and_waiting_is_not_missed(pages):
    before, after, _ = pages
    following.hub._note_seq(offline.NIL_ID, after.state.seq)
    assert b"move_made" in asyncio.run(poll(before))


@pytest.mark.parametrize(("written_here", "expected_reads"), [(True, 0), (False, 1)])
def test_all_listeners_share_one_read_or_need_none(pages, written_here, expected_reads):
    before, after, reads = pages

    async def fifty_listeners():
        polls = asyncio.gather(*(poll(before) for _ in range(50)))
        await asyncio.sleep(0)
        if written_here:
            following.hub._note_update(after)
        else:
            following.hub._note_seq(offline.NIL_ID, after.state.seq)
        return await polls

    assert all(b"move_made" in body for body in asyncio.run(fifty_listeners()))
    assert (len(reads), following.hub._feeds) == (expected_reads, {})
