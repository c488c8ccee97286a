"""The examples of these routes in the OpenAPI document."""

from games.engine.rules import DEFAULT_RULES
from games.engine.tags import tag_of
from games.engine.view import rules_view
from games.http.spec.examples import ANA, CODE, MATCH_ID, OTHER_ID, TIME
from games.tournaments.shapes import EntryView, PairingView, StandingView, TournamentView

ID = "0d5f7a3b-8c21-4e96-b4a7-51e8c9f2d630"

ENTRY = EntryView(
    id="9a4e2c70-1b6d-4f83-a2c9-7d0b5e38f1a4",
    name="Ana",
    members=[
        {
            "player": {"id": ANA, "name": "Ana", "tag": tag_of(ANA), "kind": "person", "avatar": "fox"},
            "bot": None,
        }
    ],
    withdrawn=False,
)
COMPUTER = EntryView(
    id="e27b9d15-6f40-4a8c-9e31-c84a0f6d2b57",
    name="Ileana",
    members=[{"player": None, "bot": {"level": "medium", "style": "balanced", "name": "Ileana"}}],
    withdrawn=False,
)
TOURNAMENT = TournamentView(
    id=ID,
    code=CODE,
    version="4",
    status="playing",
    name="Friday cup",
    organiser={"player": ENTRY["members"][0]["player"], "app": None},
    format="swiss",
    team_size=1,
    rounds=5,
    target=2,
    rules=rules_view(2, DEFAULT_RULES),
    turn_seconds=60,
    visibility="private",
    kind="person",
    starts_at=None,
    check_in_seconds=180,
    round_seconds=None,
    break_seconds=30,
    created_at=TIME,
    ended_at=None,
    entries=12,
    accepts_entries=True,
    round=1,
    round_in_play=True,
    round_ends_at=None,
    next_round_at=None,
    you={"organiser": True, "entry": ENTRY, "partner_code": None, "match_id": MATCH_ID},
)
STANDING = StandingView(rank=1, entry=ENTRY, points=3, buchholz=5, game_difference=4, withdrawn=False)
PAIRING = PairingView(
    id=OTHER_ID,
    round=1,
    table=1,
    entries=[ENTRY, COMPUTER],
    match_id=MATCH_ID,
    match_status="finished",
    wins=[2, 1],
    winner=ENTRY["id"],
    decided_by="play",
    note=None,
)
NOTE = "The other phone's battery died."
RULED: PairingView = {**PAIRING, "decided_by": "organiser", "note": NOTE}
