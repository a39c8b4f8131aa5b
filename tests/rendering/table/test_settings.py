"""What the table shows under stars, marks and calls out of turn."""

import re
from dataclasses import replace

import pytest

from games.engine import PRESETS, Bid, Call, Raise, Roll, apply, new_game, view
from games.engine.aloud import SpokenCall
from games.engine.views import interruptions
from games.rendering.table import announcements, seat_regions, shared_phone_regions
from tests.engine.playouts import table_of
from tests.rendering.table.test_ending import words
from tests.rendering.table.test_regions import regions


def rolled(preset, **settings):
    rules = PRESETS[preset].rules.changed({"dice": 2} | settings)
    return apply(new_game(rules, 4), Roll(((1, 1), (1, 3), (4, 5), (5, 6))))


def bid_on(preset, face=3, **settings):
    return apply(rolled(preset, **settings), Raise(0, Bid(5, face)))


def calls_in(region):
    return re.findall(r'name="type" value="(liar|exact)"', str(region))


def test_under_stars_no_one_is_drawn_or_named_as_a_one():
    bid, aloud = bid_on("stars", face=1), rolled("stars", aloud=True)
    tables = [
        table_of(apply(rolled("stars"), Raise(0, Bid(5, 6)))),  # The least raise is on stars.
        table_of(
            bid, last_move={"type": "bid", "seat": 0, "quantity": 5, "face": 1, "by": "clock"}
        ),
        table_of(apply(bid, Call(1, "liar")), phase="reveal"),
        table_of(aloud, spoken_call=SpokenCall(1, 3, 1, 2, entered_by=2)),
    ]
    starred = set()
    for table in tables:
        shown = regions(table, 1) | {"table_told": announcements(None, view(table, None))}
        for id, html in ((id, str(region)) for id, region in shown.items()):
            assert not re.search(r'die f1(?! star)|\b1s\b|aria-label="1\b|\b[Oo]nes\b', html), id
            starred |= {id.removeprefix("table_")} if re.search(r"\bstars?\b", html) else set()
    assert starred >= {
        *("hand", "picker", "controls", "centre", "bids", "seat_0", "notes", "news", "verdict"),
        *("own_verdict", "last_reveal", "call_form", "told"),
    }


@pytest.mark.parametrize(
    ("preset", "faces", "least"),
    [
        ("dudo", "123456", "0 1 1 1 1 1"),
        ("stars", "234561", "1 1 1 1 1 1"),
        ("chui-niu", "234561", "5 5 5 5 5 5"),
    ],
)
def test_the_picker_has_the_faces_in_order_of_rank_from_the_least_opening(preset, faces, least):
    shown = regions(table_of(rolled(preset)), 0)
    assert "".join(re.findall(r'name="face" value="(\d)"', str(shown["table_picker"]))) == faces
    assert f'data-least="{least}"' in str(shown["table_controls"])
    assert ("Open with 5 or more" in str(shown["table_centre"])) == (preset == "chui-niu")


@pytest.mark.parametrize(
    ("preset", "notes"),
    [
        ("dudo", "Ones are wild Spot on is calza"),
        ("spot-on", "No wild dice"),
        ("calza", "Ones are wild Spot on (calza) only out of turn"),
        (
            "stars",
            "Stars are wild 2 stars beat 3 of a face, not 4 The loser pays the difference in dice",
        ),
        (
            "chui-niu",
            "Ones are wild until bid Ones rank highest Anyone may call liar Fewest marks wins",
        ),
    ],
)
def test_the_notes_say_what_is_special(preset, notes):
    assert words(regions(table_of(rolled(preset)), None)["table_notes"]) == notes


@pytest.mark.parametrize("phase", ["reveal", "rolling"])
@pytest.mark.parametrize(
    "called",
    [
        bid_on("calza", face=4),
        replace(bid_on("calza", face=4), palifico=True),
        bid_on("chui-niu", face=1),
    ],
    ids=["before palifico", "palifico", "ones bid"],
)
def test_the_notes_over_a_reveal_are_those_of_the_round_that_was_called(called, phase):
    lifted = table_of(apply(called, Call(1, "liar")), phase=phase)
    during, after = (regions(table, None)["table_notes"] for table in (table_of(called), lifted))
    assert words(after) == words(during)


def test_the_bid_that_ends_wild_ones_says_so_once():
    state = apply(apply(bid_on("chui-niu"), Raise(1, Bid(5, 1))), Raise(2, Bid(6, 1)))
    assert words(announcements(None, view(table_of(state), None))).endswith(
        "anne bid five 3s.jack bid five 1s. Ones are no longer wild.mary bid six 1s."
    )
    assert "wild" not in announcements(None, view(table_of(bid_on("classic", face=1)), None))


