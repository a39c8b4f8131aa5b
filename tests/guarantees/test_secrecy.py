"""Two games that differ only in their seeds, and so in the opponents' hands, must look the same.

Ids, tokens and time are held equal, and only the seeds' seals are masked. Then any byte that
differs, on any route or socket, is a leak.
"""

import random
from functools import partial
from itertools import count

import pytest
from asgiref.sync import sync_to_async
from channels.testing import WebsocketCommunicator
from django.core.cache import cache
from django.core.management import call_command
from django.db import connections
from django.test import Client
from django.utils import timezone

from accounts.actions import create_token
from accounts.notifications import keys
from games.actions import aloud, chat, clock, starting
from games.engine import PRESETS, new_game
from games.engine.dice import Shaker, seal
from games.models import Game, Kind, Lobby, Ruleset
from games.one_phone.actions import Player, open_table
from games.ops import health
from games.routing import websocket_application
from games.tournaments import routing as tournament_routing
from games.tournaments.actions import entering
from games.tournaments.consumers import refresh_pages
from games.tournaments.consumers.tv import refresh_screens
from games.tournaments.selectors import board
from tests.clients import BUILD
from tests.fixtures import restore_presets
from tests.guarantees.addresses import address, admin_addresses, parameters_of, site_routes
from tests.playing import Playing
from tests.tournaments import evening as tournaments

NAMES = ("anne", "jack", "mary")
OUTSIDERS = ("visitor", "spectator", "staff")
LISTS_OF_GAMES = [
    *("home", "history", "profile", "own_tells", "friend_lists"),
    *("download_data", "export_games", "api:list_games"),
]
ADMIN_OF_GAMES = ("/admin/games/game/", "/admin/games/lobby/")


def twin_seeds(ruleset, same_for_anne, suits):
    """They give the others different hands."""
    state = new_game(PRESETS[ruleset].rules, len(NAMES))
    rolls = ((seed := f"{n:x}5eed".rjust(64, "c"), Shaker(seed).roll(state).hands) for n in count())
    first, hands = next(roll for roll in rolls if suits[0](roll[1]))
    return first, next(
        seed
        for seed, others in rolls
        if (others[0] == hands[0] or not same_for_anne)
        and suits[1](others)
        and all(sorted(others[n]) != sorted(hands[n]) for n in range(same_for_anne, len(NAMES)))
    )


async def socket_of(client, path):
    headers = [(b"host", b"testserver"), (b"origin", b"http://testserver")]
    if session := client.cookies.get("dice_session"):
        headers.append((b"cookie", f"dice_session={session.value}".encode()))
    socket = WebsocketCommunicator(websocket_application, f"{path}?build={BUILD}", headers)
    assert (await socket.connect(30))[0]
    return socket


