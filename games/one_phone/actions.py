"""What the owner of the phone does: seat people by name, and see them off."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.names import clean_name, name_key
from accounts.refusals import Conflict, NotFound, Refusal
from games.actions import lobbies, play, refereeing, starting, terms
from games.actions.access import access_table
from games.actions.hosting import hosting, read_level
from games.actions.lobby_limits import check_may_open
from games.engine import MAX_PLAYERS, MIN_PLAYERS
from games.models import Kind, Lobby, Member, Ruleset
from games.one_phone.selectors import last_portraits


class Player(NamedTuple):
    """A person's name, or a bot's level."""

    name: str = ""
    bot: str = ""


@transaction.atomic
def open_table(
    owner: User, players: Sequence[Player], ruleset: Ruleset, house_rules: Mapping[str, Any]
) -> Lobby:
    """Starts a game with these players, the first of whom opens."""
    members = _members(owner, players)
    lobby = lobbies.new_lobby(
        ruleset, kind=Kind.ONE_PHONE, size=len(members), host=owner, private=True
    )
    terms.set_terms(lobby, members, house_rules=house_rules, turn_seconds=None, shake=None)
    check_may_open(owner, lobby)
    _recall_portraits(owner, members)
    return starting.open_and_deal(lobby, members)


def start_next_game(
    lobby: Lobby,
    owner: User,
    players: Sequence[Player],
    ruleset: Ruleset | None,
    house_rules: Mapping[str, Any],
) -> Lobby:
    """With other players or rules, and the same tally. No `ruleset` keeps the lobby's own."""
    members = _members(owner, players)
    with hosting(lobby, owner) as lobby:
        _check_one_phone(lobby)
        if lobby.playing:
            raise Conflict(_("People can join once this game is over."), "already_started")
        if ruleset:
            terms.copy_ruleset(lobby, ruleset)
        terms.set_terms(lobby, members, house_rules=house_rules, turn_seconds=None, shake=None)
        _recall_portraits(owner, members, lobby.members.all())
        lobby.members.all().delete()
        lobby.size = len(members)
        starting.open_and_deal(lobby, members)
    return lobby


def drop_out(lobby: Lobby, owner: User, seat: int) -> Lobby:
    """Someone resigns, and is left out of the next game too."""
    with hosting(lobby, owner) as lobby:
        _check_one_phone(lobby)
        assert lobby.game_id
        if seat in access_table(lobby.game_id).state.left:
            raise Conflict(_("They have already dropped out."), "dropped_out")
        table = play.make_move(lobby.game_id, owner.pk, {"type": "leave", "seat": seat}, None)
        people = lobby.members.filter(user=owner)
        if people.count() > 1:  # The last of them keeps the lobby open.
            people.filter(name=table.controllers[seat].name).delete()
    return lobby


def stop_game(lobby: Lobby, owner: User) -> Lobby:
    with hosting(lobby, owner) as lobby:
        _check_one_phone(lobby)
        assert lobby.game_id
        refereeing.call_off(lobby.game_id)
    return lobby


def check_name_free(name: str, others: Sequence[str]) -> None:
    if name_key(name) in map(name_key, others):
        message = _("Two players are called “%(name)s”. Give one of them an initial.")
        raise Refusal(message % {"name": name}, "name_taken")


def _members(owner: User, players: Sequence[Player]) -> list[Member]:
    members = [
        Member(bot=read_level(bot)) if bot else Member(user=owner, name=clean_name(name))
        for name, bot in players
    ]
    names = [member.name for member in members if member.name]
    if not names or not MIN_PLAYERS <= len(members) <= MAX_PLAYERS:
        message = _("A game needs %(least)d to %(most)d players, and not only bots.")
        raise Refusal(message % {"least": MIN_PLAYERS, "most": MAX_PLAYERS}, "too_few")
    for number, name in enumerate(names):
        check_name_free(name, names[:number])
    return members


def _recall_portraits(owner: User, members: list[Member], before: Iterable[Member] = ()) -> None:
    """People are known by name. Those who were just at the table come before one who returns."""
    seated = {name_key(member.name): member.portrait for member in before if member.name}
    earlier = {name_key(owner.name): owner.portrait} | last_portraits(owner)
    for member in members:
        member.portrait = seated.get(name_key(member.name), "")
    kept = {member.portrait for member in members}
    for member in members:
        portrait = earlier.get(name_key(member.name), "")
        if not member.portrait and portrait not in kept:
            member.portrait = portrait


def _check_one_phone(lobby: Lobby) -> None:
    if not lobby.traits.one_phone:
        raise NotFound(_("That table does not play on one phone."))
