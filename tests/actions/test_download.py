"""The download has everything that games keeps about a person."""

import json

import pytest
from django.apps import apps
from django.urls import reverse

from accounts.models import User
from games.actions import chat, hosting, matchmaking, starting
from games.actions.tells import tally_games
from tests.playing import Playing

# Every link to a user from the games app and those within it, and where the download has it.
SECTIONS = {
    "games.Seat.user": ["games", "running_games"],
    "games.Rating.user": ["ratings"],
    "games.Member.user": ["lobbies"],
    "games.Lobby.host": ["hosting"],
    "games.Lobby.removed": ["removed_from"],
    "games.Ticket.user": ["queue"],
    "games.ChatLine.user": ["chat"],
    "games.Report.reporter": ["reports_made"],
    "games.Report.accused": ["reports_about_you"],
}


@pytest.fixture
def download(client_of, person):
    return lambda name: client_of(person(name)).get(reverse("download_data")).json()


def test_every_link_to_a_user_has_its_section():
    links = {
        f"{model._meta.label}.{field.name}"
        for model in apps.get_models()
        for field in (*model._meta.fields, *model._meta.many_to_many)
        if field.related_model is User and model.__module__.startswith("games.")
    }
    assert links == SECTIONS.keys(), "Add it to games/selectors/personal_data.py, and to SECTIONS."


def test_each_section_has_this_persons_rows_alone(download, rulesets, person, sit_down, gather):
    anne, jack = person("anne"), person("jack")
    ended = Playing(starting.start_match(rulesets["pirate"], [anne, jack]).game_id)
    ended.lose_round().move("leave", 0)
    tally_games(anne)
    running, elsewhere = sit_down(anne, jack), gather(jack, anne)
    hosting.remove_member(elsewhere, jack, elsewhere.members.get(user=anne).pk)
    matchmaking.join_queue(anne, rulesets["snyd"])
    chat.report_line(person("witness"), chat.say(running.lobby, anne.pk, "Rat"), "She is rude")
    chat.report_name(anne, jack, "Silly")

    data, strangers = download("anne"), download("stranger")
    for section in (section for sections in SECTIONS.values() for section in sections):
        assert (bool(data[section]), strangers[section]) == (True, []), section
    seat, (game,) = anne.seats.get(game=ended.id), data["games"]
    assert seat.tells is not None
    assert (game["tells"], game["rating_change"]) == (seat.tells, seat.rating_change)
    assert (data["hosting"], data["removed_from"]) == ([running.lobby.code], [elsewhere.code])
    assert data["reports_about_you"][0]["text"] == "Rat"
    for secret in ("witness", "She is rude", running.game.seed, "hands"):
        assert secret not in json.dumps(data)