class Evening:
    """One game, and everything that each person is sent during it."""

    people, bots = NAMES, ()
    suits = (bool, bool)  # What the hands must be like, in the one game and in the other.
    peeks = ()  # On one phone, each moment and seat at which a peek gives a hand.

    def __init__(self, seed, gather, person, ruleset="snyd", kind=Kind.HOSTED, **house_rules):
        call_command("flush", interactive=False, reset_sequences=True)
        cache.clear()
        restore_presets()
        self.seed = seed
        self.thorough = ruleset == "pirate" and not house_rules  # One evening tries every route.
        if kind == Kind.ONE_PHONE:
            players, chosen = list(map(Player, NAMES)), Ruleset.objects.get(slug=ruleset)
            self.lobby = open_table(person("anne"), players, chosen, house_rules)
            Game.objects.update(seed=seed)
        else:
            self.lobby = gather(*self.people, bots=self.bots, ruleset=ruleset, **house_rules)
            Lobby.objects.update(seed=seed, kind=kind)
        staff = person("staff", is_staff=True, is_superuser=True)
        self.users = {name: person(name) for name in (*NAMES[:2], "spectator")} | {"staff": staff}
        self.clients = {"visitor": Client()}
        for name, user in self.users.items():
            token = create_token(user, "bot")
            self.clients[name] = Client(headers={"Authorization": f"Bearer {token}"})
            self.clients[name].force_login(user)
        self.line = chat.say(
            self.lobby, self.lobby.members.exclude(user=None).last().user_id, "Ahoy"
        )
        self.sockets = {}
        self.received = {name: {} for name in self.clients}

    def start(self):
        lobby = self.lobby
        self.game = Playing(lobby.game_id or starting.start_game(lobby, lobby.host).game_id)
        if self.game.table.phase == "rolling":
            self.game.move("roll")

    def browse(self, moment, everywhere):
        """Always the routes that name the lobby or the game, which is all that most moments get."""
        routes = [one for one in site_routes() if {"code", "game_id"} & {*parameters_of(one)}]
        admin = list(admin_addresses()) if everywhere else []
        if everywhere and self.thorough:
            routes = site_routes()
        elif everywhere:
            routes += LISTS_OF_GAMES
            admin = [path for path in admin if path.startswith(ADMIN_OF_GAMES)]
        values = {"code": self.lobby.code, "game_id": self.game.id, "line_id": self.line.pk}
        values |= dict.fromkeys(["member_id", "user_id", "token_id", "move", "token", "uidb64"], 2)
        values |= {"name": "jack", "slug": "pirate", "seat": 1, "level": "cook"}
        values |= dict.fromkeys(["subscription_id", "knock_id", "challenge_id", "crew_id"], 2)
        values |= {"link": "none", "crew_code": "0", "entrant_id": 2, "round_number": 1}
        values |= {"day": timezone.localdate(), "number": 1}
        paths = [address(route, values) for route in routes]
        for name, client in self.clients.items():
            for path in paths + (admin if name == "staff" else []):
                response = client.get(path)
                body = b"".join(response) if response.streaming else response.content
                self.received[name][moment, path] = f"{response.headers} {body.decode()}"
            path = address("look_at_slow_game", values)
            self.received[name][moment, f"POST {path}"] = client.post(path).text

    def move_by_api(self, name, **move):
        path, move["version"] = f"/api/v1/games/{self.game.id}/moves", self.game.table.version
        response = self.clients[name].post(path, move, content_type="application/json")
        self.received[name][str(move), path] = response.text

    def peek_path(self, seat):
        return f"/one-phone/{self.lobby.code}/seats/{seat}/peek/"

    def peek(self, moment):
        """Everyone tries to, at every hand."""
        for path in map(self.peek_path, range(len(NAMES))):
            for name, client in self.clients.items():
                self.received[name][moment, path] = client.post(path).text

    async def connect(self):
        for name, client in self.clients.items():
            for path in (f"/ws/lobbies/{self.lobby.code}/{end}" for end in ("", "tv/")):
                self.sockets[name, path] = await socket_of(client, path)

    async def listen(self, moment):
        """Until each socket has shown the game's latest version."""
        version = await sync_to_async(lambda: self.game.table.version)()
        for (name, path), socket in self.sockets.items():
            frames = ""
            while f'data-version="{version}"' not in frames:
                frames += await socket.receive_from(30)
            self.received[name][moment, path] = frames

    async def after(self, moment, step, *, browse=False, everywhere=False):
        await sync_to_async(step)()
        await self.listen(moment)
        if browse or everywhere:
            await sync_to_async(self.browse)(moment, everywhere)

    async def play(self):
        """Gives what was sent before the cups were lifted, and what was sent from then on."""
        await sync_to_async(self.start)()
        await self.connect()
        await self.bid()
        before, self.received = self.received, {name: {} for name in self.clients}
        await self.lift_cups()
        for socket in self.sockets.values():
            await socket.disconnect(timeout=30)
        await sync_to_async(connections.close_all)()
        return before, self.received

    async def bid(self):
        await self.after("roll", lambda: None, browse=True)
        await sync_to_async(self.move_by_api)("anne", type="bid", quantity=99, face=2)
        await self.after(
            "opening", partial(self.move_by_api, "anne", type="bid", quantity=1, face=2)
        )
        await self.after("raise", partial(self.game.bid, 2, 3))
        await self.after("another raise", partial(self.game.bid, 3, 4), everywhere=True)

    async def lift_cups(self):
        await self.after("call", partial(self.move_by_api, "anne", type="liar"), browse=True)
        await self.after("next round", self.game.meet_deadline)


class OpenCalza(Evening):
    """Anne may call out of turn, and does."""

    async def bid(self):
        await self.after("roll", lambda: None)
        await self.after("opening", partial(self.game.bid, 1, 2))
        await sync_to_async(self.move_by_api)("anne", type="exact")  # On her own bid.
        await self.after("raise", partial(self.game.bid, 2, 3), everywhere=True)

    async def lift_cups(self):
        await self.after("call", partial(self.move_by_api, "anne", type="exact"), browse=True)


def fours_of_the_bot(hands):
    return sum(die in (1, 4) for die in hands[2])


