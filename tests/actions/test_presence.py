import pytest
from django.utils import timezone

from accounts.refusals import Forbidden
from games.actions import liveness, presence, refereeing
from games.models import Lobby, Pulse
from games.rendering.pages import LobbyPage
from games.selectors.rooms import load_room


@pytest.fixture
def later(frozen, db):
    """Moves time on, with the site working and these people's pages open."""

    def later(seconds, lobby, *present):
        frozen.shift(seconds)
        liveness.stamp_web(None)
        Pulse.objects.get_or_create(name=Pulse.SWEEP, defaults={"at": timezone.now()})
        Pulse.objects.update(at=timezone.now())
        here = lobby.members.filter(user__username__in=present)
        presence.stamp_members(list(here.values_list("pk", flat=True)))
        presence.review_presence()
        return {m.user.name: m.away for m in lobby.members.exclude(user=None)}

    return later


def test_a_seat_is_kept_for_ten_minutes_and_then_the_next_person_hosts(gather, later):
    lobby = gather("anne", "jack")
    assert later(590, lobby, "jack") == {"anne": True, "jack": False}
    assert Lobby.objects.get().host.name == "anne"
    assert later(11, lobby, "jack") == {"jack": False}
    assert Lobby.objects.get().host.name == "jack"


def test_a_deserted_lobby_closes_after_ten_minutes(gather, later):
    lobby = gather("anne", bots=["bosun"])
    later(590, lobby)
    assert list(Lobby.objects.listed()) == [lobby]
    later(11, lobby)
    assert Lobby.objects.get().closed_at
    assert not Lobby.objects.listed()


def test_the_table_shows_who_has_gone_and_come_back_and_nobody_loses_their_seat(sit_down, later):
    game = sit_down()
    assert later(3600, game.lobby, "anne") == {"anne": False, "jack": True}
    assert [seat["late"] for seat in game.view()["seats"]] == [False, True]
    presence.arrive(game.lobby, game.user_id(1))
    assert [seat["late"] for seat in game.view()["seats"]] == [False, False]


def controls_of(game, seat):
    regions = LobbyPage(game.user_id(seat)).regions(load_room(game.lobby.pk), game.table)
    return str(regions["table_controls"]) + str(regions["table_menu"])


@pytest.mark.parametrize("comes_back_once", [False, True])
def test_the_hosts_pause_is_theirs_until_they_have_been_gone_five_minutes(
    sit_down, later, comes_back_once
):
    game = sit_down(private=True)
    refereeing.set_paused(game.id, game.user_id(0), paused=True)
    if comes_back_once:
        later(400, game.lobby, "jack")
        presence.arrive(game.lobby, game.user_id(0))
    assert later(299, game.lobby, "jack")["anne"]
    assert 'value="resume"' in controls_of(game, 0)
    assert 'value="resume"' not in controls_of(game, 1)
    assert "five minutes" in controls_of(game, 1)
    with pytest.raises(Forbidden, match="five minutes"):
        refereeing.set_paused(game.id, game.user_id(1), paused=False)

    later(2, game.lobby, "jack")
    assert 'value="resume"' in controls_of(game, 1)
    assert not refereeing.set_paused(game.id, game.user_id(1), paused=False).paused


def test_nobody_loses_their_seat_to_an_outage(gather, frozen):
    lobby = gather("anne")
    liveness.stamp_web(None)
    frozen.shift(3600)
    presence.review_presence()
    liveness.stamp_web(None)
    presence.review_presence()
    liveness.stamp_sweep()
    presence.review_presence()
    assert liveness.all_is_well()
    assert not lobby.members.get().away


def test_one_phone_can_be_locked_for_hours_and_nobody_on_it_is_away(pass_phone, later):
    game = pass_phone(dice=1).play_out()
    assert later(11 * 3600, game.lobby) == {"owner": False}
    assert later(3601, game.lobby) == {}
