from functools import partial

import pytest

from accounts.refusals import Conflict, Forbidden, Refusal
from games.actions import aloud, hosting, lobbies, refereeing
from games.engine.aloud import SpokenCall
from games.models import Game, Member, Seat
from tests.playing import race

ANNE, JACK, MARY, WILL = range(4)  # Anne is the host.


@pytest.fixture
def round_of(sit_down):
    def round_of(ruleset="snyd", **house_rules):
        names = ("anne", "jack", "mary", "will")
        return sit_down(*names, ruleset=ruleset, aloud=True, **house_rules).move("roll")

    return round_of


def goes_away(game, seat):
    Seat.objects.filter(game_id=game.id, number=seat).update(away=True)
    Member.objects.filter(user_id=game.user_id(seat)).update(away=True)


def said(game):
    keys = ("type", "seat", "quantity", "face")
    return [tuple(entry[key] for key in keys if key in entry) for entry in game.log[1:]]


def test_nothing_is_logged_or_lifted_until_the_call_is_confirmed(round_of):
    game = round_of().enter(JACK, 20, 6, MARY)
    assert said(game) == []
    assert game.view()["last_reveal"] is None
    assert game.view()["spoken_call"]["bid"] == {"seat": JACK, "quantity": 20, "face": 6}

    game.confirm(by=JACK)
    assert said(game) == [("bid", JACK, 20, 6), ("liar", MARY)]
    assert game.table.state.dice == (3, 4, 3, 3)
    assert (game.table.phase, game.table.turn, game.table.spoken_call) == ("rolling", JACK, None)
    game.assert_log_gives_state()


@pytest.mark.parametrize(
    ("entered_by", "confirmers"), [(JACK, {MARY}), (MARY, {JACK}), (WILL, {JACK, MARY})]
)
def test_the_bidder_or_caller_who_did_not_enter_it_confirms(round_of, entered_by, confirmers):
    for seat in (ANNE, JACK, MARY, WILL):
        game = round_of().enter(JACK, 5, 3, MARY, by=entered_by)
        if seat in confirmers:
            assert game.confirm(by=seat).table.phase == "rolling"
        else:
            with pytest.raises(Forbidden):
                game.confirm(by=seat)


def test_a_correction_goes_back_to_the_other_to_confirm(round_of):
    game = round_of().enter(JACK, 5, 3, MARY).enter(JACK, 4, 3, MARY, by=JACK)
    with pytest.raises(Forbidden):
        game.confirm(by=JACK)
    assert said(game.confirm(by=MARY))[0] == ("bid", JACK, 4, 3)


def test_a_correction_that_changes_nothing_leaves_the_call_to_its_confirmer(round_of):
    game = round_of().enter(JACK, 5, 3, MARY).enter(JACK, 5, 3, MARY, by=JACK)
    assert game.table.spoken_call.confirmers == [JACK]


def test_a_bystander_can_neither_correct_a_call_nor_take_it_back(round_of):
    game = round_of().enter(JACK, 5, 3, MARY)
    with pytest.raises(Forbidden):
        game.enter(JACK, 4, 3, MARY, by=WILL)
    with pytest.raises(Forbidden):
        aloud.withdraw_call(game.id, game.user_id(WILL), game.table.version)
    aloud.withdraw_call(game.id, game.user_id(JACK), game.table.version)
    assert (game.table.spoken_call, said(game)) == (None, [])


def test_a_confirmation_is_of_the_call_that_was_on_the_screen(round_of):
    game = round_of().enter(JACK, 5, 3, MARY)
    seen = game.table.version
    game.enter(JACK, 15, 3, MARY)
    with pytest.raises(Conflict, match="Check the call"):
        aloud.confirm_call(game.id, game.user_id(JACK), seen)


def test_the_host_confirms_rolls_and_plays_on_for_a_dead_phone_alone(round_of):
    game = round_of().enter(JACK, 20, 6, MARY)
    host = game.user_id(ANNE)
    with pytest.raises(Conflict, match="jack is not away"):
        refereeing.drop_absent(game.id, host, JACK)
    goes_away(game, JACK)
    with pytest.raises(Forbidden):
        game.confirm(by=WILL)
    game.confirm(by=ANNE)

    with pytest.raises(Forbidden):
        refereeing.roll_for_opener(game.id, game.user_id(WILL))
    assert refereeing.roll_for_opener(game.id, host).phase == "bidding"
    assert refereeing.drop_absent(game.id, host, JACK).state.left == (JACK,)
    assert game.log[-1]["by"] == "host"
    with pytest.raises(Conflict, match="mary is not away"):
        refereeing.roll_for_opener(game.id, host)


def test_where_there_is_a_clock_the_host_does_neither(sit_down):
    game = sit_down("anne", "jack", "mary", ruleset="snyd")
    goes_away(game, JACK)
    for act in (refereeing.roll_for_opener, partial(refereeing.drop_absent, seat=JACK)):
        with pytest.raises(Refusal, match="the clock moves"):
            act(game.id, game.user_id(ANNE))


