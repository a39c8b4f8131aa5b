"""A game that is over, and what its players do next."""

from django.utils import timezone

from accounts.models import User
from games.actions import liveness, presence
from games.models import Pulse
from games.selectors.names import names_of
from games.social.models import Knock
from games.social.rematches.actions import answers, settling
from games.social.rematches.rendering import panel_context
from games.social.rematches.selectors.offers import load_offer
from tests.playing import Playing


def user_of(who):
    return User.objects.named(who).get() if isinstance(who, str) else who


class Ended(Playing):
    def finish(self, winner=None):
        """Everyone else resigns, in the order of their seats."""
        names = self.names
        for seat, name in enumerate(names):
            if name != (winner or min(names)):
                self.move("leave", seat)
        return self

    @property
    def names(self):
        return list(names_of(self.game.seats.all()))

    def agree(self, *people):
        for who in people:
            answers.agree(self.game, user_of(who))
        return self

    def decline(self, who):
        answers.decline(self.game, user_of(who))
        return self

    @property
    def rematch(self):
        game_id = load_offer(self.game).next_game_id
        return game_id and Ended(game_id)

    def again(self):
        return self.agree(*(seat.user for seat in self.game.seats.exclude(user=None))).rematch

    def panel(self, who):
        return panel_context(load_offer(self.game), user_of(who).pk)

    def news(self, who):
        return self.panel(who)["news"]

    @property
    def knocked(self):
        """Who has a card, and from whom."""
        knocks = Knock.objects.showing().filter(kind="rematch", about=self.id)
        return {knock.user.name: knock.sender.name for knock in knocks}

    def wait(self, clock, seconds, *present):
        """Time passes, with the site working and these people's pages open."""
        clock.shift(seconds)
        liveness.stamp_web(None)
        Pulse.objects.get_or_create(name=Pulse.SWEEP, defaults={"at": timezone.now()})
        Pulse.objects.update(at=timezone.now())
        here = self.lobby.members.filter(user__in=[user_of(who) for who in present])
        presence.stamp_members(list(here.values_list("pk", flat=True)))
        presence.review_presence()
        settling.review_offers()
        return self
