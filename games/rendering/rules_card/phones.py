"""What a rules card says of the part that the phones play."""

from django.utils.translation import gettext as _

from games.engine import Rules
from games.rendering.rules_card.section import Section


def aloud(rules: Rules, one_phone: bool) -> Section:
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
        _(
            "Bid by voice, at your own pace, and hold each other to the rules for what may be bid "
            "and who may call."
        ),
    ]
    if rules.liar_by != "turn" or rules.exact_by != "turn":
        sentences.append(_("If two of you speak at once, the table decides who was first."))
    sentences.append(
        _("When someone calls, anyone with dice enters the last bid, who made it and who called.")
    )
    if rules.wild_ones == "until_bid":
        # Translators: "They" is whoever enters the last bid.
        sentences.append(_("They also say whether ones were bid in that round."))
    return Section(_("Bidding aloud"), ("aloud",), [*sentences, checking])


def out_of_turn(one_phone: bool) -> Section:
    if one_phone:
        sentences = [_("Take the phone before the next bid is made, and say who is calling.")]
    else:
        sentences = [
            _("Whenever you may make a call, its button is on your screen."),
            _(
                "Be quick: if someone else raises or calls first, their move stands, and you are "
                "told who it was. Your call never lands on a bid that you have not seen."
            ),
        ]
    return Section(_("Calling out of turn"), ("liar_by", "exact_by"), sentences)


def shaking(one_phone: bool) -> Section:
    if one_phone:
        text = _("The opener takes the phone and rolls for all, by shaking it or tapping.")
    else:
        text = _(
            "The cups stay up until the opener rolls for all, by shaking their phone or tapping."
        )
    return Section(_("Shake to roll"), ("shake",), [text])
