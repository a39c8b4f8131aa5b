"""How the core's pages and tools tell a game that time has ended."""

import json
from dataclasses import replace

import pytest
from django.utils.html import strip_tags

from games.actions import refereeing
from games.engine import Controller, Table, view
from games.records.files import Found
from games.records.verdicts import judge
from games.rendering.narrator import reviews
from games.rendering.table import announcements, public_regions, seat_regions
from games.review.chapters import Chapter
from games.review.honours import honours_of
from games.review.overview import work_out
from games.review.summary import review
from games.review.tells import tally
from tests.engine.playouts import NAMES, record_ended_on_time, some_rules
from tests.review.stories import story

PLACED = "Time was up, so the game was placed as it stood"
PLAYERS = tuple(map(Controller, NAMES))


def words(html):
    return " ".join(strip_tags(str(html)).split())


def on_time(*rounds, **settings):
    record = story(*rounds, **settings)
    return record | {"log": [*record["log"], {"type": "time"}]}


def ended(record):
    end = review(record).end
    return Table(end, PLAYERS[: len(end.dice)], id="game", phase="over")


@pytest.mark.parametrize(
    ("rounds", "preset", "seat", "headline", "first"),
    [
        (["22 33: 1 5, liar"], None, 1, "You win", "most dice"),
        (["22 33 44: 1 5, liar"], None, 1, "You share the win with mary", "most dice"),
        (["22 33 44: 1 5, liar"], None, 0, "jack and mary win You came 3rd.", "most dice"),
        (["22 33: 1 5, liar", "2 33: 1 2, liar"], None, 0, "The game is drawn", "most dice"),
        (["22 33: 1 5, liar"], "snyd", 0, "jack wins You came 2nd.", "fewest dice"),
        (["22 33: 1 5, liar"], "taenkeboks", 0, "You buy the round", "fewest marks"),
    ],
)
def test_the_ending_says_how_the_game_was_placed(rounds, preset, seat, headline, first):
    seen = view(ended(on_time(*rounds, preset=preset)), seat)
    told = words(seat_regions(seen)["table_own_result"])
    assert told.startswith(headline)
    assert told.endswith(f"{PLACED}: {first} first.")


def test_the_places_show_the_dice_that_decided_them_and_split_no_tie():
    shown = public_regions(view(ended(on_time("22 33 44 55 22: 1 6, liar")), None))
    assert words(shown["table_standings"]).endswith("1st grace 2 dice 5th anne 1 die")
    assert shown["table_standings"].context["top"] == []


def test_verify_says_that_time_ended_it():
    verdict = judge(Found(1, on_time("22 33: 1 5, liar")))
    assert "Ended on time. Dice left: anne 1 and jack 2. Places: 1 jack, 2 anne." in verdict.words


def test_any_game_that_time_ends_can_be_reviewed_and_replayed():
    lengths = set()
    for number, rules in enumerate(some_rules(30)):
        rules = replace(rules, dice=min(rules.dice, 2), rounds=4)
        record = record_ended_on_time(rules, 2 + number % 4, number)
        first, text = json.loads(json.dumps(work_out(record)))["chapters"][-1]
        frame = Chapter.from_json(rules, first, text).frame(len(record["log"]) - 1)
        shown = public_regions(frame.seen_by(None, PLAYERS, "game", ""))

        assert reviews.caption(frame, NAMES, None).startswith(PLACED)
        assert PLACED in words(shown["table_result"])
        assert not words(shown["table_verdict"])  # The frame before it has told the call.
        assert all(honour.move < frame.index for honour in honours_of(record))
        assert tally(record, 0).get("calls", 0) == review(record).scores()[0].called
        lengths.add(len(record["log"]))
    assert 1 in lengths


def test_the_table_is_told_once_that_the_hand_is_the_last(organise):
    (game,) = organise(3, house_rules={"dice": 2}).start().games
    before = game.view()
    refereeing.call_time(game.id)
    called = game.view()

    assert words(public_regions(called)["table_time"]) == "Time is up. This hand is the last."
    assert words(announcements(before, called)) == "Time is up. This hand is the last."
    assert "Time" not in words(announcements(called, game.bid(1, 2).view()))


def test_time_in_a_reveal_does_not_tell_the_call_again(organise, settings):
    settings.REVEAL_SECONDS = 5
    (game,) = organise(3, house_rules={"dice": 2}).start().games
    refereeing.call_time(game.lose_round().id)
    before, after = game.view(), game.meet_deadline().view()

    assert words(announcements(before, after)).startswith(PLACED)
    # A page tells a call when this number changes.
    assert [public_regions(v)["table_state"].context["call"] for v in (before, after)] == [1, 1]


@pytest.mark.parametrize("rounds_played", [0, 1])
def test_every_page_of_an_ended_game_tells_of_time(organise, person, client_of, rounds_played):
    (game,) = organise("anne", "jack", ruleset="snyd", house_rules={"dice": 2}).start().games
    if rounds_played:
        game.move("roll").lose_round().meet_deadline()
    refereeing.call_time(game.id)
    get = client_of(person("anne", is_staff=True, is_superuser=True)).get

    for page in ("?move=99", "review/"):
        assert PLACED in get(f"/games/{game.id}/{page}").text
    assert PLACED in get(f"{game.lobby.get_absolute_url()}tv/").text
    assert "placed as it stands" in get(f"/admin/games/game/{game.id}/change/").text
    history = words(get("/history/").text)
    assert "time was up" in history
    assert ("Drawn time was up" in history) == (not rounds_played)
    record = json.loads(get(f"/games/{game.id}/record/").getvalue())
    assert judge(Found(1, record)).facts["places"] == record["places"]
