"""How long bots wait. It follows only what everyone can see, so it betrays no dice or plan."""

from django.conf import settings

from games.engine import Table

RHYTHM = (1.0, 0.7, 1.3, 0.9, 1.2, 0.8, 1.1)  # A bot's pause varies, as a person's would.
# What a person gets to call out of turn: three seconds, and a little for the bid to reach them.
SECONDS_TO_CALL = 3.25
SECONDS_TO_CALL_ON_ONE_PHONE = 6  # They must reach for it first.


def seconds_to_move(table: Table) -> float:
    """For the bot on turn. Other bots have their chance to interrupt just before it moves."""
    if table.skipping:
        return 0
    if any(not table.controllers[seat].bot for seat in table.interrupters):
        return max(_usual_pause(table), _seconds_to_call(table))
    return _usual_pause(table)


def seconds_to_interrupt(table: Table) -> float:
    """For bots, while a person is on turn."""
    return _seconds_to_call(table) + _usual_pause(table)


def bots_may_interrupt_a_person(table: Table) -> bool:
    """Never in a slow game, where no pause would let the person get there first."""
    return (
        any(table.controllers[seat].bot for seat in table.interrupters)
        and not table.controllers[table.turn].bot
        and not table.slow
    )


def _usual_pause(table: Table) -> float:
    return float(settings.BOT_SECONDS) * RHYTHM[table.version % len(RHYTHM)]


def _seconds_to_call(table: Table) -> float:
    return SECONDS_TO_CALL_ON_ONE_PHONE if table.one_phone else SECONDS_TO_CALL
