"""Slow work on a log, in a process of its own, where it cannot hold the site's interpreter.

A Celery task would not do: on the embedded stack, its worker is a thread of the web process.
"""

import json
import os
import signal
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

ROOT = Path(__file__).parents[2]  # `python -m` looks for `games` in the folder that it runs in.
TIMEOUT_SECONDS = 300


def run_apart(function: Callable[..., Any], *arguments: Any) -> Any:
    """Waits for `function(*arguments)`. What it takes and gives must be fit for JSON."""
    child = subprocess.run(
        [sys.executable, "-m", __name__, f"{function.__module__}:{function.__name__}"],
        input=json.dumps(arguments),
        stdout=subprocess.PIPE,
        text=True,
        cwd=ROOT,
        timeout=TIMEOUT_SECONDS,
        check=True,
    )
    return json.loads(child.stdout)


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(10)
        # When the site is stopped, this process goes with it, and has no traceback to print.
        for stop in (signal.SIGINT, signal.SIGPIPE):
            signal.signal(stop, signal.SIG_DFL)
    print(json.dumps(resolve_name(sys.argv[1])(*json.load(sys.stdin))))
