import json
from datetime import timedelta

from django.db import transaction

from accounts.actions import ban, block, delete_account, gather_data, unban
from accounts.actions.cleaning import forget_idle_guests
from accounts.actions.guests import merge_guest
from accounts.locking import lock_users
from accounts.models import User
from games.actions.lobbies import leave_lobby
from games.social.crews.actions import leaving, members, owning, results
from games.social.crews.actions.calling import call_crew
from games.social.crews.actions.founding import keep_lobby
from games.social.crews.models import Catch, Crew, Holdout, MonthlyScore


@transaction.atomic
def log_in(guest, user):
    lock_users([guest.pk, user.pk])
    merge_guest(guest, user)


def test_a_deleted_owner_takes_their_results_and_leaves_the_crew(muster, deal, counted, person):
    crew = muster("anne", "jack", dice=1)
    deal(crew, "anne", "jack").lose_round()
    results.count_games()
    deal(crew, "anne", "jack").lose_round()  # Not counted until she has gone.
    delete_account(person("anne"))

    assert counted(crew) == ({"jack": (2, 2, 0)}, {})
    assert (MonthlyScore.objects.count(), Catch.objects.count()) == (1, 0)
    crew.refresh_from_db()
    assert (crew.owner, crew.named_by) == (person("jack"), None)


def test_a_crew_goes_with_its_only_member(muster, person):
    call_crew(muster("anne"), person("anne"))
    delete_account(person("anne"))
    assert not Crew.objects.exists()


def test_a_ban_passes_the_crew_on_and_keeps_results(muster, deal, counted, person, roll):
    crew, anne = muster("anne", "jack", dice=1), person("anne")
    deal(crew, anne, "jack").lose_round()
    before = counted(crew)
    ban(anne)
    assert (roll(crew), Crew.objects.get().owner.name) == (["jack"], "jack")
    unban(anne)
    members.join_crew(crew, anne)
    assert counted(crew) == before


def test_a_guest_who_logs_in_adds_to_the_accounts_results(muster, deal, counted, person, guest):
    ned, jack = guest("Ned"), person("jack")
    crew, other = muster("anne", jack, ned, dice=1), muster("mary", ned)
    for second in (jack, ned):
        game = deal(crew, "anne", second).lose_round()
        leave_lobby(game.lobby, second)
    results.count_games()
    log_in(ned, jack)

    assert counted(crew) == ({"jack": (2, 2, 0), "anne": (2, 0, 0)}, {("jack", "anne"): 2})
    assert list(counted(other)[0]) == ["mary", "jack"]
    assert (ned.crew_scores.count(), ned.crew_memberships.count()) == (0, 0)


def test_logging_in_gets_round_no_removal(muster, person, guest, roll):
    anne, jack, ned = person("anne"), person("jack"), guest("Ned")
    removed_guest, removed_account = muster(anne, ned), muster(anne, jack, ned)
    owning.remove_member(removed_guest, anne, ned.pk)
    owning.remove_member(removed_account, anne, jack.pk)
    log_in(ned, jack)
    for crew in (removed_guest, removed_account):
        assert (roll(crew), list(crew.removed.all())) == (["anne"], [jack])


def test_a_no_to_a_tables_crew_follows_a_guest_and_goes_with_an_account(
    gather, person, guest, roll
):
    anne, jack, ned = person("anne"), person("jack"), guest("Ned")
    lobby = gather(anne, ned)
    owning.disband(keep_lobby(lobby, anne, "Dogs"), anne)
    log_in(ned, jack)
    assert roll(keep_lobby(lobby, anne, "Dogs")) == ["anne"]
    assert gather_data(jack)["crews_declined_at"] == [lobby.code]
    delete_account(jack)
    assert not Holdout.objects.exists()


def test_a_guests_block_stops_a_call_to_their_account(muster, person, guest, notices):
    anne, jack, ned = person("anne"), notices.subscribe(person("jack")), guest("Ned")
    call_crew(muster(anne, jack), anne)
    block(ned, anne)
    log_in(ned, jack)
    assert notices.of(jack) == []


def test_a_guest_expires_only_once_in_no_crew(muster, guest, frozen):
    ned = guest("Ned")
    crew = muster("anne", ned)
    frozen.shift(timedelta(days=400))
    forget_idle_guests()
    leaving.leave_crew(crew, ned)
    forget_idle_guests()
    assert not User.objects.filter(pk=ned.pk).exists()


def test_the_download_has_their_part_of_each_crew(muster, deal, person):
    crew, elsewhere = muster("anne", "jack", dice=1), muster("mary", "anne", name="Gulls")
    owning.remove_member(elsewhere, person("mary"), person("anne").pk)
    deal(crew, "anne", "jack").lose_round()
    results.count_games()

    data = gather_data(person("anne"))
    [place], [score], [catch] = data["crews"], data["crew_scores"], data["crew_catches"]
    assert (place["name"], place["code"], place["owner"]) == ("Sea Dogs", crew.code, True)
    assert (data["crews_named"], data["crews_removed_from"]) == (["Sea Dogs"], ["Gulls"])
    assert (score["games"], catch["caller"], catch["bidder"]) == (1, "jack", "anne")
    assert elsewhere.code not in json.dumps(data, default=str)
