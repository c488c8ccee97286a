"""The programs that stand between the server and its clients or stores, each private to a test."""

import getpass
import os
import shutil
import socket

from tests.support.processes import ROOT, Process, free_port, until
from tests.support.stores import NotInstalled, program


def daemon(name):
    """Debian keeps these off a user's PATH."""
    found = shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin")
    if found is None:
        raise NotInstalled(f"{name} is not installed")
    return found


def tls_redis(folder, certificate):
    port = free_port()
    command = [program("redis-server"), "--port", 0, "--tls-port", port, "--bind", "127.0.0.1", "--save", ""]
    command += [
        "--tls-cert-file",
        certificate[0],
        "--tls-key-file",
        certificate[1],
        "--tls-auth-clients",
        "no",
    ]
    redis = Process(command, folder / "redis.log", "Ready to accept connections", cwd=folder)
    redis.port = port
    return redis


def pgbouncer(postgres):
    """In session mode, and otherwise as it comes. Like PostgreSQL, it refuses to run as root."""
    port, file = free_port(), postgres.folder / "pgbouncer.ini"
    file.write_text(
        f"[databases]\n* = host=127.0.0.1 port={postgres.port} user=septica\n"
        "[pgbouncer]\npool_mode = session\n"
        f"listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
    )
    log = postgres.folder / "pgbouncer.log"
    bouncer = Process([daemon("pgbouncer"), file], log, "process up", **postgres.options)
    bouncer.port = port
    return bouncer


class Nginx(Process):
    """deploy/nginx.conf, with only its user, paths, ports and number of workers changed."""

    def __init__(self, folder, certificate, upstream_ports):
        self.port, self.logs = free_port(), folder / "nginx"
        self.logs.mkdir()
        text = (ROOT / "deploy/nginx.conf").read_text()
        temporary = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        for old, new in {
            "user www-data": f"user {getpass.getuser()}",
            "worker_processes auto": "worker_processes 1",
            "/run/": f"{self.logs}/",
            "/var/log/nginx/": f"{self.logs}/",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "/etc/ssl/septica.pem": str(certificate[0]),
            "/etc/ssl/septica.key": str(certificate[1]),
            "server 127.0.0.1:8000": f"server 127.0.0.1:{upstream_ports[0]}",
            "# server 127.0.0.1:8001": f"server 127.0.0.1:{upstream_ports[1]}",
            "http {": "http {" + "".join(f"{name}_temp_path {folder}/{name};" for name in temporary),
        }.items():
            assert old in text
            text = text.replace(old, new)
        (folder / "nginx.conf").write_text(text)
        command = [daemon("nginx"), "-c", folder / "nginx.conf", "-e", self.logs / "error.log"]
        super().__init__([*command, "-g", "daemon off;"], self.logs / "output.log", "")

    def wait_ready(self):
        def listening():
            assert self.child.poll() is None, self.log
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", self.port)) == 0

        until(listening)
        return self
