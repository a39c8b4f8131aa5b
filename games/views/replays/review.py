"""Was it bad luck or bad judgement?"""

import random
from math import ceil
from typing import NamedTuple

from django.core.cache import cache
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts import limits
from accounts.refusals import NotFound
from games import bots
from games.engine import Call, Raise, Table, read_move, view
from games.rendering.table.phrases import outcome
from games.review import summary
from games.review.decisions import Decision
from games.review.options import weigh
from games.review.replay import Replay
from games.review.sentences import Narrator, second_opinion, verdict
from games.views.replays.chart import dice_chart
from games.views.replays.ended import EndedGame, of_ended_game

CAPTAIN = "captain"
OPINIONS = limits.Limit("opinions", 300, 600, "The Captain has been asked too often from here.")
MOVES_A_PAGE = 600  # More than a real game has, but one drawn out on purpose has thousands.


class Line(NamedTuple):
    """One move, as the page tells it."""

    decision: Decision
    sentence: str
    alternative: str


class Chapter(NamedTuple):
    """One round, as the page tells it."""

    round: summary.Round
    lines: list[Line]
    ending: str
    mistakes: int


@of_ended_game
def review(request: HttpRequest, ended: EndedGame) -> HttpResponse:
    reviewed, narrator = summary.review(ended.record), ended.narrator
    scores, points = reviewed.scores(), reviewed.turning_points(ended.reader)
    pages = ceil(len(ended.record["log"]) / MOVES_A_PAGE) or 1
    rounds = Paginator(reviewed.rounds, ceil(len(reviewed.rounds) / pages) or 1)
    page = rounds.get_page(request.GET.get("page"))
    turned = [reviewed.rounds[point.step.before.round - 1] for point in points]
    context = {
        "ended": ended,
        "game": ended.game,
        "outcome": outcome(view(Table(reviewed.end, ended.players, phase="over"), None)),
        "verdict": None if ended.reader is None else verdict(scores[ended.reader]),
        "scores": list(zip(ended.players, scores, strict=True)),
        "chart": dice_chart(reviewed, ended.players, [played.number for played in turned]),
        "turning_points": [
            (_line(narrator, point), _sequel(narrator, point, played))
            for point, played in zip(points, turned, strict=True)
        ],
        "ask_captain": CAPTAIN in bots.LEVELS,
        "page": page,
        "chapters": [_chapter(narrator, played) for played in page],
    }
    return render(request, "replays/review.html", context)


@of_ended_game
def captain(request: HttpRequest, ended: EndedGame, move: int) -> HttpResponse:
    """What the Captain would have done. It takes a moment, so the page asks once it is shown."""
    key = f"captain:{ended.game.id}:{move}"
    if (opinion := cache.get(key)) is None:
        frame = Replay(ended.record).frame(move)
        if frame.index != move or not frame.decision or CAPTAIN not in bots.LEVELS:
            raise NotFound("The Captain has no opinion on that move.")
        limits.spend(OPINIONS, limits.visitor_address(request))
        cache.set(key, opinion := _opinion(ended, frame.decision, random.Random(key)))
    return render(request, "replays/captain.html", {"opinion": opinion})


def _opinion(ended: EndedGame, decision: Decision, rng: random.Random) -> str:
    seen = view(Table(decision.step.before, ended.players), decision.seat)
    move = read_move(bots.choose(CAPTAIN, seen, rng), decision.seat)
    assert isinstance(move, Raise | Call)
    choice = move.bid if isinstance(move, Raise) else move.kind
    return second_opinion("The Captain", weigh(decision.position, choice), decision)


def _line(narrator: Narrator, decision: Decision) -> Line:
    return Line(decision, narrator.decision(decision), narrator.alternative(decision))


def _sequel(narrator: Narrator, point: Decision, played: summary.Round) -> str:
    return narrator.ruling(point.reveal) if point.reveal else narrator.ending(played)


def _chapter(narrator: Narrator, played: summary.Round) -> Chapter:
    lines = [_line(narrator, decision) for decision in played.decisions]
    mistakes = sum(decision.own and decision.mistake for decision in played.decisions)
    return Chapter(played, lines, narrator.ending(played), mistakes)
