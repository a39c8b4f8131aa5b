from typing import Any

from django.contrib.auth.management.commands import createsuperuser


class Command(createsuperuser.Command):
    def handle(self, *args: Any, **options: Any) -> None:
        # Django's own insists on --email with --noinput, though ours is optional.
        if not options["interactive"] and options["email"] is None:
            options["email"] = ""
        super().handle(*args, **options)
