"""Fills a site with one of everything that people store."""

import json
import random

from accounts import actions
from accounts.models import User
from games.actions import chat, hosting, lobbies, refereeing, starting
from games.engine import PRESETS
from games.models import Game, Ruleset
from games.selectors.records import record_of
from tests.harness.sites import PASSWORD
from tests.playing import Playing


def fill():
    anne, jack, gone = (User.objects.create_user(n, PASSWORD) for n in ("Anne", "鄭一嫂", "Gone"))
    guest = User.objects.create_guest("Mary")
    actions.block(jack, guest)
    house = Ruleset.objects.create(
        name="Short", slug="short", dice=1, faces=4, listed=True, rated=True
    )

    def deal(ruleset, *others, bot=None, **terms):
        lobby = lobbies.open_lobby(anne, ruleset, 4, turn_seconds=600, **terms)
        for other in others:
            lobby = lobbies.join_lobby(lobby, other)
        if bot:
            lobby = hosting.add_bot(lobby, anne, bot)
        return Playing(starting.start_game(lobby, anne).game_id)

    for number, slug in enumerate(PRESETS):
        game = deal(Ruleset.objects.get(slug=slug), guest, bot="bosun", house_rules={"dice": 2})
        lobbies.leave_lobby(game.play_out(random.Random(number)).lobby, anne)
    Playing(starting.start_match(house, [anne, jack]).game_id).play_out()
    deal(house, gone).meet_deadline().move("leave")
    actions.delete_account(gone)
    refereeing.call_off(deal(house, jack, private=True).bid(1, 2).id)
    running = deal(Ruleset.objects.get(slug="dudo"), jack).lose_round().meet_deadline().bid(1, 3)
    chat.report_line(anne, chat.say(running.lobby, jack.pk, "Yo ho ho"), "Sings")

    return json.dumps(
        {
            "token": actions.create_token(anne, "for the tests"),
            "lobby": running.lobby.code,
            "running": running.view(0),
            "records": [record_of(game) for game in Game.objects.ended().order_by("started_at")],
        }
    )
