from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games import expert_status
from games.engine.cards import CARDS
from games.engine.commands import Deal
from games.integrations import keys
from games.live import presence
from games.models import App, DailyTotal, Damage, Notice, Report
from games.notices import refusals
from games.overview import admin as overview
from games.overview import daily_totals
from games.server import checks
from tests.admin.tables import MATCHES, guest, people_at_table, table, url
from tests.support.query_plans import scanned_tables
from tests.support.worker import up_until_now

NOON = datetime(2030, 3, 31, 12, tzinfo=UTC)


@pytest.fixture(autouse=True)
def real_commits(http):
    """The health check has a connection of its own."""
    checks.checkup._fresh_until = 0


def figures(client):
    page = client.get("/admin/").context
    return {figure.label: figure for figure in (*page["needs"], *page["activity"])}


def totals():
    days = daily_totals.last_days()
    assert len(days) == 30
    counts = {f"{day.day:%m-%d}": (day.matches, day.players, day.new_players) for day in days}
    return {day: numbers for day, numbers in counts.items() if any(numbers)}


def count_all():
    while daily_totals.count_next_day():
        pass


def test_a_well_server_says_so_and_every_part_has_its_advice(boss):
    assert "The server is well" in boss.get("/admin/").text
    assert {figure.count for figure in figures(boss).values()} == {0}
    assert set(overview._ADVICE) == set(checks.PARTS)


def test_each_figure_leads_to_the_list_of_what_it_counts(boss, operator):
    with time_machine.travel(datetime(2025, 1, 1, tzinfo=UTC)):
        table(guest(), size=2)
    up_until_now()
    playing, damaged = people_at_table(), people_at_table()
    Damage.objects.create(match_id=damaged.setup.id, problem="event 2 is missing")
    Report.objects.create(reporter_id=playing.people[0], player_id=playing.people[1], reason="name", name="X")
    for name, columns in {"Failing": {}, "Disabled": {"disabled": True}, "Recovered": {}}.items():
        app = App(name=name, webhook_url="http://127.0.0.1:9/hook", **columns)
        keys.create(app)
        delivered_at = NOON if name == "Recovered" else None
        Notice.objects.create(app=app, at=NOON, match_id=app.id, seq=1, attempts=2, delivered_at=delivered_at)
    for _ in range(2):
        refusals.record("fcm.googleapis.com", 403, "<b>bad\0 key")
    for match, player in ((playing, playing.people[0]), (damaged, playing.people[1])):
        presence.seen(match.setup.id, player)

    shown = figures(boss)
    assert [figure.count for figure in shown.values()] == [1, 0, 1, 1, 2, 1, 1, 2, 0, 1]
    for label in ("Overdue matches", "Damaged matches", "Open reports", "Tables waiting", "Tables in play"):
        assert len(boss.get(shown[label].url).context["rows"]) == shown[label].count
    assert [app.name for app in boss.get(shown["Failing webhooks"].url).context["cl"].result_list] == [
        "Failing"
    ]
    pushes = boss.get(shown["Refused pushes since yesterday"].url).text
    assert "2 pushes" in pushes
    assert "&lt;b&gt;bad key" in pushes
    assert "Matches that have waited over 5 s for the server: 1." in boss.get("/admin/").text
    assert [label for label, figure in figures(operator("view_report")).items() if figure.url] == [
        "Open reports"
    ]


def test_a_computers_turn_is_not_overdue_while_the_expert_warms_up(boss, fix_deal):
    fix_deal(Deal(CARDS, "salt", first_opener=1))
    with time_machine.travel(datetime(2025, 1, 1, tzinfo=UTC)):
        state = table(guest(), computers=[1])

    def alarms():
        return [
            figures(boss)["Overdue matches"].count,
            len(boss.get(MATCHES, {"overdue": "on"}).context["rows"]),
            boss.get(MATCHES).context["rows"][0].overdue,
            boss.get(url(state)).context["overdue"],
        ]

    assert all(alarms())
    expert_status.set_warming_up(True)
    try:
        assert not any(alarms())
        assert "The expert is warming up" in boss.get("/admin/").text
    finally:
        expert_status.set_warming_up(False)


@pytest.mark.parametrize("sweeper_runs", [False, True])
def test_the_days_are_exact_whether_or_not_the_sweeper_has_counted_them(sweeper_runs):
    with time_machine.travel(NOON - timedelta(days=30), tick=False) as clock:

        def at(moment):
            clock.move_to(moment)
            if sweeper_runs:
                count_all()

        ana, bogdan = guest(), guest()
        table(ana, bogdan)
        at(NOON - timedelta(days=29))
        table(ana, bogdan)
        at(NOON - timedelta(hours=13))
        table(ana, guest())
        at(NOON - timedelta(hours=12, microseconds=1))
        table(ana, bogdan)
        at(NOON - timedelta(hours=12))
        table(ana, size=2)
        assert totals() == {"03-02": (1, 2, 0), "03-30": (2, 3, 1), "03-31": (1, 1, 0)}
        at(NOON)
        table(ana, guest())
        expected = {"03-02": (1, 2, 0), "03-30": (2, 3, 1), "03-31": (2, 2, 1)}
        assert totals() == expected
        at(NOON + timedelta(hours=1))
        assert totals() == expected
    assert DailyTotal.objects.exists() == sweeper_runs


def test_the_overview_takes_a_fixed_number_of_queries_and_reads_no_whole_table_that_grows(boss):
    numbers = []
    for more in (1, 10):
        with time_machine.travel(datetime.now(UTC) - timedelta(hours=more)):
            for _ in range(more):
                state = people_at_table()
                presence.seen(state.setup.id, state.people[0])
        boss.post(url(state, "verify"))
        count_all()
        with CaptureQueriesContext(connection) as queries:
            boss.get("/admin/")
        numbers.append(len(queries))
    assert numbers == [17, 17]
    growing = ("games_match", "games_seat", "games_player", "games_notice")
    for each in queries.captured_queries:
        assert not any(name.startswith(growing) for name in scanned_tables(each["sql"])), each["sql"]
