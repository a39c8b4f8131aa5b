"""An account closes while one of its requests is under way, at each point of either."""

from contextlib import suppress
from datetime import timedelta
from functools import partial
from itertools import count
from types import SimpleNamespace

import pytest
from django.db.models import Q
from django.test import Client
from django.utils import timezone

from accounts import actions
from accounts.models import Block, User
from accounts.refusals import Forbidden
from games.actions import chat, lobbies, matchmaking
from games.models import ChatLine, Game, Lobby, Member, Report, Ticket
from games.selectors.tables import load_table
from tests.interleaving import interleavings

PASSWORD = "rum and dice"
NEW_PASSWORD = {"new_password1": "a new phrase", "new_password2": "a new phrase"}
PLAY = {"ruleset": "pirate", "size": 2}
PHONE = {"players-TOTAL_FORMS": 2, "players-INITIAL_FORMS": 0, "ruleset": "snyd"}
PHONE |= {"players-0-name": "Ned", "players-1-name": "Will"}


@pytest.fixture
def meet(transactional_db, rulesets, gather, settings):
    """Makes a new person, `user`, and a `friend` who hosts a lobby."""
    settings.RATE_LIMITS = False
    # As if each request had a web process to itself. In one, a lane would put some in order.
    settings.MIDDLEWARE = [name for name in settings.MIDDLEWARE if "Lane" not in name]
    numbers = count()

    def client_of(user):
        client = Client()
        client.force_login(user)
        session = client.session
        session["seen"] = str(timezone.localdate())  # Noting a visit would add points to try.
        session.save()
        return client

    def register():
        return User.objects.create_user(f"sailor {next(numbers):b}", PASSWORD)

    def meet(guest=False):
        user, friend = User.objects.create_guest("Matey") if guest else register(), register()
        scene = SimpleNamespace(user=user, friend=friend, register=register, client_of=client_of)
        scene.lobby, scene.ruleset = gather(friend), rulesets["pirate"]
        scene.post = lambda path, form=None: partial(client_of(user).post, path, form)
        scene.friend_posts = lambda path, form=None: partial(client_of(friend).post, path, form)
        return scene

    return meet


def seated(scene):
    lobbies.join_lobby(scene.lobby, scene.user)
    return scene.lobby.get_absolute_url()


def say(scene):
    seated(scene)

    def call():
        with suppress(Forbidden):
            chat.say(scene.lobby, scene.user.pk, "Ahoy")

    return call


def be_matched(scene):
    Ticket.objects.all().delete()
    for user in (scene.user, scene.friend):
        matchmaking.join_queue(user, scene.ruleset, 2)
    Ticket.objects.update(joined_at=timezone.now() - timedelta(minutes=1))
    Ticket.objects.update(seen_at=timezone.now() + timedelta(hours=1))
    return matchmaking.make_matches


def play_bots(scene):
    matchmaking.join_queue(scene.user, scene.ruleset)
    return scene.post("/queue/bots/", {"level": "bosun"})


def join_by_api(scene):
    client = Client(headers={"Authorization": f"Bearer {actions.create_token(scene.user, '')}"})
    return partial(client.post, f"/api/v1/lobbies/{scene.lobby.code}/join")


def follow_reset_link(scene):
    client, staff = Client(), User(is_superuser=True)
    link = actions.make_reset_link(client.get("/accounts/reset/").wsgi_request, staff, scene.user)
    return partial(client.post, client.get(link).url, NEW_PASSWORD)


def be_edited(scene):
    User.objects.filter(pk=scene.friend.pk).update(is_staff=True, is_superuser=True)
    form = {"username": scene.user.username, "email": "new@example.com"}
    return scene.friend_posts(f"/admin/accounts/user/{scene.user.pk}/change/", form)


def log_in(client, user):
    return partial(client.post, "/accounts/login/", {"username": user.name, "password": PASSWORD})


def be_logged_in_to(scene):
    guest = User.objects.create_guest("Matey")
    lobbies.join_lobby(scene.lobby, guest)
    return log_in(scene.client_of(guest), scene.user)


def sign_up(scene):
    return scene.post(
        "/accounts/signup/", {"username": f"No {scene.user.pk}", "password1": PASSWORD}
    )


REQUESTS = {
    "open": lambda s: s.post("/lobbies/new/", PLAY),
    "join": lambda s: s.post(f"/lobbies/{s.lobby.code}/join/"),
    "join by API": join_by_api,
    "practise": lambda s: s.post("/practice/", PLAY),
    "pass a phone": lambda s: s.post("/one-phone/", PHONE),
    "queue": lambda s: s.post("/queue/", PLAY),
    "be matched": be_matched,
    "play bots": play_bots,
    "be dealt in": lambda s: s.friend_posts(seated(s) + "start/"),
    "chat": say,
    "report": lambda s: s.post(f"/report/{s.friend.pk}/"),
    "be reported": lambda s: s.friend_posts(f"/report/{s.user.pk}/"),
    "block": lambda s: s.post(f"/accounts/block/{s.friend.pk}/"),
    "be blocked": lambda s: s.friend_posts(f"/accounts/block/{s.user.pk}/"),
    "make a token": lambda s: s.post("/accounts/tokens/"),
    "change email": lambda s: s.post(
        "/accounts/email/", {"email": "new@example.com", "old_password": PASSWORD}
    ),
    "change password": lambda s: s.post(
        "/accounts/password/", {"old_password": PASSWORD, **NEW_PASSWORD}
    ),
    "reset password": follow_reset_link,
    "be edited": be_edited,
    "be logged in to": be_logged_in_to,
}


