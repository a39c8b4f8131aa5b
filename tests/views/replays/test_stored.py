"""A review is worked out once, in another process, and then read a round at a time."""

import os
import re
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.actions import reviews
from games.models import StoredChapter, StoredReview
from games.review.apart import run_apart
from games.review.summary import review
from games.selectors.records import record_of


@pytest.fixture
def worked_out(monkeypatch):
    """The id of each game that has been sent to another process."""
    games = []

    def counted(function, record):
        games.append(record["id"])
        return run_apart(function, record)

    monkeypatch.setattr(reviews, "run_apart", counted)
    return games


def judgement(decision):
    return decision and (
        *(decision.step, decision.position, decision.made, decision.best_other),
        *(decision.own, decision.sound, decision.mistake, decision.annotations),
    )


def test_the_work_is_done_by_another_process_that_gives_way():
    assert run_apart(os.getpid) != os.getpid()
    assert run_apart(os.nice, 0) == min(os.nice(0) + 10, 19)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGPIPE])
def test_that_process_prints_nothing_when_it_is_stopped_with_the_site(stop, capfd):
    with pytest.raises(subprocess.CalledProcessError):
        run_apart(signal.raise_signal, stop)
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize("ruleset", ["pirate", "snyd", "dudo"])
def test_what_is_stored_judges_every_move_as_the_whole_log_does(sit_down, ruleset):
    played = sit_down("anne", "jack", "mary", "will", ruleset=ruleset, dice=2)
    game = played.move("leave", seat=1).play_out().game
    whole = review(record_of(game))
    reviews.review_of(game)
    stored = StoredReview.objects.get()
    for step, decision in whole.moves:
        frame = stored.chapter_at(step.index).frame(step.index)
        assert (frame.state, judgement(frame.decision)) == (step.after, judgement(decision))
    assert stored.overview.scores == whole.scores()
    for seat in (0, 3, None):
        points = [point.step.index for point in whole.turning_points(seat)]
        assert stored.overview.turning_points_for(seat) == points
    for point in whole.turning_points():
        played = stored.chapter_at(point.step.index).round(since=point.step.index)
        assert judgement(played.decisions[0]) == judgement(point)
        assert played.reveal


def test_after_the_first_visit_no_page_reads_the_log(client, sit_down, worked_out):
    played = sit_down(dice=2).play_out()
    client.get(f"/games/{played.id}/")
    with CaptureQueriesContext(connection) as queries:
        for page in ("", "frame/?move=3", "review/", "review/captain/1/"):
            assert client.get(f"/games/{played.id}/{page}").status_code == 200
    assert not [query for query in queries if "games_move" in query["sql"]]
    assert worked_out == [played.id]


def test_a_frame_needs_only_its_own_round(client, sit_down):
    played = sit_down(dice=3).play_out()
    address = f"/games/{played.id}/frame/?move={len(played.log) - 2}"
    frame = client.get(address).text
    deleted, _ = StoredChapter.objects.exclude(pk=StoredChapter.objects.latest("first").pk).delete()
    assert deleted >= 2
    assert client.get(address).text == frame


def test_people_who_ask_together_share_the_work(transactional_db, sit_down, worked_out):
    game = sit_down(dice=1).lose_round().game

    def ask(_):
        try:
            return reviews.review_of(game).overview
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        first, *others = pool.map(ask, range(4))
    assert (worked_out, others) == ([game.id], [first] * 3)


def test_a_review_of_an_older_edition_is_made_again(client, sit_down):
    address = f"/games/{sit_down(dice=2).play_out().id}/review/"
    moves = re.findall(r">Move \d+<", client.get(address).text)
    StoredReview.objects.update(edition=0, packed={})
    StoredChapter.objects.update(json="")
    assert re.findall(r">Move \d+<", client.get(address).text) == moves != []


def test_a_process_that_dies_is_said_and_the_next_visit_recovers(
    client_of, person, sit_down, monkeypatch
):
    game, anne = sit_down(dice=1).lose_round().id, client_of(person("anne"))
    pages = [f"/games/{game}/", f"/games/{game}/review/", "/history/tells/"]
    with monkeypatch.context() as patch:
        patch.setattr(sys, "executable", shutil.which("false"))
        for page in map(anne.get, pages):
            assert page.status_code == 503
            assert "The site could not work through" in page.text
    assert [anne.get(page).status_code for page in pages] == [200] * 3


def test_it_names_nobody_so_a_deleted_account_leaves_no_trace(sit_down):
    reviews.review_of(sit_down("anne", "jack", dice=1).lose_round().game)
    stored = str([*StoredReview.objects.values(), *StoredChapter.objects.values()])
    assert not re.search("anne|jack", stored)


def test_someone_who_left_before_the_first_roll_is_in_the_replay(client, sit_down):
    played = sit_down("anne", "jack", "mary", ruleset="snyd", dice=1).move("leave", seat=1)
    assert played.play_out().log[0]["type"] == "leave"
    assert "jack resigned." in client.get(f"/games/{played.id}/frame/").text
    assert client.get(f"/games/{played.id}/review/").status_code == 200
