import re

from django.utils.html import strip_tags

from accounts.models import User
from games.actions import play
from games.actions.refereeing import call_off
from games.social.rematches.selectors.scores import Score, score_between, series_at


def words(html, part):
    found = re.search(rf'(?s)class="[^"]*{part}.*?>(.*?)</p>', html)
    return found and " ".join(strip_tags(found[1]).split())


def score_under(ended, client):
    page = client.get(f"/games/{ended.id}/rematch/", headers={"HX-Request": "true"})
    return words(page.text, "rematch-score")


def test_a_game_goes_to_whoever_placed_ahead(match, person, sit_down, pass_phone):
    anne, jack = person("anne"), person("jack")
    match().finish("anne")
    sit_down("jack", "anne", "mary", private=True).move("leave", 0).move("leave", 1)
    match().finish("jack")
    match().finish("jack").game.seats.update(place=1)
    match("anne", "mary").finish()
    call_off(match().id)
    match()
    pass_phone("anne", "jack", owner="anne").move("leave", 1)
    assert score_between(anne.pk, jack.pk) == Score(ahead=2, behind=1, level=1)
    assert score_between(jack.pk, anne.pk) == Score(ahead=1, behind=2, level=1)


def test_a_long_history_is_one_query(match, person, django_assert_num_queries):
    pair = person("anne").pk, person("jack").pk
    for _ in range(3):
        match().finish()
    with django_assert_num_queries(1):
        assert score_between(*pair).ahead == 3


def test_the_result_has_the_series_and_any_score_from_before_it(match, person, client_of):
    anne, jack = (client_of(person(name)) for name in ("anne", "jack"))
    first = match().finish("jack")
    assert score_under(first, anne) == "You trail 0–1."
    assert score_under(first.again().finish("anne"), anne) == "Level at 1–1."
    later = match().finish("anne").again().finish("anne")
    assert score_under(later, anne) == "You lead 2–0. All time: 3–1."
    assert score_under(later, jack) == "You trail 0–2. All time: 1–3."


def test_a_larger_table_has_each_players_wins_once_the_podium_does_not(trio, person, client_of):
    anne = client_of(person("anne"))
    assert score_under(trio, anne) == "A rematch starts when all here agree."
    third = trio.again().finish("mary").again().finish("mary")
    assert score_under(third, anne) == "Wins: mary 2 · anne 1"


def test_a_draw_is_nobodys_win_in_the_series(sit_down):
    drawn = sit_down(ruleset="taenkeboks", rounds=2, opener="winner").lose_every_round()
    assert series_at(drawn.game, 0) == (1, [], Score(level=1))


def test_a_bot_keeps_its_score_as_it_changes_seats(match, person, client_of):
    anne, game = person("anne"), match("anne", bots=["bosun"])
    play.resign_if_playing(game.id, anne.pk)
    play.resign_if_playing((game := game.again()).id, anne.pk)
    assert score_under(game, client_of(anne)) == "You trail 0–2."


def test_a_profile_has_the_viewers_score_against_that_player(match, person, client, client_of):
    guest = User.objects.create_guest("Will")
    for winner in ("jack", "jack", "anne"):
        match().finish(winner)
    match("jack", guest).finish("Will")

    def seen_by(viewer):
        return words(viewer.get("/players/jack/").text, "sides")

    assert seen_by(client_of(person("anne"))) == "You 1–2 jack"
    assert seen_by(client_of(guest)) == "You 1–0 jack"
    others = client, client_of(person("jack")), client_of(person("mary"))
    assert [seen_by(viewer) for viewer in others] == [None] * 3
