"""What is said beside each name in the standings."""

import re

from django.test import Client

from accounts.models import User
from games.tournaments.actions import entering
from games.tournaments.models import Entrant
from games.tournaments.rendering.lines import lines_of
from tests.tournaments.reading import drawn

FOUR = ("anne", "jack", "mary", "ned")


def marks(evening):
    return [line.mark for line in lines_of(evening.board)]


def test_nobody_is_sitting_out_or_away_while_their_game_goes_on(organise):
    evening = organise(*FOUR, table_size=2).start()
    for name, status in (("anne", Entrant.Status.SITTING_OUT), ("jack", Entrant.Status.ABSENT)):
        Entrant.objects.filter(pk=evening.entrant(name).pk).update(status=status)
    assert marks(evening) == [""] * 4
    assert {"sitting_out", "absent"} <= set(marks(evening.play_round()))


def test_finalists_are_marked_on_the_page_and_the_big_screen(organise):
    evening = organise(*FOUR, table_size=2, rounds=1, final=True).start().play_out()
    assert marks(evening) == ["finalist", "finalist", "", ""]
    assert "placed by the final" in drawn(evening, "standings")
    assert Client().get(f"/tournaments/{evening.code}/tv/").text.count(">Finalist<") == 2


def test_a_finished_knockout_marks_nobody_as_out(organise):
    evening = organise(*FOUR, table_size=2, format="knockout").start().play_round()
    assert marks(evening) == ["", "", "out", "out"]
    assert marks(evening.play_out()) == [""] * 4


def test_accounts_are_linked_and_a_guest_who_wins_is_asked_to_sign_up(organise, person, client):
    evening, guest = organise("jack", rounds=1), User.objects.create_guest("Anne")
    entering.join(evening.tournament, guest)
    evening.start().play_out()
    client.force_login(guest)

    assert re.findall('href="(.*?)"', drawn(evening, "standings")) == ["/players/jack/"]
    assert "/players/jack/" in client.get(f"/tournaments/{evening.code}/players/").text
    assert "keep this win" in client.get(f"/tournaments/{evening.code}/").text
    assert "data-won" in drawn(evening, "place", guest)
    assert "data-won" not in drawn(evening, "place", person("jack"))


def test_a_small_field_has_no_twins(organise):
    evening = organise(*FOUR)
    User.objects.update(portrait="diver")
    portraits = [player.portrait for player in evening.board.players]
    assert portraits[0] == "diver"
    assert len(set(portraits)) == 4
