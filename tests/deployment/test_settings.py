"""A bad setting stops the start and is named; a good one means what it says."""

import resource
import runpy
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from django.core.exceptions import ImproperlyConfigured

from septica_server import databases
from septica_server.runtime import web
from tests.support.processes import ROOT, clean_env


@pytest.fixture
def read(monkeypatch):
    def read(**env):
        for name, value in {"SEPTICA_SECRET_KEY": "k" * 50, **env}.items():
            monkeypatch.setenv(name, value)
        return runpy.run_path(str(ROOT / "septica_server/settings.py"))

    return read


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *[
            ("SEPTICA_TRUSTED_PROXIES", each)
            for each in ("10.0.0", "10.0.0.1/8", "nginx", "::1;::2", "* ::1")
        ],
        *[("SEPTICA_ALLOWED_HOSTS", each) for each in ("https://a.org", "a.org:8000", "*.a.org")],
        *[("SEPTICA_THREADS", each) for each in ("0", "-1", "four", "9" * 5000)],
        ("SEPTICA_LIMIT_UPLOAD_BYTES", "1000"),
        ("SEPTICA_HSTS_PRELOAD", "please"),
        ("SEPTICA_TRUSTED_PROXY", "10.0.0.1"),
        ("SEPTICA_ALOWED_HOSTS", "a.org"),
        *[
            ("REDIS_URL", each)
            for each in (
                "localhost",
                "redis://h:port/0",
                "redis://:hunter2/x@h/0",
                "redis://h/zero",
                "redis://h/0?colour=red",
                "redis://h/0?socket_timeout=soon",
                "redis://h/0?ssl_cert_reqs=none",
                "rediss://h/0?ssl_cert_reqs=maybe",
                "rediss://h/0?ssl_ca_certs=/no/such/file",
            )
        ],
        *[
            ("DATABASE_URL", each)
            for each in (
                "mysql://h/x",
                "postgresql://u:hunter2/x@h/x",
                "postgresql://h",
                "postgresql://h/x?colour=red",
                "postgresql://a,,b/x",
                "postgresql://a:x,b/x",
            )
        ],
    ],
    ids=lambda value: value[:40],
)
def test_a_bad_setting_is_named_and_no_password_is_shown(read, name, value):
    with pytest.raises(ImproperlyConfigured, match=name) as raised:
        read(**{name: value})
    assert "hunter2" not in str(raised.value)


def test_good_settings_and_other_programs_variables_pass(read):
    settings = read(
        SEPTICA_TRUSTED_PROXIES="10.0.0.1, 172.16.0.0/12 ::1",
        SEPTICA_ALLOWED_HOSTS=".a.org,[::1] my_service",
        DATABASE_URL="postgres://u:p%2C@a,[::1]:6432/x?sslmode=require",
        SEPTICA_SERVICE_HOST="10.0.0.2",
        SEPTICA_PORT="tcp://10.0.0.2:80",
    )
    database = settings["DATABASES"]["default"]
    assert [database[name] for name in ("HOST", "PORT", "PASSWORD", "NAME")] == [
        "a,::1",
        "5432,6432",
        "p,",
        "x",
    ]
    assert settings["TRUSTED_PROXIES"] == ["10.0.0.1", "172.16.0.0/12", "::1"]


def test_sqlite_syncs_fully_and_leaves_nothing_in_freed_pages(tmp_path):
    with closing(sqlite3.connect(tmp_path / "file", isolation_level=None)) as database:
        database.executescript(databases.sqlite()["OPTIONS"]["init_command"])
        assert database.execute("PRAGMA fullfsync").fetchone() == (1,)
        database.execute("CREATE TABLE names (name)")
        database.executemany("INSERT INTO names VALUES (?)", [["Anastasia" * 2000]] * 5)
        database.execute("DELETE FROM names")
    assert b"Anastasia" not in (tmp_path / "file").read_bytes()


def test_the_limit_on_open_files_is_raised_where_the_hard_one_is_called_infinite(monkeypatch):
    limits = [(256, resource.RLIM_INFINITY)]

    def as_on_macos(kind, wanted):
        if not 0 <= wanted[0] <= 24576:
            raise ValueError("current limit exceeds maximum limit")
        limits.append(wanted)

    monkeypatch.setattr(resource, "getrlimit", lambda kind: limits[-1])
    monkeypatch.setattr(resource, "setrlimit", as_on_macos)
    web._allow_many_sockets()
    assert limits[-1][0] > 18000


def test_web_processes_and_the_sweeper_do_not_load_the_experts_kernel(tmp_path):
    script = (
        "import sys, septica_server.asgi, septica_server.urls;"
        "from septica_server.management.commands import sweep, web;"
        "print(*{'numba', 'numpy'} & sys.modules.keys())"
    )
    env = clean_env(SEPTICA_DATA_DIR=tmp_path)
    assert subprocess.check_output([sys.executable, "-c", script], env=env, cwd=ROOT, text=True) == "\n"
