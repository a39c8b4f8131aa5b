"""Each connection is an open file, a phone makes up to seven, and macOS starts with 256."""

import sys

# macOS reports no hard limit, yet may refuse a soft one above its OPEN_MAX.
WANTED = 10_240 if sys.platform == "darwin" else 65_536


def raise_open_file_limit() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if soft < WANTED:
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(WANTED, hard), hard))
