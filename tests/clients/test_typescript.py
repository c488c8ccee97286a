"""A TypeScript client generated from the released document and from the served one, with no edits."""

import shutil
from pathlib import Path

import pytest

from tests.clients.programs import check_whole_match, run

SOURCE = Path(__file__).parent / "typescript"
MODULES = SOURCE / "node_modules"


@pytest.mark.skipif(not shutil.which("node"), reason="node is not installed")
@pytest.mark.skipif(not MODULES.is_dir(), reason="run `npm ci` in tests/clients/typescript")
def test_it_passes_tsc_strict_and_plays_a_whole_match_on_a_newer_server(source, newer_than_source, tmp_path):
    for name in ("package.json", "tsconfig.json", "play.ts"):
        shutil.copy(SOURCE / name, tmp_path)
    (tmp_path / "node_modules").symlink_to(MODULES)

    output = run(MODULES / ".bin/openapi-typescript", source[0], "--output", "api.ts", cwd=tmp_path)
    assert len(output.splitlines()) == 2, "it printed more than its version and the file's name"
    run(MODULES / ".bin/tsc", cwd=tmp_path)
    check_whole_match(run("node", "play.js", newer_than_source, cwd=tmp_path))
