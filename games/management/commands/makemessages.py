from django.core.management.commands import makemessages


class Command(makemessages.Command):
    """Also extracts the sentences of the engine and the reviewer, which cannot import Django."""

    xgettext_options = [
        *makemessages.Command.xgettext_options,
        "--keyword=Reason",
        "--keyword=PluralReason:1,2",
    ]
