import asyncio
import json
import tracemalloc
from io import BytesIO, StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db import OperationalError

from games.http.spec.examples import RECORD, replay
from games.matches import export
from games.matches.record_files import documents
from games.models import Event
from tests.ratings.tables import beat
from tests.support.client import Person, connect, ok, refused
from tests.support.contract import check_shape
from tests.support.worker import play_on

LINE = json.dumps(RECORD)


def exported(person, **query):
    response = person.get("/players/me/records", **query)
    assert (response.status_code, response.headers["Content-Type"]) == (200, "application/x-ndjson")
    return response.content


@pytest.fixture
def replayed(tmp_path):
    """Gives the command's answers, and its complaints."""

    def replayed(data):
        (tmp_path / "records").write_bytes(data)
        out, err = StringIO(), StringIO()
        try:
            call_command("replay", tmp_path / "records", stdout=out, stderr=err)
        except CommandError as error:
            err.write(str(error))
        return [json.loads(line) for line in out.getvalue().splitlines()], err.getvalue()

    return replayed


@pytest.mark.parametrize(
    ("accept", "kind"),
    [
        ("text/plain", "text/plain; charset=utf-8"),
        ("application/x-ndjson, text/plain", "application/x-ndjson"),
        ("application/json", "application/x-ndjson"),
        ("*/*;q=lots;a*=nonsense'x'%ff", "application/x-ndjson"),
    ],
)
def test_the_same_lines_are_plain_text_for_whoever_asks_for_it(ana, accept, kind):
    ok(ana.post(f"/matches/{ana.create(bots=[{'level': 'medium'}])['id']}/resign"))
    response = ana.http.get("/players/me/records", headers={**ana.headers, "Accept": accept})
    assert (response.headers["Content-Type"], response.content) == (kind, exported(ana))
    assert response.content.count(b"\n") == 1


def test_every_match_that_is_over_is_exported_and_read_back(ana, bogdan, wait, replayed, monkeypatch):
    monkeypatch.setattr(export, "PAGE", 2)
    assert exported(ana) == b""
    for rules in ({}, {"preset": "sedma"}):
        play_on([ana], ana.create(bots=[{}], target=2, rules=rules))
    ok(ana.command(ana.create(bots=[{}]), "leave"))
    beat(ana, bogdan, 2)
    ana.create(bots=[{}])
    ok(bogdan.command(bogdan.create(bots=[{}]), "resign"))
    over = [match for match in ok(ana.get("/matches"))["results"] if match["ended_at"]]
    data = exported(ana)
    records = [ok(ana.get(f"/matches/{match['id']}/record")) for match in over]
    assert (len(records), [json.loads(line) for line in data.splitlines()]) == (5, records)
    answers, complaints = replayed(data)
    assert ([answer["wins"] for answer in answers], complaints) == ([match["wins"] for match in over], "")


def test_details_say_which_match_it_was_and_keep_the_game_that_was_cut_short(ana, bogdan, replayed):
    match = ana.see(beat(ana, bogdan))
    assert json.loads(exported(ana))["games"] == []
    line = json.loads(exported(ana, details="true"))
    check_shape("MatchExport", line)
    assert line == ok(ana.get(f"/matches/{match['id']}/export"))
    assert line["match"] == {
        **{name: match[name] for name in ("id", "created_at", "ended_at", "end_reason", "seats")},
        "you": {"seat": 0, "outcome": "won", "rating_change": 80},
    }
    assert [len(game["moves"]) for game in line["record"]["games"]] == [2]
    answer = ok(ana.http.post("/replays", json=line))
    assert answer == ok(ana.http.post("/replays", json=line["record"]))
    assert answer["games"][0]["hands"][0] == match["you"]["hand"]
    assert replayed(json.dumps(line, indent=2).encode()) == ([answer], "")
    assert replayed(exported(ana, details="true") + exported(bogdan, details="true")) == ([answer] * 2, "")


def test_details_add_no_game_to_a_match_that_was_played_out_or_never_dealt(ana, wait):
    play_on([ana], ana.create(bots=[{}], target=1))
    ok(ana.command(ana.create(), "leave"))
    detailed = [json.loads(line)["record"] for line in exported(ana, details="true").splitlines()]
    assert detailed == [json.loads(line) for line in exported(ana).splitlines()]
    assert detailed[-1]["games"]


