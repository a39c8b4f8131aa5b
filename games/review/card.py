"""The rules card: any choice of settings, in words and worked examples."""

from collections.abc import Iterator
from dataclasses import dataclass

from games.engine import Bid, Rules
from games.engine.settling import PALIFICO_PLAYERS
from games.engine.state import MAX_REGAINS
from games.engine.words import number, some_dice
from games.review import card_examples as examples

RAISING = {
    "quantity_first": "To raise, bid more of any face, or as many of a higher face.",
    "face_first": "To raise, bid more of the same face, or any number of a higher face.",
    "sum": "To raise, make the quantity plus the face come to more than the last bid’s.",
    "aces": "To raise, bid more of any face, or as many of a higher face. Ones go their own way: "
    "to go to ones, bid at least half as many, rounded up; to leave them, double and add one. "
    "A round may not open on ones.",
}
WILD_ONES = {
    "never": "Nothing is wild: only the face that was bid counts.",
    "always": "Ones are wild: each counts as the face that was bid.",
    "until_bid": "Ones are wild until someone bids ones. For the rest of that round they are not.",
}
PENALTIES = {
    "loser_loses_one": "The loser loses a die.",
    "loser_loses_difference": "The loser loses as many dice as the bid was off by. If it was "
    "exactly right, everyone but the bidder loses one.",
    "others_shed_one": "Everyone but the loser sheds a die, and so comes closer to winning.",
}
OPENERS = {
    "loser": "The loser opens the next round.",
    "winner": "The winner opens the next round.",
    "clockwise": "The player after the caller opens the next round.",
}
EXACT_CALLS = {
    "others_lose_one": "If you are right, everyone else loses a die.",
    "regain_one": "If you are right, you regain a die, up to the number that you began with. You "
    "cannot call it with only two players left, or once you have been right "
    f"{number(MAX_REGAINS)} times.",
}


@dataclass(frozen=True, slots=True)
class Section:
    heading: str
    settings: tuple[str, ...]  # Those that it explains.
    text: str
    raises: tuple[examples.Raises, ...] = ()
    count: examples.Count | None = None
    stories: tuple[examples.Story, ...] = ()


def rules_card(rules: Rules, *, shake: bool = False) -> list[Section]:
    return [_aim(rules), _bidding(rules), _counting(rules), _calling(rules), *_extras(rules, shake)]


def _aim(rules: Rules) -> Section:
    faces = "" if rules.faces == 6 else f" with {number(rules.faces)} faces"
    start = f"Everyone starts with {some_dice(rules.dice)}{faces}, and rolls in secret each round."
    aim = (
        "Running out of dice is good: the first to shed them all wins. Whoever is left holding "
        "dice is the liar, and buys the round."
        if rules.shedding
        else "Lose your last die and you are out. The last player with dice wins."
    )
    return Section("The aim", ("dice", "faces"), f"{start} {aim}")


def _bidding(rules: Rules) -> Section:
    table = examples.deal(rules)
    bid = Bid(min(3, table.ceiling - 1), min(4, rules.faces))
    shown = [examples.raises(table, bid)]
    if rules.bid_order == "aces" and rules.dice > 1:
        shown.append(examples.raises(table, bid, Bid(2, 1)))
    text = (
        "A bid says that the whole table holds at least so many of one face. The opener bids, and "
        f"each player in turn then raises or calls. {RAISING[rules.bid_order]}"
        f"{'' if rules.bid_ones else ' Nobody may bid ones.'}"
    )
    return Section("Bidding", ("bid_order", "bid_ones"), text, raises=tuple(shown))


def _counting(rules: Rules) -> Section:
    count = examples.count(examples.deal(rules))
    bids = [Bid(1, 1), Bid(count.total, count.face)]
    stories = (examples.story(count.table, bids),) if rules.wild_ones == "until_bid" else ()
    text = f"A call lifts every cup. {WILD_ONES[rules.wild_ones]}"
    return Section("Counting", ("wild_ones",), text, count=count, stories=stories)


def _calling(rules: Rules) -> Section:
    table, face, _, total = examples.count(examples.deal(rules))
    quantities = sorted({total, min(total + 2, table.ceiling)}, reverse=True)
    text = (
        "If the count is less than the bid, the caller wins; otherwise the bidder does. "
        f"{PENALTIES[rules.penalty]} {OPENERS[rules.opener]} If that player is out, the next one "
        "clockwise does."
    )
    stories = tuple(examples.story(table, [Bid(quantity, face)]) for quantity in quantities)
    return Section("Calling “Liar!”", ("penalty", "opener"), text, stories=stories)


def _extras(rules: Rules, shake: bool) -> Iterator[Section]:
    if rules.stair:
        yield _stairs(rules)
    if rules.exact_call != "off":
        yield _spot_on(rules)
    if rules.palifico:
        yield _palifico(rules)
    if shake:
        text = "The cups stay up until the opener rolls for all, by shaking their phone or tapping."
        yield Section("Shake to roll", ("shake",), text)


def _stairs(rules: Rules) -> Section:
    hands = [range(1, rules.dice + 1), *examples.deal(rules).hands[1:2], [1]]
    text = (
        "A hand that runs 1, 2, 3 and so on with nothing else, in any order, is a stair. It counts "
        "as one more than its dice, whatever the face. A lone one counts as two. So bids can go "
        "one higher for each player."
    )
    count = examples.count(examples.with_hands(rules, hands))
    return Section("Stairs", ("stair",), text, count=count)


def _spot_on(rules: Rules) -> Section:
    short = max(1, rules.dice - 1)  # The caller must have a die to regain.
    count = examples.count(examples.deal(rules, [rules.dice, short, rules.dice]))
    text = (
        "Instead of “Liar!”, you may call that the bid is exactly right. If you are wrong, you "
        f"lose a die. {EXACT_CALLS[rules.exact_call]} Either way, you open the next round."
    )
    story = examples.story(count.table, [Bid(count.total, count.face)], "exact")
    return Section("Calling “Spot on!”", ("exact_call",), text, count=count, stories=(story,))


def _palifico(rules: Rules) -> Section:
    if rules.dice == 1:
        return Section("Palifico", ("palifico",), "With one die each, there is never a palifico.")
    count = examples.count(examples.deal(rules, [2, 2, 2]))
    bid = Bid(min(count.total + 1, count.table.ceiling), count.face)
    text = (
        f"The first time that you fall to one die, with at least {number(PALIFICO_PLAYERS)} "
        "players still in, you open the next round, on any face that may be bid. In that round "
        "ones are not wild and nobody may change the face."
        f"{'' if rules.exact_call == 'off' else ' It has no spot-on call.'}"
    )
    story = examples.story(count.table, [bid])
    return Section("Palifico", ("palifico",), text, count=count, stories=(story,))
