import uuid
from datetime import UTC, datetime, timedelta
from html import unescape
from re import search

import pytest
import time_machine
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.admin import paging
from games.matches.services import clocks
from games.models import Match
from games.players import services as players
from tests.admin.tables import MATCHES, PLAYERS, guest, people_at_table, table
from tests.support.query_plans import scanned_tables
from tests.support.worker import up_until_now


def found(client, **query):
    return [str(row.match.id) for row in client.get(MATCHES, query).context["rows"]]


def found_players(client, **query):
    return [str(player.id) for player in client.get(PLAYERS, query).context["rows"]]


def test_a_match_is_found_by_its_id_its_code_and_its_players(boss):
    player = guest("Ștefan Țurcanu")
    setup = table(player, guest("Ion")).setup
    people_at_table()
    typed_code = f" {setup.code[:4].lower()} - {setup.code[4:]} "
    ids = [
        setup.id,
        setup.id.upper(),
        setup.id.replace("-", ""),
        setup.id[:8],
        player,
        player.replace("-", ""),
    ]
    names = ["Ștefan Țurcanu", "ștefan țurcanu", "Ştefan Ţurcanu", "S\u0326tefan T\u0326urcanu", "ION"]
    names += ["stefan", "TURCAN", "fan   tur", "stefanturcanu", "ｓｔｅｆａｎ"]
    links = [
        f"https://septica.example.org/#/join/{setup.code}",
        f"Hai la masă: http://127.0.0.1:8000/#/match/{setup.id}.",
        f"https://septica.example.org/api/v1/matches/{setup.id}/stream?ticket=tkt_{'x' * 150}",
    ]
    for text in [setup.code, typed_code, *ids, *names, *links]:
        assert found(boss, q=text) == [setup.id], text
    for text in [str(uuid.uuid4()), "Nobody", "%", "_", "\u0301", "--------"]:
        assert found(boss, q=text) == [], text


def test_filters_narrow_the_list_and_a_search(boss):
    up_until_now()
    ana, late = guest("Ana"), datetime(2025, 3, 2, 23, 59, 59, 500, UTC)
    with time_machine.travel(late, tick=False):
        old = table(ana, size=3).setup.id
    with time_machine.travel(late + timedelta(seconds=1)):
        dropped = table(ana, size=4, visibility="public").setup.id
        clocks.abandon(dropped)
    waiting, playing = table(ana, size=4).setup.id, table(ana, guest("Ana")).setup.id
    for q in ("", "Ana"):
        assert found(boss, q=q) == [playing, waiting, dropped, old]
        assert found(boss, q=q, status="waiting") == [waiting, old]
        assert found(boss, q=q, players=4) == [waiting, dropped]
        assert found(boss, q=q, players=4, status="abandoned") == [dropped]
        assert found(boss, q=q, overdue="on") == [old]
        assert found(boss, q=q, overdue="on", players=4) == []
        assert found(boss, q=q, until="2025-03-02") == [old]
        assert found(boss, q=q, since="2025-03-03", until="2025-03-03") == [dropped]
    assert [row.overdue for row in boss.get(MATCHES).context["rows"]] == [False, False, False, True]


@pytest.mark.parametrize("query", ["", "?status=playing", "?players=2", "?q=Ana&until=2030-01-01"])
def test_pages_hold_every_match_once_even_if_made_at_the_same_moment(boss, monkeypatch, query):
    monkeypatch.setattr(paging, "PAGE_SIZE", 2)
    for day, visibility in [(1, "private"), (2, "public"), (2, "private"), (2, "private"), (3, "public")]:
        with time_machine.travel(datetime(2025, 1, day, tzinfo=UTC), tick=False):
            table(guest("Ana"), guest("Ana"), visibility=visibility)
    pages = []
    while query is not None:
        response = boss.get(MATCHES + query)
        pages.append([row.match for row in response.context["rows"]])
        older = search('rel="next" href="(.*?)"', response.text)
        query = older and unescape(older[1])
    matches = list(Match.objects.order_by("-created_at", "-id"))
    assert pages == [matches[:2], matches[2:4], matches[4:]]


def test_players_are_found_by_id_by_name_and_by_being_blocked(boss):
    ana, bogdan = guest("Ana"), guest("Bogdan")
    players.ban(bogdan)
    assert found_players(boss) == [bogdan, ana]
    assert found_players(boss, q="ana") == found_players(boss, q=ana.replace("-", "")) == [ana]
    assert found_players(boss, blocked="on") == [bogdan]


def test_lists_take_a_fixed_number_of_queries_and_count_nothing(boss):
    up_until_now()
    # Two of each are for the session and the operator.
    expected = {
        MATCHES: 5,
        f"{MATCHES}?q=Player 0": 7,
        f"{MATCHES}?status=playing": 6,
        f"{MATCHES}?players=2": 12,
        f"{MATCHES}?overdue=on": 5,
        PLAYERS: 4,
        f"{PLAYERS}?q=Player 0": 4,
    }
    for more in (1, 5):
        with time_machine.travel(datetime(2025, 1, 1, tzinfo=UTC)):
            for _ in range(more):
                people_at_table()
        for address, number in expected.items():
            with CaptureQueriesContext(connection) as queries:
                assert boss.get(address).context["rows"]
            assert len(queries) == number, address
            assert not any(
                word in query["sql"] for query in queries for word in ("COUNT(", "OFFSET", "snapshot")
            )


@pytest.mark.parametrize(
    "query",
    ["q=Player 0", "q=0123abcd&players=2", "status=finished", "players=2", "overdue=on", "since=2025-01-01"],
)
def test_no_search_or_filter_reads_a_whole_table_but_that_of_names_for_part_of_one(boss, query):
    people_at_table()
    with CaptureQueriesContext(connection) as queries:
        boss.get(f"{MATCHES}?{query}")
    for each in queries.captured_queries:
        assert len(scanned_tables(each["sql"])) <= each["sql"].count(" LIKE "), each["sql"]