def test_a_deck_is_exported_only_once_the_match_is_over_and_to_those_who_can_see_it(ana, bogdan):
    private, public = (ana.create(bots=[{}], visibility=kind) for kind in ("private", "public"))
    refused(ana.get(f"/matches/{private['id']}/export"), 409, "match_not_finished")
    for match in (private, public):
        ok(ana.command(match, "resign"))
    refused(bogdan.get(f"/matches/{private['id']}/export"), 404, "not_found")
    assert ok(ana.http.get(f"/matches/{public['id']}/export"))["match"]["you"] is None


def test_games_inside_an_export_count_towards_the_limit_on_replays(http, settings):
    settings.RATES = {**settings.RATES, "replayed_games": (1, 60)}
    ok(http.post("/replays", json={"record": RECORD}))
    assert refused(http.post("/replays", json={"record": RECORD}), 429, "rate_limited")


def test_a_damaged_match_is_named_in_its_place(ana, bogdan, replayed):
    damaged = beat(ana, bogdan)
    beat(ana, bogdan)
    Event.objects.filter(match_id=damaged["id"], seq=3).delete()
    data = exported(ana)
    record, problem = map(json.loads, data.splitlines())
    check_shape("MatchRecord", record)
    check_shape("Problem", problem)
    assert (problem["code"], problem["match_id"]) == ("match_damaged", damaged["id"])
    complaints = replayed(data)[1]
    assert complaints.startswith("Line 2: The export has no record here")
    assert complaints.endswith(f"Match: {damaged['id']}.\n1 of 2 lines could not be replayed.")


def test_exports_are_limited(ana, settings):
    settings.RATES = {**settings.RATES, "exports": (1, 60)}
    exported(ana)
    assert refused(ana.get("/players/me/records"), 429, "rate_limited")["limit"] == "exports"


def test_the_gateway_streams_an_export(server):
    with connect(server.url) as http:
        ana = Person(http)
        assert exported(ana) == b""
        for size in (2, 3):
            ok(ana.command(ana.create(players=size, bots=[{}] * (size - 1)), "resign"))
        assert [json.loads(line)["players"] for line in exported(ana).splitlines()] == [3, 2]
        assert ana.get("/players/me/records").headers["Transfer-Encoding"] == "chunked"
        assert ana.request("HEAD", "/players/me/records").status_code == 200


def test_an_export_that_loses_its_database_says_so_and_breaks_off(monkeypatch):
    monkeypatch.setattr(export.hub, "closing", False)
    sent = []

    def lines():
        yield b"first\n"
        raise OperationalError

    async def send():
        async for chunk in export.paced(lines(), "en"):
            sent.append(chunk)

    with pytest.raises(export.ExportCutShort):
        asyncio.run(send())
    assert (sent[1], json.loads(sent[2])["code"]) == (b"first\n", "unavailable")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_lines_are_read_as_an_editor_saves_them(replayed, encoding, newline):
    text = newline.join(["", LINE, " ", f"\ufeff{LINE} ", LINE, "\x1a"])
    assert replayed(text.encode(encoding)) == ([replay()] * 3, "")


def test_a_bad_line_is_named_and_the_others_are_replayed(replayed, settings):
    settings.DATA_UPLOAD_MAX_MEMORY_SIZE = 2000
    lines = [LINE[:50], "", LINE, " " * 5000 + LINE, LINE.replace("KH", "K\xff"), LINE, LINE[:-1]]
    answers, complaints = replayed("\n".join(lines).encode("latin-1"))
    codes = [answer.get("code") for answer in answers]
    assert codes == ["malformed", None, "too_large", "invalid", None, "malformed"]
    assert [line[:6] for line in complaints.splitlines()] == [
        "Line 1",
        "Line 4",
        "Line 5",
        "Line 7",
        "4 of 6",
    ]
    assert "at line 7, column" in complaints


def test_one_record_with_a_game_on_each_line_is_still_one_record(replayed):
    assert replayed(LINE.replace('[{"opener', '[\n{"opener').replace("]}]", "]}\n]").encode()) == (
        [replay()],
        "",
    )


def test_a_long_file_is_never_held_whole():
    source = BytesIO(f"{LINE}\n".encode() * 30_000)
    tracemalloc.start()
    try:
        count, (_, peak) = sum(1 for _ in documents(source)), tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert count == 30_000
    assert peak < source.tell() / 3


def test_an_array_of_records_is_refused_with_the_remedy(replayed):
    assert "a record on each line" in replayed(json.dumps([RECORD] * 2, indent=2).encode())[1]
