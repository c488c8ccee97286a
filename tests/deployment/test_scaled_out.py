import shutil
import subprocess
import sys
from random import Random

import httpx
import psycopg
import pytest
import yaml

from tests.conftest import or_skip
from tests.support.apps import Club, receiver
from tests.support.client import Person, at_once, connect, ok, refused, seat_people
from tests.support.following import Follower
from tests.support.processes import ROOT, clean_env, metric, septica, until
from tests.support.servers import SECRET_KEY, Cluster, EmbeddedServer, compose_services
from tests.support.sockets import open_stream, read_until
from tests.support.stores import Redis, program
from tests.support.tournaments import Cup


@pytest.fixture(scope="module")
def shared(tmp_path_factory, postgres):
    folder = tmp_path_factory.mktemp("cluster")
    limits = {"SEPTICA_LIMIT_STREAMS": 4, "SEPTICA_LIMIT_REACTIONS": "3/600"}
    with (
        or_skip(),
        Redis(folder) as redis,
        Cluster(folder, postgres.new_database(), redis.url, **limits) as running,
    ):
        running.urls = [web.url for web in running.webs]
        yield running


@pytest.fixture
def http(shared):
    with connect(shared.urls[0]) as client:
        yield client


def test_six_clients_over_two_web_processes_each_see_every_event_once(shared, http):
    people, match = seat_people(http, 6)
    followers = [Follower(person, match, [shared.urls[n % 2]], Random(n)) for n, person in enumerate(people)]
    for follower in at_once([follower.run for follower in followers]):
        follower.check()
    assert all(metric(web.metrics_url, "septica_moves_total") > 20 for web in shared.webs)


def test_forty_callers_over_two_web_processes_fill_ten_tables(shared, http):
    def ask(number, person):
        return ok(person.post(f"{shared.urls[number % 2]}/api/v1/quick-match", players=4, wait_seconds=60))

    matches = at_once([lambda n=n, person=Person(http): ask(n, person) for n in range(40)])  # noqa: B008
    assert len({match["id"] for match in matches}) == 10
    assert len({(match["id"], match["you"]["seat"]) for match in matches}) == 40


def test_the_worker_plays_the_expert_and_reviews(shared, ana):
    match = ana.finish(ana.create(bots=[{"level": "expert", "style": "expert"}]))
    until(lambda: ana.get(f"/matches/{match['id']}/review", game=1).status_code == 200)
    assert metric(shared.workers[0].metrics_url, "septica_bot_delay_seconds_count") > 20
    assert metric(shared.sweeper.metrics_url, "process_start_time_seconds")


def test_a_worker_can_be_the_sweeper_too(cluster):
    with (
        receiver() as hook,
        cluster(webs=1, lean=True, SEPTICA_ARCHIVE_AFTER_SECONDS=1) as running,
        connect(running.webs[0].url) as http,
        psycopg.connect(running.env["DATABASE_URL"], autocommit=True) as database,
    ):
        club = Club.on(running, http, "--webhook", hook.url)
        ana = club.member("ana")
        ana.finish(ana.see(club.seat("ana", None, target=1)))

        until(lambda: b"match_ended" in b"".join(call.body for call in hook.got))
        until(lambda: database.execute("SELECT 1 FROM games_archive").fetchone())
        until(lambda: httpx.get(f"{running.webs[0].url}/healthz", trust_env=False).json() == {"status": "ok"})


def test_limits_hold_across_processes_and_no_proxy_is_trusted_unasked(shared, ana):
    match = ana.create()
    paths = [f"{url}/api/v1/matches/{match['id']}" for url in shared.urls]
    statuses = [ana.post(f"{paths[n % 2]}/reactions", reaction="hello").status_code for n in range(5)]
    assert statuses == [200, 200, 200, 429, 429]
    peers = [open_stream(shared.webs[n % 2], ana, match) for n in range(4)]
    for peer in peers:
        read_until(peer, b"data:")
    refused(ana.get(f"{paths[0]}/stream"), 429, "rate_limited")
    for peer in peers:
        peer.close()
    until(lambda: ana.get(f"{paths[0]}/events?after=99&wait=1").status_code == 200)
    ticket = ok(ana.request("POST", f"{paths[0]}/ticket", {"X-Forwarded-Proto": "https"}))["url"]
    assert ticket.startswith("http://")
    assert ana.http.head(ticket.replace(*shared.urls)).status_code == 200


