"""Store a small database and its records, as today's code writes them, in the folder given by name."""

import json
import signal
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from tests.support.client import Person, connect, ok
from tests.support.processes import until
from tests.support.servers import EmbeddedServer


def populate(server, http):
    """Matches of every status that between them hold every type of event. Ana sits in all."""
    ana, bogdan, gone = Person(http, "Ana Țurcanu"), Person(http, "Bogdan 🂡"), Person(http, "Gone")
    finished = [ana.finish(ana.create(players=size, bots=[{}] * (size - 1))) for size in (2, 5)]
    house = {"preset": "zsirozas", "sides": 2, "continuing": "others"}
    finished.append(ana.finish(ana.create(bots=[{}], target=4, rules={"preset": "sedma"})))
    finished.append(ana.finish(ana.create(players=6, bots=[{}] * 5, target=1, rules=house)))
    finished.append(ana.finish(ok(ana.post("/quick-match", rated=True, wait_seconds=0))))
    # The first gets more events afterwards, and the second stays wholly in the archive.
    for match in finished[:2]:
        pack = f"from games.matches.services.packing import pack; assert pack({match['id']!r})"
        server.manage("shell", "-c", pack)
    ok(ana.command(finished[0], "reactions", reaction="good_game"))
    ana.await_turn(ok(ana.command(finished[0], "rematch")))
    until(lambda: ana.get(f"/matches/{finished[0]['id']}/review", game=1).status_code == 200)

    ok(ana.request("POST", "/matches", {"Idempotency-Key": "kept"}, json={"players": 3}), 201)
    ok(ana.command(ana.create(bots=[{}]), "leave"))

    mixed = ana.create(
        players=4, bots=[{"seat": 3, "level": "expert"}], visibility="public", turn_seconds=None
    )
    ok(bogdan.command(bogdan.join(mixed), "leave"))
    bogdan.join(mixed)
    gone.join(mixed)
    gone.request("DELETE", "/players/me")
    ok(bogdan.command(mixed, "leave"))
    for _ in range(5):
        ana.move(ana.await_turn(ana.see(mixed)))
    ana.await_turn(ana.see(mixed))

    carmen, dan = Person(http, "Carmen"), Person(http, "Dan")
    hosted = ana.create(
        players=4, hosted=True, invite=[{"player": bogdan.id}, {"player": dan.id}], turn_seconds=None
    )
    ok(bogdan.command(hosted, "decline"))
    ok(carmen.command(carmen.join(hosted), "seat", seat=3))
    ok(ana.command(hosted, "kick", seat=3))
    ok(dan.command(dan.join(ana.create()), "resign"))

    timed = ana.await_turn(ana.create(players=6, bots=[{}] * 5, turn_seconds=5))
    server.child.send_signal(signal.SIGSTOP)
    time.sleep(3)
    server.child.send_signal(signal.SIGCONT)
    until(lambda: ana.see(timed)["paused"], 60)
    ok(ana.post("/quick-match", players=4, wait_seconds=60))
    return ana, finished


def capture(folder):
    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        with EmbeddedServer(scratch) as server, connect(server.url) as http:
            ana, finished = populate(server, http)
            matches = ok(ana.get("/matches"))["results"]
            records = [ok(ana.get(f"/matches/{match['id']}/record")) for match in finished]
            answers = {
                "token": ana.token,
                "me": ok(ana.get("/players/me")),
                "matches": [{"match": match, "events": ana.events(match)} for match in matches],
                "review": [finished[0]["id"], ok(ana.get(f"/matches/{finished[0]['id']}/review", game=1))],
            }
            replays = [
                {"record": record, "replay": ok(http.post("/replays", json=record))} for record in records
            ]
        with closing(sqlite3.connect(server.data_dir / "septica.sqlite3")) as database:
            (folder / "database.sql").write_text("\n".join(database.iterdump()) + "\n", encoding="utf-8")
    for name, content in (("answers.json", answers), ("records.json", replays)):
        (folder / name).write_text(json.dumps(content, ensure_ascii=False) + "\n", encoding="utf-8")


if __name__ == "__main__":
    capture(Path(__file__).parent / sys.argv[1])