def copy_of(user):
    """As another request would have read it."""
    return User.objects.get(pk=user.pk)


def delete(scene):
    return partial(actions.delete_account, copy_of(scene.user))


def ban(scene):
    return partial(actions.ban, copy_of(scene.user))


def merge(scene):
    return log_in(scene.client_of(scene.user), scene.register())


def sweep(scene):
    User.objects.update(last_seen=timezone.localdate())
    User.objects.filter(pk=scene.user.pk).update(last_seen=timezone.localdate() - timedelta(40))
    return actions.forget_idle_guests


def races(meet, one, other, *, guest=False, either_first=False):
    """The scene after each way in which `other` can come in the middle of `one`."""
    scenes = []

    def prepare(order):
        scenes.append(scene := meet(guest))
        return [one(scene), other(scene)][::order]

    for order in (1, -1) if either_first else (1,):
        for results in interleavings(partial(prepare, order)):
            assert all(getattr(result, "status_code", 200) < 500 for result in results)
            yield scenes[-1]


def assert_withdrawn(user):
    assert not User.objects.filter(pk=user.pk, is_active=True).exists()
    assert not Member.objects.filter(user=user).exists()
    assert not Lobby.objects.filter(host=user).exists()
    assert not Ticket.objects.filter(user=user).exists()
    for game in Game.objects.running().filter(seats__user=user):  # Bots may be playing on.
        table = load_table(game.pk)
        assert not any(table.state.dice[seat] for seat in table.seats_of(user.pk))


def assert_erased(user):
    assert_withdrawn(user)
    for row in User.objects.filter(pk=user.pk):
        assert (row.is_deleted, row.email, row.last_login) == (True, "", None)
        assert (row.has_usable_password(), row.tokens.count()) == (False, 0)
    assert not ChatLine.objects.filter(user=user).exists()
    assert not Block.objects.filter(Q(blocker=user) | Q(blocked=user)).exists()
    assert not Report.objects.filter(Q(reporter=user) | Q(accused=user)).exists()


@pytest.mark.parametrize("doing", REQUESTS)
def test_a_deletion_leaves_nothing_behind(meet, doing):
    for scene in races(
        meet, REQUESTS[doing], delete, either_first=doing in ("join", "be dealt in")
    ):
        assert_erased(scene.user)


@pytest.mark.parametrize("doing", ["join", "be matched", "change password", "be edited"])
def test_a_ban_holds_and_leaves_no_seat(meet, doing):
    for scene in races(meet, REQUESTS[doing], ban, either_first=doing == "join"):
        assert_withdrawn(scene.user)


@pytest.mark.parametrize("doing", ["open", "join", "be matched"])
def test_a_guest_who_logs_in_leaves_no_seat_behind(meet, doing):
    for scene in races(meet, REQUESTS[doing], merge, guest=True):
        assert_withdrawn(scene.user)


@pytest.mark.parametrize("doing", ["be blocked", "be reported"])
def test_a_forgotten_guest_leaves_nothing_behind(meet, doing):
    for scene in races(meet, REQUESTS[doing], sweep, guest=True):
        assert_erased(scene.user)


def test_signing_up_does_not_undo_a_deletion(meet):
    for scene in races(meet, sign_up, delete, guest=True):
        assert_erased(scene.user)


@pytest.mark.parametrize("closing", [merge, sweep])
def test_a_guest_who_has_just_signed_up_is_neither_merged_nor_forgotten(meet, closing):
    def sign_up_seated(scene):
        seated(scene)
        request = sign_up(scene)
        return lambda: setattr(scene, "answer", request())

    for scene in races(meet, sign_up_seated, closing, guest=True, either_first=True):
        account = User.objects.named(f"No {scene.user.pk}").first()
        assert bool(account) == (scene.answer.status_code == 302)
        if account and account.pk == scene.user.pk:
            assert account.is_active
            assert account.memberships.exists()


@pytest.mark.parametrize(
    ("closing", "told"), [(delete, "been deleted"), (ban, "been banned"), (merge, "logged in")]
)
def test_whoever_loses_the_race_is_told_why(meet, closing, told):
    def prepare():
        scene = meet(guest=closing is merge)
        return REQUESTS["join"](scene), closing(scene)

    answer, _ = next(interleavings(prepare))
    assert answer.status_code == 403
    assert told in answer.text


def test_two_who_share_tables_blocks_and_reports_can_be_deleted_at_once(meet, gather):
    def delete_entangled(scene):
        pair = scene.user, scene.friend
        for one, other in (pair, pair[::-1]):
            lobby = gather(one, other)
            chat.say(lobby, other.pk, "Farewell")
            lobbies.leave_lobby(lobby, other)
            actions.block(one, other)
            chat.report_name(one, other)
        return delete(scene)

    def delete_friend(scene):
        return partial(actions.delete_account, scene.friend)

    def prepare():
        scenes.append(scene := meet())
        return delete_entangled(scene), delete_friend(scene)

    scenes = []
    for _ in interleavings(
        prepare, before=r'^(UPDATE|DELETE FROM) "(games_lobby|\w+_block|\w+_report)"'
    ):
        assert_erased(scenes[-1].user)
        assert_erased(scenes[-1].friend)
