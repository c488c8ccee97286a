from importlib import import_module

from django.apps import AppConfig
from django.db.backends.signals import connection_created

from games.infrastructure import db_connection


class SepticaServerConfig(AppConfig):
    name = "septica_server"

    def ready(self) -> None:
        # Importing the Celery app makes it the default one, through which every process publishes its tasks.
        import_module("septica_server.celery")
        connection_created.connect(db_connection.on_connection)
