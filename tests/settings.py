"""The product's settings, cut off from whatever deployment the shell is pointed at."""

import atexit
import os
import shutil
import tempfile

for name in list(os.environ):
    if name in ("DATABASE_URL", "REDIS_URL") or name.startswith("SEPTICA_"):
        del os.environ[name]
os.environ["SEPTICA_DATA_DIR"] = tempfile.mkdtemp(prefix="septica-test-")
atexit.register(shutil.rmtree, os.environ["SEPTICA_DATA_DIR"], ignore_errors=True)

from septica_server.settings import *  # noqa: E402, F403
from septica_server.settings import DATABASES  # noqa: E402

# A file, because threads must race on it as they do in the product.
DATABASES["default"]["TEST"] = {"NAME": os.environ["SEPTICA_DATA_DIR"] + "/test.sqlite3"}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
