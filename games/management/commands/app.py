import json
from argparse import ArgumentParser
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError

from games.integrations import keys, webhooks
from games.models import App


class Command(BaseCommand):
    help = (
        "Manage apps. `create` prints a new app's id, key and webhook secret as JSON, once. "
        "`rotate-webhook-secret` prints a new secret; the old one also signs for a day. "
        "`resume-webhook` sends again to a webhook that was paused, as after a 410."
    )
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("action", choices=["create", "rotate-webhook-secret", "resume-webhook"])
        parser.add_argument("name", metavar="NAME", help="the app's name, or an existing app's id")
        parser.add_argument("--webhook", default="", metavar="URL", help="where to POST a new app's notices")
        parser.add_argument(
            "--notices",
            choices=["basic", "all"],
            help="the types that a new app gets: the three basic ones (the default), or all",
        )

    def handle(self, *, action: str, name: str, webhook: str, notices: str | None, **_: Any) -> None:
        if action == "create":
            new_app = _new_app(name.strip(), webhook.strip(), all_notices=notices == "all")
            self.stdout.write(json.dumps(keys.create(new_app)))
            return
        if webhook:
            raise CommandError("--webhook is only for `create`. Change an app's address in the admin.")
        if notices:
            raise CommandError("--notices is only for `create`. Change an app's notices in the admin.")
        app = _find_app(name.strip())
        if action == "rotate-webhook-secret":
            secret = keys.rotate_webhook_secret(app)
            self.stdout.write(json.dumps({"id": str(app.id), "webhook_secret": secret}))
        elif app.disabled or not app.webhook_url:
            raise CommandError("The app is disabled or has no webhook. Change that in the admin.")
        else:
            webhooks.resume(app)
            self.stdout.write("The webhook is resumed.")


def _new_app(name: str, webhook: str, *, all_notices: bool) -> App:
    app = App(name=name, webhook_url=webhook, all_notices=all_notices)
    try:
        app.clean_fields(exclude=[field.name for field in App._meta.fields if not field.editable])
    except ValidationError as error:
        flags = {"name": "NAME", "webhook_url": "--webhook"}
        raise CommandError(
            " ".join(f"{flags[field]}: {why[0]}" for field, why in error.message_dict.items())
        ) from None
    return app


def _find_app(name_or_id: str) -> App:
    found = [app for app in App.objects.all() if name_or_id in (app.name, str(app.id))]
    if not found:
        raise CommandError(f"No app has the name or id {name_or_id!r}.")
    if len(found) > 1:
        ids = ", ".join(str(app.id) for app in found)
        raise CommandError(f"Several apps have that name. Give one of their ids: {ids}.")
    return found[0]
