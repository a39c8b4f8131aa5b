"""The download has everything that games keeps about a person."""

import json

import pytest
from django.apps import apps
from django.urls import reverse

from accounts.models import User
from games.actions import chat, hosting, matchmaking, starting
from games.actions.tells import tally_games
from games.social.crews.actions import founding, results
from tests.playing import Playing

# Every link to a user from the games app and those within it, and where the download has it.
SECTIONS = {
    "games.Seat.user": ["games", "running_games"],
    "games.Rating.user": ["ratings"],
    "games.Member.user": ["lobbies"],
    "games.Lobby.host": ["hosting"],
    "games.Lobby.removed": ["removed_from"],
    "crews.Membership.user": ["crews"],
    "crews.Crew.owner": ["crews"],
    "crews.Crew.named_by": ["crews_named"],
    "crews.Crew.removed": ["crews_removed_from"],
    "crews.Holdout.user": ["crews_declined_at"],
    "crews.MonthlyScore.user": ["crew_scores"],
    "crews.Catch.caller": ["crew_catches"],
    "crews.Catch.bidder": ["crew_catches"],
    "games.Ticket.user": ["queue"],
    "games.ChatLine.user": ["chat"],
    "games.Report.reporter": ["reports_made"],
    "games.Report.accused": ["reports_about_you"],
}
# Their apps' own tests check what these hold.
APPS_SECTIONS = {
    "social.Knock.user": ["knocks"],
    "social.Knock.sender": [],
    "friends.Friendship.one": ["friends"],
    "friends.Friendship.other": ["friends"],
    "friends.FriendRequest.sender": ["friend_requests"],
    "friends.FriendRequest.receiver": ["friend_requests"],
    "friends.Challenge.challenger": ["challenges"],
    "friends.Challenge.opponent": ["challenges"],
    "friends.Preferences.user": ["friend_settings"],
    "friends.Sighting.user": ["friend_settings"],
    "ladder.Climber.user": ["ladder"],
    "puzzles.Attempt.user": ["daily_puzzles"],
    "tournaments.Entrant.user": ["tournaments"],
    "tournaments.Tournament.organiser": ["tournaments_organised"],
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
    listed = SECTIONS | APPS_SECTIONS
    assert links == listed.keys(), "Add it to games/selectors/personal_data.py, and to SECTIONS."


def test_each_section_has_this_persons_rows_alone(download, rulesets, person, sit_down, gather):
    anne, jack = person("anne"), person("jack")
    ended = Playing(starting.start_match(rulesets["pirate"], [anne, jack]).game_id)
    ended.lose_round().move("leave", 0)
    tally_games(anne)
    running, elsewhere = sit_down(anne, jack), gather(jack, anne)
    hosting.remove_member(elsewhere, jack, elsewhere.members.get(user=anne).pk)
    founding.keep_lobby(sit_down(anne, jack, dice=1).lose_round().lobby, anne, "Sea Dogs")
    founding.keep_lobby(gather(jack, anne), jack, "Terns")
    founding.start_crew(jack, "Gulls", rulesets["pirate"], 4).removed.add(anne)
    results.count_games()
    matchmaking.join_queue(anne, rulesets["snyd"])
    chat.report_line(person("witness"), chat.say(running.lobby, anne.pk, "Rat"), "She is rude")
    chat.report_name(anne, jack, "Silly")

    data, strangers = download("anne"), download("stranger")
    for section in (section for sections in SECTIONS.values() for section in sections):
        assert (bool(data[section]), strangers[section]) == (True, []), section
    seat = anne.seats.get(game=ended.id)
    [game] = [game for game in data["games"] if game["rating_change"] is not None]
    assert seat.tells is not None
    assert (game["tells"], game["rating_change"]) == (seat.tells, seat.rating_change)
    assert running.lobby.code in data["hosting"]
    assert data["removed_from"] == [elsewhere.code]
    assert data["reports_about_you"][0]["text"] == "Rat"
    for secret in ("witness", "She is rude", running.game.seed, "hands"):
        assert secret not in json.dumps(data)
