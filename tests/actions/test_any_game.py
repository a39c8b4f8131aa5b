"""Whoever takes any game reads its rules in the queue, before there is a game or a clock."""

import pytest
from django.utils import timezone

from accounts.actions import delete_account
from accounts.refusals import Conflict, Refusal
from games.actions import matchmaking, matchmaking_reading
from games.actions.matchmaking import ask_about_ticket, make_matches
from games.models import Game, Ruleset, Ticket
from games.selectors.personal_data import data_of
from games.selectors.queue import crowds

pytestmark = pytest.mark.usefixtures("frozen")


@pytest.fixture
def join(person, rulesets):
    def join(name, slug=None, size=None, program=False, **fields):
        user = person(name, **fields)
        matchmaking.join_queue(user, slug and rulesets[slug], size, program=program)
        return user

    return join


@pytest.fixture
def wait(frozen):
    """Time passes with every page open but those that are `asleep`, and matches are made."""

    def wait(seconds=0, asleep=()):
        frozen.shift(seconds)
        for ticket in Ticket.objects.exclude(user__in=asleep):
            ask_about_ticket(ticket.user, program=ticket.program)
        make_matches()
        return games()

    return wait


def games():
    return sorted(
        (game.ruleset_slug, *sorted(str(seat.user or seat.bot) for seat in game.seats.all()))
        for game in Game.objects.all()
    )


def waiting():
    return {crowd.slug: crowd.people for crowd in crowds(None)}


def show(user):
    matchmaking_reading.start_reading(ask_about_ticket(user))


def read(user):
    show(user)
    matchmaking_reading.finish_reading(user)


def test_the_game_and_its_clock_start_only_when_the_reader_is_ready(join, wait):
    join("anne", "stars")
    wait(10)
    jack = join("jack")
    assert wait() == []
    show(jack)
    assert wait(25) == []  # Anne is long overdue, and gets no bots.
    matchmaking_reading.finish_reading(jack)
    assert wait() == wait() == [("stars", "anne", "jack")]
    game = Game.objects.get()
    assert (game.pool, (game.deadline - timezone.now()).total_seconds()) == ("duel", 30)


def test_people_who_all_take_any_game_read_and_play_the_leading_one(join, wait):
    Ruleset.objects.filter(slug="pirate").update(listed=False)
    anne, jack = join("anne", is_staff=True), join("jack", is_staff=True)
    wait()
    read(anne)
    assert wait(1) == []
    read(jack)
    assert wait() == [("snyd", "anne", "jack")]


def test_reading_ends_by_itself_and_a_reload_gives_no_more_time(join, wait):
    _, jack = join("anne", "dudo"), join("jack")
    wait()
    show(jack)
    wait(20)
    show(jack)
    join("jack")
    assert wait(9) == []
    assert wait(1) == [("dudo", "anne", "jack")]


def test_nobody_is_dealt_in_who_was_never_shown_the_rules(join, wait):
    _, jack = join("anne", "dudo"), join("jack")
    wait()
    matchmaking_reading.finish_reading(jack)
    wait(20)
    assert wait(29) == []
    assert wait(1) == [("dudo", "anne", "bosun")]
    show(jack)
    assert [len(wait(20)) for _ in range(9)] == [1] * 8 + [2]
    assert ("dudo", "bosun", "jack") in games()


def test_a_reader_whose_phone_sleeps_is_left_out_and_deserts_nothing(join, wait):
    _, jack = join("anne", "dudo"), join("jack")
    wait()
    show(jack)
    assert wait(20, asleep=[jack]) == []
    assert wait(10, asleep=[jack]) == [("dudo", "anne", "bosun")]
    assert not jack.seats.exists()


@pytest.mark.parametrize("go", [matchmaking.leave_queue, delete_account])
def test_if_a_reader_goes_the_rest_keep_their_place_and_show_as_waiting(join, wait, go):
    anne, jack = join("anne", "dudo"), join("jack")
    wait()
    assert (waiting(), ask_about_ticket(anne).held) == ({"dudo": 2}, True)
    go(jack)
    assert wait(14) == []
    assert (waiting(), ask_about_ticket(anne).held) == ({"dudo": 1}, False)
    assert wait(1) == [("dudo", "anne", "bosun")]


