"""Rounds for the network to learn from, and the regrets sampled from them.

One seat is the Captain. The others are sparring partners, whom it learns to punish, or hunters, who
learn to punish it. The network plays the hunters too, and is told which part it has.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from games.bots.captain.charts import Array, Charts
from games.bots.captain.network import Network, Verdict, hedge
from games.bots.captain.reading import read_table
from games.bots.captain.rounds import EACH_FACE, EXACT, LIAR, RUNGS, Rounds
from games.bots.captain.sight import Sight, counts, look
from games.bots.captain.sparring import HABITS, spar
from games.engine import MAX_PLAYERS

SEATS = np.arange(MAX_PLAYERS)
EXPLORING = 0.06
# The share of rounds against sparring partners. More of them wins more from ordinary players, and
# leaves more to a hunter, so duels get few unless short rounds leave little room for skill.
SPARRING = 0.65
SPARRING_IN_LONG_DUELS = 0.3
HINDSIGHT = 0.6  # How far a move is judged by the round's outcome, not the next turn's value.
ANCHOR = 0.2  # The pull to the average strategy. Without it, bluffs and calls chase each other.
STRAGGLERS = 0.01  # This share of rounds is cut short: a turn costs the same for a few as for all.


class Turn(NamedTuple):
    """One decision in each round where a learner is on turn."""

    round: Array
    seat: Array
    sight: Sight
    verdict: Verdict
    move: Array


def play_rounds(
    network: Network, charts: Charts, size: int, rng: np.random.Generator
) -> tuple[list[Turn], Array]:
    """The turns of `size` fresh rounds, and what each seat gained: NaN if it was cut short."""
    table = rng.integers(len(charts.players), size=size)
    rounds = Rounds.start(charts, table, rng.integers(charts.players[table]))
    hands = deal(charts, table, rng)
    captain = rng.integers(charts.players[table])
    long_duel = (charts.players == 2) & ~charts.short_rounds
    hunted = rng.random(size) > np.where(long_duel, SPARRING_IN_LONG_DUELS, SPARRING)[table]
    habits = rng.random((size, HABITS))
    going, turns, gains = np.arange(size), [], np.full((size, MAX_PLAYERS), np.nan, np.float32)
    while len(going) > STRAGGLERS * size:
        hand, rival = hands[going, rounds.turn], captain[going] != rounds.turn
        learns = hunted[going] | ~rival
        move, quantity = np.zeros((2, len(going)), int)
        read = read_table(rounds)
        if learns.any():
            sight = look(rounds.only(learns), hand[learns], read[learns], hunting=rival[learns])
            verdict = network.judge(sight)
            move[learns] = drawn = _explore(verdict, sight, rng)
            quantity[learns] = sight.rungs[np.arange(len(drawn)), drawn % LIAR]
            turns.append(Turn(going[learns], rounds.turn[learns], sight, verdict, drawn))
        if (spars := ~learns).any():
            partners = (rounds.only(spars), hand[spars], read[spars], habits[going[spars]])
            move[spars], quantity[spars] = spar(*partners, rng)
        if (called := move >= LIAR).any():
            ended = going[called]
            gains[ended] = settle(rounds.only(called), hands[ended], move[called] == EXACT)
            rounds, going = rounds.only(~called), going[~called]
        rounds.bid(quantity[~called], move[~called] // RUNGS)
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


def gradients(
    network: Network, average: Network, turns: list[Turn], gains: Array, temperature: float
) -> Iterator[list[Array]]:
    """Towards the regrets that these rounds show."""
    outcomes = gains.copy()
    for turn in reversed(turns):
        each, verdict = np.arange(len(turn.move)), turn.verdict
        shares = hedge(verdict.regrets, turn.sight.allowed)
        sampled = outcomes[turn.round, turn.seat] - verdict.value
        strayed = verdict.regrets - average.judge(turn.sight).regrets
        expected = temperature * verdict.regrets + ANCHOR * strayed
        held = expected[each, turn.move] - (shares * expected).sum(1)
        surprise = np.nan_to_num(sampled - held)
        outcomes[turn.round, turn.seat] = verdict.value + HINDSIGHT * surprise
        # Regrets are relative to the strategy, so what one move gains the others give up.
        direction = -shares
        direction[each, turn.move] += 1
        yield network.gradient(turn.sight, verdict, direction * surprise[:, None], 2 * surprise)
