import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

import msgspec
from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from games.engine.records import replay_record
from games.http import wording
from games.http.input.documents import read_json
from games.language import Text
from games.matches.record_form import MatchRecord, read_record

_EMPTY = Text("The record is empty.", "Fișierul meciului este gol.")


class Command(BaseCommand):
    help = "Run a record through the engine, and print the JSON that POST /replays would answer."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="the record, or - for standard input")

    def handle(self, *, file: str, **_: Any) -> None:
        try:
            self._print(replay_record(read_record(MatchRecord.read(read_json(_read(file), if_empty=_EMPTY)))))
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
        except Exception as error:
            problem = wording.problem_for(error)
            if problem is None:
                raise
            self._print(problem.body("en"))
            raise CommandError(problem.detail.en) from None

    def _print(self, data: object) -> None:
        self.stdout.write(msgspec.json.encode(data).decode())


def _read(file: str) -> bytes:
    most = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    with sys.stdin.buffer if file == "-" else Path(file).open("rb") as source:
        data = source.read(most + 1)
    if len(data) > most:
        raise wording.body_too_large()
    return data
