"""Checks a match's derived data against its log, and rebuilds that data from the log."""

from dataclasses import dataclass

from games.engine.audit import CorruptLog, audited_replay
from games.engine.match import MatchState
from games.errors import MatchDamaged, MatchNotFound
from games.infrastructure import sql
from games.models import Match
from games.storage import archive, codec, damage, derived, store


@dataclass(frozen=True)
class Finding:
    problem: str
    repairable: bool
    """True if only derived data is wrong, which can be rebuilt. A damaged log cannot be."""


def verify(match_id: str, *, rebuild: bool = False) -> Finding | None:
    """Check one match, and return what is wrong with it, if anything. It is safe on a running server.

    The first check takes no lock, because on SQLite a lock would block every move.
    """
    if _check(match_id, rebuild=False) is None and not (rebuild and _has_older_snapshot(match_id)):
        damage.clear(match_id)
        return None
    # A move may have been stored between two reads, so we check again while holding the lock.
    with sql.atomic():
        store.lock(match_id)
        finding = _check(match_id, rebuild=rebuild)
    if finding and not finding.repairable:
        damage.found(match_id, finding.problem)
    else:
        damage.clear(match_id)
    return finding


def _check(match_id: str, *, rebuild: bool) -> Finding | None:
    match = Match.objects.filter(id=match_id).first()
    if match is None:
        raise MatchNotFound
    try:
        match.snapshot = archive.snapshot(match_id, match.snapshot)
        state = audited_replay(match.setup, store.entries(match_id))
    except CorruptLog as error:
        return Finding(str(error), repairable=False)
    except MatchDamaged as error:
        return Finding(error.problem, repairable=False)
    snapshot = codec.decode_snapshot(match.snapshot)
    if match.seq > state.seq and (snapshot is None or snapshot.seq == match.seq):
        # Rebuilding would hide that acknowledged events are gone.
        return Finding(f"events {state.seq + 1} to {match.seq} are missing", repairable=False)
    wrong = _differences(match, state)
    if rebuild:
        store.rewrite_derived(state)
    return Finding(f"differs from its log in: {', '.join(wrong)}", repairable=True) if wrong else None


def _has_older_snapshot(match_id: str) -> bool:
    stored = Match.objects.filter(id=match_id).values_list("snapshot", flat=True)
    return any(codec.is_older_snapshot(archive.snapshot(match_id, each)) for each in stored)


def _differences(match: Match, state: MatchState) -> list[str]:
    columns = derived.columns(state)
    del columns["snapshot"]
    wrong = [name for name, value in columns.items() if getattr(match, name) != value]
    if not codec.is_older_snapshot(match.snapshot) and codec.decode_snapshot(match.snapshot) != state:
        wrong.append("snapshot")
    return wrong + derived.wrong_rows(state)
