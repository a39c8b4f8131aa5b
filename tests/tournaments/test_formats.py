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