class BotListening(Evening):
    """The bot is about to call Anne's bid in one game, and to let it pass in the other."""

    people, bots = NAMES[:2], ("bosun",)
    suits = (lambda hands: fours_of_the_bot(hands) == 4, lambda hands: not fours_of_the_bot(hands))

    async def bid(self):
        await self.after("roll", lambda: None)
        await self.after("opening", partial(self.game.bid, 10, 4), everywhere=True)

    async def lift_cups(self):
        await self.after("call", self.call)

    def call(self):
        doubts = not fours_of_the_bot(self.game.table.state.hands)
        clock.let_bots_interrupt(self.game.id, self.game.table.version)
        assert (self.game.table.phase == "reveal") == doubts
        if not doubts:
            self.game.move("liar")


class TappedOnOnePhone(Evening):
    """Whoever is on turn may peek, and so may Mary once there is a bid that she could call."""

    peeks = (("no bid", 0), ("Anne's bid", 1), ("Anne's bid", 2))

    async def bid(self):
        await self.after("roll", partial(self.peek, "no bid"))
        await self.after("opening", partial(self.game.bid, 1, 2), everywhere=True)
        await sync_to_async(self.peek)("Anne's bid")

    async def lift_cups(self):
        await self.after("call", partial(self.game.move, "liar", seat=2))


class Aloud(Evening):
    peeks = (("rolled", 0), ("rolled", 1), ("rolled", 2))

    async def bid(self):
        await self.after("roll", partial(self.peek, "rolled"))
        if self.lobby.traits.one_phone:
            for seat in range(len(NAMES)):
                looked = partial(aloud.finish_looking, self.game.id, self.lobby.host_id, seat)
                await self.after(f"look {seat}", looked)
        await self.after("entry", partial(self.game.enter, 1, 3, 4, 2))
        await self.after("correction", partial(self.game.enter, 1, 4, 4, 2, by=1), everywhere=True)

    async def lift_cups(self):
        await self.after("confirmation", self.game.confirm)


def differences(one, other):
    assert one.keys() == other.keys()
    return [key for key in one if one[key] != other[key]]


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:StreamingHttpResponse must consume")
@pytest.mark.parametrize(
    ("way", "terms"),
    [
        (Evening, {"ruleset": "pirate"}),
        (OpenCalza, {"ruleset": "calza", "clock": 86400}),
        (Evening, {"kind": Kind.PRACTICE}),
        (BotListening, {"ruleset": "chui-niu", "kind": Kind.PRACTICE}),
        (TappedOnOnePhone, {"ruleset": "stars", "kind": Kind.ONE_PHONE, "liar_by": "anyone"}),
        (Aloud, {"kind": Kind.ONE_PHONE, "aloud": True}),
        (Aloud, {"aloud": True}),
    ],
    ids=["hosted", "slow", "practice", "bot listening", "one phone", "one phone aloud", "aloud"],
)
async def test_nothing_sent_before_the_reveal_depends_on_a_hidden_hand(
    transactional_db, gather, person, frozen, monkeypatch, settings, way, terms
):
    settings.SECRET_KEY = "fixed"  # Making one would use up random bytes in the first game alone.
    monkeypatch.setattr(keys, "new_key_pair", keys.new_key_pair().copy)
    monkeypatch.setattr(health, "TIMEOUT_SECONDS", 60)  # The admin tells of a slow check.
    hidden, revealed = [], []
    one_phone = terms.get("kind") == Kind.ONE_PHONE  # There, even Anne's page may show no hand.
    for seed in twin_seeds(terms.get("ruleset", "snyd"), not one_phone, way.suits):
        monkeypatch.setattr(random, "_urandom", random.Random(0).randbytes)  # Ids and tokens.
        evening = await sync_to_async(way)(seed, gather, person, **terms)
        before, after = await evening.play()
        next_seed = (await Lobby.objects.aget()).seed
        everything = "".join(
            t for sent in (before, after) for p in sent.values() for t in p.values()
        )
        assert seal(seed) in everything
        assert seed[-12:] not in everything
        assert next_seed[-12:] not in everything
        hidden.append(masked(before, seal(seed)))
        revealed.append(masked(after, seal(seed)))

    # Jack's hand differs, and may be sent to him alone. On one phone, only a peek sends a hand.
    code, game = evening.lobby.code, evening.game.id
    allowed = {"jack": {f"/lobbies/{code}/", f"/ws/lobbies/{code}/", f"/api/v1/games/{game}"}}
    if one_phone:
        peeks = {(moment, evening.peek_path(seat)) for moment, seat in way.peeks}
        assert set(differences(hidden[0]["anne"], hidden[1]["anne"])) == peeks
        allowed = {"anne": {path for _, path in peeks}}
    for name in ("anne", "jack", *OUTSIDERS):
        differing = {path for _, path in differences(hidden[0][name], hidden[1][name])}
        assert differing == allowed.get(name, set()), name
        assert differences(revealed[0][name], revealed[1][name]), "The test can see dice."


