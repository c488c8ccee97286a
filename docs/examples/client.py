"""A client that retries after a lost answer, a rate limit or a restart of the server."""

import json
import time
import uuid
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

ATTEMPTS = 10


class Refused(Exception):
    def __init__(self, problem: dict[str, Any]) -> None:
        super().__init__(problem["detail"])
        self.code: str = problem["code"]


def pause_after(error: HTTPError, usual: float) -> float:
    """Return the seconds to wait before retrying. Raise `Refused` if a retry would not help."""
    if error.code not in (500, 502, 503, 504):
        # A 429 from a proxy in front of the server is not JSON.
        is_problem = error.headers.get_content_type() == "application/problem+json"
        problem = json.load(error) if is_problem else {"code": "", "detail": str(error)}
        if error.code != 429 or not problem.get("waiting_helps", True):
            raise Refused(problem) from None
    return float(error.headers.get("Retry-After", usual))


class Client:
    def __init__(self, server: str, name: str) -> None:
        self.api = server.rstrip("/") + "/api/v1"
        self.headers = {"Content-Type": "application/json"}
        self.headers["Authorization"] = "Bearer " + self.call("/players", {"name": name})["token"]

    def call(self, path: str, body: object = None) -> Any:
        data = None if body is None else json.dumps(body).encode()
        # Every attempt sends the same key, so a retry cannot create a second match.
        request = Request(self.api + path, data, {**self.headers, "Idempotency-Key": str(uuid.uuid4())})
        for attempt in range(ATTEMPTS):
            pause = 0.1 * 2**attempt
            try:
                with urlopen(request, timeout=40) as response:
                    return json.load(response)
            except HTTPError as error:
                pause = pause_after(error, pause)
            except (OSError, HTTPException):
                pass
            time.sleep(pause)
        raise ConnectionError(f"{request.full_url} failed {ATTEMPTS} times.")
