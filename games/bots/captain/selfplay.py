"""Rounds that the network plays against itself, and the regrets sampled from them."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from games.bots.captain.charts import FACES, Array, Charts
from games.bots.captain.network import Network, Verdict, hedge
from games.bots.captain.rounds import EACH_FACE, EXACT, LIAR, RUNGS, Rounds
from games.bots.captain.sight import Sight, counts, look
from games.engine import MAX_PLAYERS

SEATS = np.arange(MAX_PLAYERS)
EXPLORING = 0.06
CANDID_TABLES = 0.3  # Where one learner sits among players who just bid what they hold.


class Turn(NamedTuple):
    """One decision in each round that is still going."""

    round: Array
    seat: Array
    learning: Array
    sight: Sight
    verdict: Verdict
    shares: Array
    move: Array


def play_rounds(
    network: Network, charts: Charts, size: int, rng: np.random.Generator
) -> tuple[list[Turn], Array]:
    """Every turn of `size` fresh rounds, and what each seat gained by each round."""
    table = rng.integers(len(charts.players), size=size)
    rounds = Rounds.start(charts, table, rng.integers(charts.players[table]))
    hands = deal(charts, table, rng)
    learner = rng.integers(charts.players[table])
    candid = (rng.random((size, 1)) < CANDID_TABLES) & (learner[:, None] != SEATS)
    habits = rng.random((size, 3))
    going, turns, gains = np.arange(size), [], np.zeros((size, MAX_PLAYERS), np.float32)
    while len(going):
        sight = look(rounds, hands[going, rounds.turn])
        verdict = network.judge(sight)
        shares = hedge(verdict.regrets, sight.allowed)
        learning = ~candid[going, rounds.turn]
        move = np.where(learning, _explore(verdict, sight, rng), _candid(sight, habits[going], rng))
        turns.append(Turn(going, rounds.turn, learning, sight, verdict, shares, move))
        called = move >= LIAR
        if called.any():
            ended = going[called]
            gains[ended] = settle(rounds.only(called), hands[ended], move[called] == EXACT)
            rounds, going = rounds.only(~called), going[~called]
        rounds.bid(sight.rungs[~called, move[~called]], move[~called] // RUNGS)
    return turns, gains


def deal(charts: Charts, table: Array, rng: np.random.Generator) -> Array:
    """[round, seat, face]: how many dice show it."""
    faces = charts.faces[table, None, None]
    return rng.multinomial(charts.dice[table], (faces > EACH_FACE) / faces)


def settle(rounds: Rounds, hands: Array, exact: Array) -> Array:
    """What a call gains each seat: its change in dice, less the mean change of the others.

    Shedding needs no case of its own: there too the loser falls a die behind everyone else.
    """
    charts, table = rounds.charts, rounds.table
    counted = counts(rounds, hands.swapaxes(0, 1)).sum(0)
    over = (counted[np.arange(len(table)), rounds.face] - rounds.quantity)[:, None]
    caller, bidder = (rounds.seat(on)[:, None] == SEATS for on in (0, -1))
    loser = np.where(over < 0, bidder, caller)
    by_difference = np.where(over == 0, ~bidder, loser * abs(over))
    liar = np.where(charts.by_difference[table, None], by_difference, loser)
    spot_on = np.where(charts.regain[table, None], -1 * caller, ~caller)
    lost = np.where(exact[:, None], np.where(over == 0, spot_on, caller), liar)
    dice, players = charts.dice[table], charts.players[table, None]
    change = (dice - lost).clip(0, charts.most_dice[table, None]) - dice
    gains: Array = change - (change.sum(1, keepdims=True) - change) / (players - 1)
    return gains


def _explore(verdict: Verdict, sight: Sight, rng: np.random.Generator) -> Array:
    """A draw from the strategy, or now and then from a flatter one, so no move is forgotten."""
    size = len(sight.face)
    heat = np.where(rng.random((size, 1)) < EXPLORING, 4, 1)
    shares = hedge(verdict.regrets / heat, sight.allowed).cumsum(1)
    move: Array = (shares < (1 - rng.random((size, 1))) * shares[:, -1:]).sum(1)
    return move


def _candid(sight: Sight, habits: Array, rng: np.random.Generator) -> Array:
    """The likeliest claim, give or take a round's habits: boldness, care and credulity."""
    bold, careless, credulous = 2 * habits.T[..., None] - 1
    worth = np.zeros(sight.allowed.shape)
    noise = rng.random((len(habits), LIAR)) * 0.3 * careless.clip(0) ** 3
    height = sight.rungs * FACES + np.arange(LIAR) // RUNGS
    worth[:, :LIAR] = sight.chances[:, :LIAR] + noise + np.sign(bold - 0.4) * 1e-6 * height
    worth[:, LIAR:EXACT] = 1 - sight.chances[:, LIAR:] - 0.2 * credulous.clip(0)
    worth[:, EXACT] = -1
    move: Array = np.where(sight.allowed, worth, -np.inf).argmax(1)
    return move


def gradients(
    network: Network, turns: list[Turn], gains: Array, temperature: float
) -> Iterator[list[Array]]:
    """Towards the regrets that these rounds show."""
    for turn in turns:
        each, verdict = np.arange(len(turn.move)), turn.verdict
        sampled = gains[turn.round, turn.seat] - verdict.value
        held = verdict.regrets[each, turn.move] - (turn.shares * verdict.regrets).sum(1)
        surprise = (sampled - temperature * held) * turn.learning
        # Regrets are relative to the strategy, so what one move gains the others give up.
        direction = -turn.shares
        direction[each, turn.move] += 1
        yield network.gradient(turn.sight, verdict, direction * surprise[:, None], 2 * surprise)
