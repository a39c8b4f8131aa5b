"""A quiet site's queue, second by second, as people come, read, ask for bots and cancel."""

import random
from collections import Counter

from django.db.models import Count
from django.utils import timezone

from games.actions import matchmaking, matchmaking_reading
from games.actions.matchmaking_policy import LONGEST_WAIT_SECONDS
from games.models import Seat, Ticket
from games.models.ticket import HURRIED_READING_TIME
from games.selectors.queue import crowds

PEOPLE = 24


def out_of_time(ticket):
    return ticket.seconds_waited >= LONGEST_WAIT_SECONDS


class Evening:
    """Nobody names a size, so any table can grow to four or spare one of three."""

    def __init__(self, rng, person, rulesets):
        self.rng, self.person, self.rulesets = rng, person, rulesets
        self.asked, self.shown, self.told, self.seen = {}, {}, {}, Counter()

    def waiting(self):
        return list(Ticket.objects.waiting().select_related("user", "ruleset").order_by("pk"))

    def arrive(self):
        user = self.person(f"sailor {len(self.asked)}")
        slug = self.asked[user] = self.rng.choice([None, None, None, "pirate", "dudo", "stars"])
        matchmaking.join_queue(user, slug and self.rulesets[slug])

    def act(self, ticket):
        if ticket.shows_rules:
            matchmaking_reading.start_reading(ticket)
            if self.shown.get(ticket.user, ticket.ruleset) != ticket.ruleset:
                self.seen["other rules"] += 1
            self.shown[ticket.user] = ticket.ruleset
        whim = self.rng.random()
        if whim < 0.015:
            assert matchmaking.leave_queue(ticket.user) is None
            self.told[ticket.user] = None
        elif whim < 0.02:
            matchmaking.play_bots_now(ticket.user, "deckhand")
        elif whim < 0.06:
            matchmaking_reading.finish_reading(ticket.user)

    def match(self):
        before = self.waiting()
        hopeful = [ticket for ticket in before if not ticket.bot]
        assert sum(crowd.people for crowd in crowds(None)) == len(hopeful)
        matchmaking.make_matches()
        after = {one.user: one for one in Ticket.objects.select_related("user", "game")}
        for ticket in before:
            if game := after[ticket.user].game:
                self.check_seat(ticket, game)
                if not ticket.bot and game.seats.exclude(bot="").exists():
                    self.check_bots(ticket, [after[one.user] for one in hopeful if one != ticket])
            else:
                self.check_wait(after[ticket.user], after.values())

    def check_seat(self, ticket, game):
        self.told[ticket.user] = game.pk
        assert not ticket.is_reading
        assert game.ruleset_slug == (self.asked[ticket.user] or self.shown[ticket.user].slug)

    def check_bots(self, ticket, others):
        self.seen["bots"] += 1
        if out_of_time(ticket):
            return
        for other in others:
            could_meet = (
                ticket.any_game
                or other.ruleset_id == ticket.ruleset_id
                or (other.any_game and not out_of_time(other))
            )
            # A pair who have a game of their own are not parted, or somebody else would get bots.
            alike = [one for one in others if one.ruleset_id == other.ruleset_id]
            fixed = [one for one in alike if not one.any_game or out_of_time(one)]
            own_game = len(alike) == 2 and fixed and other.ruleset_id != ticket.ruleset_id
            assert not could_meet or (own_game and not ticket.any_game), (ticket, other)

    def check_wait(self, ticket, everyone):
        if out_of_time(ticket):
            assert ticket.is_reading
            assert ticket.seconds_waited <= LONGEST_WAIT_SECONDS + HURRIED_READING_TIME.seconds
        if ticket.held:
            self.seen["held"] += 1
            table = [one for one in everyone if one.held and one.ruleset_id == ticket.ruleset_id]
            assert len(table) > 1
            assert any(one.is_reading for one in table)


def test_nobody_is_left_out_kept_too_long_or_dealt_in_unread(frozen, person, rulesets):
    evening = Evening(random.Random(0), person, rulesets)
    while (waiting := evening.waiting()) or len(evening.asked) < PEOPLE:
        frozen.shift(1)
        Ticket.objects.update(seen_at=timezone.now())
        if len(evening.asked) < PEOPLE and (not waiting or evening.rng.random() < 0.08):
            evening.arrive()
        for ticket in evening.waiting():
            evening.act(ticket)
        evening.match()
    seats = Seat.objects.exclude(user=None)
    assert not seats.values("user").annotate(games=Count("pk")).filter(games__gt=1)
    assert not seats.filter(user__in=[user for user, game in evening.told.items() if not game])
    assert evening.seen.keys() == {"bots", "held", "other rules"}
