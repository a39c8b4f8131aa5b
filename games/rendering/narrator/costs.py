"""What a call cost: whose dice go and who is out, or who takes a mark."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine import words
from games.rendering.narrator.phrases import YOU, Name, named, named_together, paragraph
from games.rendering.narrator.reasons import translate


class Stake(NamedTuple):
    """The dice that someone held in the round, and how the call changed that."""

    name: Name
    held: int
    change: int


def cost(stakes: list[Stake], caller: Name, *, shedding: bool) -> str:
    changed = [stake for stake in stakes if stake.change]
    spared = [stake.name for stake in stakes if not stake.change]
    if not changed:
        return _full_cup(caller)
    if shedding:
        change = _shed([stake.name for stake in changed], keeper=spared[0])
    elif len(changed) > 1:
        change = _all_lose([stake.name for stake in changed], spared[0])
    else:
        change = _one_changes(changed[0])
    out = [stake.name for stake in changed if stake.held + stake.change == 0]
    return paragraph(change, _exits(out, safe=shedding))


def mark(loser: Name) -> str:
    if loser is YOU:
        # Translators: A mark is a stroke against whoever loses a round. The fewest win.
        return _("You take a mark.")
    return _("%(name)s takes a mark.") % {"name": named(loser)}


def _full_cup(name: Name) -> str:
    if name is YOU:
        return _("You have a full cup, so gain nothing.")
    return _("%(name)s has a full cup, so gains nothing.") % {"name": named(name)}


def _shed(shedders: list[Name], keeper: Name) -> str:
    first, alone = shedders[0], len(shedders) == 1
    if keeper is YOU and alone:
        text = _("You keep your dice, and %(name)s sheds one.")
    elif keeper is YOU:
        text = _("You keep your dice, and everyone else sheds one.")
    elif YOU in shedders:
        text = _("You shed a die, and %(keeper)s does not.")
    elif alone:
        text = _("%(name)s sheds a die, which is good.")
    else:
        text = _("Everyone but %(keeper)s sheds a die, which is good.")
    return text % {"name": first and named(first), "keeper": keeper and named(keeper)}


def _all_lose(losers: list[Name], spared: Name) -> str:
    if spared is YOU:
        return _("Everyone but you loses a die.")
    if YOU in losers:
        return _("You lose a die, like everyone but %(name)s.") % {"name": named(spared)}
    return _("Everyone but %(name)s loses a die.") % {"name": named(spared)}


def _one_changes(stake: Stake) -> str:
    name = stake.name
    if stake.change > 0:
        text = _("You regain %(dice)s.") if name is YOU else _("%(name)s regains %(dice)s.")
    else:
        text = _("You lose %(dice)s.") if name is YOU else _("%(name)s loses %(dice)s.")
    dice = translate(words.some_dice(abs(stake.change)))
    return text % {"name": name and named(name), "dice": dice}


def _exits(out: list[Name], *, safe: bool) -> str:
    sentences = []
    if YOU in out:
        sentences.append(_("You are out and safe.") if safe else _("You are out."))
    if names := [name for name in out if name is not YOU]:
        if safe:
            text = ngettext("%(names)s is out and safe.", "%(names)s are out and safe.", len(names))
        else:
            text = ngettext("%(names)s is out.", "%(names)s are out.", len(names))
        sentences.append(text % {"names": named_together(names)})
    return paragraph(*sentences)
