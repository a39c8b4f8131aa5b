import pytest
from django.utils import timezone

from accounts.limits import Limit, check, scope_address, spend, visitor_address
from accounts.models import Spending
from accounts.refusals import TooMany
from tests.playing import race

THRICE = Limit("thrice", 3, 120, "Slow down.")


def spend_all(who="anne"):
    for _ in range(THRICE.count):
        spend(THRICE, who)


def test_past_a_limit_the_refusal_says_how_long_to_wait(db, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    spend_all()
    with pytest.raises(TooMany, match=r"Slow down\. Try again in 2 minutes\."):
        spend(THRICE, "anne")
    time_machine.shift(119)
    with pytest.raises(TooMany, match=r"in 1 second\."):
        check(THRICE, "anne")
    time_machine.shift(1)
    spend_all()
    with pytest.raises(TooMany):
        spend(THRICE, "anne")


def test_each_person_and_limit_has_its_own_count_and_checking_is_free(db):
    spend_all()
    check(THRICE, "jack")
    spend(THRICE, "jack")
    spend(Limit("another", 1, 60, ""), "anne")
    assert sorted(Spending.objects.values_list("count", flat=True)) == [1, 1, 3]


def test_limits_can_be_switched_off(db, settings):
    settings.RATE_LIMITS = False
    spend_all()
    spend_all()
    assert not Spending.objects.exists()


def test_racing_requests_cannot_overspend(transactional_db):
    outcomes = race(*[lambda: spend(THRICE, "anne")] * 10)
    assert outcomes.count(None) == 3
    assert sum(isinstance(outcome, TooMany) for outcome in outcomes) == 7


@pytest.mark.parametrize(
    ("proxies", "peer", "forwarded", "visitor"),
    [
        (0, "192.0.2.1", "198.51.100.9", "192.0.2.1"),
        (1, "10.0.0.2", "192.0.2.1", "192.0.2.1"),
        (1, "10.0.0.2", "198.51.100.9, 192.0.2.1", "192.0.2.1"),
        (2, "10.0.0.2", "198.51.100.9,192.0.2.1, 10.0.0.1", "192.0.2.1"),
        (2, "10.0.0.2", "198.51.100.9", "10.0.0.2"),
        (1, "10.0.0.2", "", "10.0.0.2"),
        (1, "10.0.0.2", "unknown", "10.0.0.2"),
        (1, "10.0.0.2", "192.0.2.1:5555", "192.0.2.1"),
        (1, "10.0.0.2", "[2001:db8:1:2::9]:5555", "2001:db8:1:2::"),
        (0, "2001:db8:1:2:3:4:5:6", "", "2001:db8:1:2::"),
        (0, "::ffff:192.0.2.1", "", "192.0.2.1"),
        (0, "", "", "0.0.0.0"),
    ],
)
def test_pages_and_sockets_count_the_same_visitor(rf, settings, proxies, peer, forwarded, visitor):
    settings.TRUSTED_PROXIES = proxies
    request = rf.get("/", REMOTE_ADDR=peer, HTTP_X_FORWARDED_FOR=forwarded)
    headers = [(b"x-forwarded-for", hop.encode()) for hop in forwarded.split(",")]
    assert visitor_address(request) == visitor
    assert scope_address({"client": [peer, 1], "headers": headers}) == visitor
