"""A server in front of the real one, which changes its answers."""

from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import httpx

PASSED_ON = ("authorization", "content-type", "idempotency-key", "last-event-id")


@contextmanager
def relay(server, change, change_request=bytes):
    """Gives its address. `change(path, answer)` gives the `httpx.Response` to send, or None to hang up."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            headers = {name: self.headers[name] for name in PASSED_ON if name in self.headers}
            body = change_request(self.rfile.read(int(self.headers.get("Content-Length", 0))))
            with upstream.stream(self.command, self.path, headers=headers, content=body) as real:
                if (answer := change(self.path, real)) is None:
                    return
                self.send_response(answer.status_code)
                for name in answer.headers.keys() & {"content-type", "retry-after"}:
                    self.send_header(name, answer.headers[name])
                self.end_headers()
                for chunk in answer.iter_bytes():
                    self.wfile.write(chunk)

        do_POST = do_PUT = do_PATCH = do_DELETE = do_GET

        def log_message(self, *_):
            """The real server has a log already."""

    with (
        httpx.Client(base_url=server.url, timeout=40, trust_env=False) as upstream,
        ThreadingHTTPServer(("127.0.0.1", 0), Handler) as front,
    ):
        Thread(target=front.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{front.server_port}"
        finally:
            front.shutdown()