def test_readers_who_keep_coming_and_going_hold_nobody_beyond_fifty_seconds(join, wait):
    join("anne", "dudo")
    for _ in range(7):
        matchmaking.leave_queue(join("jack"))
        join("jack")
        assert wait(7) == []
    assert wait(1) == [("dudo", "anne", "bosun")]


@pytest.mark.parametrize("slug", ["dudo", None])
def test_a_newcomer_joins_a_table_that_is_held(join, wait, slug):
    _, jack = join("anne", "dudo"), join("jack")
    wait()
    show(jack)
    mary = join("mary", slug)
    assert wait(16) == []
    read(jack), read(mary)
    assert wait() == [("dudo", "anne", "jack", "mary")]


def test_a_newcomer_does_not_take_a_readers_seat(join, wait):
    _, jack = join("anne", "dudo", size=2), join("jack")
    wait()
    join("mary", "dudo", size=2)
    assert wait(10) == []
    read(jack)
    assert wait() == [("dudo", "anne", "jack")]


@pytest.mark.parametrize("slug", ["pirate", "dudo", None])
def test_someone_who_reads_alone_is_met_by_whoever_comes(join, wait, slug):
    jack = join("jack")
    wait(15)
    show(jack)
    wait(5)
    mary = join("mary", slug)
    assert wait(16) == []
    read(jack), read(mary)
    assert wait() == [(slug or "pirate", "jack", "mary")]


def test_someone_alone_reads_at_leisure_until_another_is_held_for_them(join, wait):
    jack = join("jack")
    wait(15)
    show(jack)
    for _ in range(5):
        assert wait(20) == []
    mary = join("mary")
    wait()
    show(mary)
    assert wait(29) == []
    assert wait(1) == [("pirate", "jack", "mary")]


def test_a_reader_whose_table_has_gone_reads_again_for_the_next(join, wait):
    anne, jack = join("anne", "stars"), join("jack")
    wait()
    for_stars = ask_about_ticket(jack)
    read(jack)
    matchmaking.leave_queue(anne)
    join("mary", "dudo")
    wait(1)
    matchmaking_reading.start_reading(for_stars)  # A slow page, with the rules that no longer hold.
    matchmaking_reading.finish_reading(jack)
    assert wait(20) == []
    read(jack)
    assert wait() == [("dudo", "jack", "mary")]


def test_someone_alone_reads_before_their_bots_and_meets_whoever_has_come(join, wait):
    jack = join("jack")
    assert wait(15) == []
    read(jack)
    join("anne", "pirate")
    assert wait() == [("pirate", "anne", "jack")]


def test_bots_that_are_asked_for_wait_for_the_rules_too(join, wait):
    jack = join("jack", size=3)
    with pytest.raises(Refusal):
        matchmaking.play_bots_now(jack, "admiral")
    matchmaking.play_bots_now(jack, "deckhand")
    join("anne", "pirate")
    assert wait() == []
    read(jack)
    assert wait() == [("pirate", "deckhand", "deckhand", "jack")]


def test_any_game_is_never_an_unlisted_one_or_a_programs(join, wait):
    Ruleset.objects.filter(slug="stars").update(listed=False)
    join("admin", "stars", is_staff=True), join("robot", "dudo", program=True)
    jack = join("jack", is_staff=True)
    wait(15)
    assert ask_about_ticket(jack).ruleset.slug == "pirate"
    Ruleset.objects.update(listed=False)
    assert ask_about_ticket(jack) is None
    with pytest.raises(Conflict):
        join("jack")


def test_a_worker_with_an_old_plan_cannot_break_up_a_held_table(join, wait):
    join("anne", "dudo")
    planned = list(Ticket.objects.all())
    join("jack")
    wait()
    matchmaking._seat_if_unchanged(planned, planned[0].ruleset_id)
    assert games() == []


def test_the_download_has_a_ticket_for_any_game(join):
    [ticket] = data_of(join("jack"))["queue"]
    assert (ticket["any_game"], ticket["rules"]) == (True, None)
