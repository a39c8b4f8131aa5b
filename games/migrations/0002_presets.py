from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

WILD = {"wild_ones": "always"}
PIRATE = {"bid_order": "face_first", "opener": "clockwise", "rated": True}

PRESETS: list[tuple[str, str, str, dict[str, Any]]] = [
    (
        "pirate",
        "Pirate Dice",
        "Five dice and nothing wild. Bid more of the same face, or any number of a higher one. "
        "The last pirate holding dice wins.",
        PIRATE,
    ),
    (
        "pirate-wild",
        "Pirate Dice, wild ones",
        "Pirate Dice in which every one counts as the face that was bid, so bids run higher.",
        PIRATE | WILD,
    ),
    (
        "pirate-sum",
        "Pirate Dice, sum bids",
        "Add a bid's quantity to its face: the next bid must come to more.",
        PIRATE | {"bid_order": "sum"},
    ),
    (
        "snyd",
        "Snyd",
        "The Danish bar game. Ones are wild, stairs count extra, and you want to be rid of your "
        "dice: whoever is left holding any buys the round.",
        WILD
        | {"dice": 4, "stair": True, "penalty": "others_shed_one", "shake": True, "rated": True},
    ),
    (
        "classic",
        "Classic",
        "Ones are wild. Bid more of any face, or as many of a higher one.",
        WILD | {"rated": True},
    ),
    (
        "dudo",
        "Dudo",
        "The South American game: aces halve the bid, calza wins a die back, and falling to one "
        "die brings a palifico round.",
        WILD | {"bid_order": "aces", "exact_call": "regain_one", "palifico": True, "rated": True},
    ),
    (
        "spot-on",
        "Spot On",
        "Nothing is wild. Call a bid exactly right, and everyone else loses a die.",
        {"exact_call": "others_lose_one", "rated": True},
    ),
]


def add_presets(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    rulesets = apps.get_model("games", "Ruleset").objects.using(schema_editor.connection.alias)
    for place, (slug, name, description, fields) in enumerate(PRESETS, 1):
        defaults = {"name": name, "description": description, "position": 10 * place, **fields}
        rulesets.get_or_create(slug=slug, defaults=defaults)


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial")]
    operations = [migrations.RunPython(add_presets, migrations.RunPython.noop)]
