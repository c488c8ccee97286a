"""The Celery application."""

import os
from typing import Any

from celery import Celery, signals

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "septica_server.settings")

# Celery's Django fixup would close the database connection around every task. Our tasks keep theirs open.
app = Celery("septica", fixups=[], include=["bots.tasks", "septica_server.runtime.worker_steps"])
app.config_from_object("django.conf:settings", namespace="CELERY")
app.set_default()


@signals.import_modules.connect
def set_up_django(**_: Any) -> None:
    import django
    from django.apps import apps

    if not apps.ready:
        django.setup()
