from contextlib import ExitStack

import pytest

from tests.clients import Socket, fresh, guest_cookies, submit
from tests.harness.sites import PASSWORD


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
