import re

import pytest
from django.core.cache import cache

from games.engine import Controller
from games.review.overview import Overview, work_out
from games.review.summary import TURNING_POINTS
from games.views.replays import review as page
from games.views.replays.chart import chart_of
from tests.review.stories import story


def moves_linked(text):
    return [int(move) for move in re.findall(r">Move (\d+)<", text)]


def bids_and_calls(played):
    return [index for index, entry in enumerate(played.log) if entry["type"] != "roll"]


def test_every_bid_and_call_is_explained_and_linked(client, sit_down):
    played = sit_down("anne", "jack", "mary", dice=2).play_out()
    text = client.get(f"/games/{played.id}/review/").text
    assert moves_linked(text) == bids_and_calls(played)
    said = re.findall("The coach would|(?:was|much as) the coach’s move|no other move", text)
    assert len(said) == len(moves_linked(text)) + 3


def test_only_a_player_is_told_about_their_own_luck(client, client_of, person, sit_down):
    address = f"/games/{sit_down(dice=1).lose_round().id}/review/"
    assert "you won 0 of your 1 round," in client_of(person("anne")).get(address).text
    assert "you won" not in client.get(address).text


def test_a_round_says_whose_mistake_it_had(client_of, person, sit_down):
    address = f"/games/{sit_down(dice=2).lose_round().play_out().id}/review/"
    assert "1 mistake by you" in client_of(person("anne")).get(address).text
    assert "1 mistake by <bdi>anne</bdi>" in client_of(person("jack")).get(address).text


def test_a_game_drawn_out_on_purpose_is_paged(client, sit_down, monkeypatch):
    played = sit_down(dice=3).play_out()
    monkeypatch.setattr(page, "MOVES_A_PAGE", len(played.log) // 2 + 1)
    first, second = (client.get(f"/games/{played.id}/review/?page={n}").text for n in (1, 2))
    assert moves_linked(first) + moves_linked(second) == bids_and_calls(played)


def test_more_players_and_rounds_take_no_more_queries(
    client, sit_down, django_assert_max_num_queries
):
    for names in ("ab", "cdefghij"):
        played = sit_down(*(letter * 3 for letter in names), dice=1).play_out()
        client.get(address := f"/games/{played.id}/review/")
        with django_assert_max_num_queries(6 + TURNING_POINTS):
            assert client.get(address).status_code == 200


def chart_for(*rounds, **settings):
    overview = Overview.unpack(work_out(story(*rounds, **settings))["overview"])
    return chart_of(overview, [Controller("anne"), Controller("jack")], turning=[2])


def test_the_chart_of_a_game_for_marks_has_those_taken_by_the_end_of_each_round():
    chart = chart_for("2 3: 1 6, liar", "2 3: 1 2, liar", "2 3: 1 3, liar", preset="taenkeboks")
    assert [(row.spoken, row.last) for row in chart.rows] == [("1, 1, 2", 2), ("0, 1, 1", 1)]
    assert (chart.height, [label for _, label in chart.labels]) == (2, ["1", "2", "3"])
    assert chart_for("2 3: leave", preset="taenkeboks").height == 1


def test_the_chart_has_a_block_for_each_die_in_each_round():
    chart = chart_for("22 33: 1 6, liar", "2 33: 1 6, liar")
    assert [(row.spoken, row.blocks.count("M")) for row in chart.rows] == [
        ("2, 1, 0", 3),
        ("2, 2, 2", 6),
    ]
    assert [label for _, label in chart.labels] == ["1", "2", "End"]
    assert chart.bands == "M1 0h1v2h-1z"


def test_the_captain_gives_one_opinion_at_each_turning_point(client, sit_down):
    played = sit_down(dice=2).play_out()
    text = client.get(f"/games/{played.id}/review/").text
    addresses = re.findall(r'hx-get="([^"]+/captain/[^"]+)"', text)
    opinions = [client.get(address).text for address in addresses]
    cache.clear()
    assert len(opinions) == text.count("Jump to round") >= 2
    assert all(opinion.startswith("The Captain might have ") for opinion in opinions)
    assert [client.get(address).text for address in addresses] == opinions


@pytest.mark.parametrize(
    ("quantity", "opinion"), [(4, "let the bid pass."), (15, "done the same.")]
)
def test_out_of_turn_the_captain_calls_or_lets_the_bid_pass(client, sit_down, quantity, opinion):
    played = sit_down("anne", "jack", "mary", ruleset="chui-niu", rounds=1)
    played.bid(quantity, 6).move("liar", seat=2)
    answer = client.get(f"/games/{played.id}/review/captain/2/").text
    assert answer.strip() == f"The Captain might have {opinion}"


@pytest.mark.parametrize("move", [0, 99])
def test_the_captain_has_no_opinion_on_a_roll_or_past_the_end(client, sit_down, move):
    played = sit_down(dice=1).lose_round()
    assert client.get(f"/games/{played.id}/review/captain/{move}/").status_code == 404
