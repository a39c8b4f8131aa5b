from accounts.models import User
from games.actions import staff
from games.models import Rating
from games.tournaments.actions import clock, entering


def test_everyone_plays_every_round(organise):
    evening = organise(9, rounds=3).start().play_out()

    assert evening.tournament.status == "finished"
    assert [len(heat.chairs) for heat in evening.board.heats] == [3] * 9
    assert evening.standings[0] == (1, "player0", 3)
    assert sum(points for *_, points in evening.standings) == 9 * 3 / 2


def test_the_better_half_of_each_table_goes_on_until_one_is_left(organise):
    evening = organise(13, format="knockout").start().play_out()

    sizes = [(heat.round, len(heat.chairs)) for heat in evening.board.heats]
    assert sorted(sizes) == [(1, 3), (1, 3), (1, 3), (1, 4), (2, 4), (2, 4), (3, 4)]
    assert [heat.final for heat in evening.board.heats] == [False] * 6 + [True]
    assert evening.entrant("player0").won


def test_a_game_is_worth_the_share_of_its_table_that_was_beaten(organise):
    evening = organise("anne", "jack", "mary", "will", "zoe", table_size=5).start().play_round()

    assert [points for *_, points in evening.standings] == [1, 0.75, 0.5, 0.25, 0]


def test_tables_copy_the_terms_but_not_the_seed_and_are_unrated(organise):
    evening = organise(4, table_size=2, turn_seconds=12, house_rules={"dice": 3}).start()

    games = [playing.game for playing in evening.games]
    assert {(g.rules.dice, g.turn_seconds, g.rated) for g in games} == {(3, 12, False)}
    seeds = [evening.tournament.seed, *(g.seed for g in games), *(g.lobby.seed for g in games)]
    assert len(set(seeds)) == 5
    evening.play_round()
    for playing in evening.games:
        playing.assert_log_gives_state()
    assert not Rating.objects.exists()


def test_winners_meet_winners_and_nobody_twice(organise):
    evening = organise(8, table_size=2).start().play_out()

    assert sorted(points for *_, points in evening.standings) == [0, 1, 1, 1, 2, 2, 2, 3]
    pairs = {frozenset(chair.player for chair in heat.chairs) for heat in evening.board.heats}
    assert len(pairs) == 12


def test_everyone_has_one_bye_worth_a_point(organise):
    evening = organise(3, table_size=2, rounds=3).start().play_out()

    assert len({bye.player for bye in evening.board.byes}) == 3
    assert evening.standings == [(1, "player0", 3), (2, "player1", 2), (3, "player2", 1)]


def test_a_final_table_decides_the_top_places(organise):
    evening = organise(8, rounds=2, final=True, break_seconds=0).start().play_round()
    evening.play_round()
    before = [name for _, name, _ in evening.standings]
    assert [sorted(table) for table in evening.tables] == [sorted(before[:4])]

    evening.play_round(key=lambda name: -before.index(name))

    assert [name for _, name, _ in evening.standings] == before[3::-1] + before[4:]
    assert evening.tournament.status == "finished"
    assert [one.user.name for one in evening.tournament.entrants.filter(won=True)] == [before[3]]


def test_a_knockout_of_duels_gives_a_bye_and_ranks_by_the_round_reached(organise):
    evening = organise(5, format="knockout", table_size=2).start().play_out()

    board = evening.board
    assert [heat.round for heat in board.heats] == [1, 1, 2, 3]
    assert len({bye.player for bye in board.byes}) == 2
    last_round = {chair.player.name: heat.round for heat in board.heats for chair in heat.chairs}
    assert [last_round[name] for _, name, _ in evening.standings] == [3, 3, 2, 1, 1]


def test_whoever_is_left_alone_in_a_knockout_wins_it(organise, person):
    evening = organise(4, format="knockout", table_size=2).start().play_round()
    first, second = (name for _, name, _ in evening.standings[:2])

    entering.leave(evening.tournament, person(first))
    evening.meet_deadline()

    assert [name for _, name, _ in evening.standings[:2]] == [second, first]
    assert evening.entrant(second).won


def test_a_game_that_staff_call_off_is_scored_as_it_stood(organise):
    evening = organise(3).start()

    staff.end_game(evening.games[0].move("leave", 0).id)
    clock.sweep()

    assert [points for *_, points in evening.standings] == [0.75, 0.75, 0]
    assert evening.standings[-1][1] == evening.tables[0][0]


def test_nobody_wins_if_all_are_level(organise):
    evening = organise("anne", "jack", rounds=1).start()

    staff.end_game(evening.games[0].id)
    clock.sweep()

    assert evening.standings == [(1, "anne", 0.5), (1, "jack", 0.5)]
    assert not evening.tournament.entrants.filter(won=True).exists()


def test_namesakes_have_the_same_numbers_at_their_tables(organise):
    evening = organise(*(User.objects.create_guest("Jack") for _ in range(4)), table_size=2).start()

    at_tables = [[who.name for who in game.table.controllers] for game in evening.games]
    assert at_tables == evening.tables
    assert sorted(at_tables[0] + at_tables[1]) == ["Jack", "Jack 2", "Jack 3", "Jack 4"]
