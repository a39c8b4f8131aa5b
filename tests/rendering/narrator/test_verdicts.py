from functools import reduce

import pytest

from games.engine import Controller, Rules, Table, apply, new_game, read_entry, view
from games.rendering.narrator.results import Result
from games.rendering.narrator.verdicts import Verdict
from tests.engine.playouts import NAMES
from tests.review.stories import story


def after(*told, names=NAMES, phase="reveal", **settings):
    record = story(*told, **settings)
    start = new_game(Rules.from_dict(record["rules"]), len(record["players"]))
    state = reduce(apply, map(read_entry, record["log"]), start)
    players = tuple(map(Controller, names[: len(state.dice)]))
    return view(Table(state, players, phase=phase), None)


@pytest.mark.parametrize(
    ("told", "preset", "finding"),
    [
        ("23 34: 1 5, liar", "pirate", "There were none."),
        ("25 34: 1 5, liar", "pirate", "There was one."),
        ("13 34: 1 5, liar", "classic", "There was one, counting a wild one."),
        ("15 15: 1 5, liar", "classic", "There were four, counting two wild ones."),
        ("12 15: 1 5, liar", "snyd", "There were five, counting a wild one and a stair."),
        (
            "15 35: 3 1, 4 5, liar",
            "chui-niu",
            "There were two. Ones were bid, so they were not wild.",
        ),
        ("15 35: 3 5, 4 1, liar", "chui-niu", "There was one."),
    ],
)
def test_the_finding_says_which_dice_counted_by_a_special_rule(told, preset, finding):
    assert Verdict.of(after(told, preset=preset)).finding() == finding


@pytest.mark.parametrize(
    ("told", "settings", "headline", "cost"),
    [
        ("23 34: 1 5, liar", {}, "jack caught anne", "anne loses a die."),
        ("5 4: 1 5, liar", {}, "jack was wrong about anne", "jack loses a die. jack is out."),
        (
            "234 234: 2 5, liar",
            {"penalty": "loser_loses_difference"},
            "jack caught anne",
            "anne loses two dice.",
        ),
        (
            "5 4 3: 1 5, spot on",
            {"exact_call": "others_lose_one"},
            "jack was spot on",
            "Everyone but jack loses a die. anne and mary are out.",
        ),
        (
            "5 4 3: 1 5, spot on",
            {"exact_call": "regain_one"},
            "jack was spot on",
            "jack has a full cup, so gains nothing.",
        ),
        (
            "2 4 3: 1 5, liar",
            {"preset": "snyd"},
            "jack caught anne",
            "Everyone but anne sheds a die, which is good. jack and mary are out and safe.",
        ),
    ],
)
def test_a_verdict_says_who_was_right_and_what_it_cost(told, settings, headline, cost):
    verdict = Verdict.of(after(told, **settings))
    assert (verdict.headline(), verdict.cost()) == (headline, cost)


SNYD, EXACT = {"preset": "snyd"}, {"exact_call": "others_lose_one"}


@pytest.mark.parametrize(
    ("told", "settings", "you", "headline", "cost"),
    [
        ("23 34: 1 5, liar", {}, 0, "jack caught you", "You lose a die."),
        ("23 34: 1 5, liar", {}, 1, "You caught anne", "anne loses a die."),
        ("5 4: 1 5, liar", {}, 0, "jack was wrong about you", "jack loses a die. jack is out."),
        ("5 4: 1 5, liar", {}, 1, "You were wrong about anne", "You lose a die. You are out."),
        ("23 34: 1 5, liar", SNYD, 0, "jack caught you", "You keep your dice, and jack sheds one."),
        (
            "23 34 46: 1 5, liar",
            SNYD,
            0,
            "jack caught you",
            "You keep your dice, and everyone else sheds one.",
        ),
        (
            "2 4 3: 1 5, liar",
            SNYD,
            2,
            "jack caught anne",
            "You shed a die, and anne does not. You are out and safe. jack is out and safe.",
        ),
        ("52 44 33: 1 5, spot on", EXACT, 1, "You were spot on", "Everyone but you loses a die."),
        (
            "52 44 33: 1 5, spot on",
            EXACT,
            2,
            "jack was spot on",
            "You lose a die, like everyone but jack.",
        ),
        (
            "5 4 3: 1 5, spot on",
            {"exact_call": "regain_one"},
            1,
            "You were spot on",
            "You have a full cup, so gain nothing.",
        ),
    ],
)
def test_a_verdict_speaks_to_the_player(told, settings, you, headline, cost):
    verdict = Verdict.of(after(told, **settings))._replace(you=you)
    assert (verdict.headline(), verdict.cost()) == (headline, cost)


@pytest.mark.parametrize(
    ("told", "settings", "ruling", "moods"),
    [
        ("23 34 46: 1 5, liar", {}, "It was a lie", ["caught", "vindicated", ""]),
        ("55 34 46: 1 5, liar", {}, "The bid was true", ["vindicated", "caught", ""]),
        ("23 34 46: 1 5, liar", SNYD, "It was a lie", ["caught", "vindicated", "vindicated"]),
        ("55 34 46: 1 5, liar", SNYD, "The bid was true", ["vindicated", "caught", "vindicated"]),
        ("52 34 46: 1 5, spot on", EXACT, "It was spot on", ["caught", "vindicated", "caught"]),
        ("55 34 46: 1 5, spot on", EXACT, "It was not spot on", ["", "caught", ""]),
    ],
)
def test_the_ruling_is_on_the_bid_and_each_face_shows_how_it_fared(told, settings, ruling, moods):
    verdict = Verdict.of(after(told, **settings))
    assert (verdict.ruling(), [cup.mood for cup in verdict.cups()]) == (ruling, moods)


