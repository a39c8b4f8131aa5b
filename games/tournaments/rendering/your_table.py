"""The bar that leads someone to their table, from whichever page they have open."""

from games.rendering.regions import Region
from games.tournaments.selectors.own_tables import table_awaiting


def your_table_region(user_id: int) -> Region:
    return Region("tournaments/your_table.html#bar", {"table": table_awaiting(user_id)})
