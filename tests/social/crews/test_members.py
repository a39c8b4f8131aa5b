import pytest

from accounts.refusals import Conflict, Forbidden, NotFound, Refusal, TooMany
from games import events
from games.actions import hosting, lobbies
from games.engine.clocks import DAY
from games.models import Kind
from games.social.crews.actions import crew_limits, owning, results
from games.social.crews.actions.calling import call_crew
from games.social.crews.actions.leaving import leave_crew
from games.social.crews.actions.members import join_crew, join_from_table
from games.social.crews.models import Crew
from games.social.rendering import knocks_region
from games.social.selectors import knocks_for
from tests.playing import race


def owner_of(crew):
    owner = Crew.objects.get(pk=crew.pk).owner
    return owner and owner.name


def test_the_last_place_goes_to_one_of_two(transactional_db, muster, person, roll, monkeypatch):
    monkeypatch.setattr(crew_limits, "MAX_MEMBERS", 2)
    crew, users = muster("anne"), [person("jack"), person("mary")]
    [refusal] = filter(None, race(*(lambda user=user: join_crew(crew, user) for user in users)))
    assert (refusal.message, len(roll(crew))) == ("This crew is full. It has 2 members.", 2)


def test_a_party_can_join_at_once(transactional_db, muster, person, roll):
    crew, users = muster("anne"), [person(f"sailor {n}") for n in range(5)]
    assert race(*(lambda user=user: join_crew(crew, user) for user in users)) == [None] * 5
    assert len(roll(crew)) == 6


def test_a_person_joins_only_so_many(muster, monkeypatch):
    monkeypatch.setattr(crew_limits, "MAX_JOINED", 1)
    muster("anne", "jack")
    with pytest.raises(TooMany, match="Leave one first"):
        muster("mary", "jack")


def test_a_seat_at_the_table_admits_until_the_link_changes(muster, person, roll):
    crew, anne, jack, mary = muster("anne"), person("anne"), person("jack"), person("mary")
    table = call_crew(crew, anne).table
    with pytest.raises(Forbidden, match="Take a seat"):
        join_from_table(table, jack)
    join_from_table(lobbies.join_lobby(table, jack), jack)

    owning.change_link(crew, anne, crew.code)
    with pytest.raises(Forbidden, match="ask a member for its link"):
        join_from_table(lobbies.join_lobby(table, mary), mary)
    with pytest.raises(NotFound, match="just been changed"):
        join_crew(crew, mary)
    assert roll(crew) == ["anne", "jack"]


def test_a_second_tap_leaves_the_new_link_alone(muster, person):
    crew, codes = muster("anne"), []
    for _ in range(2):
        owning.change_link(crew, person("anne"), crew.code)
        codes.append(Crew.objects.get().code)
    assert codes[0] == codes[1] != crew.code


def test_someone_removed_loses_their_seat_and_stays_out_until_let_back_in(muster, person, roll):
    crew, anne, jack, mary = muster("anne", "jack", "mary"), *map(person, ("anne", "jack", "mary"))
    table = lobbies.join_lobby(call_crew(crew, jack).table, anne)
    for user in (jack, mary):
        owning.remove_member(crew, anne, user.pk)

    table.refresh_from_db()
    assert (roll(crew), table.host, table.members.count()) == (["anne"], anne, 1)
    assert [card.kind for card in knocks_for(mary.pk)] == ["crew_removed"]
    for join, place in ((join_crew, crew), (lobbies.join_lobby, table)):
        with pytest.raises(Forbidden, match="removed"):
            join(place, jack)

    owning.readmit(crew, anne, jack.pk)
    assert knocks_for(jack.pk) == []
    join_crew(crew, jack)
    lobbies.join_lobby(table, jack)
    assert roll(crew) == ["anne", "jack"]


def test_someone_removed_stays_out_of_later_tables(muster, person):
    crew, anne, jack = muster("anne", "jack"), person("anne"), person("jack")
    owning.remove_member(crew, anne, jack.pk)
    with pytest.raises(Forbidden, match="removed"):
        lobbies.join_lobby(call_crew(crew, anne).table, jack)


