"""A rules card's examples of calls. Each is played through the engine, and told as it came out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine import Bid, Call, Rules, State, apply
from games.engine.entries import CallKind
from games.engine.words import number, some_dice, together
from games.rendering.narrator import translate
from games.rendering.rules_card.examples import NAMES, after_bids, count, deal, spoken


class Story(NamedTuple):
    state: State
    sentences: list[str]


class Score(NamedTuple):
    name: str
    marks: int
    place: int | None


class Ending(NamedTuple):
    scores: list[Score]  # Best first.
    sentences: list[str]


def story(
    state: State, bids: Sequence[Bid], kind: CallKind = "liar", *, out_of_turn: bool = False
) -> Story:
    """One or two bids, and then a call. One that is out of turn follows a single bid."""
    call = Call(len(bids) + out_of_turn, kind)
    after = apply(after_bids(state, bids), call)
    return Story(state, [_moves(state.rules, bids, call), *_outcome(after)])


def ending(rules: Rules) -> Ending:
    """A close game for marks, whose last round is a call on the highest quantity that there is."""
    earlier = rules.rounds - 1
    dealt = count(deal(rules))
    state = replace(dealt.state, marks=((earlier + 1) // 3, earlier // 3, (earlier + 2) // 3))
    end = apply(after_bids(state, [Bid(state.ceiling, dealt.face)]), Call(1, "liar"))
    scores = list(map(Score, map(_, NAMES), end.marks, end.places))
    winners = [score.name for score in scores if score.place == 1]
    buyers = [scores[seat].name for seat in end.buyers]
    winning = ngettext("%(names)s wins.", "%(names)s share the win.", len(winners))
    sentences = [winning % {"names": translate(together(winners))}]
    if buyers:
        buying = ngettext("%(names)s buys the round.", "%(names)s buy the round.", len(buyers))
        sentences.append(buying % {"names": translate(together(buyers))})
    return Ending(sorted(scores, key=lambda score: score.marks), sentences)


def _moves(rules: Rules, bids: Sequence[Bid], call: Call) -> str:
    if len(bids) > 1:
        liar = _("%(opener)s bids %(bid)s, %(next)s bids %(raise)s and %(caller)s calls “Liar!”")
        exact = _(
            "%(opener)s bids %(bid)s, %(next)s bids %(raise)s and %(caller)s calls “Spot on!”"
        )
    elif call.seat == 1:
        liar = _("%(opener)s bids %(bid)s and %(caller)s calls “Liar!”")
        exact = _("%(opener)s bids %(bid)s and %(caller)s calls “Spot on!”")
    else:
        liar = _("%(opener)s bids %(bid)s. It is %(next)s’s turn, but %(caller)s calls “Liar!”")
        exact = _("%(opener)s bids %(bid)s. It is %(next)s’s turn, but %(caller)s calls “Spot on!”")
    return (liar if call.kind == "liar" else exact) % {
        "opener": _(NAMES[0]),
        "bid": spoken(rules, bids[0]),
        "next": _(NAMES[1]),
        "raise": spoken(rules, bids[-1]),
        "caller": _(NAMES[call.seat]),
    }


def _outcome(after: State) -> Iterator[str]:
    reveal = after.reveal
    assert reveal is not None
    if after.rules.wild_ones == "until_bid" and not reveal.wild:
        yield _("Ones have been bid, so they are no longer wild.")
    if reveal.caller_was_right:
        verdict = _("The count is %(number)s, so %(name)s is right.")
    else:
        verdict = _("The count is %(number)s, so %(name)s is wrong.")
    yield verdict % {"number": translate(number(reveal.count)), "name": _(NAMES[reveal.caller])}
    for change in sorted(set(reveal.changes) - {0}):
        names = [_(name) for name, own in zip(NAMES, reveal.changes, strict=True) if own == change]
        yield _cost(after.rules, names, change)
    if after.rules.for_marks:
        yield _("%(name)s takes a mark.") % {"name": _(NAMES[reveal.loser])}
    if after.turn is None:
        yield _("That ends the game.")
    elif after.palifico:
        yield _("%(name)s opens a palifico round.") % {"name": _(NAMES[after.turn])}
    else:
        yield _("%(name)s opens the next round.") % {"name": _(NAMES[after.turn])}


def _cost(rules: Rules, names: list[str], change: int) -> str:
    if change > 0:
        sentence = ngettext("%(names)s regains %(dice)s.", "%(names)s regain %(dice)s.", len(names))
    elif rules.shedding:
        sentence = ngettext("%(names)s sheds %(dice)s.", "%(names)s shed %(dice)s.", len(names))
    else:
        sentence = ngettext("%(names)s loses %(dice)s.", "%(names)s lose %(dice)s.", len(names))
    return sentence % {
        "names": translate(together(names)),
        "dice": translate(some_dice(abs(change))),
    }
