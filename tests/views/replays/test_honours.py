import re

import pytest
from django.core.cache import cache
from django.db import connection
from django.template.loader import render_to_string
from django.test.utils import CaptureQueriesContext
from django.utils.html import strip_tags

from accounts.actions import delete_account
from accounts.names import DELETED_NAME
from games.actions import starting
from games.engine import PRESETS, Controller
from games.models import Game, StoredReview
from games.review.honours import Honour
from games.views.replays import honours as page
from tests.playing import Playing


@pytest.fixture
def played(sit_down):
    """Anne's bluff at move 1 stands. Jack's raise is called, and then he leaves."""
    game = sit_down("anne", "jack", dice=5).bid(8, 5).bid(9, 5).move("liar")
    return game.move("leave", seat=1)


def honours(client, game):
    return client.get(f"/games/{game.id}/honours/").text


def test_each_leads_to_its_move_in_the_replay(client, played):
    links = re.findall(r'<a href="([^"]+)"', honours(client, played))
    assert not StoredReview.objects.exists()
    bluff, call = (client.get(link).context["caption"] for link in links)
    assert bluff.startswith("anne bid eight 5s.")
    assert call.startswith("anne called")
    assert "nine 5s" in call


def test_the_log_is_read_once_and_names_every_time(client, played, person):
    assert "<bdi>anne</bdi>" in honours(client, played)
    delete_account(person("anne"))
    with CaptureQueriesContext(connection) as queries:
        text = honours(client, played)
    assert f"<bdi>{DELETED_NAME}</bdi>" in text
    assert "anne" not in text
    assert not any("games_move" in query["sql"] for query in queries)


def test_a_long_log_is_read_by_another_process(client, played, monkeypatch):
    here = honours(client, played)
    cache.clear()
    monkeypatch.setattr("games.actions.honours.LONG_LOG", len(played.log))
    monkeypatch.setattr(page, "give_way", lambda: pytest.fail("It was read in this process."))
    assert honours(client, played) == here


def test_a_game_that_was_called_off_gets_an_empty_answer(client, rulesets, person, frozen):
    game = Playing(
        starting.start_match(rulesets["pirate"], [person("anne"), person("jack")]).game_id
    )
    assert game.meet_deadline().game.status == Game.Status.ABORTED
    assert honours(client, game) == ""


def test_on_one_phone_they_go_to_the_typed_names(client, pass_phone, person):
    game = pass_phone("Mary", "Ned", owner=person("anne"), dice=5).move("roll")
    game.bid(8, 5).bid(9, 5).move("leave")
    assert re.findall("<bdi>(.*)</bdi>", honours(client, game)) == ["Mary"]


@pytest.mark.parametrize(
    ("ruleset", "honour", "line"),
    [
        ("pirate", Honour("bluff", 0, 1, 4, 5, found=0), "Bluffed 4 with none on the table."),
        ("pirate", Honour("bluff", 0, 1, 4, 5, found=1), "Got away with 4 when there was 1."),
        ("pirate", Honour("liar", 0, 1, 4, 5, chance=0.54), "Caught 4 with a chance of 54%."),
        ("pirate", Honour("liar", 0, 1, 4, 5, chance=1), "Knew that 4 had to be a lie."),
        (
            "dudo",
            Honour("spot_on", 0, 1, 4, 5, chance=0.54),
            "Hit 4 spot on, with a chance of 54%.",
        ),
        ("pirate", Honour("comeback", 0, 1, had=1, leader_had=4), "Won from 1 die against 4."),
        ("snyd", Honour("comeback", 0, 1, had=4, leader_had=1), "holding 4 dice against 1."),
        ("chui-niu", Honour("comeback", 0, 1, had=3, leader_had=1), "from 3 marks against 1."),
        ("chui-niu", Honour("flawless", 0, 1), "Won without taking a mark."),
        ("pirate", Honour("flawless", 0, 1), "Won without losing a die."),
        ("snyd", Honour("flawless", 0, 1), "Got out first, without losing a round."),
    ],
)
def test_each_says_why(ruleset, honour, line):
    game = {"id": "abc", "rules": PRESETS[ruleset].rules}
    context = {"game": game, "honours": [(honour, Controller("anne"), "54%")]}
    assert line in strip_tags(render_to_string("replays/honours.html", context))