def test_a_stand_ins_call_is_not_told_as_the_players_own():
    verdict = Verdict.of(after("23 34: 1 5, liar"))._replace(you=1, by="bot")
    assert verdict.call() == "A stand-in called liar on one 5 for you."


def test_a_right_to_left_name_is_isolated_from_its_sentence():
    verdict = Verdict.of(after("23 34: 2 5, liar", names=["anne", "שרה"]))
    assert verdict.call() == "\u2068שרה\u2069 called liar on anne’s two 5s."


@pytest.mark.parametrize(
    ("rounds", "preset", "headline", "debts"),
    [
        (["2 4: 1 5, liar"], "pirate", "jack wins", ""),
        (["2 4: leave"], "pirate", "jack wins", ""),
        (["2 4: 1 5"], "pirate", "The game was called off", ""),
        (["2 4: 1 5, liar"], "snyd", "anne is the liar and buys the round", ""),
        (["2 4: leave"], "snyd", "jack wins", "anne left, and owes a round."),
        (
            ["2 4 3: leave", "- 4 3: 1 5, liar"],
            "snyd",
            "jack is the liar and buys the round",
            "anne left, and owes a round too.",
        ),
    ],
)
def test_a_result_names_the_winner_or_whoever_must_pay(rounds, preset, headline, debts):
    result = Result.of(after(*rounds, phase="over", preset=preset))
    assert (result.headline(), result.debts()) == (headline, debts)


def test_aloud_an_earlier_bid_on_ones_is_told_as_nobodys():
    told = "15 35: 1 1 from 1, 3 5 from 1, liar"
    verdict = Verdict.of(after(told, wild_ones="until_bid", aloud=True))
    assert verdict.finding() == "There were two. Ones were bid, so they were not wild."


def test_aloud_a_last_bid_of_one_1_is_a_bid_like_any_other():
    verdict = Verdict.of(after("15 35: 1 1 from 1, liar", wild_ones="until_bid", aloud=True))
    assert (verdict.bids(), verdict.finding()) == ([("jack", "", 1, 1)], "There was one.")


def test_under_stars_ones_are_named_as_stars():
    on_stars = Verdict.of(after("15 13: 2 1, liar", preset="stars"))
    assert on_stars.call() == "jack called liar on anne’s two stars."
    on_fives = Verdict.of(after("15 13: 2 5, liar", preset="stars"))
    assert on_fives.finding() == "There were three, counting two stars."


@pytest.mark.parametrize(
    ("told", "you", "cost", "takers"),
    [
        ("23 34: 1 5, liar", None, "anne takes a mark.", [True, False]),
        ("25 34: 1 5, liar", None, "jack takes a mark.", [False, True]),
        ("25 34: 1 5, liar", 1, "You take a mark.", [False, True]),
    ],
)
def test_for_marks_the_loser_takes_one(told, you, cost, takers):
    verdict = Verdict.of(after(told, preset="taenkeboks"))._replace(you=you)
    assert (verdict.cost(), [cup.takes_mark for cup in verdict.cups()]) == (cost, takers)


@pytest.mark.parametrize(
    ("rounds", "you", "call"),
    [
        (["2 3 4: 1 5, liar"], None, "jack called liar on anne’s one 5."),
        (["2 3 4: 1 5, liar from 2"], None, "Out of turn, mary called liar on anne’s one 5."),
        (["2 3 4: 1 5, liar from 2"], 0, "Out of turn, mary called liar on your one 5."),
        (["2 3 4: 1 5, liar from 2"], 2, "Out of turn, you called liar on anne’s one 5."),
        (["2 3 4: leave from 1", "2 - 4: 1 5, liar"], None, "mary called liar on anne’s one 5."),
    ],
)
def test_a_call_out_of_turn_is_told_as_one(rounds, you, call):
    assert Verdict.of(after(*rounds, liar_by="anyone"))._replace(you=you).call() == call


ANNE_LOSES, JACK_LOSES = "2 3 4: 1 5, liar", "5 3 4: 1 5, liar"


@pytest.mark.parametrize(
    ("rounds", "you", "spoken"),
    [
        ([ANNE_LOSES], "", "anne buys the round. jack and mary win, with the fewest marks."),
        ([ANNE_LOSES], "anne", "You buy the round. jack and mary win, with the fewest marks."),
        ([ANNE_LOSES], "jack", "anne buys the round. You share the win with mary."),
        (
            [ANNE_LOSES, JACK_LOSES],
            "mary",
            "anne and jack buy the round. You win, with the fewest marks.",
        ),
        (
            [ANNE_LOSES, JACK_LOSES],
            "jack",
            "You buy the round with anne. mary wins, with the fewest marks.",
        ),
        (["2 3: 1 5, liar", "5 3: 1 5, liar"], "anne", "All are level, so nobody buys."),
        (["2 3: leave"], "", "jack wins."),
    ],
)
def test_a_game_for_marks_ends_with_who_buys(rounds, you, spoken):
    ended = after(*rounds, phase="over", preset="taenkeboks", rounds=len(rounds))
    assert Result.of(ended)._replace(you=you).spoken() == spoken
