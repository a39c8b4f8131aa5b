from datetime import timedelta

from django.utils.translation import gettext_lazy, ngettext_lazy

from accounts.notifications.notices import Notice, Topic

PAGE = "/accounts/notifications/"
TURNS = Topic("test_turns", "Turns")


def notice(key="turn 1", topic=TURNS, **changes):
    fields = {
        "title": gettext_lazy("Your turn against %(name)s"),
        "body": ngettext_lazy("%(count)d hour left.", "%(count)d hours left.", "count"),
        "path": "/l/ABCDEF/",
        "lasts": timedelta(hours=1),
        "values": {"name": "jack", "count": 2},
    }
    return Notice(topic, key, **fields | changes)
