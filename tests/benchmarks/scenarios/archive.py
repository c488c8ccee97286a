"""The disk that a finished two-player match takes on PostgreSQL, with all its rows and indexes."""

import psycopg

from tests.benchmarks.deployment import Deployment
from tests.benchmarks.figures import at_most

MATCHES = 300
_TABLES = ("games_match", "games_event", "games_archive", "games_seat", "games_outcome")


def bytes_by_table(database_url):
    with psycopg.connect(database_url, autocommit=True) as connection:
        # In use, new matches take the space that packing frees.
        connection.execute("VACUUM FULL")
        size = "SELECT pg_total_relation_size(%s::regclass)"
        return {table: connection.execute(size, [table]).fetchone()[0] for table in _TABLES}


async def run(stage):
    ours = await Deployment().start(stage)
    empty, columns = bytes_by_table(ours.database_url), {}
    for name, work, options in (
        ("as_rows", "finished_matches", {"count": MATCHES}),
        ("archived", "pack", {}),
    ):
        await ours.inside.call(work, **options)
        sizes = {
            table: (size - empty[table]) // MATCHES
            for table, size in bytes_by_table(ours.database_url).items()
        }
        columns[name] = {**sizes, "in_all": sum(sizes.values())}
    return {
        "bytes_a_match": columns,
        "targets": at_most("archived_bytes", columns["archived"]["in_all"], 4096),
    }
