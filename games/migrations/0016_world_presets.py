"""Adds four presets, and gives every preset a line, an origin and a place in the picker.

Whatever an admin has made or changed stays as it is.
"""

import unicodedata
from importlib import import_module
from itertools import count
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

RELEASED = import_module("games.migrations.0002_presets").PRESETS

DEFAULTS = {
    "dice": 5,
    "faces": 6,
    "bid_order": "quantity_first",
    "wild_ones": "never",
    "bid_ones": True,
    "stair": False,
    "penalty": "loser_loses_one",
    "exact_call": "off",
    "palifico": False,
    "opener": "loser",
}
WILD = {"wild_ones": "always"}
MARKS = {"penalty": "loser_takes_mark"}

ADDED: list[tuple[str, str, str, dict[str, Any]]] = [
    (
        "chui-niu",
        "Chui Niu (吹牛)",
        "The game of Chinese bars. Ones rank highest, anyone may call at any time, and the loser "
        "takes a mark instead of losing a die.",
        MARKS
        | {
            "bid_order": "ones_high",
            "wild_ones": "until_bid",
            "least_opening": "above_players",
            "liar_by": "anyone",
        },
    ),
    (
        "stars",
        "Stars",
        "The German boxed game. Ones are wild stars, and a lost call costs as many dice as the "
        "bid was off by.",
        WILD | {"bid_order": "stars", "penalty": "loser_loses_difference", "opener": "winner"},
    ),
    (
        "taenkeboks",
        "Tænkeboks",
        "The Danish pub game for marks. Everyone keeps four dice for twelve rounds, and whoever "
        "has the most marks buys the round.",
        MARKS | WILD | {"dice": 4},
    ),
    (
        "calza",
        "Dudo, open calza",
        "Dudo as it is played in Peru: calza is called out of turn, by anyone but the player "
        "whose turn it is.",
        WILD
        | {"bid_order": "aces", "exact_call": "regain_one", "palifico": True, "exact_by": "others"},
    ),
]

# Each preset's line and origin, in the new order.
WORDS = {
    "pirate": ("Nothing is wild, and the last with dice wins.", "Pirate films"),
    "snyd": ("Shed your dice, or buy the round.", "Denmark"),
    "dudo": ("Wild aces, and a way to win dice back.", "South America"),
    "chui-niu": ("Anyone may call, and nobody loses dice.", "China"),
    "stars": ("Wild stars, and a big miss costs more dice.", "Germany"),
    "taenkeboks": ("Twelve rounds, and the most marks buys.", "Denmark"),
    "calza": ("Dudo, with calza called out of turn.", "Peru"),
    "classic": ("Wild ones, and no other twist.", "Worldwide"),
    "spot-on": ("Call a bid exact, and the rest lose a die.", "House variant"),
    "pirate-wild": ("Ones count as any face, so bids run higher.", "House variant"),
    "pirate-sum": ("Quantity plus face must go up.", "House variant"),
}

OLD_POSITIONS = {slug: 10 * place for place, (slug, *_) in enumerate(RELEASED, 1)}
# Within the span of the old ones, so that what an admin put before or after them stays there.
NEW_POSITIONS = {slug: 5 * place for place, slug in enumerate(WORDS, 2)}
LAST_POSITION = 32767


def add_presets(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    def rows(model: str) -> Any:
        return apps.get_model("games", model).objects.using(schema_editor.connection.alias)

    rulesets = rows("Ruleset")
    mark_released(rulesets)
    reordered = reorder(rulesets, OLD_POSITIONS, NEW_POSITIONS)
    stored = list(rulesets.all())
    names = {key(one.name) for one in stored}
    slugs = {key(slug) for one in stored for slug in (one.slug, *one.former_slugs.split())}
    # Lobbies and games outlive a deleted ruleset, and must not be taken for a preset's.
    for model in ("Lobby", "Game"):
        played = rows(model).order_by().values_list("ruleset_slug", "ruleset_name").distinct()
        slugs |= {key(slug) for slug, name in played if name not in [one[1] for one in ADDED]}
    last = max((one.position for one in stored), default=0)
    # A site that has retired every game is not opened again.
    listed = not stored or any(one.listed for one in stored)
    for place, (slug, name, description, fields) in enumerate(ADDED, 1):
        line, origin = WORDS[slug]
        rulesets.create(
            preset=slug,
            slug=free(slug, "-", slugs),
            name=free(name, " ", names),
            line=line,
            origin=origin,
            description=description,
            position=NEW_POSITIONS[slug] if reordered else min(last + 10 * place, LAST_POSITION),
            rated=True,
            listed=listed,
            was_listed=listed,
            **fields,
        )


def remove_presets(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """The earlier engine cannot play them."""
    rulesets = apps.get_model("games", "Ruleset").objects.using(schema_editor.connection.alias)
    rulesets.filter(preset__in=[slug for slug, *_ in ADDED]).delete()
    reorder(rulesets, NEW_POSITIONS, OLD_POSITIONS)


def mark_released(rulesets: Any) -> None:
    """A line and an origin go only to one whose name, description and rules are as they came."""
    stored = list(rulesets.all())
    by_slug = {slug: one for one in stored for slug in one.former_slugs.split()}
    by_slug |= {one.slug: one for one in stored}
    for slug, name, description, fields in RELEASED:
        if slug not in by_slug:
            continue
        found = rulesets.filter(pk=by_slug[slug].pk)
        # One ruleset can have taken over the slugs of several.
        (found if by_slug[slug].slug == slug else found.filter(preset="")).update(preset=slug)
        rules = {setting: fields.get(setting, default) for setting, default in DEFAULTS.items()}
        line, origin = WORDS[slug]
        untouched = found.filter(name=name, description=description, line="", origin="", **rules)
        untouched.update(line=line, origin=origin)


def reorder(rulesets: Any, old: dict[str, int], new: dict[str, int]) -> bool:
    """Unless an admin has had a say in the presets' order, or another game would then lead."""
    stored = list(rulesets.order_by("position", "name"))
    presets = [one for one in stored if one.preset]
    listed = [one for one in stored if one.listed]
    first, last = min(old.values()), max(old.values())
    moved = any(one.position != old[one.preset] for one in presets)
    between = any(first <= one.position <= last for one in listed if not one.preset)
    keeps_its_lead = listed and listed[0].position <= first
    if moved or between or not keeps_its_lead:
        return False
    for one in presets:
        rulesets.filter(pk=one.pk).update(position=new[one.preset])
    return True


def key(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text).casefold().replace("_", "-").split())


def free(wanted: str, gap: str, taken: set[str]) -> str:
    """With a number, if an admin's ruleset has it already."""
    tries = (f"{wanted}{gap}{n}" if n > 1 else wanted for n in count(1))
    return next(one for one in tries if key(one) not in taken)


class Migration(migrations.Migration):
    dependencies = [("games", "0015_lines_and_origins")]
    operations = [migrations.RunPython(add_presets, remove_presets)]
