"""No request that is cheap to send may cost the server much, however much is stored.

The cost is counted in rows that PostgreSQL returned or in bytes that the process read, and not in time.
"""

import psutil
import psycopg
import pytest

from tests.conftest import or_skip
from tests.support.client import Person, connect, ok, refused
from tests.support.servers import Cluster
from tests.support.stores import Postgres, Redis

DESERTED = 600
STORE = f"""
from tests.benchmarks import inside
inside.deserted_tables({DESERTED}, quick=False)
inside.deserted_tables({DESERTED}, quick=True)
print(inside.long_match(1500))
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """One web process, with deserted tables and a long public match stored, and nobody to run the clocks."""
    folder = tmp_path_factory.mktemp("costly")
    limits = {"SEPTICA_LIMIT_READ_EVENTS": "8000/600", "SEPTICA_LIMIT_PARSED_BYTES": "1000000/600"}
    with (
        or_skip(),
        Postgres("fsync=off", "shared_preload_libraries=pg_stat_statements") as postgres,
        Redis(folder) as redis,
        Cluster(
            folder,
            postgres.new_database(),
            redis.url,
            workers=0,
            lean=True,
            SEPTICA_TRUSTED_PROXIES="127.0.0.1",
            **limits,
        ) as cluster,
        psycopg.connect(cluster.env["DATABASE_URL"], autocommit=True) as cluster.database,
    ):
        cluster.database.execute("CREATE EXTENSION pg_stat_statements")
        cluster.long_match = f"/matches/{cluster.manage('shell', '-c', STORE).stdout.split()[-1]}"
        yield cluster


@pytest.fixture
def http(site, request):
    """A client with an address of its own."""
    with connect(site.webs[0].url) as client:
        client.headers["X-Forwarded-For"] = f"192.0.2.{request.session.items.index(request.node) % 250}"
        yield client


def rows_read(site, call):
    """What `call` gives, and the rows that PostgreSQL returned meanwhile."""
    site.database.execute("SELECT pg_stat_statements_reset()")
    result = call()
    query = "SELECT coalesce(sum(rows), 0) FROM pg_stat_statements WHERE query NOT LIKE '%games_uptime%'"
    return result, site.database.execute(query).fetchone()[0]


def test_the_lobby_of_those_online_passes_over_deserted_tables_for_nothing(site, http):
    with connect(site.webs[1].url) as elsewhere:
        table = Person(elsewhere).create(visibility="public")
        # A spectator does not make a table attended.
        Person(elsewhere).see(ok(http.get("/lobby"))["results"][1])
    page, rows = rows_read(site, lambda: ok(http.get("/lobby?online=true")))
    assert [match["id"] for match in page["results"]] == [table["id"]]
    assert rows < 20


def test_a_quick_match_passes_over_deserted_tables_for_little(site, http, ana, bogdan):
    with connect(site.webs[1].url) as ana.http:
        waiting = ok(ana.post("/quick-match", wait_seconds=60))
        # Her table becomes the oldest, so it is found only by her seat or by her being online.
        site.database.execute(
            "UPDATE games_match SET created_at = '2020-01-01' WHERE id = %s", [waiting["id"]]
        )
        assert ok(ana.post("/quick-match", wait_seconds=60))["id"] == waiting["id"]
    joined, rows = rows_read(site, lambda: ok(bogdan.post("/quick-match")))
    assert joined["id"] == waiting["id"]
    assert rows < 100


def test_stepping_through_a_long_match_replays_little_and_meets_no_limit(site, http):
    last = ok(http.get(site.long_match))["seq"]
    ok(http.get(site.long_match, params={"at": last - 1}))
    for at in range(last - 2, 0, -7):
        match, rows = rows_read(site, lambda at=at: ok(http.get(site.long_match, params={"at": at})))
        assert match["seq"] == at
        assert rows < 60


def test_a_page_of_a_long_log_does_not_read_the_pages_before_it(site, http):
    ok(http.get(f"{site.long_match}/events", params={"after": 400}))
    page, rows = rows_read(site, lambda: ok(http.get(f"{site.long_match}/events", params={"after": 900})))
    assert [event["seq"] for event in page["events"]] == list(range(901, 1401))
    assert rows < 560
    with connect(site.webs[1].url) as without_checkpoints:
        assert page["match"] == ok(without_checkpoints.get(site.long_match, params={"at": 1400}))


@pytest.mark.parametrize("route", ["record", "events", "stream"])
def test_reading_a_long_log_again_and_again_meets_a_limit_that_new_tokens_do_not_lift(site, http, route):
    for _ in range(20):
        with http.stream("GET", f"{site.long_match}/{route}", headers=Person(http).headers) as response:
            response.read()
        if response.status_code != 200:
            break
    assert refused(response, 429, "rate_limited")["limit"] == "read_events"
    last = ok(http.get(site.long_match))["seq"]
    assert len(ok(http.get(f"{site.long_match}/events", params={"after": last - 50}))["events"]) == 50


def test_large_bodies_meet_a_limit_and_small_ones_go_on(http):
    statuses = [http.post("/players", json={"name": [[]] * 100_000}).status_code for _ in range(6)]
    assert statuses == [400] * 4 + [429] * 2
    Person(http)


def test_a_static_file_is_read_and_compressed_only_once(site, http):
    url = f"{site.webs[0].url}/static/drf_spectacular_sidecar/swagger-ui-dist/swagger-ui-bundle.js"
    process, first = psutil.Process(site.webs[0].pid), http.get(url)
    before, second = process.io_counters().read_chars, http.get(url)
    assert process.io_counters().read_chars - before < len(first.content) / 10
    assert second.headers["Content-Encoding"] == "gzip"
    assert second.content == first.content == http.get(url, headers={"Accept-Encoding": "identity"}).content
