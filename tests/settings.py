"""The real settings, cut off from any site on this machine. conftest.py starts the database."""

import os
from pathlib import Path

from tests.harness.processes import SITE_VARIABLES, scratch_folder
from tests.harness.services import Postgres

for name in SITE_VARIABLES:
    os.environ.pop(name, None)
os.environ["DATA_DIR"] = str(scratch_folder())
if Postgres.installed() and os.environ.get("TEST_DATABASE") != "sqlite":
    os.environ["DATABASE_URL"] = "postgres://postgres@127.0.0.1/postgres"

from tests.harness.settings import *  # noqa: E402, F403
from tests.harness.settings import DATABASES, MIDDLEWARE  # noqa: E402

if os.environ.pop("DATABASE_URL", None) is None:
    DATABASES["default"]["TEST"] = {"NAME": str(Path(os.environ["DATA_DIR"]) / "test.sqlite3")}

# It would list every static file again for each test client.
MIDDLEWARE.remove("servestatic.middleware.ServeStaticMiddleware")
