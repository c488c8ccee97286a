"""The server beside a real nginx, PgBouncer and Redis with TLS, and with several database hosts."""

import re
import resource
import socket
import ssl
from contextlib import ExitStack

import httpx
import pytest
from redis import Redis

from tests.conftest import or_skip
from tests.deployment.neighbours import Nginx, pgbouncer, tls_redis
from tests.support.client import ok, on_turn, seat_people, stream
from tests.support.processes import clean_env, free_port, metric, septica, until
from tests.support.servers import SECRET_KEY, Cluster
from tests.support.sockets import head, read_until
from tests.support.stores import Postgres

# Over what Debian's worker_connections allows, since each takes two.
STREAMS = 600


@pytest.fixture(scope="module")
def site(tmp_path_factory, postgres, certificate):
    """Every neighbour at once. nginx's second upstream and the database's first host are down."""
    folder = tmp_path_factory.mktemp("site")
    with or_skip(), tls_redis(folder, certificate) as redis, pgbouncer(postgres) as bouncer:
        hosts = f"127.0.0.1:{free_port()},127.0.0.1:{bouncer.port}"
        database_url = postgres.new_database().replace(f"127.0.0.1:{postgres.port}", hosts)
        trusting = f"rediss://localhost:{redis.port}/3?ssl_ca_certs={certificate[0]}"
        redis_url = f"{trusting}&socket_timeout=0.01&health_check_interval=9&client_name=s&decode_responses=1"
        settings = {
            "SEPTICA_HTTPS": "on",
            "SEPTICA_TRUSTED_PROXIES": "127.0.0.1",
            "SEPTICA_LIMIT_STREAMS": 1000,
        }
        with (
            Cluster(folder, database_url, redis_url, webs=1, **settings) as cluster,
            Nginx(folder, certificate, [cluster.webs[0].port, free_port()]) as cluster.nginx,
            Redis.from_url(trusting) as cluster.redis,
        ):
            cluster.url, cluster.redis_port = f"https://localhost:{cluster.nginx.port}", redis.port
            cluster.tls = ssl.create_default_context(cafile=certificate[0])
            yield cluster


@pytest.fixture
def http(site):
    with httpx.Client(base_url=f"{site.url}/api/v1", verify=site.tls, trust_env=False, timeout=40) as client:
        yield client


def test_a_match_is_played_through_them_all(site, http, ana):
    assert ana.finish(ana.create(bots=[{}]))["status"] == "finished"
    until(lambda: ok(http.get(f"{site.url}/healthz")) == {"status": "ok"})
    used = site.redis.info("commandstats")
    assert min(used[f"cmdstat_{name}"]["calls"] for name in ("lpush", "brpop", "publish")) > 10


def test_wake_ups_keep_to_their_database_number(site):
    assert all(name.startswith(b"septica:changes:3:") for name in until(site.redis.pubsub_channels))


def test_hsts_asks_for_no_preloading_unasked(site, http):
    assert http.get(site.url).headers["Strict-Transport-Security"] == "max-age=31536000; includeSubDomains"


def test_a_ticket_streams_through_nginx_and_reaches_none_of_its_logs(site, http):
    def logs():
        return "".join(file.read_text() for file in site.nginx.logs.glob("*.log"))

    def met_the_dead_upstream(response):
        """Which is when nginx logs an error."""
        line = until(lambda: re.search(f"{response.headers['X-Request-ID']} .*", logs()))
        return " 502, 200" in line[0]

    def table_of_the_dead_upstream():
        mover, match = on_turn(*seat_people(http, 2, turn_seconds=None))
        return met_the_dead_upstream(mover.get(f"/matches/{match['id']}")) and (mover, match)

    mover, match = until(table_of_the_dead_upstream)
    url = ok(mover.command(match, "ticket"))["url"]
    assert url.startswith(site.url)
    for _ in range(4):
        with stream(http, url) as updates:
            next(updates)
            ok(mover.command(match, "reactions", reaction="hello"))
            assert len(next(updates)["events"]) == 1
    assert met_the_dead_upstream(http.head(url))
    assert "tkt_" not in logs()


def test_nginx_holds_more_streams_than_its_defaults_would(site, http):
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 2 * STREAMS), hard))
    people, match = seat_people(http, 2, turn_seconds=None)
    request = head("GET", f"/api/v1/matches/{match['id']}/stream", **people[0].headers)
    with ExitStack() as stack:
        peers = []
        for _ in range(STREAMS):
            plain = socket.create_connection(("127.0.0.1", site.nginx.port), 60)
            peers.append(stack.enter_context(site.tls.wrap_socket(plain, server_hostname="localhost")))
            peers[-1].sendall(request)
        until(lambda: metric(site.webs[0].metrics_url, "septica_open_streams") == STREAMS, 60)
        mover, match = on_turn(people, match)
        mover.move(match)
        for peer in peers:
            read_until(peer, b"move_made")


PUBLISH = """
from bots.queueing import advice_job, publish
print(publish(advice_job(0)))
"""


@pytest.mark.parametrize(("host", "trusted"), [("localhost", False), ("127.0.0.1", True)])
def test_no_task_goes_to_a_redis_whose_certificate_is_not_good(site, certificate, host, trusted):
    url = f"rediss://{host}:{site.redis_port}/4" + f"?ssl_ca_certs={certificate[0]}" * trusted
    done = septica("shell", "-v0", "-c", PUBLISH, env=site.env | {"REDIS_URL": url})
    assert done.stdout == "False\n"
    assert "certificate verify failed" in done.stderr


SESSION = """
from django.db import connection
with connection.cursor() as cursor:
    cursor.execute("SELECT inet_server_port(), current_setting('lock_timeout')")
    print(*cursor.fetchone())
"""


def test_of_several_hosts_the_one_that_takes_writes_is_used(postgres):
    with Postgres("default_transaction_read_only=on") as standby:
        url = f"postgresql://septica@127.0.0.1:{standby.port},127.0.0.1:{postgres.port}/postgres"
        env = clean_env(DATABASE_URL=url, SEPTICA_SECRET_KEY=SECRET_KEY)
        assert septica("shell", "-v0", "-c", SESSION, env=env).stdout == f"{postgres.port} 10s\n"
