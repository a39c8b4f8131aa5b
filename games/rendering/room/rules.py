"""The rules card as HTML, for a lobby and for a ruleset's own page."""

from functools import lru_cache
from typing import NamedTuple

from django.template.loader import render_to_string
from django.urls import reverse

from games.engine import PRESETS, Rules
from games.review.card import rules_card
from games.review.house_rules import Change, Settings, changes, link_query
from games.selectors.rooms import Played


class Links(NamedTuple):
    """Where to read, and to host, the same rules on another evening."""

    read: str
    host: str


@lru_cache(maxsize=256)
def card_html(rules: Rules, shake: bool, changed: tuple[Change, ...], heading: str) -> str:
    keys = {change.key for change in changed}
    sections = [(one, not keys.isdisjoint(one.settings)) for one in rules_card(rules, shake=shake)]
    context = {"sections": sections, "changes": changed, "heading": heading}
    return render_to_string("rules/card.html", context)


def card_of(terms: Played) -> str:
    return card_html(terms.rules, terms.shake, changes_in(terms), "h3")


@lru_cache(maxsize=256)
def changes_in(terms: Played) -> tuple[Change, ...]:
    return changes(_played(terms), _usual(terms))


@lru_cache(maxsize=256)
def links_to(terms: Played) -> Links:
    query, slug = link_query(_played(terms), _usual(terms)), terms.ruleset_slug
    return Links(
        read=f"{reverse('rules', args=[slug])}?{query}".rstrip("?"),
        host=f"{reverse('new_lobby')}?ruleset={slug}&{query}".rstrip("&"),
    )


def _played(terms: Played) -> Settings:
    return terms.rules.as_dict() | {"shake": terms.shake}


def _usual(terms: Played) -> Settings:
    """A lobby keeps no copy of whether its ruleset shakes, so only a preset's is known."""
    preset = PRESETS.get(terms.ruleset_slug)
    return terms.base_rules.as_dict() | ({"shake": preset.shake} if preset else {})
