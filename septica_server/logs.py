"""Logging: one JSON object on each line, with tokens, tickets and cards removed."""

import logging
import re
from contextvars import ContextVar
from datetime import UTC, datetime

import msgspec

from games.engine.view import timestamp

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)

# Our own messages hold no secret, but an exception's can: a database error quotes the row that it refused.
_SECRET = re.compile(
    r"(?:sep|whsec)_[\w+/-]{20,}|(?:tkt|spc)_[\w:.%-]{20,}|(?<![0-9A-Za-z])(?:10|[789JQKA])[HDCS](?![0-9A-Za-z])"
)

# No line shows its caller, thread or process, so none is looked up. The logging HOWTO names these switches.
logging._srcfile = None
logging.logThreads = logging.logProcesses = logging.logMultiprocessing = False


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": timestamp(datetime.fromtimestamp(record.created, UTC)),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": _scrubbed(record.getMessage()),
            "request_id": request_id.get(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            line["exception"] = _scrubbed(self.formatException(record.exc_info))
        return msgspec.json.encode(line).decode()


def _scrubbed(text: str) -> str:
    return _SECRET.sub("[hidden]", text).encode(errors="backslashreplace").decode()
