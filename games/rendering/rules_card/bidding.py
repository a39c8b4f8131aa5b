"""What a rules card says of which bids may be made."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.engine import Bid, Rules, State
from games.rendering.rules_card import examples
from games.rendering.rules_card.section import Section
from games.rendering.rules_card.stories import story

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
        "to go to stars, bid more than half as many; to leave them, bid at least twice as many. "
        "A round may open on stars."
    ),
    "ones_high": gettext_lazy(
        "To raise, bid more of any face, or as many of a higher face. Ones are the highest face."
    ),
}


def bidding(rules: Rules) -> Section:
    sentences = [
        _(
            "A bid says that the whole table holds at least so many of one face. The opener bids, "
            "and each player in turn then raises or calls."
        )
    ]
    high_opening = rules.least_opening == "above_players"
    if high_opening:
        sentences.append(_("The opener must bid more dice than there are players in the game."))
        if rules.dice == 1 or not rules.for_marks:
            sentences.append(_("If they have only one die each, the opener bids them all."))
    sentences.append(str(RAISING[rules.bid_order]))
    if not rules.bid_ones:
        sentences.append(_("Nobody may bid ones."))
    state = examples.deal(rules)
    return Section(
        _("Bidding"),
        ("bid_order", "least_opening", "bid_ones"),
        sentences,
        opening=examples.opening(state) if high_opening else "",
        raises=_raises(state),
        rankings=_rankings(state),
    )


def _raises(state: State) -> tuple[examples.Raises, ...]:
    """With few dice and a high opening, there may be little or nothing to raise."""
    rules, openings = state.rules, state.legal_bids(0)
    usual = Bid(examples.may_open(state, min(3, state.ceiling - 1)), min(4, rules.faces))
    first = examples.raises(state, usual) or examples.raises(state, openings[0])
    if first is None:
        return ()
    ones = [bid for bid in first.lowest if bid.face == 1]
    if rules.bid_order == "aces" and rules.dice > 1 and ones:
        second = examples.raises(state, first.standing, *ones)
        return (first, second) if second else (first,)
    return (first,)


def _rankings(state: State) -> tuple[examples.Ranking, ...]:
    """Stars get two, since it takes two to show how far apart they come."""
    shown = {"stars": 2, "ones_high": 1}.get(state.rules.bid_order, 0)
    return tuple(examples.rankings(state)[:shown]) if shown else ()


def palifico(rules: Rules) -> Section:
    if rules.dice == 1:
        text = _("With one die each, there is never a palifico.")
        return Section(_("Palifico"), ("palifico",), [text])
    sentences = [
        _(
            "The first time that you fall to one die, with at least three players still in, you "
            "open the next round, on any face that may be bid."
        ),
        _("In that round stars are not wild and nobody may change the face.")
        if rules.stars
        else _("In that round ones are not wild and nobody may change the face."),
    ]
    if rules.exact_call != "off":
        # Translators: "It" is a palifico round.
        sentences.append(_("It has no spot-on call."))
    count = examples.count(examples.deal(rules, [2, 2, 2]))
    bid = Bid(min(count.total + 1, count.state.ceiling), count.face)
    stories = (story(count.state, [bid]),)
    return Section(_("Palifico"), ("palifico",), sentences, count=count, stories=stories)
