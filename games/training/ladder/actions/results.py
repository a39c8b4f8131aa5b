"""How a ladder game moves the rating against bots."""

from django.utils import timezone

from accounts.locking import lock_rows
from games.actions.ratings import MODEL
from games.bots.rungs import RUNGS
from games.engine import Table
from games.models.kinds import TRAITS
from games.models.rating import mu_of
from games.training.ladder.models import Climber, Duel

# The ordinary first rating is the Bosun's, from which a beginner's could only fall.
FIRST_RATING = min(rung.rating for rung in RUNGS.values())


def record_duel(table: Table) -> None:
    """Call it in the transaction that ends the game. One that was called off leaves no trace."""
    if not (TRAITS[table.kind].on_ladder and table.state.over):
        return
    [(seat, user_id)] = [(n, who.user_id) for n, who in enumerate(table.controllers) if who.user_id]
    level, won = table.controllers[1 - seat].bot, table.state.places[seat] == 1
    duel = Duel(game_id=table.id, level=level, won=won, ended_at=timezone.now())
    climber = lock_climber(user_id)
    rate(climber, duel)
    climber.save()
    duel.save(force_insert=True)


def lock_climber(user_id: int) -> Climber:
    """It stands for the user's own row, which may not be locked after a game's."""
    newcomer = Climber(user_id=user_id, mu=mu_of(FIRST_RATING))
    Climber.objects.bulk_create([newcomer], ignore_conflicts=True)
    return lock_rows(Climber.objects.filter(pk=user_id))[0]


def rate(climber: Climber, duel: Duel) -> None:
    """Makes the duel this climber's latest, and saves neither. A bot's rating is in no doubt."""
    person = MODEL.rating(climber.mu, climber.sigma)
    bot = MODEL.rating(mu_of(RUNGS[duel.level].rating), 0)
    [[after], _bot] = MODEL.rate([[person], [bot]], ranks=[1, 2] if duel.won else [2, 1])
    before = climber.points
    climber.mu, climber.sigma, climber.games = after.mu, after.sigma, climber.games + 1
    duel.climber, duel.number = climber, climber.games
    duel.rating, duel.rating_change = climber.points, climber.points - before
