"""What a player is told of a rematch, under the result."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.rendering.narrator.phrases import named_together, paragraph
from games.social.rematches.models import Answer
from games.social.rematches.offer import SAID_NO, Offer, Player, Stance
from games.social.rematches.selectors.scores import score_between, series_at
from games.social.rematches.selectors.stakes import stakes_of

MOST_NAMED = 2  # A phone has room for two lines.


def panel_context(offer: Offer, user_id: int) -> dict[str, Any]:
    seen, game = offer.seen_by(user_id), offer.game
    you = seen.player(user_id)
    others = [player for player in seen.players if player is not you]
    series = series_at(game, you.seat.number)
    overall = score_between(user_id, others[0].user_id) if series.score and others else None
    return {
        "game": game.pk,
        "ruleset": game.ruleset_slug if game.traits.from_queue else None,
        "news": _news(seen, you),
        "agreed": you.stance == Stance.AGREED,
        "offered": seen.agreed[:1] == [you],
        "asked": bool(seen.agreed) and you.stance != Stance.AGREED,
        "said_no": you.stance in SAID_NO,
        "alone": offer.too_few or offer.nobody_to_ask(user_id),
        "several": len(others) > 1,
        "stakes": stakes_of(seen),
        "series": series,
        "overall": overall if overall != series.score else None,
    }


def _news(seen: Offer, you: Player) -> str:
    def others(*stances: Stance) -> list[str]:
        return [player.name for player in seen.who(*stances) if player is not you]

    if seen.too_few:
        return _left([one.name for one in seen.players if one is not you and not one.member])
    gone = others(Stance.LEFT, Stance.ELSEWHERE)
    return paragraph(
        _own_news(seen, you),
        _declined(others(Stance.DECLINED)),
        _("Only they can offer again.") if seen.nobody_to_ask(you.user_id) else "",
        _withdrew(others(Stance.WITHDREW)),
        _left(gone),
    ) or _lapsed(you)


def _own_news(seen: Offer, you: Player) -> str:
    agreed = [player for player in seen.agreed if player is not you]
    if you.stance == Stance.AGREED:
        awaited = seen.who(Stance.UNDECIDED) + [one for one in agreed if not one.in_sight]
        if awaited:
            return _("Waiting for %(names)s.") % _named([player.name for player in awaited])
        return "" if agreed else _away([player.name for player in seen.who(Stance.AWAY)])
    if you.stance == Stance.DECLINED:
        return _("You declined.")
    if you.stance == Stance.WITHDREW:
        return _("You withdrew.")
    if not agreed:
        return ""
    words = ngettext("%(names)s wants a rematch.", "%(names)s want a rematch.", len(agreed))
    return words % _named([player.name for player in agreed])


def _away(names: list[str]) -> str:
    words = ngettext(
        "Waiting for %(names)s, who is away.", "Waiting for %(names)s, who are away.", len(names)
    )
    return words % _named(names) if names else ""


def _declined(names: list[str]) -> str:
    words = ngettext("%(names)s has declined.", "%(names)s have declined.", len(names))
    return words % _named(names) if names else ""


def _withdrew(names: list[str]) -> str:
    words = ngettext("%(names)s has withdrawn.", "%(names)s have withdrawn.", len(names))
    return words % _named(names) if names else ""


def _left(names: list[str]) -> str:
    words = ngettext("%(names)s has left.", "%(names)s have left.", len(names))
    return words % _named(names) if names else ""


def _lapsed(you: Player) -> str:
    had_agreed = you.answer and you.answer.choice in (Answer.Choice.AGREED, Answer.Choice.LAPSED)
    return _("Your offer has run out.") if had_agreed and you.stance != Stance.AGREED else ""


def _named(names: list[str]) -> dict[str, str]:
    if len(names) <= MOST_NAMED:
        return {"names": named_together(names)}
    # Translators: In place of a long list of names, as in "Waiting for 3 players."
    players = ngettext("%(count)d player", "%(count)d players", len(names))
    return {"names": players % {"count": len(names)}}
