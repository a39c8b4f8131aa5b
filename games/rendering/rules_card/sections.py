"""What a rules card says, in the active language."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from games.engine import Bid, Rules
from games.engine.words import number, some_dice
from games.rendering.narrator import translate
from games.rendering.rules_card import examples

RAISING = {
    "quantity_first": gettext_lazy("To raise, bid more of any face, or as many of a higher face."),
    "face_first": gettext_lazy(
        "To raise, bid more of the same face, or any number of a higher face."
    ),
    "sum": gettext_lazy(
        "To raise, make the quantity plus the face come to more than the last bid’s."
    ),
    "aces": gettext_lazy(
        "To raise, bid more of any face, or as many of a higher face. Ones go their own way: "
        "to go to ones, bid at least half as many, rounded up; to leave them, double and add one. "
        "A round may not open on ones."
    ),
    "stars": gettext_lazy(
        "To raise, bid more of any face, or as many of a higher face. Stars go their own way: "
        "to go to stars, bid more than half as many; to leave them, bid at least twice as many."
    ),
    "ones_high": gettext_lazy(
        "To raise, bid more of any face, or as many of a higher face. Ones are the highest face."
    ),
}
WILD_ONES = {
    "never": gettext_lazy("Nothing is wild: only the face that was bid counts."),
    "always": gettext_lazy("Ones are wild: each counts as the face that was bid."),
    "until_bid": gettext_lazy(
        "Ones are wild until someone bids ones. For the rest of that round they are not."
    ),
}
PENALTIES = {
    "loser_loses_one": gettext_lazy("The loser loses a die."),
    "loser_loses_difference": gettext_lazy(
        "The loser loses as many dice as the bid was off by. If it was exactly right, everyone "
        "but the bidder loses one."
    ),
    "others_shed_one": gettext_lazy(
        "Everyone but the loser sheds a die, and so comes closer to winning."
    ),
    "loser_takes_mark": gettext_lazy("The loser takes a mark. Nobody loses dice."),
}
OPENERS = {
    "loser": gettext_lazy("The loser opens the next round."),
    "winner": gettext_lazy("The winner opens the next round."),
    "clockwise": gettext_lazy("The player after the caller opens the next round."),
}
EXACT_CALLS = {
    "others_lose_one": gettext_lazy("If you are right, everyone else loses a die."),
    "regain_one": gettext_lazy(
        "If you are right, you regain a die, up to the number that you began with. You cannot "
        "call it with only two players left, or once you have been right five times."
    ),
}


@dataclass(frozen=True, slots=True)
class Section:
    heading: str
    settings: tuple[str, ...]  # The keys of the settings that it explains.
    sentences: list[str]
    raises: tuple[examples.Raises, ...] = ()
    count: examples.Count | None = None
    stories: tuple[examples.Story, ...] = ()


def sections(rules: Rules, *, shake: bool = False, one_phone: bool = False) -> list[Section]:
    card = [_aim(rules), _bidding(rules), _counting(rules), _calling(rules), *_extras(rules)]
    if rules.aloud:
        card.insert(2, _aloud(rules, one_phone))
    if shake or rules.aloud or one_phone:
        card.append(_shaking(one_phone))
    return card


def _aim(rules: Rules) -> Section:
    if rules.faces == 6:
        start = _("Everyone starts with %(dice)s, and rolls in secret each round.")
    else:
        start = ngettext(
            "Everyone starts with %(dice)s with %(number)s face, and rolls in secret each round.",
            "Everyone starts with %(dice)s with %(number)s faces, and rolls in secret each round.",
            rules.faces,
        )
    start %= {"dice": translate(some_dice(rules.dice)), "number": translate(number(rules.faces))}
    if rules.shedding:
        aim = _(
            "Running out of dice is good: the first to shed them all wins. Whoever is left "
            "holding dice is the liar, and buys the round."
        )
    else:
        aim = _("Lose your last die and you are out. The last player with dice wins.")
    return Section(_("The aim"), ("dice", "faces"), [start, aim])


def _bidding(rules: Rules) -> Section:
    state = examples.deal(rules)
    bid = Bid(min(3, state.ceiling - 1), min(4, rules.faces))
    raises = [examples.raises(state, bid)]
    if rules.bid_order == "aces" and rules.dice > 1:
        raises.append(examples.raises(state, bid, Bid(2, 1)))
    sentences = [
        _(
            "A bid says that the whole table holds at least so many of one face. The opener bids, "
            "and each player in turn then raises or calls."
        ),
        str(RAISING[rules.bid_order]),
    ]
    if not rules.bid_ones:
        sentences.append(_("Nobody may bid ones."))
    return Section(_("Bidding"), ("bid_order", "bid_ones"), sentences, raises=tuple(raises))


def _aloud(rules: Rules, one_phone: bool) -> Section:
    if one_phone:
        looking = _(
            "The phone goes round once for everyone to see their dice, and then lies in the "
            "middle. Anyone may look again."
        )
        checking = _("The table checks it, and then the cups lift.")
    else:
        looking = _("Your phone is only your cup.")
        checking = _(
            "The bidder or the caller who did not enter it confirms or corrects it, and then the "
            "cups lift. The host can do that for a dead phone."
        )
    sentences = [
        looking,
        _("Bid by voice, at your own pace, and hold each other to the rules for raising."),
        _("When someone calls, anyone with dice enters the last bid, who made it and who called."),
    ]
    if rules.wild_ones == "until_bid":
        # Translators: "They" is whoever enters the last bid.
        sentences.append(_("They also say whether ones were bid in that round."))
    return Section(_("Bidding aloud"), ("aloud",), [*sentences, checking])


def _counting(rules: Rules) -> Section:
    count = examples.count(examples.deal(rules))
    bids = [Bid(1, 1), Bid(count.total, count.face)]
    stories = (examples.story(count.state, bids),) if rules.wild_ones == "until_bid" else ()
    sentences = [_("A call lifts every cup."), str(WILD_ONES[rules.wild_ones])]
    return Section(_("Counting"), ("wild_ones",), sentences, count=count, stories=stories)


def _calling(rules: Rules) -> Section:
    count = examples.count(examples.deal(rules))
    quantities = sorted({count.total, min(count.total + 2, count.state.ceiling)}, reverse=True)
    sentences = [
        _("If the count is less than the bid, the caller wins; otherwise the bidder does."),
        str(PENALTIES[rules.penalty]),
        str(OPENERS[rules.opener]),
        # Translators: This follows a sentence such as "The loser opens the next round."
        _("If that player is out, the next one clockwise does."),
    ]
    stories = tuple(examples.story(count.state, [Bid(n, count.face)]) for n in quantities)
    return Section(_("Calling “Liar!”"), ("penalty", "opener"), sentences, stories=stories)


def _extras(rules: Rules) -> Iterator[Section]:
    if rules.stair:
        yield _stairs(rules)
    if rules.exact_call != "off":
        yield _spot_on(rules)
    if rules.palifico:
        yield _palifico(rules)


def _stairs(rules: Rules) -> Section:
    hands = [range(1, rules.dice + 1), examples.deal(rules).hands[1], [1]]
    text = _(
        "A hand that runs 1, 2, 3 and so on with nothing else, in any order, is a stair. It counts "
        "as one more than its dice, whatever the face. A lone one counts as two. So bids can go "
        "one higher for each player."
    )
    count = examples.count(examples.with_hands(rules, hands))
    return Section(_("Stairs"), ("stair",), [text], count=count)


def _spot_on(rules: Rules) -> Section:
    short = max(1, rules.dice - 1)  # The caller must have a die to regain.
    count = examples.count(examples.deal(rules, [rules.dice, short, rules.dice]))
    sentences = [
        _(
            "Instead of “Liar!”, you may call that the bid is exactly right. If you are wrong, you "
            "lose a die."
        ),
        str(EXACT_CALLS[rules.exact_call]),
        _("Either way, you open the next round."),
    ]
    story = examples.story(count.state, [Bid(count.total, count.face)], "exact")
    heading = _("Calling “Spot on!”")
    return Section(heading, ("exact_call",), sentences, count=count, stories=(story,))


def _palifico(rules: Rules) -> Section:
    if rules.dice == 1:
        text = _("With one die each, there is never a palifico.")
        return Section(_("Palifico"), ("palifico",), [text])
    sentences = [
        _(
            "The first time that you fall to one die, with at least three players still in, you "
            "open the next round, on any face that may be bid. In that round ones are not wild "
            "and nobody may change the face."
        )
    ]
    if rules.exact_call != "off":
        # Translators: "It" is a palifico round.
        sentences.append(_("It has no spot-on call."))
    count = examples.count(examples.deal(rules, [2, 2, 2]))
    bid = Bid(min(count.total + 1, count.state.ceiling), count.face)
    story = examples.story(count.state, [bid])
    return Section(_("Palifico"), ("palifico",), sentences, count=count, stories=(story,))


def _shaking(one_phone: bool) -> Section:
    if one_phone:
        text = _("The opener takes the phone and rolls for all, by shaking it or tapping.")
    else:
        text = _(
            "The cups stay up until the opener rolls for all, by shaking their phone or tapping."
        )
    return Section(_("Shake to roll"), ("shake",), [text])
