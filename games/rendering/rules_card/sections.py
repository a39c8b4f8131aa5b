"""Which sections a rules card has, and in what order."""

from collections.abc import Iterator

from games.engine import Rules
from games.rendering.rules_card import aim, bidding, calling, counting, phones
from games.rendering.rules_card.section import Section


def sections(rules: Rules, *, shake: bool = False, one_phone: bool = False) -> list[Section]:
    card = [aim.aim(rules), bidding.bidding(rules)]
    if rules.aloud:
        card.append(phones.aloud(rules, one_phone))
    card += [counting.counting(rules), calling.liar(rules), *_extras(rules, one_phone)]
    if shake or rules.aloud or one_phone:
        card.append(phones.shaking(one_phone))
    return card


def _extras(rules: Rules, one_phone: bool) -> Iterator[Section]:
    if rules.stair:
        yield counting.stairs(rules)
    if rules.exact_call != "off":
        yield calling.spot_on(rules)
    if rules.interruptible:
        yield phones.out_of_turn(one_phone)
    if rules.palifico:
        yield bidding.palifico(rules)
    if rules.for_marks:
        yield aim.ending(rules)
