"""Fills a database in bulk with copies of its finished matches, whole logs included.

Each copy has its own id, code, age and players, and still passes `septica verify`.
"""

import psycopg

from tests.benchmarks.stage import say

MATCHES_A_PLAYER = 10
BATCH = 10_000

# Each is a copy of a real row, so that a new column needs nothing here.
_PLAYERS = """
INSERT INTO games_player
SELECT copy.* FROM games_player p, generate_series(0, %(players)s::int - 1) n,
     jsonb_populate_record(p, jsonb_build_object(
         'id', md5(%(group)s::text || n)::uuid, 'name', 'Guest ' || n, 'folded_name', 'guest' || n,
         'created_at', p.created_at - n * interval '5 minutes')) copy
WHERE p.id = (SELECT id FROM games_player LIMIT 1)
"""
# Spread like a bell around 1500, with the regular below them all.
_RATINGS = """
SELECT setseed(0);

INSERT INTO games_rating (player_id, players, mean, doubt, matches, rating, ladder)
SELECT id, 2, rating, 50, 10, rating, 'person' FROM (
    SELECT md5('rated' || n)::uuid, round(1500 + 250 * sqrt(-2 * ln(1 - random())) * cos(2 * pi() * random()))
    FROM generate_series(0, {players} - 1) n
    UNION ALL SELECT '{regular}', 0
) rated (id, rating);

INSERT INTO games_rung (players, ladder, rating, count)
SELECT players, ladder, rating, count(*) FROM games_rating GROUP BY 1, 2, 3;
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
       CASE WHEN {keep_first} THEN first
       ELSE md5('player' || mod(2 * n, {players}))::uuid::text END AS new_first,
       md5('player' || mod(2 * n + 1, {players}))::uuid::text AS new_second
FROM generate_series({first}, {last}) n
JOIN originals o ON o.number = mod(n, (SELECT count(*) FROM originals))
"""
_ROWS = """
INSERT INTO games_match (id, code, created_at, players, target, visibility, turn_seconds, options,
                         status, seq, turn, changed_at, duty, due_at, snapshot)
SELECT new_id, new_code, new_created_at, players, target,
       visibility, turn_seconds, options, status, seq, turn, changed_at, duty, due_at,
       replace(replace(replace(replace(replace(snapshot,
           id::text, new_id::text), code, new_code), first, new_first), second, new_second),
           'created_at":"' || to_char(created_at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI'),
           'created_at":"' || to_char(new_created_at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI'))
FROM copies;

INSERT INTO games_seat (match_id, number, player_id, match_created_at, open, won)
SELECT new_id, s.number, (CASE s.number WHEN 0 THEN new_first ELSE new_second END)::uuid,
       new_created_at, s.open, s.won
FROM copies c JOIN games_seat s ON s.match_id = c.id;

INSERT INTO games_outcome (match_id, player_id, side, won)
SELECT new_id, (CASE o.side WHEN 0 THEN new_first ELSE new_second END)::uuid, o.side, o.won
FROM copies c JOIN games_outcome o ON o.match_id = c.id;

INSERT INTO games_event (match_id, seq, at, type, version, turn, data)
SELECT new_id, e.seq, e.at, e.type, e.version, e.turn,
       CASE e.type WHEN 'seat_taken' THEN replace(replace(data, first, new_first), second, new_second)
       ELSE data END
FROM copies c, LATERAL (SELECT * FROM games_event WHERE match_id = c.id ORDER BY seq) e;
"""


async def rate(database_url, players):
    """Puts that many on a ladder, with no matches behind their ratings. Returns the id of the player who has
    the most matches, and the cursor of a page nine tenths of the way down."""
    async with await psycopg.AsyncConnection.connect(database_url, autocommit=True) as database:
        busiest = "SELECT player_id FROM games_seat GROUP BY 1 ORDER BY count(*) DESC LIMIT 1"
        (regular,) = await (await database.execute(busiest)).fetchone()
        await database.execute(_PLAYERS, {"players": players, "group": "rated"})
        await database.execute(_RATINGS.format(players=players, regular=regular))
        await database.execute("VACUUM ANALYZE")
        await database.execute("CHECKPOINT")
        deep = "SELECT rating, player_id FROM games_rating ORDER BY rating OFFSET %s LIMIT 1"
        rating, player = await (await database.execute(deep, [max(players // 10, 25)])).fetchone()
        return regular, f"{rating}-{player.hex}"


async def fill(database_url, matches, keep_first=False):
    """Copies until `matches` are stored. Returns what the database then holds.

    With `keep_first`, every copy has its original's player in seat 0.
    """
    async with await psycopg.AsyncConnection.connect(database_url, autocommit=True) as database:

        async def value(query):
            return (await (await database.execute(query)).fetchone())[0]

        missing = matches - await value("SELECT count(*) FROM games_match")
        players = 2 * max(1, missing // MATCHES_A_PLAYER)
        # Skips the checks of foreign keys, which would take longer than the copying.
        await database.execute("SET session_replication_role = replica")
        await database.execute(_PLAYERS, {"players": players, "group": "player"})
        await database.execute(_ORIGINALS)
        for done in range(0, missing, BATCH):
            say(f"storing {matches} matches: {missing - done} to go")
            async with database.transaction():
                last = min(done + BATCH, missing)
                copies = _COPIES.format(players=players, first=done + 1, last=last, keep_first=keep_first)
                await database.execute(copies)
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
