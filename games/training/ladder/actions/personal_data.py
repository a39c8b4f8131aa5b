"""What becomes of a climb when its account changes."""

from accounts.models import User
from games.training.ladder.actions.results import lock_climber, rate
from games.training.ladder.models import Climber, Duel


def hand_over(guest: User, user: User) -> None:
    """The guest's duels are rated again, as if the account had played them after its own."""
    if duels := list(Duel.objects.filter(climber=guest.pk).order_by("number")):
        climber = lock_climber(user.pk)
        for duel in duels:
            rate(climber, duel)
        climber.save()
        fields = ["climber", "number", "rating", "rating_change"]
        Duel.objects.bulk_update(duels, fields, batch_size=500)
    erase(guest)


def erase(user: User) -> None:
    Climber.objects.filter(user=user).delete()
