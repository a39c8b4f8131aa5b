from itertools import count
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

WILD = {"wild_ones": "always"}
MARKS = {"penalty": "loser_takes_mark"}

PRESETS: list[tuple[str, str, str, dict[str, Any]]] = [
    (
        "calza",
        "Dudo, open calza",
        "Dudo in which calza is shouted out of turn, by anyone but the player on turn.",
        WILD
        | {"bid_order": "aces", "exact_call": "regain_one", "palifico": True, "exact_by": "others"},
    ),
    (
        "stars",
        "Stars",
        "Stars are wild, and you lose as many dice as the bid was off by.",
        WILD | {"bid_order": "stars", "penalty": "loser_loses_difference", "opener": "winner"},
    ),
    (
        "chui-niu",
        "Chui Niu (吹牛)",
        "Ones rank highest, anyone may call at any time, and the loser takes a mark.",
        MARKS
        | {
            "bid_order": "ones_high",
            "wild_ones": "until_bid",
            "least_opening": "above_players",
            "liar_by": "anyone",
        },
    ),
    (
        "taenkeboks",
        "Tænkeboks",
        "Everyone keeps four dice for twelve rounds, and whoever has the most marks buys.",
        MARKS | WILD | {"dice": 4},
    ),
]


def key(text: str) -> str:
    return "".join(text.casefold().replace("_", "-").split())


def add_presets(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """An admin's ruleset keeps its name and slugs. A preset that wants one gets a number."""
    rulesets = apps.get_model("games", "Ruleset").objects.using(schema_editor.connection.alias)
    for place, (slug, name, description, fields) in enumerate(PRESETS):
        names = {key(one.name) for one in rulesets.all()}
        slugs = {key(s) for one in rulesets.all() for s in (one.slug, *one.former_slugs.split())}
        rulesets.create(
            slug=free(slug, "-", slugs),
            name=free(name, " ", names),
            description=description,
            position=80 + 5 * place,
            rated=True,
            was_listed=True,
            **fields,
        )


def free(wanted: str, gap: str, taken: set[str]) -> str:
    tries = (f"{wanted}{gap}{n}" if n > 1 else wanted for n in count(1))
    return next(one for one in tries if key(one) not in taken)


class Migration(migrations.Migration):
    dependencies = [("games", "0014_world_settings")]
    operations = [migrations.RunPython(add_presets, migrations.RunPython.noop)]
