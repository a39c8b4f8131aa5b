"""Where each player stands on a rematch, and what follows from that. Nothing is read or saved."""

from dataclasses import dataclass, replace
from datetime import timedelta
from enum import StrEnum

from games.models import Game, Member, Seat
from games.social.rematches.models import Answer

LIVE_OFFER_LASTS = timedelta(minutes=2)
SLOW_OFFER_LASTS = timedelta(days=3)


def lifetime(game: Game) -> timedelta:
    return SLOW_OFFER_LASTS if game.clock.slow else LIVE_OFFER_LASTS


class Standing(StrEnum):
    AGREED = "agreed"
    UNDECIDED = "undecided"  # Only these are waited for.
    AWAY = "away"
    ELSEWHERE = "elsewhere"  # In the queue, or in another quick match.
    DECLINED = "declined"
    WITHDREW = "withdrew"
    LEFT = "left"  # Has no seat in the lobby, and cannot get one again.


ASKED = (Standing.UNDECIDED, Standing.AWAY)
SAID_NO = (Standing.DECLINED, Standing.WITHDREW)


@dataclass(frozen=True)
class Player:
    """A person or a program who had a seat in the game."""

    user_id: int
    name: str
    seat: Seat
    member: Member | None
    answer: Answer | None
    whereabouts: Standing  # Their standing if they had given no answer.
    standing: Standing
    in_sight: bool  # False in the seconds between going and being marked as away.
    apart_from: frozenset[int]

    def unanswered(self) -> "Player":
        return replace(self, answer=None, standing=self.whereabouts)


@dataclass(frozen=True)
class Offer:
    game: Game
    players: tuple[Player, ...]  # In the order of their answers.
    next_game_id: str | None

    def player(self, user_id: int) -> Player:
        return next(player for player in self.players if player.user_id == user_id)

    def who(self, *standings: Standing) -> list[Player]:
        return [player for player in self.players if player.standing in standings]

    @property
    def agreed(self) -> list[Player]:
        return self.who(Standing.AGREED)

    @property
    def needed(self) -> int:
        """Two, unless one person played only bots."""
        return min(2, len(self.players))

    @property
    def too_few(self) -> bool:
        """Too few still have a seat in the lobby for there ever to be a rematch."""
        return sum(player.member is not None for player in self.players) < self.needed

    @property
    def ready(self) -> bool:
        agreed = (counted := self.counted()).agreed
        everyone = len(agreed) >= self.needed and not counted.who(Standing.UNDECIDED)
        return everyone and all(player.in_sight for player in agreed)

    def possible_for(self, user_id: int) -> bool:
        """Whether anyone is left who might still play them."""
        out = self.seen_by(user_id).who(Standing.LEFT, *SAID_NO)
        return len(self.players) - sum(one.user_id != user_id for one in out) >= self.needed

    def counted(self) -> "Offer":
        """Of two people whom a block keeps apart, the second to agree seems not to have."""
        kept: set[int] = set()
        players = []
        for player in self.players:
            if player.standing == Standing.AGREED and player.apart_from & kept:
                player = player.unanswered()
            elif player.standing == Standing.AGREED:
                kept.add(player.user_id)
            players.append(player)
        return replace(self, players=tuple(players))

    def seen_by(self, user_id: int) -> "Offer":
        """Someone who is kept apart from them never seems to answer."""
        you = self.player(user_id)
        players = [
            you
            if one.user_id == user_id
            else one.unanswered()
            if user_id in one.apart_from
            else one
            for one in self.counted().players
        ]
        return replace(self, players=tuple(players))
