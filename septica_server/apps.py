from importlib import import_module

from django.apps import AppConfig


class SepticaServerConfig(AppConfig):
    name = "septica_server"

    def ready(self) -> None:
        # Makes it the default app, through which every process publishes its tasks.
        import_module("septica_server.celery")
