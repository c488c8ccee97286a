"""Fills a database in bulk with copies of its finished matches, whole logs included.

Each copy has its own id, code, age and players, and still passes `septica verify`.
"""

import psycopg

from tests.benchmarks.stage import say

MATCHES_A_PLAYER = 10
BATCH = 10_000

_PLAYERS = """
INSERT INTO games_player (id, name, token_digest, created_at, has_played, blocked, deleted)
SELECT md5('player' || n)::uuid, 'Guest ' || n, md5('a' || n) || md5('b' || n), now(), true, false, false
FROM generate_series(0, %(players)s::int - 1) n
"""
_ORIGINALS = """
CREATE TEMPORARY TABLE originals AS
SELECT row_number() OVER () - 1 AS number, m.*, a.player_id::text AS first, b.player_id::text AS second
FROM games_match m
JOIN games_seat a ON a.match_id = m.id AND a.number = 0
JOIN games_seat b ON b.match_id = m.id AND b.number = 1
WHERE m.status = 'finished'
"""
# A real code has no 0, so these cannot collide with one.
_COPIES = """
CREATE TEMPORARY TABLE copies ON COMMIT DROP AS
SELECT o.*, gen_random_uuid() AS new_id, lpad(n::text, 8, '0') AS new_code,
       o.created_at - n * interval '1 minute' AS new_created_at,
       md5('player' || mod(2 * n, {players}))::uuid::text AS new_first,
       md5('player' || mod(2 * n + 1, {players}))::uuid::text AS new_second
FROM generate_series({first}, {last}) n
JOIN originals o ON o.number = mod(n, (SELECT count(*) FROM originals))
"""
_ROWS = """
INSERT INTO games_match (id, code, created_at, players, target, visibility, turn_seconds,
                         status, seq, turn, changed_at, duty, due_at, snapshot)
SELECT new_id, new_code, new_created_at, players, target,
       visibility, turn_seconds, status, seq, turn, changed_at, duty, due_at,
       replace(replace(replace(replace(replace(snapshot,
           id::text, new_id::text), code, new_code), first, new_first), second, new_second),
           'created_at":"' || to_char(created_at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI'),
           'created_at":"' || to_char(new_created_at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI'))
FROM copies;

INSERT INTO games_seat (match_id, number, player_id, match_created_at, open, won)
SELECT new_id, s.number, (CASE s.number WHEN 0 THEN new_first ELSE new_second END)::uuid,
       new_created_at, s.open, s.won
FROM copies c JOIN games_seat s ON s.match_id = c.id;

INSERT INTO games_event (match_id, seq, at, type, version, turn, data)
SELECT new_id, e.seq, e.at, e.type, e.version, e.turn,
       CASE e.type WHEN 'seat_taken' THEN replace(replace(data, first, new_first), second, new_second)
       ELSE data END
FROM copies c, LATERAL (SELECT * FROM games_event WHERE match_id = c.id ORDER BY seq) e;
"""


async def fill(database_url, matches):
    """Copies until `matches` are stored. Returns what the database then holds."""
    async with await psycopg.AsyncConnection.connect(database_url, autocommit=True) as database:

        async def value(query):
            return (await (await database.execute(query)).fetchone())[0]

        missing = matches - await value("SELECT count(*) FROM games_match")
        players = 2 * max(1, missing // MATCHES_A_PLAYER)
        # Skips the checks of foreign keys, which would take longer than the copying.
        await database.execute("SET session_replication_role = replica")
        await database.execute(_PLAYERS, {"players": players})
        await database.execute(_ORIGINALS)
        for done in range(0, missing, BATCH):
            say(f"storing {matches} matches: {missing - done} to go")
            async with database.transaction():
                last = min(done + BATCH, missing)
                await database.execute(_COPIES.format(players=players, first=done + 1, last=last))
                await database.execute(_ROWS)
        # Or PostgreSQL would do both by itself, in the middle of the measurement.
        await database.execute("VACUUM ANALYZE")
        await database.execute("CHECKPOINT")
        return {
            "matches": await value("SELECT count(*) FROM games_match"),
            "open_matches": await value("SELECT count(*) FROM games_match WHERE status <> 'finished'"),
            "events": await value("SELECT count(*) FROM games_event"),
            "database_mb": await value("SELECT pg_database_size(current_database())") / 1e6,
        }
