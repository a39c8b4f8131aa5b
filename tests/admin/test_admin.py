import re

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission
from django.forms.models import model_to_dict

from accounts.actions import delete_account
from games.actions import chat
from games.models import Report, Ruleset


@pytest.fixture
def staff(client_of, person):
    return client_of(person("admin", is_staff=True, is_superuser=True))


def act(client, model, action, *rows, **more):
    form = {"action": action, "_selected_action": [row.pk for row in rows], **more}
    return client.post(f"/admin/games/{model}/", form, follow=True)


def found(client, model, term):
    return list(client.get(f"/admin/games/{model}/", {"q": term}).context["cl"].result_list)


@pytest.mark.parametrize(
    ("changes", "field", "says"),
    [
        ({"stair": True}, "stair", "always wild"),
        ({"bid_order": "aces"}, "bid_order", "always wild"),
        ({"penalty": "others_shed_one", "exact_call": "regain_one"}, "penalty", "Shedding"),
        ({"bid_order": "stars"}, "bid_order", "always wild"),
        ({"bid_order": "ones_high", "wild_ones": "always", "bid_ones": False}, "bid_order", "Ones"),
        ({"penalty": "loser_takes_mark", "exact_call": "regain_one"}, "penalty", "Marks"),
        ({"exact_by": "others"}, "exact_by", "pot on"),
        ({"rounds": 31}, "rounds", "valid choice"),
        ({"dice": 9}, "dice", "valid choice"),
        ({"turn_seconds": 1}, "turn_seconds", "5"),
    ],
)
def test_a_senseless_ruleset_is_refused_on_the_form(staff, rulesets, changes, field, says):
    form = model_to_dict(rulesets["pirate"], exclude=["id"]) | {"name": "X", "slug": "x"} | changes
    response = staff.post("/admin/games/ruleset/add/", form)
    assert says in response.context["adminform"].form.errors[field][0]
    assert not Ruleset.objects.filter(slug="x").exists()


def test_the_form_saves_every_setting_and_word(staff, rulesets):
    for slug in ("calza", "chui-niu"):
        form = model_to_dict(rulesets[slug], exclude=["id"]) | {"rounds": 7}
        form |= {"name": f"Our {slug}", "slug": f"our-{slug}", "line": "Ours.", "origin": "Oslo"}
        staff.post("/admin/games/ruleset/add/", form)
        assert model_to_dict(Ruleset.objects.get(slug=form["slug"]), exclude=["id"]) == form


def test_the_order_is_edited_in_the_list(staff, rulesets):
    form = {"form-TOTAL_FORMS": 1, "form-INITIAL_FORMS": 1, "_save": "Save"}
    form |= {"form-0-id": rulesets["calza"].pk, "form-0-position": 1}
    staff.post("/admin/games/ruleset/", form)
    assert Ruleset.objects.first() == rulesets["calza"]


def test_rulesets_are_copied_listed_and_retired(staff, rulesets):
    for _ in range(2):
        act(staff, "ruleset", "copy", rulesets["snyd"])
    copy = Ruleset.objects.get(slug="snyd-copy-2")
    assert (copy.rules, copy.shake, copy.listed) == (rulesets["snyd"].rules, True, False)
    act(staff, "ruleset", "publish", copy)
    act(staff, "ruleset", "retire", rulesets["snyd"])
    assert [r.slug for r in Ruleset.objects.filter(listed=True, shake=True)] == ["snyd-copy-2"]


def test_a_rulesets_page_links_to_its_rules_card(staff, rulesets):
    page = staff.get(f"/admin/games/ruleset/{rulesets['snyd'].pk}/change/")
    assert 'href="/rules/snyd/"' in page.text


def test_lobbies_and_games_can_be_searched(staff, sit_down):
    game, _ = sit_down(), sit_down("mary", "ned", ruleset="dudo")
    for term in (" ANNE ", game.lobby.code.lower(), "pirate"):
        assert (found(staff, "game", term), found(staff, "lobby", term)) == (
            [game.game],
            [game.lobby],
        )
    assert found(staff, "game", game.id) == [game.game]
    assert found(staff, "game", "nobody") == []


def test_a_log_is_read_only_and_hides_its_dice_while_the_game_runs(staff, sit_down):
    game = sit_down().bid(2, 5)
    path, hand = f"/admin/games/game/{game.id}/", " ".join(map(str, game.view(0)["you"]["hand"]))
    page = staff.get(f"{path}change/").text
    assert "two 5s" in page
    assert hand not in page
    assert staff.post(f"{path}change/", {}).status_code == 403
    assert staff.post(f"{path}delete/", {"post": "yes"}).status_code == 403
    act(staff, "game", "end", game.game, confirmed="yes")
    assert game.game.status == "aborted"
    assert hand in staff.get(f"{path}change/").text


