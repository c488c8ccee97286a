import json
from argparse import ArgumentParser
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError

from games.integrations import keys
from games.models import App


class Command(BaseCommand):
    help = "Make an app, and print its id, key and webhook secret as JSON. They are not shown again."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("action", choices=["create"])
        parser.add_argument("name", metavar="NAME")
        parser.add_argument("--webhook", default="", metavar="URL", help="where to POST the app's notices")

    def handle(self, *, name: str, webhook: str, **_: Any) -> None:
        app = App(name=name.strip(), webhook_url=webhook.strip())
        try:
            app.clean_fields(exclude=["key_digest", "webhook_secret"])
        except ValidationError as error:
            flags = {"name": "NAME", "webhook_url": "--webhook"}
            raise CommandError(
                " ".join(f"{flags[field]}: {why[0]}" for field, why in error.message_dict.items())
            ) from None
        self.stdout.write(json.dumps(keys.create(app)))
