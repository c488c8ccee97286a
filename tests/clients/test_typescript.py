"""A TypeScript client generated from the released document and from the served one, with no edits."""

import shutil
from pathlib import Path

import pytest

from tests.clients.programs import check_organising, check_whole_match, run

SOURCE = Path(__file__).parent / "typescript"
MODULES = SOURCE / "node_modules"

pytestmark = [
    pytest.mark.skipif(not shutil.which("node"), reason="node is not installed"),
    pytest.mark.skipif(not MODULES.is_dir(), reason="run `npm ci` in tests/clients/typescript"),
]


def build(program, document, folder):
    for name in ("package.json", "tsconfig.json", program):
        shutil.copy(SOURCE / name, folder)
    (folder / "node_modules").symlink_to(MODULES)

    output = run(MODULES / ".bin/openapi-typescript", document, "--output", "api.ts", cwd=folder)
    assert len(output.splitlines()) == 2, "it printed more than its version and the file's name"
    run(MODULES / ".bin/tsc", cwd=folder)


def test_it_passes_tsc_strict_and_plays_a_whole_match_on_a_newer_server(source, newer_than_source, tmp_path):
    build("play.ts", source[0], tmp_path)
    check_whole_match(run("node", "play.js", newer_than_source, cwd=tmp_path))


def test_it_runs_a_check_in_and_pages_through_a_list(server, tmp_path):
    build("organise.ts", f"{server.url}/api/v1/openapi.json", tmp_path)
    check_organising(server, "node", "organise.js", cwd=tmp_path)
