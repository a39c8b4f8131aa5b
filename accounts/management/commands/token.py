from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from accounts.actions import create_token_for_name
from accounts.refusals import Refusal


class Command(BaseCommand):
    help = "Print a new API token for a player, creating the account if there is none."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", help="the player's name")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            self.stdout.write(create_token_for_name(options["name"]))
        except Refusal as refusal:
            raise CommandError(refusal.message) from None
