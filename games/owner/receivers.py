from typing import Any

from django.dispatch import receiver

from games import events
from games.engine import Table
from games.owner import actions
from games.owner.rendering import banner_region
from games.owner.selectors.site import load_settings
from games.rendering.regions import Region


@receiver(events.turn_began)
def record_waits(table: Table, **kwargs: Any) -> None:
    actions.record_waits(table)


@receiver(events.collect_banner)
def collect_banner(**kwargs: Any) -> Region:
    return banner_region(load_settings())
