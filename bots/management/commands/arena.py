from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from bots.arena import command
from bots.arena.entrants import ArenaError


class Command(BaseCommand):
    help = command.HELP
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        command.add_arguments(parser)

    def handle(self, *args: str, **options: Any) -> None:
        try:
            self.stdout.write(command.report(options, progress=options["verbosity"] > 0))
        except ArenaError as error:
            raise CommandError(error) from error