@pytest.mark.parametrize("signal_lost", [False, True])
def test_someone_removed_plays_out_their_game_but_not_as_host(muster, deal, person, signal_lost):
    crew, anne, jack = muster("anne", "jack", dice=1), person("anne"), person("jack")
    game = deal(crew, jack, anne)
    owning.remove_member(crew, anne, jack.pk)
    assert (game.table.over, game.lobby.members.count(), game.lobby.host) == (False, 2, anne)
    with pytest.raises(Forbidden, match="removed"):
        join_from_table(game.lobby, jack)

    game.lose_round()
    if signal_lost:
        results.count_games()
    else:
        events.game_ended.send(None, table=game.table)
    assert [member.user for member in game.lobby.members.all()] == [anne]
    with pytest.raises(Forbidden, match="removed"):
        lobbies.join_lobby(game.lobby, jack)


def test_someone_let_back_in_during_their_game_keeps_their_seat(muster, deal, person):
    crew, anne, jack = muster("anne", "jack", dice=1), person("anne"), person("jack")
    game = deal(crew, anne, jack)
    owning.remove_member(crew, anne, jack.pk)
    owning.readmit(crew, anne, jack.pk)
    game.lose_round()
    results.count_games()
    assert game.lobby.members.count() == 2


def test_only_the_owner_manages(muster, person):
    crew, anne, jack = muster("anne", "jack"), person("anne"), person("jack")
    for action, *arguments in (
        (owning.rename, "Mine"),
        (owning.change_terms, 4),
        (owning.change_link, crew.code),
        (owning.remove_member, anne.pk),
        (owning.readmit, anne.pk),
        (owning.hand_on, jack.pk),
        (owning.disband,),
    ):
        with pytest.raises(Forbidden, match="Only the crew’s owner"):
            action(crew, jack, *arguments)
    with pytest.raises(Conflict, match="has an owner"):
        owning.take_over(crew, jack)
    with pytest.raises(Refusal, match="leave the crew"):
        owning.remove_member(crew, anne, anne.pk)


def test_a_muted_owner_cannot_rename(muster, person):
    crew = muster("anne")
    with pytest.raises(Forbidden, match="muted you"):
        owning.rename(crew, person("anne", is_muted=True), "Rude")


def test_it_is_handed_on_only_to_a_member_with_an_account(muster, person, guest):
    ned, anne = guest("Ned"), person("anne")
    crew = muster(anne, ned, "jack")
    with pytest.raises(Conflict, match="Ned is a guest"):
        owning.hand_on(crew, anne, ned.pk)
    with pytest.raises(NotFound):
        owning.hand_on(crew, anne, person("stranger").pk)
    owning.hand_on(crew, anne, person("jack").pk)
    assert owner_of(crew) == "jack"


def test_it_passes_to_accounts_then_waits_for_one_and_ends_with_its_last_member(
    muster, person, guest
):
    ned = guest("Ned")
    crew = muster("anne", ned, "jack", "mary")
    for leaver, heir in (("anne", "jack"), ("jack", "mary"), ("mary", None)):
        leave_crew(crew, person(leaver))
        assert owner_of(crew) == heir

    assert call_crew(crew, ned).table.host == ned
    with pytest.raises(Forbidden, match="needs an account"):
        owning.take_over(crew, ned)
    ned.username, ned.is_guest = "Ned", False
    ned.save()
    owning.take_over(crew, ned)
    assert owner_of(crew) == "Ned"

    leave_crew(crew, ned)
    assert not Crew.objects.exists()


def test_a_disbanded_crews_table_plays_on(muster, deal, person):
    crew = muster("anne", "jack", "mary", dice=1)
    game = deal(crew, "anne", "jack")
    owning.disband(crew, person("anne"))
    assert game.lobby.kind == Kind.HOSTED
    assert [card.kind for card in knocks_for(person("mary").pk)] == ["crew_disbanded"]
    assert "has disbanded" in str(knocks_region(person("mary").pk))
    assert game.lose_round().table.over


def test_new_rules_reach_an_idle_table_that_can_take_them(muster, deal, person, rulesets):
    crew, anne = muster("anne", "jack"), person("anne")
    game = deal(crew, anne, "jack")
    assert not owning.change_terms(crew, anne, 6, house_rules={"dice": 1})
    assert game.lobby.rules.dice == 5

    hosting.add_bot(game.move("leave", 0).lobby, anne, "bosun")
    assert owning.change_terms(crew, anne, 2, ruleset=rulesets["snyd"], turn_seconds=DAY)
    assert (game.lobby.ruleset_slug, game.lobby.clock.slow, game.lobby.size) == ("snyd", True, 3)

    assert not owning.change_terms(crew, anne, 2, house_rules={"aloud": True})
    assert (game.lobby.rules.aloud, Crew.objects.get().new_table().rules.aloud) == (False, True)
