"""Clients that openapi-generator makes from the served portable document, compiled with no edits."""

import json
from datetime import datetime

import httpx
import pytest

from tests.clients.growth import NEW, NEW_FIELD, grown, newer_server
from tests.clients.languages import BUILDERS, build, generate
from tests.clients.programs import check_organising, check_whole_match, run
from tests.clients.shapes import FORMATS, answers, sample
from tests.support.contract import document


@pytest.fixture(scope="module", params=BUILDERS)
def command(request, server, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    generate(request.param, server, folder)
    return build(request.param, folder)


def check_every_event_was_read(seen):
    assert seen["seqs"] == list(range(1, seen["seq"] + 1))
    assert seen["name"] == "Ștefan"
    assert seen["hinted"] > 0


def test_it_plays_a_whole_match(command, server):
    check_every_event_was_read(check_whole_match(run(*command("play"), server.url), grown=False))


def test_it_plays_a_whole_match_on_a_newer_server(command, server):
    with newer_server(server, document()) as url:
        check_every_event_was_read(check_whole_match(run(*command("play"), url)))


def test_it_runs_a_check_in_and_pages_through_a_list(command, server):
    check_organising(server, *command("organise"))


@pytest.fixture(scope="module")
def every_answer(server):
    """A match meets few of the shapes. This is each of them, grown, with the name of its generated class."""
    portable = answers(httpx.get(f"{server.url}/api/v1/openapi-portable.json", trust_env=False).json())
    cases = {}
    for place, schema in answers(document()).items():
        model = portable[place]["$ref"].rpartition("/")[2]
        for nulls in (False, True):
            value = grown(sample(schema, document(), nulls), schema, document())
            cases[model, str(schema), nulls] = {"model": model, "value": value}
    return list(cases.values())


def leaves(value, path=""):
    if isinstance(value, dict | list):
        for key, child in value.items() if isinstance(value, dict) else enumerate(value):
            if key != NEW_FIELD:
                yield from leaves(child, f"{path}/{key}")
    elif value is not None:
        yield path, value


def test_it_reads_every_field_of_every_answer_of_a_newer_server(command, every_answer, tmp_path):
    file = tmp_path / "answers.json"
    file.write_text(json.dumps(every_answer))
    assert f'"{NEW}' in file.read_text()

    written_back = json.loads(run(*command("read"), file))

    for case, written in zip(every_answer, written_back, strict=True):
        kept = dict(leaves(written))
        for path, value in leaves(case["value"]):
            read = datetime.fromisoformat if value == FORMATS["date-time"] else lambda same: same
            assert path in kept, f"{case['model']} lost {path}"
            assert read(kept[path]) == read(value), f"{case['model']} changed {path}"
