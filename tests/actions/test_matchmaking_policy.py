from hypothesis import given
from hypothesis import strategies as st

from games.actions.matchmaking_policy import PATIENCE_SECONDS, Seeker, ruleset_for, seat_everyone


def tables(*seekers):
    """Each is described by how it differs from a newcomer, and named by its place in the queue."""
    usual = {"ruleset": 1, "size": None, "waited": 0, "points": 1500}
    queue = [Seeker(ticket=n, user=n, **usual | seeker) for n, seeker in enumerate(seekers)]
    return [sorted(seeker.ticket for seeker in table) for table in seat_everyone(queue)]


def test_two_people_meet_at_once():
    assert tables({}, {}) == [[0, 1]]


def test_the_closest_ratings_meet():
    assert tables(*({"size": 2, "points": p} for p in (1500, 1620, 1510, 1600))) == [[0, 2], [1, 3]]


def test_the_gap_that_is_accepted_widens_with_waiting():
    assert tables({"waited": 2}, {"points": 1900}) == []
    assert tables({"waited": 6}, {"points": 1900}) == [[0, 1]]


def test_registered_players_meet_each_other_before_a_guest():
    assert tables({"size": 2}, {"size": 2, "guest": True}, {"size": 2}) == [[0, 2]]
    assert tables({}, {"guest": True}) == [[0, 1]]


def test_a_table_of_a_chosen_size_waits_to_fill():
    assert tables({"size": 3, "waited": 14}, {"size": 3}) == []
    assert tables({"size": 3}, {"size": 3}, {}) == [[0, 1, 2]]


def test_those_who_take_any_size_fill_a_chosen_table_before_making_their_own():
    assert tables({}, {}, {"size": 3}) == [[0, 1, 2]]


def test_a_crowd_that_takes_any_size_is_seated_in_fours():
    assert tables(*[{}] * 6) == [[0, 1, 2, 3], [4, 5]]


def test_different_sizes_do_not_meet_early():
    assert tables({"size": 2}, {"size": 4}) == []


def test_after_fifteen_seconds_it_starts_with_whoever_is_there():
    assert tables({"size": 6, "waited": 15}, {"size": 4}, {"points": 3000}) == [[0, 1, 2]]


def test_only_a_person_is_ever_seated_alone():
    assert tables({"waited": 14.9}) == []
    assert tables({"waited": 15}) == [[0]]
    assert tables({"waited": 600, "program": True}) == []


def test_someone_who_takes_any_game_joins_one_named_game_in_preference_to_none():
    any_game = {"ruleset": None, "any_game": True, "size": 2}
    assert tables(any_game, any_game, {"ruleset": 2}) == [[0, 2]]
    assert tables(any_game, any_game) == [[0, 1]]
    assert tables({"ruleset": None, "waited": 15}, {"ruleset": 1}, {"ruleset": 2}) == [[0, 1]]


def test_a_table_makes_room_or_spares_someone_before_anyone_gets_bots():
    reader = {"any_game": True, "reading": True, "held": True}
    late = {"ruleset": 2, "waited": 15}
    assert tables(reader, reader, late | {"waited": 14}) == [[0, 1]]
    assert tables(reader, reader, late) == [[0, 1, 2]]
    assert tables({"held": True}, reader, reader, late) == [[0, 1], [2, 3]]
    assert tables({"held": True}, reader, late) == [[0, 1], [2]]
    assert tables(*[{"waited": 15}] * 5) == [[0, 1, 2], [3, 4]]


def test_after_fifty_seconds_nobody_waits_for_a_reader_or_gets_other_rules():
    reader = {"any_game": True, "reading": True}
    assert tables({"waited": 50}, {}, reader) == [[0, 1]]
    assert tables(reader | {"waited": 50}, {"ruleset": 2}) == [[0]]
    assert tables(reader | {"waited": 50}, {}) == [[0, 1]]


@st.composite
def queues(draw):
    seeker = st.builds(
        Seeker,
        ticket=st.integers(0, 99),
        user=st.integers(0, 15),
        ruleset=st.none() | st.integers(1, 2),
        any_game=st.booleans(),
        reading=st.booleans(),
        held=st.booleans(),
        listed=st.booleans(),
        size=st.none() | st.integers(2, 8),
        waited=st.floats(0, 20) | st.floats(45, 55),
        points=st.integers(1000, 2200),
        guest=st.booleans(),
        program=st.booleans(),
        blocked=st.frozensets(st.integers(0, 15), max_size=3),
    )
    return draw(st.lists(seeker, min_size=4, max_size=20, unique_by=lambda s: s.ticket))


@given(queues())
def test_any_queue_is_seated_fairly(queue):
    planned = seat_everyone(queue)
    seated = [seeker for table in planned for seeker in table]
    assert len(seated) == len(set(seated))
    assert {s for s in queue if s.waited >= PATIENCE_SECONDS and not s.program} <= set(seated)
    for table in planned:
        users = {seeker.user for seeker in table}
        assert len(users) == len(table)
        assert len({seeker.program for seeker in table}) == 1
        game = ruleset_for(table)
        moved = [seeker for seeker in table if seeker.ruleset not in (None, game)]
        assert all(seeker.any_game and seeker.waited < 50 for seeker in moved)
        if len(table) > 1 and any(seeker.any_game for seeker in table):
            assert all(seeker.listed for seeker in table)
        for seeker in table:
            assert len(table) <= (seeker.size or 8)
            assert not seeker.blocked & (users - {seeker.user})
    assert seat_everyone(reversed(queue)) == planned
