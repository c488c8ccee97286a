import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
from django.core.management.base import BaseCommand, CommandError

from games.engine.records import replay_record
from games.http import wording
from games.http.problems import Problem
from games.matches.record_files import Document, documents
from games.matches.record_form import MatchRecord, read_record


class Command(BaseCommand):
    help = (
        "Run a record through the engine, and print the JSON that POST /replays would answer. "
        "A file with a record on each line gets an answer on each line."
    )
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="the record or records, or - for standard input")

    def handle(self, *, file: str, **_: Any) -> None:
        count = refused = 0
        for document in _read(file):
            count += 1
            if problem := self._replay(document):
                if document.line is None:
                    raise CommandError(problem.detail.en + _hint_for_array(document))
                refused += 1
                self.stderr.write(f"Line {document.line}: {problem.detail.en}")
        if refused:
            raise CommandError(f"{refused} of {count} lines could not be replayed.")

    def _replay(self, document: Document) -> Problem | None:
        """Replay one record and print the result or the error. Return the error, if there was one."""
        try:
            replay = replay_record(read_record(MatchRecord.read(document.read())))
        except Exception as error:
            problem = wording.problem_for(error)
            if problem is None:
                raise
            self._print(problem.body("en"))
            return problem
        self._print(replay)
        return None

    def _print(self, data: object) -> None:
        self.stdout.write(msgspec.json.encode(data).decode())


def _hint_for_array(document: Document) -> str:
    is_array = document.data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"[")
    return " This file is an array: put a record on each line, as `jq -c '.[]'` does." if is_array else ""


def _read(file: str) -> Iterator[Document]:
    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as source:
            yield from documents(source)
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
