"""What a tournament's page tells each reader, and how little that costs."""

import operator
import re
import weakref
from dataclasses import replace
from datetime import timedelta

import pytest
from django.contrib.auth.models import AnonymousUser
from django.utils import timezone, translation

from accounts.models import User
from games.rendering.regions import Region
from games.tournaments.actions import clock, entering, organising
from games.tournaments.models import Entrant
from games.tournaments.rendering.page import page_regions, tables
from games.tournaments.templatetags.tournament_figures import points
from tests.tournaments.reading import buttons, drawn, words

FOUR = ("anne", "jack", "mary", "ned")
SIT_OUT, LEAVE = "Sit out the next round", "Leave the tournament"


@pytest.fixture
def told(person):
    """The headline that someone is given, and their buttons."""

    def told(evening, name):
        you = drawn(evening, "you", person(name))
        return [words(re.search(r"<h3>.*?</h3>", you)[0]), *buttons(you)]

    return told


def table_of(evening, name):
    return next(n for n, table in enumerate(evening.tables, start=1) if name in table)


def names_in(standings):
    return re.findall("<bdi>(.*?)</bdi>", standings)


def test_a_player_is_told_what_comes_next_all_evening(organise, told, person):
    evening = organise(*FOUR, table_size=2, rounds=2)
    assert told(evening, "anne") == ["You’re in, anne", LEAVE]

    table = table_of(evening.start(), "anne")
    assert told(evening, "anne") == [
        f"You are at table {table}",
        "Go to your table",
        SIT_OUT,
        LEAVE,
    ]
    assert evening.games[table - 1].lobby.get_absolute_url() in drawn(
        evening, "you", person("anne")
    )
    assert words(drawn(evening, "place", person("anne"))) == ""

    evening.play_round()
    assert told(evening, "anne") == [f"You came 1st at table {table}", SIT_OUT, LEAVE]
    assert SIT_OUT not in told(evening.meet_deadline(), "anne")

    evening.play_out()
    assert words(drawn(evening, "you", person("anne"))) == ""
    assert words(drawn(evening, "place", person("anne"))) == "You finished 1st of 4 Points: 2"


def test_latecomers_and_byes(organise, told, person):
    evening = organise("anne", "jack", "mary", table_size=2).start()
    idle = evening.board.byes[0].player.name
    assert "play from round 2" in drawn(evening, "you")
    entering.join(evening.tournament, person("will"))

    assert told(evening, "will")[0] == "You join in round 2"
    assert told(evening, idle)[0] == "You have a bye"
    assert told(evening.play_round(), idle)[0] == "You had a bye in round 1"


def test_whoever_steps_out_is_shown_the_way_back(organise, told, person):
    evening = organise(*FOUR, "will", "zoe", table_size=6).start()
    entering.sit_out(evening.tournament, person("anne"))
    assert "You will sit out the next round" in drawn(evening, "you", person("anne"))
    entering.leave(evening.tournament, person("jack"))
    organising.remove(evening.tournament, evening.organiser, evening.entrant("mary").pk)
    evening.play_round()
    Entrant.objects.filter(user=person("ned")).update(status=Entrant.Status.ABSENT)

    assert [told(evening, name) for name in FOUR] == [
        ["You are sitting out the next round", "Play the next round after all", LEAVE],
        ["You have left the tournament", "Join again"],
        ["The organiser has removed you"],
        ["You are marked as away", "I’m back", LEAVE],
    ]
    assert told(evening.meet_deadline(), "anne")[0] == "You play again in round 3"


def test_those_who_are_promised_the_final_are_dealt_into_it(organise, told):
    evening = organise(*FOUR, table_size=2, rounds=1, final=True).start().play_round()
    promised = {name for name in FOUR if told(evening, name) == ["You are in the final", LEAVE]}
    other = min(set(FOUR) - promised)
    assert told(evening, other) == ["You are not in the final", LEAVE]

    evening.meet_deadline()
    assert set(evening.tables[0]) == promised
    assert told(evening, "anne")[0] == "You are at the final table"
    assert told(evening, other) == ["You are not in the final"]


def test_a_knockout_says_who_is_through(organise, told):
    evening = organise(*FOUR, table_size=2, format="knockout").start()
    evening.settle(evening.games[0])
    clock.sweep()
    winner, loser = sorted(evening.tables[0])

    assert told(evening, winner) == ["You are through to the next round", LEAVE]
    assert told(evening, loser) == ["You are knocked out"]
    assert "takes no latecomers" in drawn(evening, "you")
    assert drawn(evening, "tables").count('aria-label="Goes through"') == 1
    assert "then by lot" in drawn(evening, "plan")


def test_a_full_tournament_offers_no_way_in(organise, monkeypatch):
    monkeypatch.setattr("games.tournaments.rendering.page.you.MAX_ENTRANTS", 2)
    assert 'data-standing="welcome"' in drawn(organise(1), "you")
    assert 'data-standing="full"' in drawn(organise(2), "you")


