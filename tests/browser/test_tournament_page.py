"""What only a browser shows of a tournament's page: redraws, the countdown and the audit."""

import re

from playwright.sync_api import expect

from tests.browser.audit import violations
from tests.browser.table import Table, cast

IMPORTS = """
from accounts.models import User
from games.models import Ruleset
from games.tournaments.models import Tournament
from tests.tournaments.evening import Evening
"""
A_DAY_FAST = "{ const now = Date.now; Date.now = () => now() + 86_400_000; }"


def test_redraws_disturb_nobody_and_a_screen_reader_hears_the_news(site, phone):
    (name,) = cast("Olive")
    olive, visitor = phone(name), phone()
    code = site.shell(f"""{IMPORTS}
olive, pirate = User.objects.get(username={name!r}), Ruleset.objects.get(slug="pirate")
crew = [User.objects.create_guest(name) for name in ("Anne", "Bartholomew Roberts", "Mary")]
print(Evening.open(olive, pirate, crew, table_size=2, turn_seconds=120, break_seconds=900).code)
""")

    def meanwhile(step):
        site.shell(f"{IMPORTS}\nevening = Evening(Tournament.objects.get(code={code!r}))\n{step}")

    olive.add_init_script(A_DAY_FAST)
    for page in (olive, visitor):
        page.goto(f"/tournaments/{code}/")
    found = violations(visitor)
    nickname = visitor.get_by_label("Your nickname")
    nickname.fill("Ne")
    olive.get_by_role("button", name="Start the tournament").click()
    expect(visitor.locator("#tournament_news")).to_contain_text("Round 1 of 3")
    expect(nickname).to_be_focused()
    expect(nickname).to_have_value("Ne")
    expect(olive.get_by_role("timer")).to_have_text(re.compile(r"^1\d:\d\d$"))

    olive.get_by_role("button", name="Pause after this round").press("Enter")
    expect(olive.get_by_role("button", name="Resume")).to_be_focused()
    nickname.press_sequentially("d\n")
    expect(visitor.get_by_role("heading", name="You join in round 2")).to_be_visible()
    found += violations(olive)

    olive.get_by_role("button", name="End early").click()
    meanwhile("evening.play_round()")
    expect(visitor.locator("#tournament_news")).to_contain_text("Round 2 of 3")
    expect(visitor.locator("#tournament_news")).to_contain_text("of 4")  # Their place.
    expect(olive.locator("#tournament_progress")).to_contain_text("Paused")
    olive.get_by_role("dialog", name="End the tournament now?").get_by_text("End it").click()
    expect(visitor.get_by_role("link", name="Results (CSV)")).to_be_visible()
    found += violations(visitor)

    for path in ("players/", "rounds/1/", "report/"):
        olive.goto(f"/tournaments/{code}/{path}")
        found += violations(olive)
    assert found == []


def test_a_table_says_that_the_tournament_was_ended(site, phone):
    names = cast("Anne", "Jack")
    page = phone(names[0])
    code = site.shell(f"""{IMPORTS}
crew = [User.objects.get(username={names[0]!r}), User.objects.create_guest({names[1]!r})]
pirate = Ruleset.objects.get(slug="pirate")
print(Evening.open(crew[0], pirate, crew, turn_seconds=600).start().code)
""")
    page.goto(f"/tournaments/{code}/")
    page.wait_for_url("**/lobbies/**")
    Table(page).wait_until_live()
    site.shell(f"""{IMPORTS}
from games.tournaments.actions.organising import end_early
tournament = Tournament.objects.get(code={code!r})
end_early(tournament, tournament.organiser)
""")
    expect(page.get_by_text("The tournament was ended early")).to_be_visible()
