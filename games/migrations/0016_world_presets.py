"""Adds four presets, and gives every preset a line, an origin and a place in the picker.

Whatever an admin has made or changed stays as it is.
"""

import unicodedata
from importlib import import_module
from itertools import chain, count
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
# For the presets that the old positions have no room for. An admin's ruleset starts at 100.
FURTHER = max(OLD_POSITIONS.values()) + 5
LAST_POSITION = 32767


def add_presets(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    alias = schema_editor.connection.alias
    rulesets = apps.get_model("games", "Ruleset").objects.using(alias)
    mark_released(rulesets)
    stored = list(rulesets.order_by("position", "name"))
    positions = new_positions(stored)
    for one in stored:
        if one.preset in positions:
            rulesets.filter(pk=one.pk).update(position=positions[one.preset])
    names = {key(one.name) for one in stored}
    slugs = {key(slug) for one in stored for slug in (one.slug, *one.former_slugs.split())}
    slugs |= slugs_in_use(apps, alias)
    # A site that has retired every game is not opened again, and one that rates none gains none.
    listed = not stored or any(one.listed for one in stored)
    rated = not stored or any(one.rated for one in stored)
    for slug, name, description, fields in ADDED:
        line, origin = WORDS[slug]
        rulesets.create(
            preset=slug,
            slug=free(slug, "-", slugs),
            name=free(name, " ", names),
            line=line,
            origin=origin,
            description=description,
            position=positions[slug],
            rated=rated,
            listed=listed,
            was_listed=listed,
            **fields,
        )


def remove_presets(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """The earlier engine cannot play them."""
    rulesets = apps.get_model("games", "Ruleset").objects.using(schema_editor.connection.alias)
    rulesets.filter(preset__in=[slug for slug, *_ in ADDED]).delete()
    presets = list(rulesets.exclude(preset=""))
    untouched = dict(zip(WORDS, chain(OLD_POSITIONS.values(), count(FURTHER, 5)), strict=False))
    if all(one.position == untouched[one.preset] for one in presets):
        for one in presets:
            rulesets.filter(pk=one.pk).update(position=OLD_POSITIONS[one.preset])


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


def new_positions(stored: list[Any]) -> dict[str, int]:
    """The presets that no admin has placed share out their own places anew, with the added ones.

    So whatever an admin added, moved or retired keeps its position, and the same game leads.
    """
    listed = [one for one in stored if one.listed]
    unplaced = [one for one in listed[1:] if one.position == OLD_POSITIONS.get(one.preset)]
    placed = {one.position for one in stored if one not in unplaced}
    places = sorted({one.position for one in unplaced} - placed)
    further = count(FURTHER if unplaced else max(placed, default=0) + 5, 5)
    to_place = {one.preset for one in unplaced} | {slug for slug, *_ in ADDED}
    pairs = zip((slug for slug in WORDS if slug in to_place), chain(places, further), strict=False)
    return {slug: min(place, LAST_POSITION) for slug, place in pairs}


def slugs_in_use(apps: Apps, alias: str) -> set[str]:
    """Lobbies, games and crews outlive a deleted ruleset, and must not be taken for a preset's.

    Those with an added preset's own rules, which no earlier ruleset could have, are left from
    before a migration back. The preset takes them up again.
    """
    added = {slug: fields for slug, _, _, fields in ADDED}
    slugs = set()
    for model in apps.get_models():
        if hasattr(model, "ruleset_slug") and hasattr(model, "base_settings"):
            rows = model._default_manager.using(alias).order_by()
            for slug, settings in rows.values_list("ruleset_slug", "base_settings").distinct():
                if slug not in added or not added[slug].items() <= settings.items():
                    slugs.add(key(slug))
    return slugs


def key(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text).casefold().replace("_", "-").split())


def free(wanted: str, gap: str, taken: set[str]) -> str:
    """With a number, if an admin's ruleset has it already."""
    tries = (f"{wanted}{gap}{n}" if n > 1 else wanted for n in count(1))
    return next(one for one in tries if key(one) not in taken)


class Migration(migrations.Migration):
    dependencies = [("games", "0015_lines_and_origins")]
    operations = [migrations.RunPython(add_presets, remove_presets)]
