import re

import pytest
from django.urls import reverse

from games.actions import chat, starting
from games.engine.clocks import DAY


@pytest.fixture
def look(person, client_of):
    """What someone's page is answered, with the `key` of any recap that it is given."""

    def look(name, game, **form):
        address = reverse("look_at_slow_game", args=[game.lobby.code])
        answer = client_of(person(name)).post(address, form)
        found = re.search(r'data-recap="(.+?)"', answer.text)
        answer.key = found and found[1]
        answer.rounds = [int(n) for n in re.findall(r"Round (\d+) ·", answer.text)]
        return answer

    return look


def test_bids_that_are_still_on_the_table_need_no_recap(sit_down, look):
    assert look("jack", sit_down(clock=DAY).bid(1, 2)).key is None


def test_every_missed_call_is_shown_in_order_until_it_has_been_read(sit_down, look):
    game = sit_down("anne", "jack", "mary", clock=DAY).lose_round()
    first = look("mary", game)
    game.lose_round().lose_round()
    again = look("mary", game)
    assert (first.rounds, again.rounds) == ([1], [1, 2, 3])
    assert "What you missed" in again.text
    assert look("mary", game, read=first.key).rounds == [2, 3]
    assert look("mary", game, read=again.key).key is None
    assert look("mary", game, read=first.key).key is None  # From a tab that was behind.


def test_whoever_calls_sees_the_cups_come_up(sit_down, look):
    game = sit_down(clock=DAY).lose_round()
    answer = look("jack", game)
    assert "The cups are up" in answer.text
    assert "You called liar on anne’s" in answer.text


def test_whoever_was_on_turn_is_told_of_a_call_out_of_turn_and_its_mark(sit_down, look):
    game = sit_down("anne", "jack", "mary", ruleset="chui-niu", clock=DAY).bid(15, 6)
    told = look("jack", game.move("liar", seat=2)).text
    assert "Out of turn, mary called liar on anne’s" in told
    assert "anne takes a mark." in told


def test_a_recap_names_and_draws_stars(sit_down, look):
    game = sit_down(ruleset="stars", clock=DAY, dice=2).bid(1, 1).move("liar")
    told = look("anne", game).text
    assert "your one star" in told
    assert set(re.findall(r'class="die f1( star)?', told)) == {" star"}


def test_a_recap_that_is_on_screen_is_not_sent_again(sit_down, look):
    game = sit_down(clock=DAY).lose_round()
    assert 'id="recap"' not in look("anne", game, shown=look("anne", game).key).text


def test_your_own_timeout_and_anyones_departure_are_told(sit_down, look):
    game = sit_down("anne", "jack", "mary", clock=DAY).meet_deadline().move("leave", seat=2)
    assert "You ran out of time and bid one 1." in look("anne", game).text
    told = look("jack", game).text
    assert "mary resigned." in told
    assert "ran out of time" not in told


def test_the_table_tells_its_own_last_call(sit_down, look):
    game = sit_down(clock=DAY, dice=2).play_out()
    assert look("anne", game).rounds == list(range(1, game.table.state.round))


def test_an_ending_is_told_even_if_the_next_game_has_begun(sit_down, look):
    game = sit_down(clock=DAY, dice=1).lose_round()
    starting.play_again(game.lobby, game.lobby.host)
    answer = look("jack", game)
    assert "How the last game ended" in answer.text
    assert (answer.rounds, "You win." in answer.text) == ([1], True)
    assert look("jack", game, read=answer.key).key is None


def test_a_recap_holds_no_die_that_is_still_under_a_cup(sit_down, look):
    """A departure throws the round's hands away unseen, and the next round's are still secret."""

    def told(seed):
        game = sit_down("anne", "jack", "mary", clock=DAY, seed=seed)
        game.meet_deadline().move("leave", seat=2).bid(2, 2)
        answer = look("anne", game)
        assert answer.key
        return answer.text.partition('id="next_game"')[0].replace(game.id, "")

    assert told("1" * 64) == told("2" * 64)


@pytest.mark.parametrize("read", ["", ".", "x.y", "{id}.-1", "{id}.²", "{id}." + "9" * 30])
def test_a_mark_that_makes_no_sense_skips_nothing(sit_down, look, read):
    game = sit_down(clock=DAY).lose_round()
    assert look("anne", game, read=read.format(id=game.id)).rounds == [1]


def test_nobody_can_read_ahead(sit_down, look):
    game = sit_down(clock=DAY)
    look("anne", game, read=f"{game.id}.999")
    assert look("anne", game.lose_round()).rounds == [1]


def test_a_live_game_and_a_spectator_have_no_recap(sit_down, look):
    assert look("anne", sit_down().lose_round()).key is None
    assert look("mary", sit_down(clock=DAY).lose_round()).key is None


def test_chat_that_was_said_while_they_were_away_is_counted_once(sit_down, look, frozen):
    game = sit_down(clock=DAY)
    chat.say(game.lobby, game.user_id(1), "Seen")
    look("anne", game)
    frozen.shift(DAY / 2)
    for seat in (1, 1, 0):
        chat.say(game.lobby, game.user_id(seat), "Ahoy")
    assert 'data-unread="2"' in look("anne", game).text
    assert 'data-unread="0"' in look("anne", game).text
