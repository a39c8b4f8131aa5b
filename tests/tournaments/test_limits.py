"""A pub's Wi-Fi is one address."""

from dataclasses import replace

import pytest
from django.contrib.auth.models import AnonymousUser
from django.contrib.sessions.backends.signed_cookies import SessionStore
from django.test import RequestFactory
from django.utils import timezone

from accounts import limits
from accounts.actions.guests import GUESTS, become_guest
from accounts.models import User
from accounts.refusals import Conflict, TooMany
from games.actions import presence
from games.consumers.page import SOCKETS_PER_ADDRESS
from games.models import Pulse
from games.tournaments.actions import entering, organising, tournament_limits
from games.tournaments.models.tournament import MAX_ENTRANTS

PUB = "203.0.113.7"


@pytest.fixture(autouse=True)
def limits_on(settings):
    settings.RATE_LIMITS = True


def visitor(address=PUB):
    request = RequestFactory().post("/", REMOTE_ADDR=address)
    request.user, request.session = AnonymousUser(), SessionStore()
    return request


def come(evening, nickname="Ned", address=PUB):
    entering.join_as_guest(request := visitor(address), evening.tournament, nickname)
    return request.user


def come_and_go(evening):
    entering.leave(evening.tournament, come(evening))


def test_a_full_house_gets_in_and_is_dealt_on_the_tournaments_own_allowance(organise):
    evening = organise(table_size=8)
    for number in range(256):
        come(evening, f"Guest {number}")
    with pytest.raises(Conflict, match="full, with 256 players"):
        come(evening)

    assert User.objects.filter(is_guest=True).count() == 256
    assert [len(table) for table in evening.start().tables] == [8] * 32
    assert become_guest(visitor(), "Passer-by").is_guest


def test_guests_get_in_when_the_addresss_own_allowance_is_used_up(organise):
    for _ in range(GUESTS.count):
        limits.spend(GUESTS, PUB)
    with pytest.raises(TooMany):
        become_guest(visitor(), "Passer-by")
    assert come(organise()).is_guest


def test_joining_and_leaving_makes_only_so_many_guests(organise, monkeypatch):
    for name, count in (("GUESTS_OF_ONE", 2), ("GUESTS_OF_ALL", 3)):
        limit = getattr(tournament_limits, name)
        monkeypatch.setattr(tournament_limits, name, replace(limit, count=count))
    for evening, allowed in ((organise(), 2), (organise(), 1)):
        for _ in range(allowed):
            come_and_go(evening)
        with pytest.raises(TooMany, match="Many guests"):
            come(evening)
        come(evening, address="203.0.113.8")
    assert User.objects.filter(is_guest=True).count() == 3 + 2


def test_a_full_house_can_have_the_page_open_before_anyone_joins():
    assert SOCKETS_PER_ADDRESS > MAX_ENTRANTS


def test_a_phone_that_queues_for_its_table_is_not_yet_marked_away(organise, frozen):
    members = organise(2).start().games[0].lobby.members
    Pulse.objects.bulk_create(Pulse(name=name, at=timezone.now()) for name in ("web", Pulse.SWEEP))
    for seconds, away in ((14, 0), (2, 2)):
        frozen.shift(seconds)
        Pulse.objects.update(at=timezone.now())
        presence.review_presence()
        assert members.filter(away=True).count() == away


def test_an_organiser_has_ten_at_a_time(organise):
    first, *_ = [organise() for _ in range(10)]
    with pytest.raises(TooMany, match="10 tournaments already"):
        organise()
    organising.end_early(first.tournament, first.organiser)
    organise()
