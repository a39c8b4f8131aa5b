"""Replays and reviews of games on one phone, and of games aloud."""

import random
import re

import pytest

from accounts.models import User
from games.actions.refereeing import call_off
from games.engine import PRESETS
from tests.engine.playouts import NAMES, random_rules
from tests.views.replays.test_replay import caption, region

ONES = "Ones were bid earlier in the round."


@pytest.fixture
def after_ones(sit_down):
    game = sit_down(wild_ones="until_bid", dice=2, aloud=True).move("roll")
    return game.enter(1, 3, 5, 0, ones_bid=True).confirm().move("leave", 0)


def test_no_seat_on_one_phone_is_the_owners(client_of, pass_phone):
    guest = User.objects.create_guest("Matey")
    owner, path = client_of(guest), f"/games/{pass_phone(owner=guest, dice=1).play_out().id}/"
    assert caption(owner.get(path)) == "Round 1 is rolled, for Anne to open."
    assert "guest" not in owner.get(f"{path}frame/").text
    assert not re.search(r"\b[Yy]ou (bid|called|won|made)", owner.get(f"{path}review/").text)


def test_any_seat_on_one_phone_can_be_looked_through(client, pass_phone):
    game = pass_phone(dice=1).play_out()
    for seat, (face,) in enumerate(game.log[0]["hands"]):
        page = client.get(f"/games/{game.id}/frame/?seat={seat}")
        assert f'aria-label="{face}"' in page.text.partition('id="table_hand"')[2]


def test_the_captain_judges_a_game_tapped_on_one_phone(client, pass_phone):
    game = pass_phone(dice=1).play_out()
    assert "The Captain might" in client.get(f"/games/{game.id}/review/captain/1/").text


def test_a_replay_aloud_has_no_turns_and_gives_nobody_the_earlier_ones(client, after_ones):
    frames = [client.get(f"/games/{after_ones.id}/frame/?move={move}") for move in range(4)]
    assert caption(frames[1]) == ONES
    assert caption(frames[2]).startswith("jack bid three 5s. With ")
    assert "three 5s" in region(frames[2], "table_centre")
    assert "Ones were bid, so they were not wild." in region(frames[3], "table_verdict")
    assert not any("one 1" in frame.text or "’s turn" in frame.text for frame in frames)
    wild = ["no longer wild" not in region(frame, "table_notes") for frame in frames[:3]]
    assert wild == [True, False, False]


def test_a_review_aloud_says_what_it_cannot_know_and_claims_none_of_it(
    client_of, person, after_ones
):
    anne, path = client_of(person("anne")), f"/games/{after_ones.id}/review/"
    text = anne.get(path).text.partition("<main")[2]
    for words in ("This game was bid aloud", ONES, "You called liar on jack’s three 5s. With "):
        assert words in text
    assert not re.search("one 1|other choice|no other move|Captain|mistake|[Bb]luff", text)
    assert anne.get(f"{path}captain/2/").status_code == 404


def any_ending(game, rng):
    """Spoken calls of every kind, until the game is won or called off. Some players leave."""
    while not (table := game.table).over:
        state, luck = table.state, rng.random()
        if luck < 0.03:
            call_off(game.id)
        elif luck < 0.08:
            game.move("leave", rng.choice(state.seats_in))
        elif table.phase == "rolling":
            game.move("roll")
        else:
            bidder, caller = rng.sample(state.seats_in, 2)
            kind = "liar" if state.why_no_exact_call(caller) else rng.choice(["liar", "exact"])
            bid = rng.choice(state.legal_bids(bidder))
            game.enter(bidder, *bid, caller, kind=kind, ones_bid=rng.random() < 0.5).confirm()
    return game


@pytest.mark.parametrize("number", range(14))
def test_any_game_aloud_has_a_replay_and_a_review(client_of, person, sit_down, pass_phone, number):
    rng = random.Random(number)
    presets = [preset.rules for preset in PRESETS.values()]
    rules = presets[number] if number < len(presets) else random_rules(rng)
    settings = rules.as_dict() | {"aloud": True, "dice": min(rules.dice, 2)}
    start = pass_phone if number % 2 else sit_down
    game = any_ending(start(*NAMES[: rng.randint(2, 4)], **settings), rng)
    reader, path = client_of(person("anne")), f"/games/{game.id}/"
    assert "The dice check passed" in reader.get(path).text
    assert reader.get(f"{path}review/").status_code == 200
    for move in range(len(game.log) + 1):
        assert caption(reader.get(f"{path}frame/?move={move}&seat={rng.choice(['', 0, 1])}"))
