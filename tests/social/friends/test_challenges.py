from datetime import timedelta

import pytest

from accounts.refusals import Conflict, Forbidden, NotFound, Refusal, TooMany
from games.actions import lobby_limits, matchmaking, play
from games.engine.clocks import DAY
from games.models import Game, Kind, Ruleset, Ticket
from games.social.friends.actions import challenges, parting
from games.social.friends.actions.accepting import accept_challenge
from games.social.friends.actions.challenges import decline_challenge
from games.social.friends.actions.preferences import set_preferences
from games.social.friends.models import Challenge
from games.social.friends.selectors.challenges import open_challenges
from tests.playing import Playing


def test_accepting_starts_an_unrated_game_with_no_host(anne, jack, challenge, knocks):
    sent = challenge(anne, jack, 45, "snyd")
    assert (knocks(jack), Game.objects.count()) == (["challenge"], 0)
    game = accept_challenge(jack, sent.pk).game
    assert (game.kind, game.ruleset_slug, game.turn_seconds) == (Kind.CHALLENGE, "snyd", 45)
    assert (game.running, game.rated, game.lobby.host, game.private) == (True, False, None, False)
    assert {seat.user for seat in game.seats.all()} == {anne, jack}
    assert (knocks(anne), knocks(jack)) == (["challenge_accepted"], [])
    assert accept_challenge(jack, sent.pk).game == game
    assert list(open_challenges(anne)) == []


def test_either_player_may_get_the_first_seat(anne, jack, challenge, settings):
    settings.RATE_LIMITS, openers = False, set()
    for _ in range(40):
        game = accept_challenge(jack, challenge(anne, jack, DAY).pk).game
        openers.add(game.seats.get(number=0).user)
        if len(openers) == 2:
            break
    assert openers == {anne, jack}


def test_a_slow_challenge_can_have_two_dice_each(anne, jack, challenge):
    game = accept_challenge(jack, challenge(anne, jack, DAY, dice=2).pk).game
    assert (game.clock.slow, game.state["dice"]) == (True, [2, 2])


def test_terms_that_cannot_be_played_are_refused(anne, jack, challenge):
    with pytest.raises(Refusal, match="The turn clock is"):
        challenge(anne, jack, 601)
    with pytest.raises(Refusal, match="yourself"):
        challenge(anne, anne)


def test_a_notice_goes_once_and_is_withdrawn_by_an_answer(anne, jack, challenge, notices):
    notices.subscribe(anne), notices.subscribe(jack)
    sent = challenge(anne, jack)
    assert challenge(anne, jack) == sent
    [notice] = notices.of(jack)
    assert (notice.title, notice.path) == ("anne challenges you", sent.get_absolute_url())
    table = accept_challenge(jack, sent.pk).table_path
    assert (notices.of(jack), [one.path for one in notices.of(anne)]) == ([], [table])


def test_three_a_day_are_notices_until_the_two_play(anne, jack, challenge, notices, knocks, frozen):
    def noticed(times):
        sent = []
        for _ in range(times):
            frozen.shift(600)  # The last has run out, unanswered.
            page = challenge(anne, jack).get_absolute_url()
            assert "challenge" in knocks(jack)
            sent.append(page in [one.path for one in notices.of(jack)])
        return sent

    notices.subscribe(jack)
    assert noticed(5) == [True, True, True, False, False]
    frozen.shift(DAY)
    assert noticed(4) == [True, True, True, False]
    accept_challenge(jack, challenge(anne, jack, 45).pk)
    assert noticed(1) == [True]


def test_only_its_opponent_accepts_and_only_its_two_know_of_it(anne, jack, mary, challenge):
    sent = challenge(anne, jack)
    with pytest.raises(Forbidden):
        accept_challenge(anne, sent.pk)
    for answer in (accept_challenge, decline_challenge):
        with pytest.raises(NotFound):
            answer(mary, sent.pk)


@pytest.mark.parametrize(
    ("by", "answer", "told"),
    [("jack", "declined", ["challenge_declined"]), ("anne", "withdrawn", [])],
)
def test_a_decline_or_a_withdrawal_ends_it(anne, jack, person, challenge, knocks, by, answer, told):
    sent = challenge(anne, jack)
    for _ in range(2):
        assert decline_challenge(person(by), sent.pk).answer == answer
    assert (knocks(anne), knocks(jack)) == (told, [])
    with pytest.raises(Conflict, match=answer):
        accept_challenge(jack, sent.pk)


@pytest.mark.parametrize(("clock", "lasts"), [(30, 600), (DAY, 3 * DAY)])
def test_it_expires(anne, jack, challenge, knocks, frozen, clock, lasts):
    sent = challenge(anne, jack, clock)
    frozen.shift(lasts - 1)
    assert (list(open_challenges(jack)), knocks(jack)) == ([sent], ["challenge"])
    frozen.shift(1)
    assert (list(open_challenges(jack)), knocks(jack)) == ([], [])
    with pytest.raises(Conflict, match="expired"):
        accept_challenge(jack, sent.pk)
    frozen.shift(timedelta(days=7))
    parting.forget_old()
    assert not Challenge.objects.exists()


def test_new_terms_replace_the_last_challenge(anne, jack, challenge, knocks):
    challenge(anne, jack)
    second = challenge(anne, jack, ruleset="snyd")
    assert (list(open_challenges(jack)), knocks(jack)) == ([second], ["challenge"])


def test_two_crossing_challenges_make_one_game(anne, jack, challenge):
    there, back = challenge(anne, jack), challenge(jack, anne)
    assert accept_challenge(jack, there.pk).game == accept_challenge(anne, back.pk).game