@pytest.mark.parametrize(
    "query",
    [
        "games/game/?seed__startswith=a",
        "games/game/?state__hands__0__0=3",
        "games/game/?moves__hands__0__0=3",
        "games/lobby/?seed__lt=8",
        "games/lobby/?game__seed__lt=8",
        "puzzles/day/?packed__0__offers__0__score=100",
        "puzzles/attempt/?choices__0=liar",
    ],
)
def test_no_filter_in_an_address_spells_out_what_is_hidden(staff, query):
    assert staff.get(f"/admin/{query}").status_code == 400


def test_staff_who_may_only_look_cannot_end_a_game(client_of, person, sit_down):
    game, clerk = sit_down(), person("clerk", is_staff=True)
    clerk.user_permissions.add(Permission.objects.get(codename="view_game"))
    act(client_of(clerk), "game", "end", game.game, confirmed="yes")
    assert game.game.running


@pytest.mark.parametrize(("model", "action"), [("game", "end"), ("lobby", "close")])
def test_staff_are_asked_before_they_end_a_game(staff, sit_down, model, action):
    game = sit_down()
    row = getattr(game, model)
    question = act(staff, model, action, row).text
    assert ("anne, jack" in question, "cannot be undone" in question) == (True, True)
    assert (game.game.running, game.lobby.closed_at) == (True, None)
    form = re.findall(r'name="(action|_selected_action|confirmed)" value="(.*?)"', question)
    for _ in range(2):
        staff.post(f"/admin/games/{model}/", dict(form))
    assert (game.game.status, game.game.remarks) == ("aborted", ("ended_by_staff",))
    assert bool(game.lobby.closed_at) == (model == "lobby")
    assert LogEntry.objects.count() == 1


def test_a_game_that_finishes_while_staff_decide_keeps_its_result(staff, sit_down):
    game = sit_down().move("leave")
    assert "already ended" in act(staff, "game", "end", game.game, confirmed="yes").text
    assert (game.game.status, game.game.remarks) == ("finished", ())


def test_a_report_links_to_its_lobby_and_game(staff, sit_down, person):
    game = sit_down()
    report = chat.report_line(person("jack"), chat.say(game.lobby, person("anne").pk, "Rat"))
    for path in ("", f"{report.pk}/change/"):
        page = staff.get(f"/admin/games/report/{path}").text
        assert f'href="/admin/games/lobby/{game.lobby.pk}/change/"' in page
        assert f'href="/admin/games/game/{game.id}/change/"' in page


@pytest.mark.parametrize(("action", "standing"), [("mute", (True, True)), ("ban", (False, False))])
def test_staff_act_on_a_report_whose_text_stays_text(staff, gather, person, action, standing):
    lobby = gather("anne", "jack")
    report = chat.report_line(person("jack"), chat.say(lobby, lobby.host_id, "<img src=x>"))
    for path in ("report/", f"report/{report.pk}/change/", f"lobby/{lobby.pk}/change/"):
        page = staff.get(f"/admin/games/{path}").text
        assert ("&lt;img src=x&gt;" in page, "<img src=x>" in page) == (True, False)
    act(staff, "report", action, report)
    assert (person("anne").is_active, person("anne").is_muted) == standing
    assert Report.objects.get().handled


def test_typed_names_are_shown_and_found_beside_registered_ones(staff, sit_down, pass_phone):
    typed, registered = pass_phone("Anne", "Øre", aloud=True), sit_down("anne", "jack")
    assert set(found(staff, "game", "ANNE")) == {typed.game, registered.game}
    assert (found(staff, "game", "øre"), found(staff, "lobby", "øre")) == (
        [typed.game],
        [typed.lobby],
    )
    for path in (f"game/{typed.id}", f"lobby/{typed.lobby.pk}"):
        page = staff.get(f"/admin/games/{path}/change/").text
        assert ("Øre" in page, "Bid aloud: On" in page) == (True, True)


def test_a_log_aloud_hides_its_dice_and_gives_nobody_the_earlier_ones(staff, pass_phone):
    game = pass_phone(ruleset="pirate", wild_ones="until_bid", aloud=True).move("roll")
    game.enter(0, 3, 5, 1, ones_bid=True).confirm().move("roll")
    page = staff.get(f"/admin/games/game/{game.id}/change/").text
    assert "<td><td>ones were bid earlier in the round" in page
    assert "<td>Anne<td>three 5s" in page
    assert not any(" ".join(map(str, hand)) in page for hand in game.table.state.hands)


def test_a_deleted_name_stays_in_its_report_and_not_in_the_admins_log(staff, person):
    act(staff, "report", "mute", report := chat.report_name(person("jack"), person("calico")))
    delete_account(person("calico"))
    assert LogEntry.objects.get().object_repr == f"Report {report.pk}"
    page = act(staff, "report", "ban", report).text
    assert "calico</bdi> (account deleted)" in page
    assert "account has been deleted" in page
