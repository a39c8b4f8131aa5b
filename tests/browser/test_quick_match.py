"""Each test has a ruleset to itself, so that none meets a ticket left by another."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table
from tests.harness.processes import wait_until

AT_A_TABLE = re.compile(r"/lobbies/\w+/$")


def press_play(page, ruleset, size=""):
    page.goto(f"/queue/?ruleset={ruleset}")
    page.get_by_label("Players").select_option(size)
    page.get_by_role("button", name="Play").click()
    return page


def waiting(page):
    expect(page.get_by_role("heading", name="Finding a table")).to_be_visible()
    return page


def test_a_visitor_who_takes_any_game_reads_its_rules_and_meets_whoever_waits(
    phone, site, join_with_time_to_spare
):
    site.shell("Ticket.objects.all().delete()")  # Any game would meet another test's ticket too.
    visitor = phone()
    visitor.goto("/queue/")
    stars = visitor.get_by_role("radio", name="Stars")
    expect(stars).to_be_hidden()
    anne = join_with_time_to_spare("Quick Anne", "stars", "")
    expect(stars).to_have_accessible_description(re.compile("Germany.* 1 waiting"))
    visitor.get_by_role("radio", name="Any game").check()
    visitor.get_by_role("button", name="Play").click()
    expect(visitor.get_by_role("heading", name="Your game is Stars")).to_be_visible()
    expect(anne.get_by_text("is reading the rules")).to_be_visible()
    visitor.get_by_role("button", name="I’m ready").click()
    expect(anne).to_have_url(AT_A_TABLE)
    expect(visitor).to_have_url(anne.url)
    expect(visitor.locator(".seat", has_text="Quick Anne")).to_be_visible()


def test_a_rated_game_ends_with_the_change_and_a_way_back_to_the_queue(phone):
    winner, loser = (press_play(phone(name), "snyd", "2") for name in ("Rated Anne", "Rated Jack"))
    expect(loser).to_have_url(AT_A_TABLE)
    Table(loser).wait_until_live()
    Table(loser).resign()
    expect(winner.get_by_text("Rating +0")).to_be_in_viewport()
    expect(winner.get_by_text("No round was settled")).to_be_in_viewport()
    expect(loser.get_by_text(re.compile(r"Rating −\d+"))).to_be_in_viewport()
    winner.get_by_role("button", name="New opponent").click()
    expect(waiting(winner).locator("main .eyebrow")).to_contain_text("Snyd")
    winner.get_by_role("button", name="Cancel").click()


def test_a_lone_person_gets_labelled_bots(phone, site):
    page = waiting(press_play(phone("Lone Jack"), "classic", "3"))
    site.shell("""
        from datetime import timedelta
        from django.db.models import F
        ticket = Ticket.objects.filter(user__username="Lone Jack")
        ticket.update(joined_at=F("joined_at") - timedelta(seconds=15))
    """)
    expect(page).to_have_url(AT_A_TABLE)
    expect(page.locator(".seat", has_text=re.compile("Bosun.*bot", re.S))).to_have_count(2)


def test_bots_are_one_tap_away(phone):
    page = press_play(phone(), "pirate-sum")
    page.get_by_role("button", name="Deckhand").click()
    expect(page.locator(".seat", has_text="Deckhand")).to_be_visible()


@pytest.fixture
def join_with_time_to_spare(desktop, site):
    """On a slow machine the queue would otherwise lose patience, and seat them."""

    def join(name, ruleset="dudo", size="8"):
        page = waiting(press_play(desktop(name), ruleset, size))
        site.shell(f"""
            from datetime import timedelta
            from django.db.models import F
            own = Ticket.objects.filter(user__username={name!r})
            own.update(joined_at=F("joined_at") + timedelta(minutes=5))
        """)
        return page

    return join


def test_a_site_that_is_slow_to_answer_is_told_until_it_answers(join_with_time_to_spare):
    page = join_with_time_to_spare("Slow Grace")
    page.route("**/queue/status/", lambda unanswered: None)
    expect(page.get_by_text("reach the site")).to_be_visible()
    page.unroute_all(behavior="ignoreErrors")
    expect(page.get_by_text("reach the site")).to_be_hidden()
    page.get_by_role("button", name="Cancel").click()


def test_a_poll_that_crosses_with_cancel_reports_nothing(join_with_time_to_spare):
    page, polls = join_with_time_to_spare("Hasty Ned"), []

    def answer_the_poll_first(cancel):
        cancelled = cancel.fetch(max_redirects=0)
        polls[-1].continue_()
        polls[-1].request.response().finished()
        cancel.fulfill(response=cancelled)

    page.route("**/queue/cancel/", answer_the_poll_first)
    page.route("**/queue/status/", lambda poll: polls.append(poll))
    page.wait_for_event("request")
    page.get_by_role("button", name="Cancel").click()
    expect(page).to_have_url("/")
    expect(page.get_by_text("no longer in the queue")).to_have_count(0)


def test_a_ticket_survives_a_reload_and_dies_with_its_page(join_with_time_to_spare, site):
    mary, will = map(join_with_time_to_spare, ["Gone Mary", "Left Will"])
    mary.reload()
    expect(mary.locator("#queue_crowd")).to_contain_text("1 other is waiting")
    expect(will.locator("#queue_crowd")).to_contain_text("1 other is waiting")
    mary.close(run_before_unload=True)
    alive = "print(Ticket.objects.waiting().filter(user__username='Gone Mary').count())"
    expect(will.locator("#queue_crowd")).to_contain_text("Nobody else")
    will.get_by_role("button", name="Cancel").click()
    wait_until(lambda: site.shell(alive) == "0", timeout=20)  # Silence alone would take 30 s.
    assert site.shell("print(Seat.objects.filter(user__username='Gone Mary').count())") == "0"
