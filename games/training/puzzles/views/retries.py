"""Try again: a player's own clear mistakes in an ended game."""

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.views.visitors import AuthenticatedRequest, login_required_to_post
from games.actions.access import access_game
from games.models import Seat
from games.rendering.narrator.phrases import named
from games.review.puzzles import FULL_SCORE, Puzzle
from games.training.puzzles import rendering
from games.training.puzzles.actions import retries
from games.training.puzzles.making import with_names
from games.training.puzzles.models import Retry
from games.training.puzzles.views.answers import to_verdict
from games.views.replays.ended import EndedGame, of_ended_game


@login_required
@of_ended_game
def try_again(request: AuthenticatedRequest, ended: EndedGame) -> HttpResponse:
    """On one phone, it asks whose moves."""
    seats = retries.access_seats(ended.game, request.user)
    if len(seats) == 1 or ended.game.rules.aloud:
        return redirect("retry", ended.game.id, seats[0].number)
    players = [(seat.number, ended.players[seat.number]) for seat in seats]
    return render(request, "puzzles/whose_moves.html", {"ended": ended, "players": players})


@never_cache
@login_required
@of_ended_game
def page(request: AuthenticatedRequest, ended: EndedGame, seat: int) -> HttpResponse:
    """The player's next puzzle, or their result."""
    own = retries.access_seat(ended.game, request.user, seat)
    context = _about(ended, own)
    retry = None if ended.game.rules.aloud else retries.retry_of(ended.game, own, request.user)
    if not (retry and retry.packed):
        return render(request, "puzzles/no_mistakes.html", context)
    if retry.answered < len(retry.packed):
        return _puzzle_page(request, ended, own, retry, retry.answered + 1)
    context |= {
        "sheet": retry,
        "mended": retry.scores.count(FULL_SCORE),
        "most": retry.answered * FULL_SCORE,
        "steps": rendering.steps(retry, _urls(own, retry)),
    }
    return render(request, "puzzles/retry_result.html", context)


@never_cache
@login_required
@of_ended_game
def puzzle(request: AuthenticatedRequest, ended: EndedGame, seat: int, number: int) -> HttpResponse:
    own = retries.access_seat(ended.game, request.user, seat)
    retry = Retry.objects.filter(seat=own).first()
    if not (retry and 1 <= number <= min(retry.answered + 1, len(retry.packed))):
        return redirect("retry", ended.game.id, seat)
    return _puzzle_page(request, ended, own, retry, number)


@require_POST
@login_required_to_post
def answer(request: AuthenticatedRequest, game_id: str, seat: int, number: int) -> HttpResponse:
    own = retries.access_seat(access_game(game_id), request.user, seat)
    retry = retries.answer_retry(own, request.user, number, request.POST.get("choice", ""))
    return to_verdict(request, retry, number, _urls(own, retry)[number - 1])


def _about(ended: EndedGame, seat: Seat) -> dict[str, object]:
    player = ended.players[seat.number]
    return {"ended": ended, "seat": seat.number, "player": player, "on_one_phone": bool(seat.name)}


def _urls(seat: Seat, retry: Retry) -> list[str]:
    numbers = range(1, len(retry.packed) + 1)
    return [reverse("retry_puzzle", args=[seat.game_id, seat.number, n]) for n in numbers]


def _puzzle_page(
    request: AuthenticatedRequest, ended: EndedGame, seat: Seat, retry: Retry, number: int
) -> HttpResponse:
    names = [named(player.name) for player in ended.players]
    posed = Puzzle.from_dict(with_names(retry.packed[number - 1], names))
    context = {
        **rendering.puzzle_page(posed, ended.players, retry, number, _urls(seat, retry)),
        **_about(ended, seat),
        "game_name": ended.game.title,
        "answer_url": reverse("answer_retry", args=[seat.game_id, seat.number, number]),
        "result_url": reverse("retry", args=[seat.game_id, seat.number]),
    }
    return render(request, "puzzles/retry_puzzle.html", context)
