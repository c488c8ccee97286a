"""Reads a match's Updates from its stream, and reconnects without missing or repeating any."""

import json
import time
from collections.abc import Iterator
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from client import Client, pause_after


def updates(client: Client, match_id: str) -> Iterator[dict[str, Any]]:
    url, seq = f"{client.api}/matches/{match_id}/stream", 0
    while True:
        pause = 1.0
        try:
            request = Request(url, headers={**client.headers, "Last-Event-ID": str(seq)})
            with urlopen(request, timeout=30) as response:
                if response.status == 204:
                    return
                for line in response:
                    # A line without a newline was cut off. The server resends it after we reconnect.
                    if line.startswith(b"data:") and line.endswith(b"\n"):
                        update = json.loads(line.removeprefix(b"data:"))
                        seq = update["match"]["seq"]
                        yield update
        except HTTPError as error:
            pause = pause_after(error, pause)
        except (OSError, HTTPException):
            pass
        time.sleep(pause)
