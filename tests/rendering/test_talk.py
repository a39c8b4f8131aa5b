from dataclasses import replace

import pytest

from games.bots import LEVELS
from games.engine import PRESETS, Controller, Table, apply, new_game, read_entry, view
from games.rendering.talk import NO_BOTS, ROUNDS_APART, greeting, talk_regions
from games.rendering.voices import VOICES

ANNE, JACK = Controller("Anne", 1), Controller("Jack", 2)
COOK, GUNNER = Controller("Cook", bot="cook"), Controller("Gunner", bot="gunner")
IDS = [f"game{number}" for number in range(30)]


def seated(*controllers, ruleset="pirate", dice=5):
    rules = replace(PRESETS[ruleset].rules, dice=dice)
    return Table(new_game(rules, len(controllers)), controllers, id="game")


def after(table, phase="bidding", **entry):
    state = apply(table.state, read_entry(entry))
    last_move = {"by": "player", **entry} if "seat" in entry else None
    return replace(table, state=state, phase="over" if state.over else phase, last_move=last_move)


def rolled(table, face=2):
    return after(table, type="roll", hands=[[face] * held for held in table.state.dice])


def bid(table, quantity=1, face=5):
    return after(table, type="bid", seat=table.turn, quantity=quantity, face=face)


def called(table, *, true=False):
    """A round in which the opener bids, and the next player calls."""
    table = bid(rolled(table, 5 if true else 2))
    return after(table, "reveal", type="liar", seat=table.turn)


def talk(table):
    return talk_regions(table, view(table, None))


def heard(table):
    """Every seat and line that this position can bring, whatever the game's id."""
    said = (talk(replace(table, id=id))["table_talk"].context for id in IDS)
    return {(one["seat"], one["line"]) for one in said if one}


def lines(seat, level, occasion):
    return {(seat, line) for line in getattr(VOICES[level], occasion)}


def test_every_bot_has_lines_of_its_own_for_every_occasion():
    assert list(VOICES) == list(LEVELS)
    assert all(all(voice) for voice in VOICES.values())
    said = [line for voice in VOICES.values() for occasion in voice for line in occasion]
    assert len(set(said)) == len(said)
    assert max(map(len, said)) <= 40  # A phone has little room.
    assert greeting("cook") in VOICES["cook"].greetings


def test_a_bot_greets_until_the_bidding_is_under_way():
    table = rolled(seated(ANNE, COOK))
    assert heard(table) == lines(1, "cook", "greetings")
    assert talk(bid(table)) == talk(table)
    assert not heard(bid(bid(bid(table), 2), 3))


@pytest.mark.parametrize("rounds", range(ROUNDS_APART + 1))
def test_before_a_call_the_talk_is_the_same_whatever_the_dice(rounds):
    table = seated(COOK, ANNE)
    for _ in range(rounds):
        table = called(table)
    for id in IDS:
        honest, bluffing = (rolled(replace(table, id=id), face) for face in (5, 2))
        assert talk(honest) == talk(bluffing)
        assert talk(bid(honest)) == talk(bid(bluffing))


@pytest.mark.parametrize("ruleset", ["pirate", "snyd"])
def test_only_a_bot_with_a_part_in_a_call_speaks_of_it(ruleset):
    table = seated(ANNE, COOK, GUNNER, ruleset=ruleset)
    assert {line for line in heard(called(table)) if line[0] == 1} == lines(1, "cook", "round_won")
    assert lines(1, "cook", "round_lost") <= heard(called(table, true=True))
    assert not heard(called(seated(ANNE, JACK, COOK)))


def test_most_calls_pass_in_silence_and_no_line_is_said_twice_running():
    table, said = seated(ANNE, COOK), []
    for _ in range(2 * ROUNDS_APART):
        table = called(table, true=table.state.dice[table.turn] < 3)
        said.append(talk(table)["table_talk"].context.get("line"))
    assert len(set(said) - {None}) == len(said) - said.count(None) == 2


def test_a_bot_has_a_last_word_when_it_wins_or_goes_out():
    duel, three = seated(ANNE, COOK, dice=1), seated(ANNE, COOK, JACK, dice=1)
    assert heard(called(duel)) == lines(1, "cook", "game_won")
    assert heard(called(duel, true=True)) == lines(1, "cook", "game_lost")
    assert heard(called(three, true=True)) == lines(1, "cook", "game_lost")


def test_nothing_is_said_in_a_game_that_is_skipped_or_called_off():
    table = seated(ANNE, COOK)
    assert not heard(replace(called(table), skipping=True))
    assert not heard(replace(rolled(table), phase="over"))


def test_a_stand_in_says_nothing():
    assert talk(rolled(seated(ANNE, replace(JACK, bot="bosun")))) is NO_BOTS