@pytest.mark.parametrize("quantities", [(5, 5), (5, 6)], ids=["agreeing", "differing"])
def test_two_people_entering_at_once_settle_the_round_once(transactional_db, round_of, quantities):
    game = round_of()
    version, people = game.table.version, [game.user_id(seat) for seat in (ANNE, WILL)]
    calls = [SpokenCall(JACK, quantity, 3, MARY) for quantity in quantities]
    entered = race(
        *(
            partial(aloud.enter_call, game.id, person, call, version)
            for person, call in zip(people, calls, strict=True)
        )
    )
    assert sum(isinstance(one, Conflict) for one in entered) == len(set(quantities)) - 1
    assert game.table.version == version + 1

    confirm = partial(aloud.confirm_call, game.id, version=version + 1)
    confirmed = race(*(partial(confirm, game.user_id(seat)) for seat in (JACK, MARY)))
    assert not any(isinstance(one, Refusal) for one in confirmed)
    assert [move[0] for move in said(game)] == ["bid", "liar"]


def test_a_call_from_a_round_that_is_settled_is_not_entered_in_the_next(round_of):
    game = round_of()
    late = partial(aloud.enter_call, game.id, game.user_id(WILL), SpokenCall(JACK, 5, 3, MARY))
    version = game.table.version
    game.enter(JACK, 5, 3, MARY).confirm()
    with pytest.raises(Conflict, match="settled"):
        late(version)
    game.move("roll")
    with pytest.raises(Conflict):
        late(version)
    assert game.table.spoken_call is None


@pytest.mark.parametrize(
    ("wild_ones", "face", "logged"), [("until_bid", 3, 2), ("until_bid", 1, 1), ("always", 3, 1)]
)
def test_an_earlier_bid_on_ones_is_logged_where_it_matters(round_of, wild_ones, face, logged):
    game = round_of("classic", wild_ones=wild_ones).enter(JACK, 5, face, MARY, ones_bid=True)
    reveal = game.confirm().table.state.reveal
    assert (len(reveal.bids), reveal.wild) == (logged, wild_ones == "always")


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        ((JACK, 21, 3, MARY), "at most twenty"),
        ((JACK, 5, 0, MARY), "1 to 6"),
        ((MARY, 5, 3, MARY), "their own bid"),
        ((9, 5, 3, MARY), "no seat 9"),
    ],
)
def test_a_call_that_could_not_be_confirmed_is_refused_at_once(round_of, call, reason):
    game = round_of()
    with pytest.raises(Refusal, match=reason):
        game.enter(*call)
    assert game.table.spoken_call is None


def test_only_someone_with_dice_enters_a_call(round_of, person):
    game = round_of().move("leave", WILL).move("roll")
    with pytest.raises(Refusal, match="no dice left"):
        game.enter(JACK, 5, 3, MARY, by=WILL)
    with pytest.raises(Forbidden, match="watching"):
        aloud.enter_call(game.id, person("grace").pk, SpokenCall(0, 1, 2, 1), game.table.version)


def test_a_departure_voids_the_call_with_the_round(round_of):
    game = round_of().enter(JACK, 5, 3, MARY).move("leave", JACK)
    assert (game.table.phase, game.table.spoken_call) == ("rolling", None)


def test_bids_are_either_tapped_or_spoken(round_of, sit_down):
    with pytest.raises(Refusal, match="Bid aloud"):
        round_of().bid(2, 2)
    with pytest.raises(Refusal, match="taps its bids"):
        sit_down().enter(ANNE, 2, 2, JACK)


def test_no_deadline_is_ever_set_whatever_the_ruleset(round_of):
    game = round_of("pirate")
    assert game.table.deadline is None
    assert game.enter(JACK, 5, 3, MARY).confirm().table.deadline is None
    assert game.play_out().game.status == Game.Status.FINISHED


def test_asking_for_a_bot_a_program_or_a_clock_is_refused(round_of, gather, person, rulesets):
    waiting, game = gather("anne", aloud=True), round_of()
    with_bot, public = gather("anne", bots=["bosun"], private=True), gather("anne")
    anne, switch_on = person("anne"), {"house_rules": {"aloud": True}}
    goes_away(game, JACK)
    for reason, ask in [
        ("no bots", partial(hosting.add_bot, waiting, anne, "bosun")),
        ("no bots", partial(hosting.change_terms, with_bot, anne, **switch_on)),
        ("no bots", partial(refereeing.seat_stand_in, game.id, anne.pk, JACK)),
        ("no programs", partial(lobbies.join_lobby, waiting, person("jack"), program=True)),
        ("no clock", partial(hosting.change_terms, waiting, anne, turn_seconds=30)),
        ("no clock", partial(refereeing.set_paused, game.id, anne.pk, paused=True)),
        ("private", partial(hosting.change_terms, public, anne, **switch_on)),
    ]:
        with pytest.raises(Refusal, match=reason):
            ask()
