"""A site that also speaks the pseudo-language, from the catalogue in $PSEUDO_LOCALE."""

import os

from tests.harness.pseudo_language import settings_for
from tests.harness.settings import *  # noqa: F403

vars().update(settings_for(os.environ["PSEUDO_LOCALE"]))
