"""The least that a durable move can cost in Python: a bare ASGI handler that makes one committed insert.

It has no rules, no players and no checks. It tells the table's two streams whose turn is next.
"""

import asyncio
import sys
from collections import defaultdict

import msgspec
import psycopg
import uvicorn
import uvloop

CONNECTIONS = 4

pool = asyncio.Queue()
listeners = defaultdict(dict)


def message(turn, seat):
    you = {"seat": seat, "legal_moves": ["7H"] if turn % 2 == seat else []}
    data = msgspec.json.encode({"match": {"turn": {"number": turn, "seat": turn % 2}, "you": you}})
    return {"type": "http.response.body", "body": b"data: %b\n\n" % data, "more_body": True}


async def application(scope, receive, send):
    match = scope["path"].split("/")[-2]
    request = await receive()
    if scope["method"] == "POST":
        await move(match, send, **msgspec.json.decode(request["body"]))
    else:
        await stream(match, receive, send)


async def move(match, send, turn, move):
    connection = await pool.get()
    try:
        await connection.execute("INSERT INTO moves VALUES (%s, %s, %s)", [match, turn, move])
    finally:
        pool.put_nowait(connection)
    for seat, tell in listeners[match].items():
        await tell(message(turn + 1, seat))
    await send({"type": "http.response.start", "status": 204})
    await send({"type": "http.response.body"})


async def stream(match, receive, send):
    seat = len(listeners[match])
    listeners[match][seat] = send
    await send({"type": "http.response.start", "status": 200})
    await send(message(1, seat))
    await receive()
    listeners.pop(match, None)


async def serve(port, database_url):
    for _ in range(CONNECTIONS):
        connection = await psycopg.AsyncConnection.connect(database_url, autocommit=True)
        pool.put_nowait(connection)
    await connection.execute(
        "CREATE TABLE moves (match uuid, turn int, move text, PRIMARY KEY (match, turn))"
    )
    options = {"access_log": False, "lifespan": "off", "timeout_keep_alive": 75}
    await uvicorn.Server(uvicorn.Config(application, "127.0.0.1", int(port), **options)).serve()


if __name__ == "__main__":
    uvloop.run(serve(*sys.argv[1:]))
