"""Plays a stored game through the real actions."""

import random
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import time_machine
from django.db import connection

from accounts.refusals import Refusal
from games.actions import clock, play
from games.engine import Rules, apply, new_game, read_entry, view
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
        return [move.as_entry() for move in self.game.moves.all()]

    def user_id(self, seat):
        return self.table.controllers[seat].user_id

    def view(self, seat=None):
        return view(self.table, seat)

    def move(self, type, seat=None, **fields):
        """For the seat on turn, unless another is given."""
        table = self.table
        user_id = table.controllers[table.turn if seat is None else seat].user_id
        play.make_move(self.id, user_id, {"type": type, **fields}, table.version)
        return self

    def bid(self, quantity, face):
        return self.move("bid", quantity=quantity, face=face)

    def lose_round(self):
        """The opener makes the highest bid, which is all but surely false, and is called."""
        bids = [m for m in self.view(self.table.turn)["you"]["moves"] if m["type"] == "bid"]
        return self.move(**bids[-1]).move("liar")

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
