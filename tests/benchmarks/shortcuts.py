"""The child process of the `shortcuts` scenario: each shortcut and the usual way take turns."""

import asyncio
import json
import sys
import time
from unittest import mock

from septica_server.asgi import application

# isort: split
from django.core.handlers.asgi import ASGIHandler
from django.db import connections
from django.db.backends.signals import connection_created

from games.infrastructure import db_connection, sql
from games.models import Match
from games.storage import store
from septica_server.runtime.schema import migrate_if_needed
from tests.admin.tables import guest, table

CALLS = 200


async def get(app, path):
    messages = asyncio.Queue()
    messages.put_nowait({"type": "http.request"})
    scope = {"type": "http", "method": "GET", "path": path, "query_string": b"", "headers": []}

    async def send(message):
        assert message.get("status", 200) == 200

    await app(scope, messages.get, send)


def through(app, match_id):
    async def calls():
        for _ in range(CALLS):
            await get(app, f"/api/v1/matches/{match_id}")

    asyncio.run(calls())


def by_sql(match_id):
    for _ in range(CALLS):
        store.load(match_id)


def with_new_cursors(match_id):
    with mock.patch.object(sql, "_kept_cursor", lambda database, statement: (database.cursor(), statement)):
        by_sql(match_id)


def by_orm(match_id):
    for _ in range(CALLS):
        columns = ("snapshot", "seats__player__id", "seats__player__name", "seats__player__blocked")
        store.state_from(match_id, list(Match.objects.filter(id=match_id).values_list(*columns))[0][0])  # noqa: RUF015


def compare(rounds, ours, usual):
    spent = {ours: 0, usual: 0}
    for work in (ours, usual) * rounds:
        began = time.process_time()
        work()
        spent[work] += (time.process_time() - began) * 1000 / (rounds * CALLS)
    return {"ours": spent[ours], "usual": spent[usual], "ours/usual": spent[ours] / spent[usual]}


def main(rounds):
    migrate_if_needed()
    match_id, handler = table(guest(), guest(), visibility="public").setup.id, ASGIHandler()
    loads = compare(rounds, lambda: by_sql(match_id), lambda: by_orm(match_id))
    cursors = compare(rounds, lambda: by_sql(match_id), lambda: with_new_cursors(match_id))
    lasting = connections.settings["default"]
    # Django's handler gives each request a new thread, so it is deployed with a pool of connections.
    pooled = {**lasting, "CONN_MAX_AGE": 0, "OPTIONS": {**lasting["OPTIONS"], "pool": True}}
    # This receiver would cost the pool a round trip for every request.
    connection_created.disconnect(db_connection.on_connection)

    def using(database, app):
        connections.settings["default"] = database
        through(app, match_id)

    requests = compare(rounds, lambda: using(lasting, application), lambda: using(pooled, handler))
    print(json.dumps({"a request": requests, "loading a match": loads, "keeping cursors": cursors}))


if __name__ == "__main__":
    main(int(sys.argv[1]))
