"""What another app hands over to be sent."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import timedelta

from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Topic:
    """A kind of notice, which a person can turn off."""

    slug: str
    label: StrOrPromise
    by_mail: bool = True  # False for what would be stale before a mail was read.


TOPICS: dict[str, Topic] = {}


def register_topic(slug: str, label: StrOrPromise, *, by_mail: bool = True) -> Topic:
    """Call it as the app is loaded."""
    TOPICS[slug] = Topic(slug, label, by_mail)
    return TOPICS[slug]


@dataclass(frozen=True)
class Notice:
    """Its words are lazy. They are put into each reader's language, then given their `values`."""

    topic: Topic
    key: str  # Nobody is sent the same key twice.
    title: StrOrPromise
    body: StrOrPromise
    path: str  # Where it leads. On a phone, it replaces an earlier notice that led there too.
    lasts: timedelta  # After that it is no longer worth delivering.
    values: Mapping[str, object] = field(default_factory=dict)
