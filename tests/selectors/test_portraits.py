from hypothesis import given
from hypothesis import strategies as st

from accounts.portraits import CREW
from games.bots import LEVELS
from games.selectors.portraits import SPARE_ROBOTS, Wish, bot_portrait, distinct_portraits, wish_of

ANY = st.sampled_from(["", "", "cat", "crab", "tricorn", *map(bot_portrait, LEVELS)])


@given(st.lists(st.builds(Wish, ANY, ANY), max_size=len(CREW)))
def test_everyone_has_a_portrait_and_no_two_are_alike(wishes):
    portraits = distinct_portraits(wishes)
    assert len(set(portraits)) == len(wishes)
    for portrait, wish in zip(portraits, wishes, strict=True):
        assert portrait in CREW + SPARE_ROBOTS or (portrait and portrait in wish)


def test_what_is_settled_comes_before_anyones_own():
    assert distinct_portraits([Wish("", "cat"), Wish("cat", "crab")]) == ["shark", "cat"]


def test_seven_bots_of_one_level_are_all_robots():
    assert distinct_portraits([Wish("", "bosun")] * 7) == ["bosun", *SPARE_ROBOTS]


def test_no_bot_has_a_persons_portrait():
    wishes = [wish_of("", None, "", level) for level in LEVELS]
    assert not {wish.own for wish in wishes} & {*CREW, *SPARE_ROBOTS}
    cooks = [wish_of("", "cook", "", ""), *[wish_of("", None, "", "cook")] * 2]
    assert distinct_portraits(cooks) == ["cook", "stewpot", SPARE_ROBOTS[0]]


def test_a_spare_is_never_one_that_a_later_player_brings():
    wishes = [Wish("", "cat"), Wish("", "cat"), Wish("", "shark")]
    assert distinct_portraits(wishes) == ["cat", "crab", "shark"]


def test_only_more_people_than_there_are_crew_repeat_one():
    portraits = distinct_portraits([Wish("", "cat")] * (len(CREW) + 1))
    assert (set(portraits[:-1]), portraits[-1]) == (set(CREW), "cat")
