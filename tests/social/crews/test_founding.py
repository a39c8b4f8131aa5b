import pytest

from accounts.actions import block
from accounts.refusals import Conflict, Forbidden, NotFound, Refusal, TooMany
from games.actions import lobbies, starting
from games.models import Kind, Lobby, Ruleset
from games.social.crews.actions import calling, crew_limits, leaving, members, owning
from games.social.crews.actions.founding import keep_lobby
from games.social.crews.models import Crew
from games.social.selectors import knocks_for
from tests.playing import Playing, race


def test_a_kept_lobby_gives_its_people_and_its_terms(gather, person, guest, roll):
    ned = guest("Ned")
    lobby = gather("anne", "jack", ned, bots=["bosun"], size=5, clock=45, dice=3, private=True)
    crew = keep_lobby(lobby, person("anne"), "  Морские   волки ")

    assert (crew.name, crew.owner.name) == ("Морские волки", "anne")
    assert roll(crew) == ["anne", "jack", "Ned"]
    assert (crew.size, crew.turn_seconds, crew.new_table().house_rules) == (5, 45, {"dice": 3})
    lobby.refresh_from_db()
    assert (lobby.kind, lobby.private, lobby.of_crew.crew) == (Kind.CREW, True, crew)
    assert [knock.kind for knock in knocks_for(ned.pk)] == ["crew_kept"]
    assert calling.call_crew(crew, ned).table == lobby


def test_the_evenings_games_count_and_so_does_the_one_under_way(sit_down, person, counted):
    first = sit_down("anne", "jack", dice=1, private=True).lose_round()
    second = Playing(starting.play_again(first.lobby, person("anne")).game_id)
    crew = keep_lobby(first.lobby, person("anne"), "Sea Dogs")
    assert counted(crew)[0] == {"jack": (1, 1, 0), "anne": (1, 0, 0)}

    second.move("leave", 1)
    assert counted(crew)[0] == {"jack": (2, 1, 0), "anne": (2, 1, 0)}


def cards(user):
    return [knock.kind for knock in knocks_for(user.pk)]


@pytest.mark.parametrize(("private", "made"), [(True, ["anne", "jack", "mary"]), (False, ["anne"])])
def test_the_members_show_no_block(gather, person, roll, private, made):
    lobby = gather("anne", "jack", "mary", private=private)
    block(person("jack"), person("anne"))
    assert roll(keep_lobby(lobby, person("anne"), "Sea Dogs")) == made
    assert cards(person("jack")) == []


def test_someone_in_too_many_crews_is_only_asked(gather, muster, person, roll, monkeypatch):
    monkeypatch.setattr(crew_limits, "MAX_JOINED", 1)
    muster("mary")
    lobby = gather("anne", "mary", "will", private=True)
    assert roll(keep_lobby(lobby, person("anne"), "Sea Dogs")) == ["anne", "will"]
    assert cards(person("mary")) == ["crew_offered"]


def test_a_public_tables_people_are_asked_until_the_link_changes(gather, person, roll):
    anne, jack, mary = map(person, ("anne", "jack", "mary"))
    lobby = gather(anne, jack, mary)
    crew = keep_lobby(lobby, anne, "Sea Dogs")
    assert (roll(crew), cards(jack)) == (["anne"], ["crew_offered"])
    assert Lobby.objects.get().private
    lobbies.leave_lobby(lobby, jack)
    for _ in range(2):
        members.accept_offer(crew.pk, jack)
    assert cards(jack) == []

    owning.change_link(crew, anne, crew.code)
    for user in (mary, person("stranger")):
        with pytest.raises(NotFound, match="offer has ended"):
            members.accept_offer(crew.pk, user)
    assert roll(crew) == ["anne", "jack"]


def test_keeping_a_table_again_takes_nobody_who_left_or_never_joined(gather, person, roll):
    anne, stays, leaves, ignores = map(person, ("anne", "stays", "leaves", "ignores"))
    lobby = gather(anne, stays, leaves, ignores)
    crew = keep_lobby(lobby, anne, "Sea Dogs")
    for user in (stays, leaves):
        members.join_from_table(lobby, user)
    leaving.leave_crew(crew, leaves)
    owning.disband(crew, anne)

    assert roll(keep_lobby(lobby, anne, "Again")) == ["anne", "stays"]
    assert cards(leaves) == cards(ignores) == ["crew_offered"]


def test_only_a_hosted_lobby_can_be_kept(rulesets, person, pass_phone):
    anne, pirate = person("anne"), rulesets["pirate"]
    for lobby in (
        starting.start_match(pirate, [anne, person("jack")]),
        starting.start_practice(anne, pirate, ["bosun"]),
        pass_phone(owner=anne).lobby,
    ):
        with pytest.raises(Conflict, match="Only a table that was opened with"):
            keep_lobby(lobby, anne, "Sea Dogs")


def test_it_takes_the_host_with_an_account_a_voice_and_a_name(gather, person, guest):
    ned, muted = guest("Ned"), person("muted", is_muted=True)
    for lobby, user, name, refusal, words in (
        (gather("anne", "jack"), person("jack"), "Dogs", Forbidden, "Only the host"),
        (gather(ned), ned, "Dogs", Forbidden, "needs an account"),
        (gather(muted), muted, "Dogs", Forbidden, "muted you"),
        (gather("anne"), person("anne"), "<Dogs>", Refusal, "can't contain “<”"),
    ):
        with pytest.raises(refusal, match=words):
            keep_lobby(lobby, user, name)
    assert not Crew.objects.exists()
    assert not Lobby.objects.filter(kind=Kind.CREW).exists()


def test_a_person_owns_only_so_many(muster):
    for _ in range(crew_limits.MAX_OWNED):
        muster("anne")
    with pytest.raises(TooMany, match="You own 5 crews already"):
        muster("anne")


def test_a_crew_plays_on_whatever_becomes_of_its_ruleset(muster, deal, person):
    crew = muster("anne", "jack", dice=2)
    Ruleset.objects.filter(slug="pirate").update(faces=4, listed=False)
    game = deal(crew, "anne", "jack")
    assert (game.game.rules.dice, game.game.rules.faces) == (2, 6)

    for name in ("anne", "jack"):
        lobbies.leave_lobby(game.lobby, person(name))
    Ruleset.objects.filter(slug="pirate").delete()
    assert deal(crew, "anne", "jack").game.rules == game.game.rules


def test_two_taps_make_one_crew(transactional_db, gather, person):
    lobby, anne = gather("anne", "jack"), person("anne")
    outcomes = race(*[lambda: keep_lobby(lobby, anne, "Sea Dogs")] * 2)
    assert sorted(type(one).__name__ for one in outcomes) == ["Conflict", "Crew"]
    assert Crew.objects.count() == 1


def test_a_game_that_ends_as_its_lobby_is_kept_counts_once(
    transactional_db, sit_down, person, counted
):
    for number in range(4):
        game, host = sit_down(f"host{number}", "jack"), person(f"host{number}")
        lobby = game.lobby
        crew, _ = race(
            lambda: keep_lobby(lobby, host, "Dogs"),  # noqa: B023
            lambda: game.move("leave", 1),  # noqa: B023
        )
        assert counted(crew)[0][host.name] == (1, 1, 0)
