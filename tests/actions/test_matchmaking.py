from datetime import timedelta

import pytest

from accounts import actions as accounts
from accounts.models import User
from accounts.refusals import Refusal, TooMany
from games import tasks
from games.actions import matchmaking, starting
from games.actions.matchmaking import ask_about_ticket, join_queue, leave_queue, make_matches
from games.models import Game, Kind, Pool, Rating, Ticket
from tests.playing import Playing

pytestmark = pytest.mark.usefixtures("frozen")


@pytest.fixture
def queue(person, rulesets):
    def queue(*names, ruleset="pirate", size=None, program=False):
        users = [person(name) if isinstance(name, str) else name for name in names]
        for user in users:
            join_queue(user, rulesets[ruleset], size, program=program)
        return users

    return queue


@pytest.fixture
def wait(frozen):
    """Time passes with every page open, and then the matches are made."""

    def wait(seconds):
        frozen.shift(seconds)
        for ticket in Ticket.objects.all():
            ask_about_ticket(ticket.user, program=ticket.program)
        make_matches()

    return wait


def tables():
    games = Game.objects.all()
    return sorted(sorted(str(seat.user or seat.bot) for seat in g.seats.all()) for g in games)


def test_two_people_get_one_rated_game(queue):
    anne, jack = queue("anne", "jack")
    make_matches()
    make_matches()
    game = Game.objects.get()
    assert (game.kind, game.pool, game.ruleset_slug) == (Kind.MATCHED, Pool.DUEL, "pirate")
    assert ask_about_ticket(anne).game_id == ask_about_ticket(jack).game_id == game.id
    assert not ask_about_ticket(anne).waiting


def test_pairing_reads_the_rating_for_the_size_asked_for(queue, person):
    Rating.objects.create(user=person("jack"), pool=Pool.DUEL, mu=28)
    Rating.objects.create(user=person("mary"), pool=Pool.TABLE, mu=40)
    queue("anne", "jack", "mary", size=2)
    make_matches()
    assert tables() == [["anne", "mary"]]


def test_a_lone_person_gets_a_table_of_bots_after_fifteen_seconds(queue, wait):
    queue("anne", size=3)
    wait(14)
    assert tables() == []
    wait(1)
    assert tables() == [["anne", "bosun", "bosun"]]
    assert not Game.objects.get().rated


def test_a_short_table_starts_without_bots_and_is_rated(queue, wait):
    queue("anne", "jack", "mary", size=6)
    wait(15)
    assert tables() == [["anne", "jack", "mary"]]
    assert Game.objects.get().pool == Pool.TABLE


def test_programs_wait_for_programs_and_have_their_own_rating(queue, wait):
    queue("hal", program=True)
    queue("anne")
    wait(20)
    assert tables() == [["anne", "bosun"]]
    queue("anne", program=True)
    make_matches()
    game = Game.objects.get(pool=Pool.PROGRAM_DUEL)
    assert [seat.program for seat in game.seats.all()] == [True, True]


def test_a_second_tab_shares_the_ticket_and_its_place(queue, frozen):
    (anne,) = queue("anne")
    frozen.shift(3)
    queue("anne")
    make_matches()
    assert tables() == []
    assert ask_about_ticket(anne).seconds_waited == 3


def test_choosing_another_game_replaces_the_ticket(queue):
    queue("anne")
    queue("anne", "jack", ruleset="snyd")
    queue("mary")
    make_matches()
    assert tables() == [["anne", "jack"]]


@pytest.mark.parametrize("order", [1, -1])
def test_a_block_either_way_keeps_two_apart(queue, wait, order):
    accounts.block(*queue("anne", "jack")[::order])
    wait(15)
    assert tables() == [["anne", "bosun"], ["bosun", "jack"]]


@pytest.mark.parametrize("close", [accounts.ban, accounts.delete_account])
def test_a_closed_account_leaves_the_queue(queue, close):
    anne, jack = queue("anne", "jack")
    close(anne)
    make_matches()
    assert ask_about_ticket(anne) is None
    assert ask_about_ticket(jack).waiting


def test_a_retired_or_deleted_ruleset_ends_its_tickets_but_for_staff(queue, person, rulesets):
    anne, admin = queue("anne", person("admin", is_staff=True))
    rulesets["pirate"].listed = False
    rulesets["pirate"].save()
    make_matches()
    assert ask_about_ticket(anne) is None
    assert ask_about_ticket(admin).waiting
    rulesets["pirate"].delete()
    assert ask_about_ticket(admin) is None


@pytest.mark.parametrize("program", [False, True])
def test_a_ticket_expires_when_not_asked_about_for_thirty_seconds(queue, frozen, program):
    (anne,) = queue("anne", program=program)
    for _ in range(2):
        frozen.shift(29)
        assert ask_about_ticket(anne, program=program).waiting
    frozen.shift(30)
    assert ask_about_ticket(anne, program=program) is None
    queue("anne", program=program)
    assert ask_about_ticket(anne, program=program).seconds_waited == 0


def test_a_silent_page_is_not_matched_until_it_speaks_again(queue, frozen):
    (anne,) = queue("anne")
    frozen.shift(4)
    queue("jack")
    make_matches()
    assert tables() == []
    ask_about_ticket(anne)
    make_matches()
    assert tables() == [["anne", "jack"]]


