from django.db import transaction
from django.utils.translation import gettext as _

from accounts.locking import lock_account
from accounts.models import User
from accounts.refusals import Conflict, Forbidden, NotFound
from games.actions.lobbies import new_lobby
from games.actions.lobby_limits import check_may_open
from games.actions.starting import open_and_deal
from games.models import Kind, Lobby, Member
from games.training.ladder.selectors.climbs import climb_of
from games.training.ladder.selectors.duels import running_duel
from games.training.ladder.terms import ladder_ruleset


@transaction.atomic
def start_duel(user: User, level: str) -> Lobby:
    """A person has one at a time. Asking again for the one that is running gives its lobby.

    The lobby has no host, so nobody can pause the game, change its terms or seat a stand-in.
    """
    lock_account(user)
    # Read first: if it ends in between, the climb that is read next has its result.
    running = running_duel(user.pk)
    opponent = climb_of(user.pk).opponent(level)
    if opponent is None:
        raise NotFound(_("The ladder has no such opponent."))
    if not opponent.open:
        raise Forbidden(_("That rung is still closed. Beat the opponent below first."), "closed")
    if running and running.level == level:
        return running.lobby
    if running:
        raise Conflict(_("Finish your ladder game, or resign it, first."), "already_started")
    lobby = new_lobby(ladder_ruleset(), kind=Kind.LADDER, size=2, private=True)
    check_may_open(user, lobby)
    members = [Member(user=user), Member(bot=level)]
    # The two open in turn, as the bots did when their ratings were measured.
    return open_and_deal(lobby, members[::-1] if opponent.played % 2 else members)
