"""What a crew's owner does to it."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from django.utils.translation import gettext as _

from accounts import limits
from accounts.models import User
from accounts.names import clean_name
from accounts.refusals import Conflict, NotFound, Refusal, TooMany
from games.actions import lobbies
from games.actions.terms import check_aloud, copy_ruleset, set_terms
from games.models import Lobby, Ruleset
from games.social.actions import take_back
from games.social.crews.actions import cards, crew_limits, leaving
from games.social.crews.actions.cards import DISBANDED, OFFERED, REMOVED
from games.social.crews.actions.holding import as_member, as_owner, show_change
from games.social.crews.models import Crew
from games.social.crews.models.crew import new_code

FORMER_CODES_KEPT = 10


def rename(crew: Crew, owner: User, name: str) -> None:
    name = clean_name(name)
    with as_owner(crew, owner) as held:
        if name != held.crew.name:
            crew_limits.check_may_name(held.members[owner.pk])
            held.crew.name, held.crew.named_by = name, owner
            _save(held.crew, owner)
            cards.rename(held)


def change_terms(
    crew: Crew,
    owner: User,
    size: int,
    *,
    ruleset: Ruleset | None = None,
    house_rules: Mapping[str, Any] | None = None,
    turn_seconds: int | None = None,
    shake: bool | None = None,
) -> bool:
    """Returns False if the open table could not take them, and so keeps its own."""
    lobbies.check_size(size)
    with as_owner(crew, owner) as held:
        terms = held.crew.new_table()
        terms.size = size
        if ruleset:
            copy_ruleset(terms, ruleset)
        set_terms(terms, [], house_rules=house_rules, turn_seconds=turn_seconds, shake=shake)
        held.crew.take_terms(terms)
        _save(held.crew, owner)
        return held.table is None or _pass_terms_on(held.crew, held.table)


def change_link(crew: Crew, owner: User, seen: str) -> None:
    """`seen` is the code that the page showed, so that a second tap changes nothing."""
    with as_owner(crew, owner) as held:
        if held.crew.code == seen:
            held.crew.former_codes = [seen, *held.crew.former_codes][:FORMER_CODES_KEPT]
            held.crew.code = new_code()
            # Whoever has the old link may have the table's too.
            held.crew.tables.filter(lobby=held.table).update(admits=False)
            take_back(OFFERED, str(crew.pk))
            _save(held.crew, owner)


def remove_member(crew: Crew, owner: User, user_id: int) -> None:
    with as_owner(crew, owner) as held:
        if user_id == owner.pk:
            raise Refusal(_("To give up your own place, leave the crew."))
        if user_id in held.members:
            leaving.expel(held, user_id)
            cards.tell(held.crew, owner, [user_id], REMOVED)


def readmit(crew: Crew, owner: User, user_id: int) -> None:
    """They may join again, which is up to them."""
    with as_owner(crew, owner) as held:
        for user in held.crew.removed.filter(pk=user_id):
            held.crew.removed.remove(user)
            take_back(REMOVED, str(crew.pk), [user.pk])
            if held.table:
                with lobbies.changing(held.table) as table:
                    table.removed.remove(user)


def hand_on(crew: Crew, owner: User, user_id: int) -> None:
    with as_owner(crew, owner) as held:
        if (heir := held.members.get(user_id)) is None:
            raise NotFound(_("They are no longer in this crew."))
        if heir.is_guest:
            message = _("%(name)s is a guest, and needs an account to own a crew.")
            raise Conflict(message % {"name": heir.name}, "guest")
        if heir != owner and crew_limits.owns_most(heir):
            message = _("%(name)s owns %(most)d crews already.")
            raise TooMany(message % {"name": heir.name, "most": crew_limits.MAX_OWNED})
        held.crew.owner = heir
        _save(held.crew, owner)


def take_over(crew: Crew, user: User) -> None:
    """A crew with no owner goes to the first member with an account who asks."""
    with as_member(crew, user) as held:
        if held.crew.owner_id not in (None, user.pk):
            raise Conflict(_("This crew has an owner."), "owned")
        if held.crew.owner_id is None:
            crew_limits.check_may_own(held.members[user.pk])
            held.crew.owner = user
            _save(held.crew, user)


def disband(crew: Crew, owner: User) -> None:
    with as_owner(crew, owner) as held:
        cards.tell(held.crew, owner, held.members, DISBANDED)
        leaving.dissolve(held.crew)


def _save(crew: Crew, user: User) -> None:
    limits.spend(crew_limits.CHANGES, str(user.pk))
    crew.save()
    show_change(crew)


def _pass_terms_on(crew: Crew, table: Lobby) -> bool:
    if table.playing:
        return False
    with suppress(Refusal):  # The new rules are aloud, and a bot or a program has a seat.
        with lobbies.changing(table) as table:
            crew.give_terms(table)
            table.size = max(crew.size, table.members.count())
            check_aloud(table, table.members.all())
        return True
    return False
