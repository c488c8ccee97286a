import re
import shutil
import subprocess

import pytest
from django.core.management import call_command

from tests.support.processes import ROOT, clean_env

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed")
def test_the_readmes_first_match_is_played_to_its_end(server):
    script = re.search(r"## A first match.*?```sh\n(.*?)```", PAGES[0].read_text(), re.DOTALL)[1]
    script = script.replace("http://127.0.0.1:8000", server.url)
    done = subprocess.run(
        ["sh", "-e"], input=script, env=clean_env(), capture_output=True, text=True, timeout=200
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert re.fullmatch(r"finished \[(2, [01]|[01], 2)\]", done.stdout.splitlines()[-1])


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_every_setting_is_documented_and_every_documented_one_exists():
    def names(paths):
        return {name for path in paths for name in re.findall(r"SEPTICA_[A-Z_]*[A-Z]", path.read_text())}

    manual = [ROOT / "docs/operating.md", ROOT / "docs/limits.md"]
    assert names(manual) == names((ROOT / "septica_server").rglob("*.py"))


def test_the_models_need_no_migration(db):
    call_command("makemigrations", "--check", "--dry-run")
