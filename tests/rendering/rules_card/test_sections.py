"""The card is read back as a player would read it, and held against the engine."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from itertools import chain, combinations

import pytest
from hypothesis import given, settings

from games.engine import PRESETS, Bid, Call, InvalidRules, Raise, Roll, apply, new_game
from games.engine.settings import SETTINGS
from games.engine.settling import PALIFICO_PLAYERS
from games.engine.state import MAX_REGAINS
from games.engine.words import NUMBERS
from games.rendering.rules_card import sections
from games.rendering.rules_card.examples import NAMES
from tests.engine.playouts import any_rules, every_rules, some_rules
from tests.engine.tabletop import Tabletop

SPELT = [str(number) for number in NUMBERS]


def read(word):
    return 1 if word == "a" else int(word) if word.isdigit() else SPELT.index(word)


def read_bids(words):
    found = re.findall(r"(\w+) (\d|star)s?\b", words)
    return [Bid(read(n), 1 if face == "star" else int(face)) for n, face in found]


def named_in(words):
    return [seat for seat, name in enumerate(NAMES) if name in words]


def text_of(rules):
    return " ".join(sentence for section in sections(rules) for sentence in section.sentences)


def play(rules, hands, *bids, call=None, caller=None):
    state = replace(new_game(rules, len(hands)), dice=tuple(map(len, hands)))
    moves = [Raise(seat, Bid(*bid)) for seat, bid in enumerate(bids)]
    moves += [Call(caller or len(bids), call)] if call else []
    return reduce(apply, [Roll(tuple(hands)), *moves], state)


def check_story(rules, story):
    words = " ".join(story.sentences)
    bids = read_bids(words)
    (seat,) = named_in(re.search(r"\w+ calls", words)[0])
    assert ("It is Jack’s turn, but" in words) == (seat != len(bids))
    call = "liar" if "“Liar!”" in words else "exact"
    after = play(rules, story.state.hands, *bids, call=call, caller=seat)

    count, caller, verdict = re.search(r"count is (\w+), so (\w+) is (\w+)", words).groups()
    assert read(count) == after.reveal.count
    assert caller == NAMES[after.reveal.caller]
    assert (verdict == "right") == after.reveal.caller_was_right
    told = dict.fromkeys(NAMES, 0)
    for who, verb, n in re.findall(r"([\w, ]+) (lose|shed|regain)s? (\w+) di", words):
        assert (verb == "shed") == rules.shedding
        told |= {name: read(n) * (1 if verb == "regain" else -1) for name in NAMES if name in who}
    assert tuple(told.values()) == after.reveal.changes
    marked = [seat for seat, marks in enumerate(after.marks) if marks]
    assert named_in("".join(re.findall(r"\w+ takes a mark", words))) == marked
    assert ("no longer wild" in words) == (rules.wild_ones != "never" and not after.reveal.wild)
    assert ("ends the game" in words) == after.over
    assert after.over or f"{NAMES[after.turn]} opens" in words
    assert ("palifico" in words) == after.palifico


def check_count(rules, count):
    hands = [cup.hand for cup in count.cups]
    bid = (count.state.ceiling, count.face)
    assert play(rules, hands, bid, call="liar").reveal.count == count.total
    for cup in count.cups:
        assert len(cup.hand) == rules.dice if rules.for_marks else len(cup.hand) <= rules.dice
        assert cup.counts == sum(map(bool, cup.why)) + ("stair" in cup.why)
    assert sum(cup.counts for cup in count.cups) == count.total


def check_raises(raises):
    standing, allowed = raises.words.split("you may bid ")
    assert read_bids(standing) == [raises.standing] == [raises.state.standing]
    allowed = allowed.replace("stars", "1s")
    told = {}
    for phrase in allowed.split(", or "):
        least = 1 if phrase.startswith("any number") else read(phrase.split()[0])
        told |= {int(face): least for face in re.findall(r"(\d)s", phrase)}
    quantities = range(1, raises.state.ceiling + 1)
    said_legal = {Bid(n, face) for face, least in told.items() for n in quantities if n >= least}
    assert said_legal == set(Tabletop(raises.state).legal_bids()) != set()
    assert {bid.face: bid.quantity for bid in raises.lowest} == told


def check_opening(rules, words):
    openings = Tabletop(play(rules, [(2,) * rules.dice] * 3)).legal_bids()
    assert read(re.search(r"must bid (\w+) or more", words)[1]) == min(openings).quantity


def check_ranking(rules, ranking):
    bid, lower, higher = read_bids(ranking.words)
    assert ranking.bids == (lower, bid, higher)
    hands = [(2,) * rules.dice] * 3
    assert Tabletop(play(rules, hands, lower)).legal_bids()[0] == bid
    assert Tabletop(play(rules, hands, lower, bid)).legal_bids()[0] == higher


def check_ending(rules, ending):
    """A whole game is played, in which each takes the marks that the card shows."""
    scores = sorted(ending.scores, key=lambda score: NAMES.index(score.name))
    game = Tabletop(new_game(replace(rules, aloud=True), 3))
    for seat, score in enumerate(scores):
        for _ in range(score.marks):
            game = game.then(Roll(((2,) * rules.dice,) * 3))
            # Everyone holds only 2s, so whoever doubts a 2 loses.
            game = game.then(Raise((seat + 1) % 3, Bid(1, 2))).then(Call(seat, "liar"))
    assert game.places == tuple(score.place for score in scores)
    winners, *buyers = ending.sentences
    assert named_in(winners) == [seat for seat, place in enumerate(game.places) if place == 1]
    assert named_in("".join(buyers)) == game.buyers


def check_card(rules):
    for section in sections(rules):
        for story in section.stories:
            check_story(rules, story)
        for raises in section.raises:
            check_raises(raises)
        for ranking in section.rankings:
            check_ranking(rules, ranking)
        if section.opening:
            check_opening(rules, section.opening)
        if section.count:
            check_count(rules, section.count)
        if section.ending:
            check_ending(rules, section.ending)


def test_no_example_disagrees_with_the_engine():
    size = ("dice", "faces", "least_opening")
    for rules in chain(
        every_rules(*size, "bid_order", "wild_ones", "bid_ones", "stair"),
        every_rules(*size, "exact_call", "exact_by", "palifico", wild_ones="always"),
        every_rules("dice", "least_opening", "penalty", "liar_by", "opener"),
        every_rules("rounds", penalty="loser_takes_mark"),
        every_rules("rounds", penalty="loser_takes_mark", dice=1, least_opening="above_players"),
        some_rules(500),
    ):
        check_card(rules)


@given(any_rules)
@settings(max_examples=200)
def test_the_words_on_bidding_and_counting_are_what_the_engine_does(rules):
    text = text_of(rules)
    least = min(Tabletop(play(rules, [(2, 2)] * 3)).legal_bids()).quantity
    assert ("more dice than there are players" in text) == (least == 4)
    rules = replace(rules, least_opening="one")
    if rules.stars:
        assert not re.search(r"\b[oO]nes\b|lone one", text)
        text = text.replace("Stars are", "Ones are").replace("lone star", "lone one")
    assert read(re.search(r"starts with (\w+) di", text)[1]) == new_game(rules, 2).dice[0]
    assert read((re.search(r"with (\w+) faces", text) or ["", "six"])[1]) == rules.faces

    hands = [(2, 1), (2, 2), (1, 1)] if not rules.stair else [(2, 2), (2, 2), (1, 1)]
    twos = sum(hand.count(2) for hand in hands)
    wild = play(rules, hands, (1, 2), call="liar").reveal.count > twos
    assert ("Ones are wild" in text) == wild != ("Nothing is wild" in text)
    lone_one = play(rules, [(1,), (1,)], (1, 2), call="liar").reveal.count == 4
    assert ("A lone one counts as two" in text) == lone_one

    openings = Tabletop(play(rules, hands)).legal_bids()
    after_twos = Tabletop(play(rules, hands, (2, 2))).legal_bids()
    ones = any(bid.face == 1 for bid in (*openings, *after_twos))
    assert ("Nobody may bid ones" in text) != ones
    assert ("may not open on ones" in text) == (ones and Bid(1, 1) not in openings)
    if Bid(1, 1) in openings:
        tamed = wild and play(rules, hands, (1, 1), (2, 2), call="liar").reveal.count == twos
        assert ("until someone bids ones" in text) == tamed
    to_ones = Tabletop(play(rules, hands, (4, 2))).least().get(1)
    from_ones = Tabletop(play(rules, hands, (1, 2), (2, 1))).least().get(2) if to_ones == 3 else 0
    assert ("more than half as many" in text) == (from_ones == 4)
    assert ("Ones are the highest face" in text) == (to_ones == 4)
    if rules.faces > 2:
        raises = Tabletop(play(rules, hands, (3, 2))).legal_bids()
        assert ("any number of a higher face" in text) == (Bid(1, 3) in raises)
    if rules.faces > 3:
        raises = Tabletop(play(rules, hands, (3, 2))).legal_bids()
        assert ("quantity plus the face" in text) == (
            Bid(2, 4) in raises and Bid(1, 3) not in raises
        )


@given(any_rules.filter(lambda rules: rules.dice >= 4 and rules.faces >= 3))
@settings(max_examples=200)
def test_the_words_on_calling_are_what_the_engine_does(rules):
    text, hands = text_of(rules), [(2, 3, 3), (2, 3, 3), (3, 3, 3)]
    rules = replace(rules, least_opening="one", rounds=12)
    false_bid = play(rules, hands, (4, 2), call="liar")
    costs = {
        "The loser loses a die": (-1, 0, 0),
        "as many dice as the bid was off by": (-2, 0, 0),
        "Everyone but the loser sheds a die": (0, -1, -1),
        "The loser takes a mark": (0, 0, 0),
    }
    assert [cost for words, cost in costs.items() if words in text] == [false_bid.reveal.changes]
    assert ("Running out of dice is good" in text) == (false_bid.reveal.changes[1] < 0)
    assert ("the fewest marks wins" in text) == (false_bid.marks == (1, 0, 0))

    true_bid = play(rules, hands, (2, 2), call="liar")
    openers = {"The loser opens": 1, "The winner opens": 0, "after the caller opens": 2}
    assert [seat for words, seat in openers.items() if words in text] == [true_bid.turn]

    bid = play(rules, hands, (2, 2))
    assert ("need not wait for your turn" in text) == ("liar" in bid.legal_calls(2))
    assert ("its button is on your screen" in text) == bool(bid.interrupters)
    spot_on = [seat for seat in range(3) if "exact" in bid.legal_calls(seat)]
    callers = {"Instead of “Liar!”": [1], "or out of it": [1, 2], "when it is not your turn": [2]}
    assert next((seats for words, seats in callers.items() if words in text), []) == spot_on
    for seat in spot_on:
        changes = list(play(rules, hands, (2, 2), call="exact", caller=seat).reveal.changes)
        assert ("you regain a die" in text) == (changes.pop(seat) == 1)
        assert ("everyone else loses a die" in text) == (changes == [-1, -1])
    if spot_on:
        two_left = play(rules, hands[:2], (2, 2))
        assert ("only two players left" in text) == ("exact" not in two_left.legal_calls(1))
    fallen = play(rules, [(3, 3), *hands[1:]], (2, 2), call="liar")
    assert ("you fall to one die" in text) == fallen.palifico


@pytest.mark.parametrize("key", SETTINGS)
def test_each_value_of_each_setting_has_words_of_its_own(key):
    """In a section that names the setting, so that a house rule is flagged where it is told."""
    values, told_apart = SETTINGS[key].choices, set()
    for preset in PRESETS.values():
        told = {}
        for value in values:
            with suppress(InvalidRules):
                card = sections(preset.rules.changed({key: value}))
                told[value] = [section.sentences for section in card if key in section.settings]
        pairs = set(combinations(told, 2))
        if key != "rounds" or preset.rules.for_marks:
            assert [(a, b) for a, b in pairs if told[a] == told[b]] == [], preset.name
            told_apart |= pairs
    assert told_apart == set(combinations(values, 2))


@pytest.mark.parametrize("slug", PRESETS)
def test_aloud_adds_how_it_goes_and_shaking_and_changes_no_example(slug):
    rules = PRESETS[slug].rules
    aloud = sections(replace(rules, aloud=True))
    heading, sentences = aloud[2].heading, " ".join(aloud.pop(2).sentences)
    assert heading == "Bidding aloud"
    assert ("the table decides who was first" in sentences) == rules.interruptible
    tapped = sections(rules, shake=True)
    assert aloud == [section for section in tapped if section.heading != "Calling out of turn"]


def examples_of(slug):
    card = sections(PRESETS[slug].rules)
    words = [one.words for section in card for one in (*section.raises, *section.rankings)]
    words += [" ".join(story.sentences) for section in card for story in section.stories]
    words += [" ".join(section.ending.sentences) for section in card if section.ending]
    return " ".join([*words, *(section.opening for section in card)])


@pytest.mark.parametrize(
    ("slug", "shown"),
    [
        ("calza", "It is Jack’s turn, but Mary calls “Spot on!”"),
        ("calza", "Mary regains a die."),
        ("stars", "After three 4s, you may bid two or more stars"),
        ("stars", "A bid of two stars comes after three 6s, and before four 2s."),
        ("stars", "Anne loses two dice. Jack opens the next round."),
        ("chui-niu", "With three players, the opener must bid four or more"),
        ("chui-niu", "A bid of four 1s comes after four 6s, and before five 2s."),
        ("chui-niu", "so they are no longer wild. The count is four"),
        ("chui-niu", "It is Jack’s turn, but Mary calls “Liar!”"),
        ("taenkeboks", "Anne takes a mark."),
        ("taenkeboks", "Jack wins. Anne buys the round."),
    ],
)
def test_a_presets_examples_show_what_sets_it_apart(slug, shown):
    assert shown in examples_of(slug)


def test_a_game_for_marks_says_how_long_it_lasts():
    rules = PRESETS["taenkeboks"].rules
    assert "ends after twelve rounds." in text_of(rules)
    assert "ends after one round." in text_of(replace(rules, rounds=1))
    assert "ends after 30 rounds." in text_of(replace(rules, rounds=30))


def test_on_one_phone_a_call_out_of_turn_is_no_race_between_screens():
    card = sections(PRESETS["calza"].rules, one_phone=True)
    (section,) = (one for one in card if one.heading == "Calling out of turn")
    assert "say who is calling" in section.sentences[0]


def test_aloud_asks_about_ones_only_where_bidding_them_matters():
    aloud = replace(PRESETS["classic"].rules, aloud=True)
    assert "whether ones were bid" not in text_of(aloud)
    assert "whether ones were bid" in text_of(replace(aloud, wild_ones="until_bid"))


def test_one_phone_is_always_shaken_and_has_no_other_phone_to_confirm_on():
    rules = PRESETS["pirate"].rules
    assert "takes the phone" in sections(rules, one_phone=True)[-1].sentences[0]
    aloud = sections(replace(rules, aloud=True), one_phone=True)[2]
    assert aloud.sentences[-1] == "The table checks it, and then the cups lift."


def test_the_palifico_example_shows_one():
    (story,) = sections(PRESETS["dudo"].rules)[-1].stories
    assert story.sentences[-1] == "Anne opens a palifico round."


def test_the_limits_that_it_spells_out_are_the_engines():
    text = text_of(PRESETS["dudo"].rules)
    assert read(re.search(r"been right (\w+) times", text)[1]) == MAX_REGAINS
    assert read(re.search(r"at least (\w+) players", text)[1]) == PALIFICO_PLAYERS


def test_where_the_difference_is_lost_an_example_shows_the_caller_lose_it():
    stories = [story for section in sections(PRESETS["stars"].rules) for story in section.stories]
    assert any("Jack loses two dice." in story.sentences for story in stories)
