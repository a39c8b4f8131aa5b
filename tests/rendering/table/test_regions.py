"""No test here may use the database, so each also shows that drawing reads none."""

import re
from dataclasses import replace

import pytest
from django.utils import translation
from hypothesis import given

from games.engine import PRESETS, Bid, Call, Controller, Raise, Roll, apply, entry_as_dict, view
from games.engine import new_game as start
from games.engine.aloud import SpokenCall
from games.rendering.table import announcements, notice, public_regions, seat_regions
from tests.engine.playouts import any_game, examples, playout, table_of

HOSTILE = '<x>"&{{ 7|add:7 }}%(name)s{0}'
AS_TEXT = "&lt;x&gt;&quot;&amp;{{ 7|add:7 }}%(name)s{0}"
ROLLED = apply(start(PRESETS["pirate"].rules, 4), Roll(((2, 3, 4, 5, 6),) * 4))


def tables(rules, players, number, by="player"):
    """The table after each entry of a random game, held at each reveal."""
    for version, (entry, state) in enumerate(playout(rules, players, number, leaving=0.05)):
        move = None if isinstance(entry, Roll) else entry_as_dict(entry) | {"by": by}
        table = table_of(state, id="game", version=version, last_move=move, seal="5ea1")
        yield (
            replace(table, phase="reveal") if isinstance(entry, Call) and not state.over else table
        )


def regions(table, seat):
    own = seat_regions(view(table, seat), host=True, can_pause=True)
    return public_regions(view(table, None)) | own


def changed(before, after, seat):
    was, now = regions(table_of(before), seat), regions(table_of(after, version=1), seat)
    return {id for id in now if now[id] != was[id]}


@examples(4)
@given(any_game)
def test_every_region_is_one_element_that_bears_its_id(game):
    seen = {}
    for table in tables(game[0], 3, game[2]):
        now = regions(table, 0)
        assert now.keys() == (public_regions(None) | seat_regions(None)).keys()
        for id in (id for id in now if now[id] != seen.get(id)):
            assert re.fullmatch(rf'<(\w+) id="{id}"[^\n]*</\1>', str(now[id]))
            assert " at 0x" not in repr(now[id])
        seen = now


@pytest.mark.parametrize(
    ("preset", "by"), [("pirate", "player"), ("snyd", "clock"), ("chui-niu", "bot")]
)
def test_a_hostile_name_stays_text_in_every_region(preset, by):
    before, naming = None, set()
    for table in tables(PRESETS[preset].rules.changed({"dice": 2, "rounds": 2}), 3, 5, by):
        table = replace(table, controllers=(Controller(HOSTILE, away=True),) * 3)
        now = view(table, None)
        own = {f"own_{id}": region for id, region in regions(table, 1).items()}
        for id, region in (
            regions(table, None) | own | {"told": announcements(before, now)}
        ).items():
            html = str(region)
            assert "<x>" not in html
            assert html.count("7|add:7") == html.count(AS_TEXT)
            naming |= {id} if AS_TEXT in html else set()
        before = now
    parts = [
        "seat_0",
        "centre",
        "turn",
        "bids",
        "verdict",
        "last_reveal",
        "result",
        "standings",
        "small_print",
        "controls",
        "menu",
    ]
    assert naming >= {"told", *(f"table_{part}" for part in parts)}


def test_a_notice_stays_text():
    assert notice(HOSTILE) == f'<div id="notice" hx-swap-oob="innerHTML"><p>{AS_TEXT}</p></div>'


def test_a_bid_changes_only_the_bidders_seat_and_the_controls_that_pass_on():
    after = apply(ROLLED, Raise(0, Bid(2, 3)))
    public = {"table_state", "table_seat_0", "table_centre", "table_turn", "table_bids"}
    assert changed(ROLLED, after, 0) == changed(ROLLED, after, 1) == public | {"table_controls"}
    assert changed(ROLLED, after, 2) == changed(ROLLED, after, None) == public


def test_only_those_with_a_part_in_a_call_get_a_verdict_of_their_own():
    table = table_of(apply(apply(ROLLED, Raise(0, Bid(9, 3))), Call(1, "liar")), phase="reveal")
    own = [str(regions(table, seat)["table_own_verdict"]) for seat in (0, 1, 2, None)]
    assert "caught you" in own[0]
    assert "You caught" in own[1]
    assert own[2] == own[3] == '<div id="table_own_verdict" hidden></div>'


def test_small_print_is_in_the_menu_and_not_on_the_table():
    table = table_of(ROLLED, seal="5ea1ed", pool="pirate").with_controller(0, guest=True)
    shown = {id: str(region) for id, region in regions(table, 1).items()}
    for words in ("5ea1ed", "guest", "rated"):
        assert [id for id in shown if words in shown[id].lower()] == ["table_small_print"]


def test_while_cups_stay_up_in_one_room_the_heading_is_still_of_their_round():
    called = apply(apply(ROLLED, Raise(0, Bid(9, 3))), Call(1, "liar"))
    assert "Round 1 · 20 dice" in str(regions(table_of(called, phase="rolling"), 0)["table_facts"])


def test_the_controls_say_how_low_each_face_may_be_bid():
    table = table_of(apply(ROLLED, Raise(0, Bid(3, 4))))
    html = str(regions(table, 1)["table_controls"])
    assert 'data-face="4" data-least="0 0 0 4 1 1"' in html
    assert 'data-most="20"' in html


@pytest.mark.parametrize("preset", PRESETS)
def test_the_picker_has_the_highest_bid_of_the_game(preset):
    state = start(PRESETS[preset].rules, 8)
    html = str(regions(table_of(state), 0)["table_picker"])
    assert html.count('name="quantity"') == state.ceiling


def test_numbers_that_scripts_read_are_not_localised(settings):
    settings.USE_THOUSAND_SEPARATOR = True
    with translation.override("de"):
        html = str(regions(table_of(ROLLED, version=12345), 0)["table_state"])
    assert 'data-version="12345"' in html


def test_a_host_without_a_seat_confirms_a_call_for_a_dead_phone():
    aloud = replace(ROLLED, rules=replace(ROLLED.rules, aloud=True))
    table = table_of(aloud, spoken_call=SpokenCall(1, 3, 4, 2, entered_by=2))

    def asked(table):
        return str(seat_regions(view(table, None), code="ABCD", host=True)["table_controls"])

    assert "button" not in asked(table)
    away = asked(table.with_controller(1, away=True))
    assert ("Confirm for" in away, "Correct it" in away) == (True, False)


@pytest.mark.parametrize("aloud", [False, True])
def test_the_last_reveal_lists_the_bids_unless_they_were_spoken(aloud):
    rolled = replace(ROLLED, rules=replace(ROLLED.rules, aloud=aloud))
    called = apply(apply(rolled, Raise(0, Bid(3, 4))), Call(1, "liar"))
    shown = str(regions(table_of(called), 0)["table_last_reveal"])
    assert ("The bids, in order" in shown) is not aloud


def test_a_round_drawn_out_on_purpose_lists_only_its_latest_bids():
    state = ROLLED
    for _ in range(100):
        state = apply(state, Raise(state.turn, state.legal_bids(state.turn)[0]))
    shown = regions(table_of(state), 0)
    called = regions(table_of(apply(state, Call(state.turn, "liar")), phase="reveal"), 0)
    for listed in map(str, (shown["table_bids"], called["table_last_reveal"])):
        assert "<li>70 earlier bids</li>" in listed
        assert len(re.findall(r'</i><bdi>[^<]*</bdi> <span class="bid"', listed)) == 30
