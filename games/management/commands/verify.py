import json
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from games.records.files import Found, UnreadableFile, find_records
from games.records.verdicts import judge

ILLEGAL = 1
UNREADABLE = 2


class Command(BaseCommand):
    help = (
        "Replays game records through the rules, and checks their dice if they have a seed. "
        "Exits 0 if all are legal, 1 if any is not, and 2 if a file cannot be read."
    )
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "files", nargs="+", metavar="FILE", help="JSON or JSON Lines; - for standard input"
        )
        parser.add_argument("--json", action="store_true", help="print a line of JSON per record")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            status = max(self.verify(name, as_json=options["json"]) for name in options["files"])
        except BrokenPipeError:
            # As under `| head`. Python would otherwise complain when it flushes at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            status = UNREADABLE
        if status:
            sys.exit(status)

    def verify(self, name: str, *, as_json: bool) -> int:
        status = 0
        try:
            for found in records_in(name):
                verdict = judge(found)
                words = f"{name}:{found.line}: {verdict.words}"
                self.say(json.dumps(verdict.facts) if as_json else words)
                status = status if verdict.facts["legal"] else ILLEGAL
        except UnreadableFile as problem:
            self.stderr.write(f"Cannot read {name}: {problem}.")
            return UNREADABLE
        return status

    def say(self, line: str) -> None:
        """Names may be in any script and hold anything; the terminal may not."""
        encoding = getattr(self.stdout, "encoding", None) or "utf-8"
        printable = line if line.isprintable() else repr(line)[1:-1]
        self.stdout.write(printable.encode(encoding, "backslashreplace").decode(encoding))
        self.stdout.flush()


def records_in(name: str) -> Iterator[Found]:
    try:
        if name == "-":
            yield from find_records(sys.stdin.buffer)
        else:
            with Path(name).open("rb") as stream:
                yield from find_records(stream)
    except OSError as problem:
        raise UnreadableFile(problem.strerror) from None