def test_moving_from_sqlite_to_postgresql_then_dump_and_restore(tmp_path, postgres, cluster):
    with EmbeddedServer(tmp_path) as old, connect(old.url) as http:
        ana = Person(http, "Ștefan")
        finished, playing = ana.finish(ana.create(bots=[{}])), ana.await_turn(ana.create(bots=[{}]))
        cup = Cup(ana, break_seconds=None)
        cup.enter("A", "B", "C", "Removed")
        ana.request("DELETE", f"{cup.path}/entries/{cup.all('entries')[-1]['id']}")
        cup.start()
        cup.give_to("B")
        standings = cup.all("standings")
        old.env["DJANGO_SUPERUSER_PASSWORD"] = "a long password"
        old.manage("createsuperuser", "--no-input", "--username", "root", "--email", "root@example.org")
    moved, restored = cluster(), cluster(webs=1)
    assert "Matches: 3." in moved.manage("import_sqlite", old.data_dir / "septica.sqlite3").stdout
    assert "not empty" in moved.manage("import_sqlite", old.data_dir / "septica.sqlite3", check=False).stderr
    moved.manage("createsuperuser", "--no-input", "--username", "second", "--email", "second@example.org")

    dump = tmp_path / "septica.dump"
    subprocess.run([program("pg_dump"), "-Fc", "-f", dump, moved.env["DATABASE_URL"]], check=True)
    subprocess.run([program("pg_restore"), "-1", "-d", restored.env["DATABASE_URL"], dump], check=True)
    with restored, connect(restored.webs[0].url) as ana.http:
        assert (ana.see(finished), ana.see(playing)) == (finished, playing)
        assert ana.finish(playing)["status"] == "finished"
        assert (cup.all("standings"), cup.start()["round"]) == (standings, 2)
        restored.manage("verify")
        with ana.stream(ana.create()) as updates:
            next(updates)
            assert [process.stop(seconds=5) for process in restored.processes] == [0, 0, 0]


def compose_config(**env):
    compose = shutil.which("docker-compose") or pytest.skip("docker-compose is not installed")
    command = [compose, "--env-file", "/dev/null", "-f", ROOT / "docker-compose.yml", "config"]
    return subprocess.run(command, env=clean_env(**env), capture_output=True, text=True)


def test_the_compose_file_is_valid_and_demands_its_secrets():
    assert "in .env" in compose_config().stderr
    valid = compose_config(POSTGRES_PASSWORD="p", SEPTICA_SECRET_KEY="k")
    assert (valid.returncode, valid.stderr) == (0, "")
    assert "--processes ${WEB_PROCESSES:-auto}" in compose_services()["web"]["command"]


def test_every_lasting_service_has_a_health_check_and_waits_for_the_migration():
    services = compose_services()
    assert {name for name, service in services.items() if "healthcheck" not in service} == {"migrate"}
    for name in ("web", "worker", "sweeper"):
        assert services[name]["depends_on"]["migrate"]["condition"] == "service_completed_successfully"


def test_the_production_settings_pass_the_deployment_check():
    assert compose_services()["web"]["environment"]["SEPTICA_HTTPS"] == "${SEPTICA_HTTPS:-on}"
    env = clean_env(
        DATABASE_URL="postgresql://localhost/x", SEPTICA_SECRET_KEY=SECRET_KEY, SEPTICA_HTTPS="on"
    )
    assert "no issues (1 silenced)" in septica("check", "--deploy", env=env).stdout
    preloaded = env | {"SEPTICA_HSTS_PRELOAD": "on"}
    assert "no issues (0 silenced)" in septica("check", "--deploy", env=preloaded).stdout


def test_one_service_builds_the_image_and_the_scale_is_kept_in_the_env_file():
    done = compose_config(POSTGRES_PASSWORD="p", SEPTICA_SECRET_KEY="k", WEBS=4, WORKERS=2)
    services = yaml.safe_load(done.stdout)["services"]
    assert [name for name, service in services.items() if "build" in service] == ["migrate"]
    assert (services["web"]["scale"], services["worker"]["scale"]) == (4, 2)


def test_the_compose_health_checks_pass_on_the_real_processes(shared):
    for name, process in (
        ("web", shared.webs[0]),
        ("worker", shared.workers[0]),
        ("sweeper", shared.sweeper),
    ):
        script = compose_services()[name]["healthcheck"]["test"][-1]
        assert "/healthz" in script
        script = script.replace("http://127.0.0.1:8000", process.url)
        script = script.replace("http://127.0.0.1:9100", process.metrics_url.removesuffix("/metrics"))
        check = [sys.executable, "-c", script]
        until(lambda check=check: subprocess.run(check, env=clean_env(no_proxy="*")).returncode == 0)
