import os
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from games.bots.captain import book, policy
from games.bots.captain.network import Network
from games.bots.captain.training import STEPS, Training

INTERRUPTED = 130
STEPS_BETWEEN_CHECKPOINTS = 100


class Command(BaseCommand):
    help = "Rebuilds the Captain's network and its book of endgames. It needs no database."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--seed", type=int, default=0, metavar="N", help="default: %(default)s")
        parser.add_argument(
            "--steps", type=int, default=STEPS, metavar="N", help="default: %(default)s"
        )
        parser.add_argument("--only", choices=["network", "book"], help="rebuild just one of them")
        parser.add_argument(
            "--to",
            type=Path,
            default=policy.WEIGHTS.parent,
            metavar="FOLDER",
            help="default: over the files that the Captain plays by",
        )
        parser.add_argument(
            "--checkpoint",
            type=Path,
            metavar="FILE",
            help="save the training here as it goes, and resume from it if it exists",
        )

    def handle(self, *args: Any, seed: int, steps: int, only: str, to: Path, **more: Any) -> None:
        if not 0 <= seed < 2**32 or steps < 1:
            raise CommandError(f"The seed must be 0 to {2**32 - 1}, and the steps 1 or more.")
        checkpoint = more["checkpoint"]
        for folder in (to, checkpoint.parent if checkpoint else to):
            if not (folder.is_dir() and os.access(folder, os.W_OK)):
                raise CommandError(f"{folder} is not a folder that you can write to.")
        try:
            if only != "book":
                train(Training(seed, steps), checkpoint).save(path := to / policy.WEIGHTS.name)
                self.stdout.write(f"Wrote {path}")
            if only != "network":
                games = tqdm(book.endgames(), desc="Book", unit=" endgames", disable=None)
                book.write(path := to / book.BOOK.name, games)
                self.stdout.write(f"Wrote {path}")
        except KeyboardInterrupt:
            raise CommandError("Stopped before the end.", returncode=INTERRUPTED) from None


def train(training: Training, checkpoint: Path | None) -> Network:
    if checkpoint and checkpoint.exists():
        try:
            training.resume(checkpoint)
        except (BadZipFile, KeyError, OSError, ValueError) as problem:
            raise CommandError(f"Cannot resume from {checkpoint}: {problem}.") from problem
    steps = training.run()
    for step in tqdm(steps, "Network", training.steps, initial=training.step, disable=None):
        if checkpoint and step % STEPS_BETWEEN_CHECKPOINTS == 0:
            training.save(checkpoint)
    return training.average