def masked(received, whole_seal):
    return {
        name: {key: text.replace(whole_seal, "SEAL") for key, text in sent.items()}
        for name, sent in received.items()
    }


class TournamentNight:
    """A table whose first hand is the same whatever the seed, and whose second is not.

    So the big screen has a call to tell while the dice that differ are under their cups.
    """

    def __init__(self, seed, person, frozen):
        call_command("flush", interactive=False, reset_sequences=True)
        cache.clear()
        board._boards_read_in.cache_clear()  # The other night has the same code and versions.
        restore_presets()
        self.seed, self.person, self.frozen = seed, person, frozen
        pirate, players = Ruleset.objects.get(slug="pirate"), map(person, NAMES)
        self.evening = tournaments.Evening.open(
            person("olive"), pirate, players, house_rules={}, shake=True, turn_seconds=600
        ).start()
        (self.game,) = self.evening.games
        Game.objects.update(seed="5eed" * 16)
        self.clients = {"visitor": Client()}
        for user in (person("anne"), person("olive")):
            token = create_token(user, "bot")
            client = Client(headers={"Authorization": f"Bearer {token}"})
            client.force_login(user)
            self.clients[user.username] = client
        self.sockets, self.received = {}, {}

    def first_hand(self):
        self.game.move("roll").bid(2, 5).move("liar")

    def second_hand(self):
        Game.objects.update(seed=self.seed)
        self.game.meet_deadline().move("roll").bid(2, 5)

    def browse(self, moment):
        values = {"code": self.evening.code, "game_id": self.game.id}
        values |= {"entrant_id": 1, "round_number": 1}
        routes = [one for one in site_routes() if "tournament" in one]
        for name, client in self.clients.items():
            for path in (address(route, values) for route in routes):
                response = client.get(path)
                body = b"".join(response) if response.streaming else response.content
                self.received[name, moment, path] = f"{response.headers} {body.decode()}"

    async def after(self, moment, step):
        """A latecomer then joins, whose name is the last thing that each socket is sent."""
        latecomer = f"late for the {moment}"
        await sync_to_async(step)()
        self.frozen.shift(10)
        await sync_to_async(
            lambda: entering.join(self.evening.tournament, self.person(latecomer))
        )()
        await refresh_pages()
        await refresh_screens()
        for (name, path), socket in self.sockets.items():
            frames = ""
            while latecomer not in frames:
                frames += await socket.receive_from(30)
            self.received[name, moment, path] = frames
        await sync_to_async(self.browse)(moment)

    async def connect(self, when):
        for name, client in self.clients.items():
            for route in tournament_routing.urlpatterns:
                path = "/" + str(route.pattern).replace("<code>", self.evening.code)
                socket = self.sockets[f"{name}, {when}", path] = await socket_of(client, path)
                frames = ""
                while "jack" not in frames:
                    frames += await socket.receive_from(30)
                self.received[name, when, path] = frames

    async def play(self):
        await self.connect("early")
        # The first call is read only after the second roll, when the table holds hidden dice.
        await sync_to_async(self.first_hand)()
        await self.after("roll", self.second_hand)
        await self.connect("late")
        await self.after("raise", partial(self.game.bid, 3, 5))
        before, self.received = self.received, {}
        await self.after("call", partial(self.game.move, "liar"))
        for socket in self.sockets.values():
            await socket.disconnect(timeout=30)
        await refresh_pages()
        await refresh_screens()
        await sync_to_async(connections.close_all)()
        return before, self.received


@pytest.mark.slow
async def test_nothing_that_a_tournament_shows_depends_on_a_hidden_hand(
    transactional_db, person, frozen, monkeypatch, settings
):
    settings.SECRET_KEY = "fixed"
    monkeypatch.setattr(keys, "new_key_pair", keys.new_key_pair().copy)
    hidden, revealed, began = [], [], timezone.now()
    for seed in ("a" * 64, "b" * 64):
        frozen.move_to(began)
        monkeypatch.setattr(random, "_urandom", random.Random(0).randbytes)
        night = await sync_to_async(TournamentNight)(seed, person, frozen)
        before, after = await night.play()
        hidden.append(before)
        revealed.append(after)

    screen = f"/tournaments/{night.evening.code}/tv/"
    assert "called liar on" in before["visitor, early", "roll", f"/ws{screen}"]
    assert '"standings"' in before["anne", "roll", f"/api/v1/tournaments/{night.evening.code}"]
    assert differences(*hidden) == []
    seeing_dice = {path for *_, path in differences(*revealed)}
    assert seeing_dice == {screen, f"/ws{screen}"}, "The test can see dice."
