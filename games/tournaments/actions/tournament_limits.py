"""How many tournaments one person may open, and how many guests one lets in."""

from django.conf import settings
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts import limits
from accounts.models import User
from accounts.refusals import TooMany
from games.engine.clocks import DAY, HOUR
from games.tournaments.models import Tournament

MAX_AT_ONCE = 10
OPENINGS = limits.Limit("tournaments", 20, DAY, gettext_lazy("You have made many tournaments."))

_CROWD = gettext_lazy("Many guests have joined from your network.")
# A full house, and room for some who lose their session and come in again.
GUESTS_OF_ONE = limits.Limit("guests of a tournament", 320, 6 * HOUR, _CROWD)
# Or each new tournament would be a way to make more guests.
GUESTS_OF_ALL = limits.Limit("guests of tournaments", 1000, HOUR, _CROWD)


def check_may_open(organiser: User) -> None:
    if settings.RATE_LIMITS and organiser.tournaments_organised.not_over().count() >= MAX_AT_ONCE:
        message = _("You have %(most)d tournaments already. Finish or cancel one first.")
        raise TooMany(message % {"most": MAX_AT_ONCE})
    limits.spend(OPENINGS, str(organiser.pk))


def guest_allowances(tournament: Tournament, address: str) -> dict[limits.Limit, str]:
    """A pub's Wi-Fi is one address, so these take the place of that address's usual limit."""
    return {GUESTS_OF_ONE: f"{tournament.pk} {address}", GUESTS_OF_ALL: address}
