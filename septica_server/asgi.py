"""The ASGI application."""

import os

import django

from septica_server.datadir import prepare_data_dir

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "septica_server.settings")
prepare_data_dir()
django.setup(set_prefix=False)

from septica_server.runtime.gateway import Gateway  # noqa: E402

application = Gateway()
