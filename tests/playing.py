"""Plays a stored game through the real actions."""

import random
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import time_machine
from django.db import connection

from accounts.refusals import Refusal
from games.actions import aloud, clock, play
from games.engine import Rules, apply, new_game, read_entry, view
from games.engine.aloud import SpokenCall
from games.engine.packing import pack
from games.models import Due, Game
from games.selectors.tables import load_table


class Playing:
    def __init__(self, game_id):
        self.id = game_id

    @property
    def table(self):
        return load_table(self.id)

    @property
    def game(self):
        return Game.objects.get(pk=self.id)

    @property
    def lobby(self):
        return self.game.lobby

    @property
    def log(self):
        return self.game.moves.entries()

    def user_id(self, seat):
        return self.table.controllers[seat].user_id

    def view(self, seat=None):
        return view(self.table, seat)

    def move(self, type, seat=None, **fields):
        """For the seat on turn, unless another is given."""
        table = self.table
        seat = table.turn if seat is None else seat
        move = {"type": type, "seat": seat, **fields}
        play.make_move(self.id, table.controllers[seat].user_id, move, table.version)
        return self

    def bid(self, quantity, face):
        return self.move("bid", quantity=quantity, face=face)

    def enter(self, bidder, quantity, face, caller, *, by=None, **more):
        """Enters a call that was made aloud: on the caller's phone, or else on that of `by`."""
        call = SpokenCall(bidder, quantity, face, caller, **more)
        user_id = self.user_id(caller if by is None else by)
        aloud.enter_call(self.id, user_id, call, self.table.version)
        return self

    def confirm(self, by=None):
        table = self.table
        user_id = self.user_id(table.spoken_call.confirmers[0] if by is None else by)
        aloud.confirm_call(self.id, user_id, table.version)
        return self

    def lose_round(self):
        """The opener makes the highest bid, which is all but surely false, and is called."""
        bids = [m for m in self.view(self.table.turn)["you"]["moves"] if m["type"] == "bid"]
        return self.move(**bids[-1]).move("liar")

    def lose_every_round(self):
        """To the end of the game. If the winner opens, the players take it in turns to lose."""
        while not self.lose_round().table.over:
            self.meet_deadline()
        return self

    def meet_deadline(self):
        """Does at once whatever is due next: the end of a reveal, a bot's move, or a timeout."""
        table = self.table
        with time_machine.travel(table.deadline, tick=False):
            if table.due == Due.TIMEOUT:
                clock.time_out(self.id, table.deadline)
            else:
                (clock.play_bot if table.due == Due.BOT else clock.end_reveal)(self.id)
        return self

    def play_out(self, rng=None):
        """People make small raises and calls at random until the game is over."""
        rng = rng or random.Random(0)
        while not (table := self.table).over:
            if table.due in (Due.BOT, Due.NEXT_ROUND):
                self.meet_deadline()
            elif table.phase == "reveal":
                play.say_ready(self.id, self.user_id(table.seats_of_people()[0]))
            elif table.phase == "bidding" and table.state.rules.aloud:
                bidder, caller = rng.sample(table.state.seats_in, 2)
                self.enter(bidder, *rng.choice(table.state.legal_bids(bidder)), caller).confirm()
            else:
                moves = self.view(table.turn)["you"]["moves"]
                calls = [move for move in moves if move["type"] != "bid"]
                self.move(**rng.choice(moves[:3] + calls))
        return self

    def assert_log_gives_state(self):
        game = self.game
        state = new_game(Rules.from_dict(game.settings), game.seats.count())
        for entry in self.log:
            state = apply(state, read_entry(entry))
        assert pack(state) == game.state
        assert [move.number for move in game.moves.all()] == list(range(game.log_length))


def race(*calls):
    """Runs each call on its own thread at one instant. Gives its result, or its Refusal."""
    start = Barrier(len(calls))

    def run(call):
        start.wait()
        try:
            return call()
        except Refusal as refusal:
            return refusal
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))
