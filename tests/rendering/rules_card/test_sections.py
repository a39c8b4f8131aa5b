"""The card is read back as a player would read it, and held against the engine."""

import re
from dataclasses import replace
from functools import reduce

import pytest
from hypothesis import given, settings

from games.engine import PRESETS, Bid, Call, Raise, Roll, apply, new_game
from games.engine.settings import SETTINGS
from games.engine.settling import PALIFICO_PLAYERS
from games.engine.state import MAX_REGAINS
from games.engine.words import NUMBERS
from games.rendering.rules_card import sections
from games.rendering.rules_card.examples import NAMES
from tests.engine.playouts import any_rules, some_rules
from tests.engine.tabletop import Tabletop

SPELT = [str(number) for number in NUMBERS]


def read(word):
    return 1 if word == "a" else int(word) if word.isdigit() else SPELT.index(word)


def text_of(rules):
    return " ".join(sentence for section in sections(rules) for sentence in section.sentences)


def play(rules, hands, *bids, call=None):
    state = replace(new_game(rules, len(hands)), dice=tuple(map(len, hands)))
    moves = [Raise(seat, Bid(*bid)) for seat, bid in enumerate(bids)]
    moves += [Call(len(bids), call)] if call else []
    return reduce(apply, [Roll(tuple(hands)), *moves], state)


def check_story(rules, story):
    words = " ".join(story.sentences)
    bids = [(read(n), int(face)) for n, face in re.findall(r"bids (\w+) (\d)", words)]
    call = "liar" if "“Liar!”" in words else "exact"
    after = play(rules, story.state.hands, *bids, call=call)

    count, caller, verdict = re.search(r"count is (\w+), so (\w+) is (\w+)", words).groups()
    assert read(count) == after.reveal.count
    assert caller == NAMES[after.reveal.caller]
    assert (verdict == "right") == after.reveal.caller_was_right
    told = dict.fromkeys(NAMES, 0)
    for who, verb, n in re.findall(r"([\w, ]+) (lose|shed|regain)s? (\w+) di", words):
        assert (verb == "shed") == rules.shedding
        told |= {name: read(n) * (1 if verb == "regain" else -1) for name in NAMES if name in who}
    assert tuple(told.values()) == after.reveal.changes
    assert ("ends the game" in words) == after.over
    assert after.over or f"{NAMES[after.turn]} opens" in words
    assert ("palifico" in words) == after.palifico


def check_count(rules, count):
    hands = [cup.hand for cup in count.cups]
    assert play(rules, hands, (1, count.face), call="liar").reveal.count == count.total
    for cup in count.cups:
        assert len(cup.hand) <= rules.dice
        assert cup.counts == sum(map(bool, cup.why)) + ("stair" in cup.why)
    assert sum(cup.counts for cup in count.cups) == count.total


def check_raises(raises):
    _, allowed = raises.words.split("you may bid ")
    told = {}
    for phrase in allowed.split(", or "):
        least = 1 if phrase.startswith("any number") else read(phrase.split()[0])
        told |= {int(face): least for face in re.findall(r"(\d)s", phrase)}
    quantities = range(1, raises.state.ceiling + 1)
    said_legal = {Bid(n, face) for face, least in told.items() for n in quantities if n >= least}
    assert said_legal == set(Tabletop(raises.state).legal_bids()) != set()
    assert {bid.face: bid.quantity for bid in raises.lowest} == told


@pytest.mark.slow
def test_no_example_disagrees_with_the_engine_under_any_valid_settings():
    for rules in some_rules(3000):
        for section in sections(rules):
            for story in section.stories:
                check_story(rules, story)
            for raises in section.raises:
                check_raises(raises)
            if section.count:
                check_count(rules, section.count)


@given(any_rules)
@settings(max_examples=200)
def test_the_words_on_bidding_and_counting_are_what_the_engine_does(rules):
    text = text_of(rules)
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
        tamed = wild and play(rules, hands, (1, 1), (1, 2), call="liar").reveal.count == twos
        assert ("until someone bids ones" in text) == tamed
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
    false_bid = play(rules, hands, (4, 2), call="liar")
    costs = {
        "The loser loses a die": (-1, 0, 0),
        "as many dice as the bid was off by": (-2, 0, 0),
        "Everyone but the loser sheds a die": (0, -1, -1),
    }
    assert [cost for words, cost in costs.items() if words in text] == [false_bid.reveal.changes]
    assert ("Running out of dice is good" in text) == (false_bid.reveal.changes[0] == 0)

    true_bid = play(rules, hands, (2, 2), call="liar")
    openers = {"The loser opens": 1, "The winner opens": 0, "after the caller opens": 2}
    assert [seat for words, seat in openers.items() if words in text] == [true_bid.turn]

    spot_on = "exact" in Tabletop(play(rules, hands, (2, 2))).legal_calls()
    assert ("the bid is exactly right" in text) == spot_on
    if spot_on:
        changes = play(rules, hands, (2, 2), call="exact").reveal.changes
        assert ("you regain a die" in text) == (changes == (0, 1, 0))
        assert ("everyone else loses a die" in text) == (changes == (-1, 0, -1))
    fallen = play(rules, [(3, 3), *hands[1:]], (2, 2), call="liar")
    assert ("you fall to one die" in text) == fallen.palifico


def test_every_setting_that_is_in_play_is_explained():
    dudo, snyd = (sections(PRESETS[slug].rules, shake=True) for slug in ("dudo", "snyd"))
    card = dudo + snyd + sections(replace(PRESETS["pirate"].rules, aloud=True))
    assert {key for section in card for key in section.settings} == {*SETTINGS, "shake"}


@pytest.mark.parametrize("slug", PRESETS)
def test_aloud_adds_how_it_goes_and_shaking_and_changes_no_example(slug):
    rules = PRESETS[slug].rules
    aloud = sections(replace(rules, aloud=True))
    assert aloud.pop(2).heading == "Bidding aloud"
    assert aloud == sections(rules, shake=True)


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
