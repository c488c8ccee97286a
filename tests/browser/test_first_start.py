from playwright.sync_api import expect

from tests.browser.playing import address
from tests.faults.looking import on_computers_turn
from tests.support.client import Person, connect
from tests.support.processes import SEPTICA
from tests.support.servers import EmbeddedServer

# The real compilation may end before the page has looked, so this server's lasts until a file appears.
COMPILING_UNTIL_FILE = """
import os, sys, time
sys.path.insert(0, os.path.dirname(sys.argv.pop(1)))
from bots import players
from septica_server.cli import main

def warm_up(real=players.warm_up):
    while not os.path.exists("compiled"):
        time.sleep(0.1)
    real()

players.warm_up = warm_up
main()
"""


def test_the_table_says_why_the_expert_waits_until_it_moves(tmp_path, open_page):
    python, manage = SEPTICA
    command = [python, "-c", COMPILING_UNTIL_FILE, manage]
    server = EmbeddedServer(tmp_path, command)
    server.ready = "is ready"
    with server, connect(server.url) as http:
        ana = Person(http)
        match = on_computers_turn(ana, bots=[{"level": "expert"}])
        page = open_page(address(server, match), person=ana)
        sign = page.get_by_text("The expert is getting ready")
        expect(sign).to_be_in_viewport(ratio=1)
        (tmp_path / "compiled").touch()
        expect(sign).to_have_count(0, timeout=120_000)
        assert ana.see(match)["seq"] > match["seq"]
        page.close()
