"""Bringing people to their tables, and what a table's page says in a tournament."""

import pytest
from django.utils.html import strip_tags
from django.utils.module_loading import import_string

from accounts.notifications.models import Delivery, Preferences
from config import celery_app
from games import events
from games.actions import presence
from games.tournaments.actions import entering, organising, ushering
from games.tournaments.rendering.your_table import your_table_region


def words(html):
    return " ".join(strip_tags(str(html)).split())


@pytest.fixture
def told(monkeypatch):
    """Whose pages have been told to look again."""
    told = []
    monkeypatch.setattr(events, "send_own_change", told.append)
    return told


def test_a_deal_tells_each_person_at_a_table_but_no_program_and_no_bye(organise, person, told):
    evening = organise(4, table_size=2, programs=True)
    entering.join(evening.tournament, person("robot"), program=True)
    board = evening.start().board

    seated = [chair.player for heat in board.heats for chair in heat.chairs]
    assert len(board.byes) == 1
    assert sorted(told) == sorted(player.user_id for player in seated if not player.program)
    assert not words(your_table_region(person("robot").pk))


def test_the_bar_leads_to_their_table_for_as_long_as_they_have_dice(organise, person, told):
    evening = organise(3).start()
    (game,) = evening.games
    first, second, third = map(game.user_id, range(3))
    bar = str(your_table_region(first))
    assert words(bar) == "Go to your table Round 1 · Table 1 · Friday at the Anchor"
    assert f'href="{game.lobby.get_absolute_url()}"' in bar

    game.move("leave", 0)
    assert [bool(words(your_table_region(pk))) for pk in (first, second)] == [False, True]
    organising.end_early(evening.tournament, evening.organiser)
    assert not words(your_table_region(third))


def test_the_end_of_a_game_takes_the_bar_away(organise, told, django_capture_on_commit_callbacks):
    (game,) = organise(2).start().games
    told.clear()
    with django_capture_on_commit_callbacks(execute=True):
        game.move("leave", 0)
    assert set(told) == {game.user_id(0), game.user_id(1)}
    assert not words(your_table_region(game.user_id(1)))


def test_someone_in_no_tournament_costs_one_query(person, django_assert_num_queries):
    anne = person("anne")
    with django_assert_num_queries(1):
        assert "hidden" in str(your_table_region(anne.pk))


def test_whoever_is_online_is_told_again_until_they_come(organise, person, told):
    (game,) = organise("anne", "jack", "mary").start().games
    anne, jack, olive = (person(name).pk for name in ("anne", "jack", "olive"))
    presence.arrive(game.lobby, anne)
    told.clear()
    events.people_online.send(None, user_ids={anne, jack, olive})
    assert told == [jack]


def test_whoever_has_not_come_gets_one_push_and_no_mail(organise, person, notices, monkeypatch):
    monkeypatch.setattr(Preferences, "takes_mail", True)
    anne, jack = (notices.subscribe(person(name)) for name in ("anne", "jack"))
    evening = organise(anne, jack, "mary").start()
    presence.arrive(evening.games[0].lobby, anne.pk)
    ushering.push_tables(evening.pk, 1)
    ushering.push_tables(evening.pk, 1)

    (notice,) = notices.of(jack)
    assert (notice.title, notice.path) == ("Your table is ready", f"/tournaments/{evening.code}/")
    assert notice.body == "Friday at the Anchor · Round 1 · Table 1"
    assert Delivery.objects.count() == 1


def test_a_deal_queues_the_task_that_pushes(
    organise, person, notices, monkeypatch, django_capture_on_commit_callbacks
):
    queued = []
    monkeypatch.setattr(celery_app, "send_task", lambda *task, **options: queued.append(task))
    anne = notices.subscribe(person("anne"))
    with django_capture_on_commit_callbacks(execute=True):
        organise(anne, "jack").start()
    ((name, arguments),) = queued
    import_string(name)(*arguments)
    assert len(notices.of(anne)) == 1


def test_the_table_speaks_of_its_tournament_and_offers_no_other_game(organise, person, client_of):
    (game,) = organise("anne", "jack").start().games
    anne, address = client_of(person("anne")), game.lobby.get_absolute_url()
    during = words(anne.get(address).text)
    game.move("leave", 0)
    after = words(anne.get(address).text + anne.get(f"{address}tv/").text)

    assert "Friday at the Anchor Round 1 · Table 1 Time left in the round" in during
    assert "Hand 1 · 2 dice" in during
    assert "You stay in the tournament" in during
    for offer in ("Play again", "another game", "Rematch", "Back to the lobby", "Leave the table"):
        assert offer not in during + after


def test_an_ordinary_table_loads_nothing_of_tournaments(sit_down, person, client_of):
    page = client_of(person("anne")).get(sit_down().lobby.get_absolute_url())
    assert "static/tournaments/" not in page.text


def test_the_home_page_leads_to_a_tournament_or_to_its_table(organise, person, client_of):
    def ways(name):
        page = client_of(person(name)).get("/").text
        return [way for way in ("tournament", "game") if f"Back to the {way}" in page]

    evening = organise("anne", "jack", "mary")
    assert (ways("anne"), ways("olive"), ways("will")) == (["tournament"], ["tournament"], [])
    evening.start()
    assert (ways("anne"), ways("olive")) == (["game"], ["tournament"])
    entering.leave(evening.play_round().tournament, person("mary"))
    assert (ways("anne"), ways("mary")) == (["tournament"], [])
    evening.play_out()
    assert ways("anne") == ways("olive") == []
