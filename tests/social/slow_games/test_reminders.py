import pytest
from django.utils import timezone

from games.actions import starting
from games.engine.clocks import DAY, HOUR
from games.models import Pulse
from games.social.slow_games import tasks
from games.social.slow_games.actions import bookmarks
from tests.playing import race


@pytest.fixture
def told(notices, person, frozen):
    """Lets seconds pass, runs the reminders, and gives what each of the two is newly sent."""
    people = [notices.subscribe(person(name)) for name in ("anne", "jack")]

    def told(seconds=5, site_is_up=True):
        frozen.shift(seconds)
        if site_is_up:
            Pulse.objects.update_or_create(name=Pulse.SITE, defaults={"at": timezone.now()})
        tasks.remind()
        sent = {user.name: notices.of(user) for user in people}
        notices.clear()
        return {name: [(n.title, n.body) for n in found] for name, found in sent.items() if found}

    return told


def test_each_turn_is_told_once_to_its_player(told, sit_down):
    game = sit_down(clock=DAY)
    assert told() == {"anne": [("Your turn against jack", "Pirate Dice · 24 hours left")]}
    assert told() == {}
    game.bid(1, 2)
    assert list(told()) == ["jack"]
    game.bid(2, 2)
    assert list(told()) == ["anne"]


def test_a_turns_own_task_tells_of_it_and_leads_to_the_table(sit_down, notices, person, frozen):
    anne = notices.subscribe(person("anne"))
    game, _other = sit_down(clock=DAY), sit_down(clock=DAY)
    frozen.shift(HOUR)
    tasks.tell_of_turn(game.id)
    [notice] = notices.of(anne)
    assert (notice.path, notice.lasts.total_seconds()) == (
        f"/lobbies/{game.lobby.code}/",
        23 * HOUR,
    )


def test_nothing_is_sent_to_someone_whose_page_shows_the_turn(told, sit_down, person):
    game = sit_down(clock=DAY)
    assert told(seconds=1) == {}
    bookmarks.look(game.lobby, person("anne"))
    assert told() == told(HOUR) == {}


def test_someone_who_looked_just_before_their_turn_is_told(told, sit_down, person):
    game = sit_down(clock=DAY)
    bookmarks.look(game.lobby, person("jack"))
    game.bid(1, 2)
    assert list(told()) == ["jack"]


@pytest.mark.parametrize("hours", [12, 72])
def test_a_clock_with_a_sixth_left_is_told_once(told, sit_down, hours):
    sit_down(clock=hours * HOUR)
    told(5)
    assert told(hours * HOUR * 5 // 6 - 6) == {}
    body = f"Pirate Dice · {hours // 6} hours left. Then the clock moves for you."
    assert told(1) == {"anne": [("Your time against jack is nearly up", body)]}
    assert told(60) == {}


def test_the_warning_waits_until_they_have_stopped_looking(told, sit_down, person, frozen):
    game = sit_down(clock=12 * HOUR)
    frozen.shift(11 * HOUR)
    bookmarks.look(game.lobby, person("anne"))
    assert told(30) == {}
    assert list(told(30)) == ["anne"]


def test_the_warning_says_when_the_game_is_at_stake(told, sit_down):
    sit_down(clock=12 * HOUR).meet_deadline().bid(2, 2)
    told()
    [(_title, body)] = told(11 * HOUR)["anne"]
    assert body.endswith("If your time runs out again, you forfeit.")


def test_live_games_bots_and_ended_games_send_nothing(told, sit_down):
    sit_down(clock=600)
    sit_down("anne", bots=["bosun"], clock=DAY).bid(1, 2)
    sit_down(clock=DAY, dice=1).play_out()
    assert told() == {}


@pytest.mark.django_db(transaction=True)
def test_reminders_that_race_send_one_notice(sit_down, notices, person, frozen):
    anne = notices.subscribe(person("anne"))
    sit_down(clock=DAY)
    frozen.shift(5)
    race(*[tasks.remind] * 4)
    assert len(notices.of(anne)) == 1


def test_no_warning_is_sent_during_an_outage_that_the_clock_will_get_back(told, sit_down):
    sit_down(clock=12 * HOUR)
    told()
    assert told(11 * HOUR, site_is_up=False) == {}


def test_reading_how_the_last_game_ended_is_looking_at_the_next(told, sit_down, person):
    game = sit_down(clock=DAY, dice=1).lose_round()
    lobby = starting.play_again(game.lobby, game.lobby.host)
    assert bookmarks.look(lobby, person("anne")).result
    assert told() == {}


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("then", ["look", "bid", "leave"])
def test_a_reminder_that_is_still_unsent_is_dropped_once_it_is_stale(
    sit_down, notices, person, frozen, then
):
    anne, game = notices.subscribe(person("anne")), sit_down(clock=DAY)
    frozen.shift(5)
    tasks.remind()
    assert len(notices.of(anne)) == 1
    if then == "look":
        bookmarks.look(game.lobby, anne)
    else:
        game.move(then, **({"quantity": 1, "face": 2} if then == "bid" else {"seat": 1}))
    assert notices.of(anne) == []
