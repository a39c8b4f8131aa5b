from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.clients import Socket, fresh, guest_cookies, submit
from tests.harness.sites import PASSWORD, Site


def sign_up(url, name):
    answer = submit(url, {}, "/accounts/signup/", username=name, password1=PASSWORD)
    return dict(answer.cookies)


@pytest.mark.parametrize("enter", [sign_up, guest_cookies])
def test_twenty_friends_behind_one_address_all_get_in_and_play(strict_site, enter):
    url = strict_site.url
    friends = [enter(url, fresh("friend")) for _ in range(20)]
    with ExitStack() as stack:
        for host, *others in (friends[n : n + 5] for n in range(0, 20, 5)):
            terms = {"ruleset": "pirate", "size": 5, "turn_seconds": 60, "private": "True"}
            lobby = submit(url, host, "/lobbies/new/", **terms).headers["Location"]
            for friend in others:
                submit(url, friend, f"{lobby}join/")
            submit(url, host, f"{lobby}start/")
            sockets = [stack.enter_context(Socket(url, f"/ws{lobby}", c)) for c in (host, *others)]
            game = strict_site.shell(f"print(Lobby.objects.get(code={lobby[-7:-1]!r}).game_id)")
            for turn, socket in enumerate(sockets, 1):
                socket.wait_for(f'data-version="{turn}"')
                socket.send({"type": "typed", "text": f"{turn} 4", "game": game, "version": turn})
            sockets[0].wait_for("five 4s")


def test_sixty_guests_who_arrive_together_are_all_seated():
    with Site() as site:  # Of its own, since they use up most of an address's allowance.
        terms = {"ruleset": "pirate", "size": 7, "turn_seconds": 60, "private": "True"}
        hosts = [site.cookies(f"host{number}") for number in range(10)]
        lobbies = [submit(site.url, h, "/lobbies/new/", **terms).headers["Location"] for h in hosts]

        def arrive(number):
            lobby = lobbies[number % len(lobbies)]
            joined = submit(site.url, {}, f"{lobby}join/", nickname=f"Guest {number}")
            with Socket(site.url, f"/ws{lobby}", dict(joined.cookies)) as socket:
                socket.wait_for("Leave the table")

        with ThreadPoolExecutor(60) as pool:
            list(pool.map(arrive, range(60)))
        assert site.shell("print(Member.objects.filter(user__is_guest=True).count())") == "60"
        site.assert_no_traceback()