def test_a_closed_page_is_not_matched_and_its_ticket_dies(queue, frozen):
    anne, _ = queue("anne", "jack")
    matchmaking.close_page(anne)
    make_matches()
    assert tables() == []
    frozen.shift(4)
    assert ask_about_ticket(anne) is None


def test_a_reloaded_page_keeps_its_place(queue, wait):
    (anne,) = queue("anne")
    wait(10)
    matchmaking.close_page(anne)
    wait(1)
    assert Ticket.objects.ready().get().seconds_waited == 11


def test_cancelling_leaves_the_queue(queue):
    anne, _ = queue("anne", "jack")
    assert leave_queue(anne) is None
    make_matches()
    assert tables() == []
    assert ask_about_ticket(anne) is None


def test_a_late_cancel_or_call_for_bots_keeps_the_match(queue):
    anne, jack = queue("anne", "jack")
    make_matches()
    matchmaking.play_bots_now(jack, "deckhand")
    assert leave_queue(anne).game_id == Game.objects.get().id


def test_bots_now_seats_the_level_chosen_once(queue):
    (anne,) = queue("anne", size=3)
    with pytest.raises(Refusal, match="deckhand"):
        matchmaking.play_bots_now(anne, "kraken")
    for _ in range(2):
        matchmaking.play_bots_now(anne, "deckhand")
    assert tables() == [["anne", "deckhand", "deckhand"]]


def test_someone_in_a_quick_match_is_led_back_to_it_until_they_are_out(queue, rulesets):
    anne, *_ = queue("anne", "jack", "mary")
    make_matches()
    game = Game.objects.get()
    assert join_queue(anne, rulesets["snyd"]).game_id == game.id
    Playing(game.id).move("leave", game.seats.get(user=anne).number)
    assert Game.objects.get().running
    assert join_queue(anne, rulesets["snyd"]).waiting


@pytest.mark.parametrize("size", [-1, 0, 1, 9])
def test_an_impossible_size_is_refused(queue, size):
    with pytest.raises(Refusal, match="2 to 8 seats"):
        queue("anne", size=size)


def test_one_table_that_fails_to_start_stops_no_other(queue, rulesets, caplog):
    queue("anne", "jack", ruleset="snyd")
    queue("mary", "will")
    rulesets["snyd"].dice = 0
    rulesets["snyd"].save()
    make_matches()
    assert tables() == [["mary", "will"]]
    assert "starting a quick match" in caplog.text


def test_an_empty_queue_costs_one_query(db, django_assert_num_queries):
    with django_assert_num_queries(1):
        tasks.make_matches()


def test_old_tickets_are_cleaned_up(queue, frozen):
    queue("anne", "jack", "mary", size=2)
    make_matches()
    frozen.shift(timedelta(hours=2))
    queue("will")
    tasks.clean_up()
    assert [ticket.user.name for ticket in Ticket.objects.all()] == ["will"]


@pytest.fixture
def desert(rulesets, person):
    """Anne lets her first turn of a quick match run out."""

    def desert():
        anne, other = person("anne"), User.objects.create_guest("jack")
        game = Playing(starting.start_match(rulesets["pirate"], [anne, other]).game_id)
        if game.user_id(0) != anne.pk:
            game.bid(1, 2)
        return game.meet_deadline().game.ended_at

    return desert


def test_deserters_wait_longer_each_time_and_are_forgiven_after_a_day(desert, queue, frozen):
    desert()
    queue("anne")
    for minutes in (2, 5, 15, 30, 60, 60):
        frozen.move_to(desert(), tick=False)
        with pytest.raises(TooMany, match=f"queue again in {minutes} minutes"):
            queue("anne")
        frozen.shift(60 * minutes)
        queue("anne")
    frozen.shift(timedelta(days=1))
    desert()
    assert ask_about_ticket(queue("anne")[0]).waiting


def test_a_forfeit_counts_from_when_it_happened_though_the_game_goes_on(desert, queue, frozen):
    frozen.move_to(desert(), tick=False)
    anne, *_ = queue("anne", "jack", "mary")
    make_matches()
    game = Playing(Game.objects.running().get().id)
    game.bid(1, 2).bid(2, 2).bid(3, 2)
    while game.table.state.dice[game.table.seat_of(anne.pk)]:
        table = game.table
        if table.phase == "reveal" or game.user_id(table.turn) == anne.pk:
            game.meet_deadline()
        else:
            game.move(**game.view(table.turn)["you"]["moves"][0])
    assert game.game.running
    frozen.move_to(game.game.moves.get(type="leave").at + timedelta(seconds=119), tick=False)
    with pytest.raises(TooMany, match=r"2 quick matches .* in 1 minute\."):
        queue("anne")
    frozen.shift(2)
    assert ask_about_ticket(queue("anne")[0]).waiting


def test_resigning_is_not_deserting(queue, wait):
    for _ in range(3):
        anne, _ = queue("anne", "jack")
        wait(15)
        game = Game.objects.running().get()
        Playing(game.id).move("leave", game.seats.get(user=anne).number)
    assert ask_about_ticket(queue("anne")[0]).waiting