@pytest.mark.parametrize(("order", "wilds"), [("aces", "Ones"), ("stars", "Stars")])
def test_palifico_is_explained_as_it_begins_and_in_its_verdict(order, wilds):
    called = apply(replace(bid_on("dudo", bid_order=order), palifico=True), Call(1, "liar"))
    heard = words(announcements(None, view(table_of(called, phase="rolling"), None)))
    assert f"Round 1, palifico. {wilds} are not wild, and the face is locked." in heard
    assert f"There was one. {wilds} are not wild in palifico." in heard


@pytest.mark.parametrize("call", ["regain_one", "others_lose_one"])
def test_only_a_call_that_wins_a_die_back_is_named_calza(call):
    shown = regions(table_of(bid_on("calza", exact_call=call, exact_by="anyone")), 2)
    for id in ("table_notes", "table_interruption"):
        assert ("(calza)" in words(shown[id])) == (call == "regain_one")


def test_a_seat_has_a_stroke_for_each_mark_and_shows_which_is_new():
    before = replace(bid_on("taenkeboks"), marks=(6, 0, 1, 0))
    shown = regions(table_of(apply(before, Call(1, "liar")), phase="reveal"), None)
    slates = [
        re.search(
            r'class="marks".*?aria-label="(.*?)">(.*?</span>) ', str(shown[f"table_seat_{n}"])
        )
        for n in range(3)
    ]
    assert [(s[1], s[2].count("<i"), s[2].count("fresh")) for s in slates] == [
        ("7 marks", 7, 1),
        ("0 marks", 0, 0),
        ("1 mark", 1, 0),
    ]
    assert words(shown["table_facts"]) == "4 rounds left Round 1 · 8 dice"
    assert "marks" not in str(regions(table_of(bid_on("classic")), None)["table_seat_0"])


@pytest.mark.parametrize(
    ("rounds", "seen", "heard"),
    [(3, "3 rounds left", "Round 1, with 3 left."), (1, "Last round", "Round 1, the last.")],
)
def test_the_rounds_left_are_shown_and_said(rounds, seen, heard):
    table = table_of(rolled("taenkeboks", rounds=rounds))
    assert words(regions(table, None)["table_facts"]).startswith(seen)
    assert words(announcements(None, view(table, None))) == heard


@pytest.mark.parametrize(
    ("preset", "offered"),
    [("chui-niu", ["liar"]), ("calza", ["exact"]), ("dudo", [])],
)
def test_a_call_is_offered_to_all_but_the_bidder_and_whoever_is_on_turn(preset, offered):
    table = table_of(bid_on(preset))
    shown = [regions(table, seat) for seat in (0, 1, 2, 3, None)]
    assert [calls_in(one["table_interruption"]) for one in shown] == [[], [], offered, offered, []]
    assert "data-your-turn" not in "".join(map(str, shown[2].values()))
    assert not calls_in(regions(replace(table, paused=True), 2)["table_interruption"])


@pytest.mark.parametrize(("away", "button"), [(2, "back"), (3, "stand_in")])
def test_the_other_controls_stay_beside_a_call_out_of_turn(away, button):
    shown = regions(table_of(bid_on("chui-niu")).with_controller(away, away=True), 2)
    assert f'id="{button}"' in str(shown["table_controls"])
    assert calls_in(shown["table_interruption"]) == ["liar"]


@pytest.mark.parametrize(("preset", "guard"), [("chui-niu", 900), ("classic", 300)])
def test_bid_is_guarded_like_a_call_where_it_may_take_the_place_of_one(preset, guard):
    controls = seat_regions(view(table_of(bid_on(preset)), 1))["table_controls"]
    assert f'form="bid_form" data-guard="{guard}"' in str(controls)


@pytest.mark.parametrize(
    ("preset", "bots", "buttons"),
    [
        ("chui-niu", [], ["liar_by_1", "liar_by_2", "liar_by_3"]),
        ("chui-niu", [1], ["liar_by_2", "liar_by_3"]),
        ("chui-niu", [0, 1, 3], ["liar_by_2"]),
        ("chui-niu", [2, 3], []),
        ("calza", [], ["exact_by_2", "exact_by_3"]),
        ("dudo", [], []),
    ],
)
def test_one_phone_lists_the_people_who_may_call(preset, bots, buttons):
    table = table_of(bid_on(preset))
    for seat in range(4):
        who = {"bot": "bosun", "user_id": None} if seat in bots else {"user_id": 7}
        table = table.with_controller(seat, shares_phone=seat not in bots, **who)
    calls = {seat: interruptions(table, seat) for seat in table.interrupters}
    shown = shared_phone_regions(view(table, table.seat_of(7)), "ABCD", calls)
    assert re.findall(r'<button id="(\w+_by_\d)"', str(shown["table_callers"])) == buttons
    assert ('id="interrupt"' in str(shown["table_interruption"])) == bool(buttons)
    peeks = re.findall(r"seats/(\d)/peek", str(shown["table_look_again"]))
    assert peeks == [button[-1] for button in buttons]
