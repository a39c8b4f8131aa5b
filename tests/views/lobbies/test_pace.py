import random

import pytest
from django.urls import reverse

from games import bots
from games.arena.matches import roll
from games.bots.length import likely_moves
from games.engine import PRESETS, Controller, Table, apply, new_game, read_move, view
from games.engine.clocks import DAY
from games.forms.terms import ChangeTermsForm
from games.models import Lobby

SLOW = {"ruleset": "pirate", "size": 4, "turn_seconds": 30, "slow_seconds": DAY}


@pytest.fixture
def anne(rulesets, person, client_of):
    return client_of(person("anne"))


@pytest.mark.parametrize(
    ("form", "seconds", "dice"),
    [
        ({}, DAY, 5),
        ({"two_dice": "on"}, DAY, 2),
        ({"two_dice": "on", "dice": 3}, DAY, 3),
        ({"two_dice": "on", "ruleset": "chui-niu"}, DAY, 5),
        ({"two_dice": "on", "penalty": "loser_takes_mark"}, DAY, 5),
        ({"two_dice": "on", "slow_seconds": ""}, 30, 5),
        ({"two_dice": "on", "aloud": "true", "private": "on"}, 30, 5),
        ({"slow_seconds": "", "turn_seconds": 2 * DAY}, 2 * DAY, 5),
    ],
)
def test_two_dice_are_offered_for_a_slow_game_alone(anne, form, seconds, dice):
    assert anne.post(reverse("new_lobby"), SLOW | form).status_code == 302
    lobby = Lobby.objects.get()
    assert (lobby.turn_seconds, lobby.rules.dice) == (seconds, dice)


@pytest.mark.parametrize("seconds", [600, 4 * DAY, "soon", "9" * 5000])
def test_a_slow_clock_that_is_out_of_range_is_refused(anne, seconds):
    answer = anne.post(reverse("new_lobby"), SLOW | {"slow_seconds": seconds})
    assert "A slow game has 12 hours to three days a turn." in answer.text


def test_a_slow_lobbys_form_shows_it_as_it_is_and_can_make_it_live(anne, gather, person):
    lobby = gather("anne", clock=50_000, dice=2)
    form = ChangeTermsForm(person("anne"), lobby, None)
    shown = [form[name].value() for name in ("slow_seconds", "two_dice", "dice", "turn_seconds")]
    assert shown == [50_000, True, "", 30]
    assert '"50000" selected>Slow: 13 hours a turn' in str(form["slow_seconds"])
    anne.post(reverse("change_terms", args=[lobby.code]), {"ruleset": "pirate", "two_dice": "on"})
    lobby.refresh_from_db()
    assert (lobby.turn_seconds, lobby.rules.dice) == (30, 5)


def test_a_slow_game_for_marks_shows_two_dice_as_a_house_rule(gather, person):
    lobby = gather("anne", ruleset="taenkeboks", clock=DAY, dice=2)
    form = ChangeTermsForm(person("anne"), lobby, None)
    assert [form[name].value() for name in ("two_dice", "dice")] == [False, "2"]


def test_the_likely_length_follows_the_form(anne):
    def length(**form):
        return " ".join(anne.get(reverse("game_length"), SLOW | form).text.split())

    assert "5 dice each, expect about <b>100 moves</b>. That is <b>25 days" in length()
    assert "2 players and 2 dice each, expect about <b>8 moves" in length(size=2, two_dice="on")
    assert length(slow_seconds="") == length(dice=99) == length(ruleset="none") == ""


@pytest.mark.parametrize(
    ("slug", "dice", "players"), [("pirate", 5, 4), ("snyd", 2, 4), ("dudo", 2, 3)]
)
def test_the_likely_length_is_near_that_of_games_between_bosuns(slug, dice, players):
    rules, rng, moves = PRESETS[slug].rules.changed({"dice": dice}), random.Random(1), 0
    for _ in range(12):
        state = new_game(rules, players)
        while not state.over:
            state = state if state.hands else apply(state, roll(state, rng))
            seen = view(Table(state, (Controller(""),) * players), state.turn)
            state = apply(state, read_move(bots.choose("bosun", seen, rng), state.turn))
            moves += 1
    assert likely_moves(rules, players) == pytest.approx(moves / 12, rel=0.25)
