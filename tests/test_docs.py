import re
import shutil
import subprocess

import pytest
from django.core.management import call_command

from tests.support.client import connect
from tests.support.processes import ROOT, clean_env
from tests.support.worked_examples import Reader, assert_shows, examples_in

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def prose_of(page):
    return re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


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
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose_of(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors_of(target), f"{path}#{anchor}"


def test_the_contents_list_every_page():
    listed = re.findall(r"\]\(([\w-]+\.md)\)", (ROOT / "docs/README.md").read_text())
    assert {page.name for page in PAGES} - set(listed) == {"README.md"}


@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed")
@pytest.mark.parametrize("page", [page for page in PAGES if examples_in(page)], ids=lambda page: page.name)
def test_the_worked_examples_give_the_answers_shown(page, server, tmp_path):
    with connect(server.url) as http:
        reader = Reader(server, http, tmp_path)
        for command, shown in examples_in(page):
            assert_shows(reader.run(command, shown), shown)


def test_every_setting_is_documented_and_every_documented_one_exists():
    def names(paths):
        return {name for path in paths for name in re.findall(r"SEPTICA_[A-Z_]*[A-Z]", path.read_text())}

    manual = [ROOT / "docs/settings.md", ROOT / "docs/limits.md"]
    assert names(manual) == names((ROOT / "septica_server").rglob("*.py"))


def test_the_models_need_no_migration(db):
    call_command("makemigrations", "--check", "--dry-run")
