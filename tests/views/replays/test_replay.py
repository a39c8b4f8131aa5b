import json
import re

import pytest
from django.utils.html import strip_tags

from games.actions.refereeing import call_off
from games.models import Game, Move, StoredReview
from games.records.record import read_record

PAGES = ["", "frame/", "record/", "review/", "review/captain/1/"]


def region(response, name):
    return re.search(rf'<(\w+) id="{name}".*?</\1>', response.text, re.DOTALL)[0]


def dice_in(response, name):
    return sorted(map(int, re.findall(r'aria-label="(\d)(?:, [a-z ]+)?"', region(response, name))))


def caption(response):
    return strip_tags(region(response, "caption")).strip()


@pytest.fixture
def ended(sit_down):
    return sit_down("anne", "jack", dice=2).bid(1, 3).bid(4, 6).move("liar").play_out()


def test_a_replay_opens_on_the_first_roll_with_every_hand_shown(client, ended):
    page = client.get(f"/games/{ended.id}/")
    hands = [dice_in(page, f"table_seat_{seat}") for seat in (0, 1)]
    assert hands == [sorted(hand) for hand in ended.log[0]["hands"]]
    assert caption(page) == "Round 1 is rolled, for anne to open."


def test_a_link_opens_any_move_and_speaks_to_whoever_made_it(client_of, person, ended):
    page = client_of(person("jack")).get(f"/games/{ended.id}/?move=2")
    assert caption(page).startswith("You bid four 6s. With ")


def test_through_one_seats_eyes_nothing_depends_on_another_hand(client, ended):
    def seen():
        addresses = (f"/games/{ended.id}/frame/?seat=0&move={move}" for move in range(3))
        return [client.get(address).text for address in addresses]

    hands = ended.log[0]["hands"]
    Move.objects.filter(number__gt=2).delete()
    before = seen()
    Move.objects.filter(number=0).update(hands=[hands[0], [die % 6 + 1 for die in hands[1]]])
    StoredReview.objects.all().delete()
    assert seen() == before
    assert dice_in(client.get(f"/games/{ended.id}/?seat=0"), "table_hand") == sorted(hands[0])


@pytest.mark.parametrize("ruleset", ["snyd", "dudo"])
def test_every_move_of_a_game_with_a_departure_has_a_frame(client, sit_down, ruleset):
    played = sit_down("anne", "jack", "mary", "will", ruleset=ruleset, dice=2)
    log = played.move("leave", seat=1).play_out().log
    frames = [client.get(f"/games/{played.id}/frame/?move={move}") for move in range(len(log))]
    assert "jack resigned." in map(caption, frames)
    assert ['data-phase="over"' in frame.text for frame in frames][-2:] == [False, True]


def test_a_game_for_marks_is_replayed_and_downloaded_with_its_call_out_of_turn(client, sit_down):
    played = sit_down("anne", "jack", "mary", ruleset="chui-niu", rounds=2).bid(15, 6)
    played.move("liar", seat=2).meet_deadline().lose_round()
    bid, call = (client.get(f"/games/{played.id}/frame/?move={move}") for move in (1, 2))
    assert ("2 rounds left" in bid.text, "1 round left" in call.text) == (True, True)
    assert caption(call).startswith("Out of turn, mary called liar on anne’s fifteen 6s.")
    assert "anne buys the round" in client.get(f"/games/{played.id}/review/").text
    record = client.get(f"/games/{played.id}/record/").json()
    assert read_record(record).verify().marks == (2, 0, 0)


def test_stars_are_drawn_as_stars_in_the_replay_and_the_review(client, sit_down):
    played = sit_down(ruleset="stars").lose_round()
    for page in ("frame/?move=1", "frame/?move=2&seat=0", "review/"):
        text = client.get(f"/games/{played.id}/{page}").text.partition("<footer")[0]
        assert set(re.findall(r'class="die f1( star)?', text)) == {" star"}, page


@pytest.mark.parametrize("query", ["move=-4&seat=9", "move=x&seat=-1", f"move={'9' * 5000}"])
def test_a_mangled_link_shows_the_start(client, ended, query):
    assert caption(client.get(f"/games/{ended.id}/?{query}")).startswith("Round 1 is rolled")


def test_a_move_past_the_end_shows_the_result(client, ended):
    assert "wins" in region(client.get(f"/games/{ended.id}/?move=9999"), "table_result")


@pytest.mark.parametrize("ruleset", ["pirate", "snyd"], ids=["rolled", "never rolled"])
def test_a_game_called_off_has_a_replay_that_says_so(client, sit_down, ruleset):
    played = call_off(sit_down(ruleset=ruleset).id)
    assert caption(client.get(f"/games/{played.id}/?move=1")) == "The game was called off."
    assert "called off" in client.get(f"/games/{played.id}/review/").text


def test_the_dice_check_names_a_changed_die(client, ended):
    assert "The dice check passed" in client.get(f"/games/{ended.id}/").text
    hands = ended.log[0]["hands"]
    hands[1][1] = hands[1][1] % 6 + 1
    Move.objects.filter(number=0).update(hands=hands)
    StoredReview.objects.all().delete()
    page = client.get(f"/games/{ended.id}/").text
    assert "The dice check failed" in page
    assert "In round 1, die 2 of seat 1" in page


def test_the_download_is_a_record_that_verifies(client, ended):
    download = client.get(f"/games/{ended.id}/record/")
    record = read_record(json.loads(download.content))
    assert download["Content-Disposition"] == f'attachment; filename="liars-dice-{ended.id}.json"'
    assert (record.seed, record.verify().over) == (ended.game.seed, True)


@pytest.mark.parametrize("page", PAGES)
def test_a_running_game_shows_nothing_of_itself(client_of, person, sit_down, page):
    played = sit_down().bid(1, 3)
    answer = client_of(person("anne")).get(f"/games/{played.id}/{page}")
    assert answer.status_code == 409
    assert "still being played" in answer.text
    assert played.game.seed not in answer.text


@pytest.mark.parametrize(
    ("private", "name", "linked"),
    [(False, "mary", True), (True, "mary", False), (True, "jack", True)],
)
def test_a_private_lobbys_code_is_only_for_its_players(
    client_of, person, sit_down, private, name, linked
):
    played = sit_down(private=private)
    page = client_of(person(name)).get(f"/games/{played.id}/")
    assert (played.lobby.code in page.text) == linked


@pytest.mark.parametrize("page", PAGES)
def test_an_unknown_game_is_not_found(client, db, page):
    assert client.get(f"/games/no%00such/{page}").status_code == 404


@pytest.mark.parametrize("page", ["?move=1", "frame/?move=1", "review/"])
def test_names_stay_text(client, person, ended, page):
    person("anne", username="<b>anne")
    text = client.get(f"/games/{ended.id}/{page}").text
    assert "&lt;b&gt;anne" in text
    assert "<b>anne" not in text


def test_a_replay_outlives_its_lobby(client, ended):
    ended.lobby.delete()
    assert Game.objects.get().lobby is None
    assert client.get(f"/games/{ended.id}/").status_code == 200