def test_a_live_game_withdraws_its_peoples_other_live_challenges(
    anne, jack, mary, challenge, knocks
):
    challenge(anne, mary)
    challenge(jack, anne, ruleset="snyd")
    slow = challenge(jack, mary, DAY)
    accept_challenge(jack, challenge(anne, jack).pk)
    assert (list(Challenge.objects.open()), knocks(mary)) == ([slow], ["challenge"])


@pytest.mark.parametrize(("busy", "why"), [("anne", "anne can’t start"), ("jack", "You are in")])
def test_a_live_challenge_waits_while_either_is_playing(
    anne, jack, person, challenge, sit_down, busy, why
):
    sent, elsewhere = challenge(anne, jack), sit_down(busy, "mary")
    with pytest.raises(Conflict, match=why):
        accept_challenge(jack, sent.pk)
    play.resign_if_playing(elsewhere.id, person(busy).pk)
    assert accept_challenge(jack, sent.pk).game.running


def test_a_live_game_takes_its_people_out_of_the_queue(anne, jack, challenge, rulesets):
    matchmaking.join_queue(anne, rulesets["pirate"])
    accept_challenge(jack, challenge(anne, jack, DAY).pk)
    assert Ticket.objects.exists()
    accept_challenge(jack, challenge(anne, jack).pk)
    assert not Ticket.objects.exists()


def test_a_slow_challenge_and_a_program_wait_for_no_game(anne, jack, challenge, sit_down):
    sit_down(anne, jack)
    assert accept_challenge(jack, challenge(anne, jack, DAY).pk).game
    assert accept_challenge(jack, challenge(anne, jack, program=True).pk, program=True).game


def test_a_programs_seat_is_marked_and_can_still_be_played_by_hand(anne, jack, challenge):
    game = accept_challenge(jack, challenge(anne, jack, program=True).pk).game
    assert dict(game.seats.values_list("user", "program")) == {anne.pk: True, jack.pk: False}
    assert Playing(game.pk).play_out().table.over


def test_a_retired_ruleset_starts_no_game(anne, jack, challenge):
    sent = challenge(anne, jack)
    Ruleset.objects.filter(slug="pirate").update(listed=False, was_listed=True)
    with pytest.raises(Conflict, match="has been retired"):
        accept_challenge(jack, sent.pk)


def test_both_players_limits_of_slow_games_hold(anne, jack, mary, challenge, monkeypatch):
    monkeypatch.setattr(lobby_limits, "MAX_SLOW_GAMES_AT_ONCE", 1)
    from_anne, to_anne = challenge(anne, mary, DAY), challenge(mary, anne, 2 * DAY)
    accept_challenge(jack, challenge(anne, jack, DAY).pk)
    with pytest.raises(Conflict, match="anne can’t start"):
        accept_challenge(mary, from_anne.pk)
    with pytest.raises(TooMany, match="You have 1 slow"):
        accept_challenge(anne, to_anne.pk)


def test_people_choose_who_may_challenge_them(anne, jack, mary, challenge, befriend):
    befriend(anne, jack)
    set_preferences(anne, challengers="friends", show_online=True)
    from_friend, from_stranger = challenge(jack, anne), challenge(mary, anne)
    assert list(open_challenges(anne)) == [from_friend]
    set_preferences(anne, challengers="nobody", show_online=True)
    with pytest.raises(Forbidden, match="not taking challenges"):
        challenge(jack, anne, 60)
    set_preferences(anne, challengers="anyone", show_online=True)
    challenge(mary, anne)
    assert set(open_challenges(anne)) == {from_friend, from_stranger}


def test_the_game_of_someone_who_is_hidden_is_private(anne, jack, challenge):
    set_preferences(anne, challengers="anyone", show_online=False)
    assert accept_challenge(jack, challenge(anne, jack).pk).game.lobby.private


def test_three_declines_mean_a_wait(anne, jack, mary, challenge, frozen):
    for _ in range(3):
        decline_challenge(jack, challenge(anne, jack).pk)
    with pytest.raises(TooMany, match="declined several"):
        challenge(anne, jack)
    challenge(anne, mary)
    frozen.shift(3600)
    challenge(anne, jack)


def test_only_challenges_that_are_not_played_count_as_pestering(anne, jack, challenge):
    for _ in range(challenges.REPEATS.count):
        accept_challenge(jack, challenge(anne, jack, DAY).pk)
    for _ in range(challenges.REPEATS.count):
        decline_challenge(anne, challenge(anne, jack).pk)
    with pytest.raises(TooMany, match="this player many times"):
        challenge(anne, jack)


def test_challenges_are_limited_at_once_and_by_the_hour(anne, person, challenge):
    sailors = [person(f"sailor {number}") for number in range(11)]
    for sailor in sailors[:10] * 5:
        challenge(anne, sailor)
    with pytest.raises(TooMany, match="10 challenges waiting"):
        challenge(anne, sailors[10])
    for sailor in sailors[:10]:
        challenge(anne, sailor)
    with pytest.raises(TooMany, match="You have sent many"):
        challenge(anne, sailors[0])


def test_the_news_that_its_game_has_begun_ends_with_the_game(
    anne, jack, challenge, knocks, django_capture_on_commit_callbacks
):
    game = accept_challenge(jack, challenge(anne, jack).pk).game
    with django_capture_on_commit_callbacks(execute=True):
        play.resign_if_playing(game.pk, jack.pk)
    assert knocks(anne) == []
