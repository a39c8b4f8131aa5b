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


def most_declines(game: Game) -> int:
    """After so many, a player is not asked again. A live game's players may still be talking."""
    return 1 if game.clock.slow else 2


class Stance(StrEnum):
    AGREED = "agreed"
    UNDECIDED = "undecided"  # Only these are waited for.
    AWAY = "away"
    ELSEWHERE = "elsewhere"  # In the queue, or in another live game.
    DECLINED = "declined"
    WITHDREW = "withdrew"
    LEFT = "left"  # Has no seat in the lobby, and cannot get one again.


ASKED = (Stance.UNDECIDED, Stance.AWAY)
SAID_NO = (Stance.DECLINED, Stance.WITHDREW)


@dataclass(frozen=True)
class Player:
    """A person or a program who had a seat in the game."""

    user_id: int
    name: str
    seat: Seat
    member: Member | None
    answer: Answer | None
    whereabouts: Stance  # Their stance if they had given no answer.
    stance: Stance
    in_sight: bool  # False in the seconds between going and being marked as away.
    apart_from: frozenset[int]
    done: bool  # They have declined too often to be asked again.

    def unanswered(self) -> "Player":
        return replace(self, answer=None, stance=self.whereabouts, done=False)


@dataclass(frozen=True)
class Offer:
    game: Game
    players: tuple[Player, ...]  # In the order of their answers.
    next_game_id: str | None

    def player(self, user_id: int) -> Player:
        return next(player for player in self.players if player.user_id == user_id)

    def who(self, *stances: Stance) -> list[Player]:
        return [player for player in self.players if player.stance in stances]

    @property
    def agreed(self) -> list[Player]:
        return self.who(Stance.AGREED)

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
        everyone = len(agreed) >= self.needed and not counted.who(Stance.UNDECIDED)
        return everyone and all(player.in_sight for player in agreed)

    def possible_for(self, user_id: int) -> bool:
        """Whether anyone is left who might still play them."""
        out = self.seen_by(user_id).who(Stance.LEFT, *SAID_NO)
        return len(self.players) - sum(one.user_id != user_id for one in out) >= self.needed

    def nobody_to_ask(self, user_id: int) -> bool:
        """Whether every other player has left, or is not to be asked again."""
        others = [one for one in self.seen_by(user_id).players if one.user_id != user_id]
        return 1 + sum(bool(one.member) and not one.done for one in others) < self.needed

    def counted(self) -> "Offer":
        """Of two people whom a block keeps apart, the second to agree seems not to have."""
        kept: set[int] = set()
        players = []
        for player in self.players:
            if player.stance == Stance.AGREED and player.apart_from & kept:
                player = player.unanswered()
            elif player.stance == Stance.AGREED:
                kept.add(player.user_id)
            players.append(player)
        return replace(self, players=tuple(players))

    def seen_by(self, user_id: int) -> "Offer":
        """Someone who is kept apart from them never seems to answer."""
        players = []
        for player in self.counted().players:
            if player.user_id == user_id:
                player = self.player(user_id)  # Their own answer shows, counted or not.
            elif user_id in player.apart_from:
                player = player.unanswered()
            players.append(player)
        return replace(self, players=tuple(players))