def test_it_counts_down_only_to_what_will_happen(organise):
    def progress():
        markup, deadline = drawn(evening, "progress"), evening.tournament.deadline
        return words(markup), f'data-until="{deadline.isoformat()}"' in markup

    evening = organise(2, starts_at=timezone.now() + timedelta(hours=1))
    assert progress()[1]
    evening = organise(2, rounds=2)
    assert progress() == ("Open for entries It starts when the organiser is ready", False)
    evening.start()
    assert progress() == ("Now playing Round 1 of 2 Time left", True)
    evening.meet_deadline()
    assert progress() == ("Now playing Round 1 of 2 Time is up Last hand", False)
    evening.play_round()
    assert progress() == ("Up next Round 2 of 2 Starts in", True)
    organising.pause(evening.tournament, evening.organiser)
    paused = "Up next Round 2 of 2 Paused The organiser has paused the tournament."
    assert progress() == (paused, False)


def test_only_the_organiser_and_staff_have_controls(organise, person):
    def controls():
        return buttons(drawn(evening, "controls", evening.organiser))

    evening, always = organise("anne", "jack", rounds=2), ["Manage players", "End early"]
    assert controls()[:2] == ["Start the tournament", "Change the set-up"]
    evening.start()
    assert controls() == ["Pause after this round", *always]
    for reader, runs in ((person("staff", is_staff=True), True), (person("anne"), False)):
        assert bool(buttons(drawn(evening, "controls", reader))) == runs
        assert ("Call time on table 1" in buttons(drawn(evening, "tables", reader))) == runs
    evening.play_round()
    assert controls() == ["Pause", "Start the next round", *always]
    organising.pause(evening.tournament, evening.organiser)
    assert controls() == ["Resume", *always]
    organising.end_early(evening.tournament, evening.organiser)
    assert controls() == []


def test_afterwards_it_has_a_podium_and_leads_to_every_replay(organise, monkeypatch):
    evening = organise(*FOUR, rounds=2, table_size=4).start().play_out()
    assert words(drawn(evening, "progress")).endswith("anne wins 1st anne 2nd jack 3rd mary")
    replays = re.findall(r'href="/games/(\w+)/"', drawn(evening, "tables"))
    assert sorted(replays) == sorted(heat.game_id for heat in evening.board.heats)

    monkeypatch.setattr(tables, "SHOWN_WHOLE_AT_THE_END", 1)
    assert re.findall(r"/rounds/(\d)/", drawn(evening, "tables")) == ["1", "2"]


@pytest.mark.parametrize(
    ("players", "podium"),
    [(4, r"win 1st player0 1st player\d 3rd 2 players"), (8, "share the win 1st 4 players")],
)
def test_a_shared_place_is_on_the_podium_and_is_never_split(organise, players, podium):
    evening = organise(players, rounds=1, table_size=2).start().play_out()
    assert re.search(f"{podium}$", words(drawn(evening, "progress")))


def test_what_pages_share_lasts_as_long_as_their_board_however_many_there_are(organise):
    first, visitor = organise(*FOUR).board, AnonymousUser()
    boards = [replace(first) for _ in range(40)]
    headings = [page_regions(board, visitor)["heading"] for board in boards]
    again = [page_regions(board, visitor)["heading"] for board in boards]
    assert all(map(operator.is_, headings, again))

    last = weakref.ref(boards.pop())
    assert last() is None


def test_a_cancelled_one_says_so(organise):
    evening = organise(2)
    organising.end_early(evening.tournament, evening.organiser)
    assert words(drawn(evening, "progress")).startswith("This tournament was cancelled")
    assert words(drawn(evening, "standings")) == ""


def test_a_crowd_is_sent_little_and_shares_its_rendering(organise, monkeypatch):
    crowd = User.objects.bulk_create(User(username=f"sailor{n}") for n in range(40))
    evening = organise(table_size=2)
    Entrant.objects.bulk_create(Entrant(tournament_id=evening.pk, user=user) for user in crowd)
    assert len(names_in(drawn(evening, "joined"))) == 18
    evening.start().settle(evening.games[0])
    clock.sweep()
    board = evening.board
    order = [row.player.name for row in board.standings]

    reader = next(user for user in crowd if user.username == order[20])
    standings = drawn(evening, "standings", reader)
    assert names_in(standings) == order[:8] + order[19:22]
    assert names_in(re.search("aria-current.*?</tr>", standings)[0]) == [order[20]]
    assert buttons(drawn(evening, "tables")) == [
        *(f"Watch table {number}" for number in range(2, 8)),
        "All 20 tables",
    ]

    rendered, render = [], Region.__str__
    monkeypatch.setattr(Region, "__str__", lambda one: rendered.append(one.template) or render(one))
    with translation.override("en-gb"):  # In which nothing has been rendered yet.
        for reader in (*crowd, AnonymousUser()):
            "".join(map(str, page_regions(board, reader).values()))
    assert rendered.count("tournaments/page/tables.html#latest") == 1
    assert rendered.count("tournaments/page/standings.html#line") == 2 * len(crowd)


@pytest.mark.parametrize(
    ("score", "language", "written"),
    [(0, "en", "0"), (10.0, "en", "10"), (0.5, "en", "0.5"), (7 / 3, "de", "2,33")],
)
def test_points_have_no_needless_digits(score, language, written):
    with translation.override(language):
        assert points(score) == written
