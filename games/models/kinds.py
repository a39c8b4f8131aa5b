"""All that differs between one kind of game and another."""

from dataclasses import dataclass, replace
from datetime import timedelta

from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop
from django_stubs_ext import StrOrPromise

from games.engine.clocks import LIVE, NO_CLOCK, SLOW, Clock


class Kind(models.TextChoices):
    HOSTED = "hosted", _("Hosted")
    MATCHED = "matched", _("Quick match")
    PRACTICE = "practice", _("Practice")
    ONE_PHONE = "one_phone", _("One phone")
    CHALLENGE = "challenge", _("Challenge")
    CREW = "crew", _("Crew")
    TOURNAMENT = "tournament", _("Tournament")
    CONTEST = "contest", _("Tournament with programs")
    LADDER = "ladder", _("Ladder")


@dataclass(frozen=True)
class Traits:
    """What sets a kind of game apart. Code asks for a trait, and never for a kind."""

    clocks: tuple[Clock, ...] = (LIVE,)  # Those that it can be played under.
    waiting_room: bool = False  # People can join its lobby, which a host runs.
    listed: bool = False  # The home page lists it between games: for its members, or if public.
    seats_kept: timedelta = timedelta(minutes=10)  # Between games, for someone who has gone.
    coached: bool = False
    one_phone: bool = False  # Its people share the host's phone, and are known only by name.
    from_queue: bool = False  # A person has one at a time, and deserting it costs a wait.
    needs_first_move: bool = False  # It is called off if someone lets their first turn run out.
    rematched: bool = False  # It has no host, so its players must all agree to play again.
    own_limit: bool = False  # Its live lobbies are not among those that a person may be in at once.
    in_tournament: bool = False
    on_ladder: bool = False  # It opens rungs, and moves the rating against bots.
    lost_if_forgotten: bool = False  # Any other game that is left for a day is called off.
    people_only: bool = False  # No token may move in it, though it is unrated.
    tag: StrOrPromise = ""  # Shown beside it in a list of ended games.
    # Heads its lobby, in place of "Public table" or "Private table". The template translates it.
    heading: str = ""

    def clock_for(self, turn_seconds: int) -> Clock:
        return next((clock for clock in self.clocks if clock.allows(turn_seconds)), self.clocks[0])


TRAITS: dict[str, Traits] = {
    Kind.HOSTED: Traits(clocks=(LIVE, SLOW), waiting_room=True, listed=True),
    Kind.MATCHED: Traits(
        from_queue=True, needs_first_move=True, rematched=True, heading=gettext_noop("Quick match")
    ),
    Kind.PRACTICE: Traits(
        waiting_room=True, coached=True, tag=_("practice"), heading=gettext_noop("Practice table")
    ),
    Kind.ONE_PHONE: Traits(
        clocks=(NO_CLOCK,),
        listed=True,
        seats_kept=timedelta(hours=12),  # No other phone keeps the table open while it is locked.
        one_phone=True,
        tag=_("one phone"),
        heading=gettext_noop("One phone"),
    ),
    Kind.CHALLENGE: Traits(
        clocks=(LIVE, SLOW), rematched=True, tag=_("challenge"), heading=gettext_noop("Challenge")
    ),
    Kind.CREW: Traits(
        clocks=(LIVE, SLOW),
        waiting_room=True,
        listed=True,
        own_limit=True,
        tag=_("crew"),
        heading=gettext_noop("Crew’s table"),
    ),
    Kind.TOURNAMENT: Traits(
        own_limit=True,
        in_tournament=True,
        people_only=True,
        tag=_("tournament"),
        heading=gettext_noop("Tournament table"),
    ),
    Kind.LADDER: Traits(
        own_limit=True,
        on_ladder=True,
        lost_if_forgotten=True,
        people_only=True,
        tag=_("ladder"),
        heading=gettext_noop("The ladder"),
    ),
}
TRAITS[Kind.CONTEST] = replace(TRAITS[Kind.TOURNAMENT], people_only=False)


def kinds_with(trait: str) -> list[str]:
    """For a query, as in `kind__in=kinds_with("listed")`."""
    return [kind for kind, traits in TRAITS.items() if getattr(traits, trait)]
