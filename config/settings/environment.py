import os
from pathlib import Path
from typing import Any

import environ
import platformdirs
from django.core.exceptions import ImproperlyConfigured


class Environment(environ.Env):  # type: ignore[misc]
    # Compose passes an empty string for a variable that nobody set.
    ENVIRON = {name: value.strip() for name, value in os.environ.items() if value.strip()}

    def get_value(self, var: str, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().get_value(var, *args, **kwargs)
        except ValueError:
            raise ImproperlyConfigured(
                f"{var} must be a number, not {self.ENVIRON[var]!r}."
            ) from None


env = Environment()

DATA_DIR = (
    Path(env.str("DATA_DIR", default=platformdirs.user_data_dir("liars-dice", appauthor=False)))
    .expanduser()
    .resolve()
)
