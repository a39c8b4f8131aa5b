import re

import pytest

from games.models import Lobby


@pytest.fixture
def without_host(gather):
    def without_host(*names, **options):
        lobby = gather("anne", *names, **options)
        lobby.members.filter(user=lobby.host).update(away=True)
        return lobby

    return without_host


def buttons(page):
    regions = page.context["regions"]
    html = f"{regions['room_seats']}{regions['room_start']}"
    tags = re.findall(r'<button[^>]* id="(\w+)"([^>]*)>', html)
    return {name for name, rest in tags if "hx-post" in rest and " disabled" not in rest}


def test_the_first_game_can_start_without_the_host_who_keeps_their_seat(without_host, visit, press):
    lobby = without_host("jack", "mary")
    assert "start_game" in buttons(visit("jack").get(lobby.get_absolute_url()))
    assert "anyone seated can start" in visit().get(lobby.get_absolute_url()).text
    assert press("stranger", lobby, "start").status_code == 403
    assert press("jack", lobby, "start").status_code == 204
    lobby = Lobby.objects.get()
    assert [seat.user.name for seat in lobby.game.seats.all()] == ["jack", "mary"]
    assert (lobby.host.name, lobby.members.count()) == ("anne", 3)


def test_someone_alone_at_a_full_table_can_make_room_for_a_bot(without_host, visit, press):
    lobby = without_host("jack", size=2)
    page = visit("jack").get(lobby.get_absolute_url())
    assert buttons(page) == {"room_larger", "room_leave"}
    press("jack", lobby, "size", size=3)
    press("jack", lobby, "bots", level="captain")
    press("jack", lobby, f"members/{lobby.members.last().pk}/remove")
    press("jack", lobby, "bots", level="bosun")
    press("jack", lobby, "start")
    assert [seat.bot for seat in Lobby.objects.get().game.seats.all()] == ["", "bosun"]


def test_the_people_the_order_and_the_rules_stay_the_hosts(without_host, press):
    lobby = without_host("jack")
    host = f"members/{lobby.members.first().pk}"
    for button in (f"{host}/remove", f"{host}/move", "shuffle", "rules"):
        assert press("jack", lobby, button, places=1, ruleset="snyd").status_code == 403
