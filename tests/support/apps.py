"""An app's side of the API, and a receiver for what the server sends out."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

from tests.support.client import Person, ok

OPEN = object()


def with_token(http, answer):
    """Build a Person from an answer that contains a token."""
    person = Person.__new__(Person)
    person.http, person.id, person.name, person.token = (
        http,
        answer["id"],
        answer.get("name"),
        answer["token"],
    )
    return person


class Club:
    """A test app. `made` is what `septica app create` prints, and `api` makes requests with the app's key."""

    def __init__(self, http, made):
        self.id, self.secret = made["id"], made["webhook_secret"]
        self.api = with_token(http, {"id": made["id"], "token": made["key"]})

    @classmethod
    def on(cls, server, http, *flags):
        return cls(http, json.loads(server.manage("app", "create", "Club", *flags).stdout))

    def member(self, external_id, **body):
        return with_token(
            self.api.http, ok(self.api.request("PUT", f"/app/players/{external_id}", json=body))
        )

    def seat(self, *seats, **body):
        """Make a match. A seat is an external id, None for a computer, or OPEN."""
        others = {None: {"bot": {"level": "beginner"}}, OPEN: {"open": True}}
        listed = [others.get(seat, {"external_id": seat}) for seat in seats]
        return ok(self.api.post("/app/matches", seats=listed, **body), 201)

    def end(self, match, winner, **body):
        return self.api.post(f"/app/matches/{match['id']}/end", winner=winner, **body)

    def link(self, external_id, **body):
        return ok(self.api.post("/app/links", external_id=external_id, **body), 201)["url"]

    def notices(self):
        notices, page = [], {"cursor": "0", "more": True}
        while page["more"]:
            page = ok(self.api.get("/app/notices", after=page["cursor"]))
            notices += page["notices"]
        return notices


@contextmanager
def receiver(tls=None):
    """A mock that keeps every POST in `got`, and answers with `status`, `headers` and `body`. If `status` is
    None, it hangs until it is closed."""
    state, closing = SimpleNamespace(got=[], status=200, headers={}, body=b""), threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body, status = self.rfile.read(int(self.headers["Content-Length"])), state.status
            state.got.append(SimpleNamespace(path=self.path, headers=self.headers, body=body, status=status))
            if status is None:
                closing.wait(120)
                return
            self.send_response(status)
            for name, value in {"Location": "/elsewhere", **state.headers}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(state.body)

        def log_message(self, *_):
            """`got` is the log."""

    class Server(ThreadingHTTPServer):
        request_queue_size = 128

    with Server(("127.0.0.1", 0), Handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        state.host = f"127.0.0.1:{server.server_port}"
        state.url = f"{'https' if tls else 'http'}://{state.host}/hook"
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield state
        finally:
            closing.set()
            server.shutdown()


def deliver(sender):
    """Send what is due, wait for every reply, and return the number of requests."""
    started = left = sender.send_due()
    while left:
        left -= sender.store_replies(30)
    return started
