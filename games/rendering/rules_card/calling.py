"""What a rules card says of the two calls: who may make them, and what they cost."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.engine import Bid, Rules
from games.engine.bids import least_opening
from games.rendering.rules_card import examples
from games.rendering.rules_card.section import Section
from games.rendering.rules_card.stories import story

LIAR_BY = {
    "turn": gettext_lazy("If you doubt the last bid, call “Liar!” on your turn."),
    "anyone": gettext_lazy(
        "If you doubt another player’s bid, call “Liar!” at once: you need not wait for your turn."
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
    "loser_takes_mark": gettext_lazy("The loser takes a mark."),
}
OPENERS = {
    "loser": gettext_lazy("The loser opens the next round."),
    "winner": gettext_lazy("The winner opens the next round."),
    "clockwise": gettext_lazy("The player after the caller opens the next round."),
}
EXACT_BY = {
    "turn": gettext_lazy("Instead of “Liar!”, you may call that the bid is exactly right."),
    "anyone": gettext_lazy(
        "After another player’s bid, you may call that the bid is exactly right, on your turn or "
        "out of it."
    ),
    "others": gettext_lazy(
        "After another player’s bid, you may call that the bid is exactly right, but only when it "
        "is not your turn."
    ),
}
EXACT_CALLS = {
    "others_lose_one": gettext_lazy("If you are right, everyone else loses a die."),
    "regain_one": gettext_lazy(
        "If you are right, you regain a die, up to the number that you began with."
    ),
}


def liar(rules: Rules) -> Section:
    sentences = [
        str(LIAR_BY[rules.liar_by]),
        _("If the count is less than the bid, the caller wins; otherwise the bidder does."),
        str(PENALTIES[rules.penalty]),
        str(OPENERS[rules.opener]),
    ]
    if not rules.for_marks:
        # Translators: This follows a sentence such as "The loser opens the next round."
        sentences.append(_("If that player is out, the next one clockwise does."))
    count = examples.count(examples.deal(rules))
    true = Bid(count.total, count.face)
    false = Bid(min(count.total + 2, count.state.ceiling), count.face)
    stories = [story(count.state, [true], out_of_turn=rules.liar_by != "turn")]
    if false != true:
        stories.insert(0, story(count.state, [false]))
    low = Bid(max(count.total - 2, least_opening(rules, count.state.dice)), count.face)
    if rules.penalty == "loser_loses_difference" and low != true:  # The caller can lose many too.
        stories.append(story(count.state, [low]))
    settings = ("liar_by", "penalty", "opener")
    return Section(_("Calling “Liar!”"), settings, sentences, stories=tuple(stories))


def spot_on(rules: Rules) -> Section:
    sentences = [
        str(EXACT_BY[rules.exact_by]),
        _("If you are wrong, you lose a die."),
        str(EXACT_CALLS[rules.exact_call]),
        _("Either way, you open the next round."),
    ]
    if rules.exact_call == "regain_one":
        sentences.insert(1, _("In Dudo, this call is known as calza."))
        sentences.append(
            _(
                "You cannot call it with only two players left, or once you have been right five "
                "times."
            )
        )
    elif rules.exact_by == "others":
        sentences.append(_("You cannot call it with only two players left."))

    out_of_turn = rules.exact_by != "turn"
    held = [rules.dice] * 3
    held[2 if out_of_turn else 1] = max(1, rules.dice - 1)  # The caller needs a die to regain.
    count = examples.count(examples.deal(rules, held))
    told = story(count.state, [Bid(count.total, count.face)], "exact", out_of_turn=out_of_turn)
    heading, settings = _("Calling “Spot on!”"), ("exact_call", "exact_by")
    return Section(heading, settings, sentences, count=count, stories=(told,))
