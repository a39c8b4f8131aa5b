"""What a rules card says of which dice count."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.engine import Bid, Rules
from games.rendering.rules_card import examples
from games.rendering.rules_card.section import Section
from games.rendering.rules_card.stories import Story, story

WILD_ONES = {
    "never": gettext_lazy("Nothing is wild: only the face that was bid counts."),
    "always": gettext_lazy("Ones are wild: each counts as the face that was bid."),
    "until_bid": gettext_lazy(
        "Ones are wild until someone bids ones: each counts as the face that was bid. After a bid "
        "on ones, they are only ones for the rest of that round."
    ),
}
WILD_STARS = gettext_lazy(
    "Stars are wild: each counts as the face that was bid. A bid on stars counts only the stars."
)


def counting(rules: Rules) -> Section:
    count = examples.count(examples.deal(rules))
    wild = WILD_STARS if rules.stars else WILD_ONES[rules.wild_ones]
    stories = _after_ones(count) if rules.wild_ones == "until_bid" else ()
    sentences = [_("A call lifts every cup."), str(wild)]
    return Section(_("Counting"), ("wild_ones",), sentences, count=count, stories=stories)


def _after_ones(count: examples.Count) -> tuple[Story, ...]:
    """The same dice count for less once ones are bid, if any bid can follow that one."""
    ones = Bid(examples.may_open(count.state, 1), 1)
    raises = examples.raises(count.state, ones)
    least = [bid.quantity for bid in raises.lowest if bid.face == count.face] if raises else []
    if not least:
        return ()
    return (story(count.state, [ones, Bid(max(count.total, *least), count.face)]),)


def stairs(rules: Rules) -> Section:
    if rules.stars:
        text = _(
            "A hand that runs star, 2, 3 and so on with nothing else, in any order, is a stair. It "
            "counts as one more than its dice, whatever the face. A lone star counts as two. So "
            "bids can go one higher for each player."
        )
    else:
        text = _(
            "A hand that runs 1, 2, 3 and so on with nothing else, in any order, is a stair. It "
            "counts as one more than its dice, whatever the face. A lone one counts as two. So "
            "bids can go one higher for each player."
        )
    # In a game for marks nobody is ever down to one die.
    hands = [range(1, rules.dice + 1), *examples.deal(rules).hands[1:]]
    count = examples.count(
        examples.with_hands(rules, hands if rules.for_marks else [*hands[:2], [1]])
    )
    return Section(_("Stairs"), ("stair",), [text], count=count)
