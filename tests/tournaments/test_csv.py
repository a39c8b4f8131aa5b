import csv
import io

import pytest

from accounts.models import User
from games.tournaments.actions import entering


def download(client, evening):
    return client.get(f"/tournaments/{evening.code}/results.csv")


def rows_of(response):
    return list(csv.reader(io.StringIO(response.content.decode("utf-8-sig"))))


def test_it_has_the_standings_and_each_rounds_points_and_replay(client, organise, person):
    evening = organise("anne", "jack", "mary", rounds=2, final=True, table_size=3, break_seconds=0)
    evening.start()
    entering.join(evening.tournament, person("bob"))
    entering.sit_out(evening.tournament, person("mary"))
    evening.play_out()
    one, two, final = (f"http://testserver/games/{h.game_id}/" for h in evening.board.heats)
    headings, *rows = rows_of(download(client, evening))
    assert headings == [
        *("Place", "Name", "Points", "Opponents’ points", "Round 1 points", "Round 1 replay"),
        *("Round 2 points", "Round 2 replay", "Final points", "Final replay"),
    ]
    assert rows == [
        ["1", "anne", "3", "0.75", "1", one, "1", two, "1", final],
        ["2", "bob", "1", "1.25", "", "", "0.5", two, "0.5", final],
        ["3", "jack", "0.5", "2.25", "0.5", one, "0", two, "0", final],
        ["4", "mary", "0", "1.25", "0", one, "", "", "", ""],
    ]


def test_a_bye_is_a_point_and_a_running_game_is_blank(client, organise):
    rows = rows_of(download(client, organise(3, table_size=2).start()))
    assert [row[4:] for row in rows[1:]] == [["1", "bye"], ["", ""], ["", ""]]


def test_names_stay_text(client, organise):
    values = ["=1+1", "+cmd", "-Ann", "@SUM", "007", "1-2", "1e5", "1,000", "TRUE", "May 2", "5 pm"]
    values += ["3月4日", "١٢٣"]
    ordinary = ["Anne", "May", "E", "Jack 2", "2Pac", "50 Cent", "O'Neil, Jo", "Ольга", "山田"]
    guests = [User.objects.create(is_guest=True, nickname=name) for name in values + ordinary]
    response = download(client, organise(*guests))
    assert response.content.startswith(b"\xef\xbb\xbf")
    assert [row[1] for row in rows_of(response)[1:]] == [f"'{v}" for v in values] + ordinary


@pytest.mark.parametrize(
    ("name", "header"),
    [
        ('../Quiz "night"; 2', 'filename="quiz-night-2-results.csv"'),
        ("🎲", 'filename="tournament-results.csv"'),
        ("Я", "filename*=utf-8''%D1%8F-results.csv"),
    ],
)
def test_its_file_name_is_safe(client, organise, name, header):
    assert download(client, organise(name=name))["Content-Disposition"] == f"attachment; {header}"
