"""Every route and socket, as each kind of person. A new one fails here until it is listed."""

import re
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import transaction
from django.db.models import Value
from django.db.models.functions import Concat
from django.test import Client

from accounts.actions import create_token
from accounts.models import User
from games.actions import chat, starting
from games.models import Ruleset
from games.owner.models import SiteSettings
from games.routing import urlpatterns as socket_patterns
from games.social.crews.actions.founding import keep_lobby
from games.social.crews.actions.results import count_games
from games.social.crews.models import Crew
from games.social.friends.actions import links, requests
from games.social.friends.actions.challenges import send_challenge
from games.social.friends.selectors.people import preferences_of
from tests.clients import Caller, Socket, fresh, guest_cookies, start
from tests.guarantees.addresses import address, admin_addresses, site_routes
from tests.playing import Playing

ROLES = ("visitor", "guest", "stranger", "player", "host", "staff")
MARKUP = "<i x=1>'\""
INLINE_SCRIPT = re.compile(r"<script(?![^>]*(\bsrc=|application/json))|<[^>]* (on[a-z]+=|hx-on)")

# The lobbies are private, and everyone here has their links. The guest, the stranger and the
# member of staff have no seat. The stage is a lobby that is waiting, unless the row names another.
# "login" is a redirect to the login page.
WALK = """
route                  method stage    visitor guest stranger player host  staff
home                   GET    -        200     200   200      200    200   200
find_lobby             GET    -        200     200   200      200    200   200
rules_index            GET    -        200     200   200      200    200   200
rules                  GET    -        200     200   200      200    200   200
rules                  GET    unlisted 404     404   404      404    404   200
rule_cautions          GET    -        200     200   200      200    200   200
game_length            GET    -        200     200   200      200    200   200
leaderboard            GET    -        200     200   200      200    200   200
profile                GET    -        200     200   200      200    200   200
about                  GET    -        200     200   200      200    200   200
privacy                GET    -        200     200   200      200    200   200
manifest               GET    -        200     200   200      200    200   200

signup                 GET    -        200     200   302      302    302   302
login                  GET    -        200     200   200      200    200   200
guest                  GET    -        200     302   302      302    302   302
logout                 POST   -        302     200   302      302    302   302
transfer               GET    -        login   200   403      403    403   403
follow_transfer        GET    -        200     200   200      200    200   200
password_reset         GET    -        200     200   200      200    200   200
password_reset_done    GET    -        200     200   200      200    200   200
password_reset_confirm GET    -        200     200   200      200    200   200
password_change        GET    -        login   403   200      200    200   200
change_email           GET    -        login   403   200      200    200   200
account                GET    -        login   200   200      200    200   200
download_data          GET    -        login   200   200      200    200   200
delete_account         GET    -        login   200   200      200    200   409
change_nickname        GET    -        login   200   302      302    302   302
change_portrait        POST   -        login   302   302      302    302   302
create_token           POST   -        login   403   200      200    200   200
revoke_token           POST   -        login   404   404      302    404   404
block                  POST   -        login   302   302      422    302   302
unblock                POST   -        login   302   302      302    302   302
report_name            POST   -        login   200   200      200    200   200

notifications          GET    -        login   200   200      200    200   200
subscribe_device       POST   -        login   302   302      302    302   302
remove_device          POST   -        login   302   302      302    302   302
turn_mail_on           POST   -        login   302   302      302    302   302
turn_mail_off          POST   -        login   302   302      302    302   302
choose_topics          POST   -        login   302   302      302    302   302
send_test_notification POST   -        login   302   302      302    302   302
confirm_email          POST   -        404     404   404      404    404   404
unsubscribe_mail       POST   -        404     404   404      404    404   404
service_worker         GET    -        200     200   200      200    200   200

practice               POST   -        302     302   302      302    302   302
new_lobby              GET    -        200     200   200      200    200   200
one_phone              GET    -        200     200   200      200    200   200
one_phone_change       GET    -        login   404   404      404    404   404
one_phone_change       GET    phone    login   403   403      403    200   403
queue                  POST   -        302     302   302      302    302   302
queue_status           POST   -        200     200   200      200    200   200
queue_cancel           POST   -        login   302   302      302    302   302
queue_bots             POST   -        login   302   302      302    302   302
queue_closed           POST   -        login   204   204      204    204   204

lobby                  GET    -        200     200   200      200    200   200
lobby                  GET    running  200     200   200      200    200   200
lobby                  GET    ended    200     200   200      200    200   200
lobby                  GET    guessed  404     404   404      404    404   404
lobby_tv               GET    running  200     200   200      200    200   200
join_lobby             POST   -        302     302   302      302    302   302
leave_lobby            POST   -        302     302   302      302    302   302
start_game             POST   -        403     403   403      403    302   403
play_again             POST   ended    403     403   403      403    302   403
add_bot                POST   -        403     403   403      403    302   403
shuffle_members        POST   -        403     403   403      403    302   403
resize_lobby           POST   -        403     403   403      403    302   403
move_member            POST   -        403     403   403      403    302   403
remove_member          POST   -        403     403   403      403    302   403
own_portrait           GET    -        403     403   403      200    200   403
own_portrait           POST   running  403     403   403      302    302   403
member_portrait        POST   -        403     403   403      302    403   403
drop_absent            POST   aloud    403     403   403      403    409   403
readmit                POST   -        403     403   403      403    302   403
change_terms           GET    -        login   403   403      403    200   403
report_line            POST   -        login   200   200      200    200   200
look_at_slow_game      POST   slow     login   200   200      200    200   200
look_at_slow_game      POST   guessed  login   404   404      404    404   404
dismiss_knock          POST   -        login   204   204      204    204   204

one_phone_peek         POST   phone    403     403   403      403    200   403
one_phone_peek         POST   running  403     403   403      403    403   403
one_phone_drop_out     POST   phone    403     403   403      403    302   403
one_phone_stop         POST   phone    403     403   403      403    302   403
one_phone_stop         POST   running  403     403   403      403    404   403
lobby                  GET    phone    200     200   200      200    200   200
lobby                  GET    aloud    200     200   200      200    200   200

friends                GET    -        200     200   200      200    200   200
friend_lists           GET    -        login   200   200      200    200   200
friend_settings        POST   -        login   403   200      200    200   200
make_friend_link       POST   -        login   403   302      302    302   302
revoke_friend_link     POST   -        login   403   302      302    302   302
friend_link            GET    -        200     200   200      200    200   200
friend_link            POST   -        200     200   302      302    200   302
friend_relation        GET    -        login   200   200      200    200   200
ask_friend             POST   -        login   403   302      422    302   302
accept_friend          POST   -        login   403   409      409    302   409
decline_friend         POST   -        login   403   302      302    302   302
withdraw_friend        POST   -        login   403   302      302    302   302
unfriend               POST   -        login   403   302      302    302   302
invite_to_own_table    POST   -        login   403   403      403    302   403
friends_to_invite      GET    -        login   403   403      200    200   403
invite_friend          POST   -        login   403   403      403    302   403
people_at_table        GET    -        login   200   200      200    200   200
people_at_table        GET    guessed  login   404   404      404    404   404
people_in_game         GET    ended    login   200   200      200    200   200
new_challenge          GET    -        200     200   200      302    200   200
challenge              GET    -        200     200   404      200    200   404
challenge_status       GET    -        login   286   286      200    200   286
accept_challenge       POST   -        login   403   404      302    403   404
decline_challenge      POST   -        login   403   404      302    302   404
api:send_challenge     POST   -        401     401   201      422    201   201
api:list_challenges    GET    -        401     401   200      200    200   200
api:accept_challenge   POST   -        401     401   404      200    403   404
api:decline_challenge  POST   -        401     401   404      200    200   404
crews                  GET    -        200     200   200      200    200   200
new_crew               GET    -        login   200   200      200    200   200
keep_as_crew           GET    -        login   403   403      403    200   403
keep_as_crew           GET    phone    login   409   409      409    409   409
crew_at_table          GET    crew     200     200   200      200    200   200
join_crew_at_table     POST   crew     login   403   403      302    302   403
crew                   GET    -        200     200   200      200    200   200
crew                   GET    guessed  404     404   404      404    404   404
join_crew              POST   -        422     302   302      302    302   302
report_crew            POST   -        login   302   302      302    200   302
own_crew               GET    -        login   404   404      302    302   404
see_crew               POST   -        login   404   404      302    302   404
accept_crew            POST   -        login   404   404      302    302   404
crew_table             GET    -        286     286   286      200    200   286
crew_results           GET    -        200     200   200      200    200   200
call_crew              POST   -        login   404   404      302    302   404
leave_crew             POST   -        login   404   404      302    302   404
take_over_crew         POST   -        login   404   404      409    302   404
manage_crew            GET    -        login   404   404      403    200   404
change_crew_terms      GET    -        login   404   404      403    200   404
change_crew_link       POST   -        login   404   404      403    302   404
remove_from_crew       POST   -        login   404   404      403    302   404
readmit_to_crew        POST   -        login   404   404      403    302   404
hand_on_crew           POST   -        login   404   404      403    302   404
disband_crew           POST   -        login   404   404      403    302   404

history                GET    -        login   200   200      200    200   200
export_games           GET    -        login   200   200      200    200   200
own_tells              GET    -        login   200   200      200    200   200
replay                 GET    ended    200     200   200      200    200   200
replay                 GET    running  409     409   409      409    409   409
replay                 GET    guessed  404     404   404      404    404   404
replay_frame           GET    ended    200     200   200      200    200   200
replay_frame           GET    running  409     409   409      409    409   409
review                 GET    ended    200     200   200      200    200   200
review                 GET    running  409     409   409      409    409   409
review_captain         GET    ended    200     200   200      200    200   200
review_captain         GET    running  409     409   409      409    409   409
honours                GET    ended    200     200   200      200    200   200
honours                GET    running  409     409   409      409    409   409
honours                GET    guessed  404     404   404      404    404   404
download_record        GET    ended    200     200   200      200    200   200
download_record        GET    running  409     409   409      409    409   409

rematch                GET    matched  login   403   403      302    302   403
agree_to_rematch       POST   matched  login   403   403      409    409   403
agree_to_rematch       POST   running  login   403   403      409    409   403
agree_to_rematch       POST   ended    login   403   403      409    409   403
decline_rematch        POST   matched  login   403   403      302    302   403
rematch_page_closed    POST   matched  login   403   403      204    204   403
api:get_rematch        GET    matched  401     401   403      200    200   403
api:get_rematch        GET    guessed  401     401   404      404    404   404
api:agree_to_rematch   POST   matched  401     401   403      200    200   403
api:decline_rematch    DELETE matched  401     401   403      200    200   403

api:api-root           GET    -        404     404   404      404    404   404
api:openapi-json       GET    -        200     200   200      200    200   200
api:openapi-view       GET    -        200     200   200      200    200   200
api:list_rulesets      GET    -        401     401   200      200    200   200
api:list_lobbies       GET    -        401     401   200      200    200   200
api:open_lobby         POST   -        401     401   201      201    201   201
api:get_lobby          GET    -        401     401   200      200    200   200
api:get_lobby          GET    guessed  401     401   404      404    404   404
api:join_lobby         POST   -        401     401   200      200    200   200
api:leave_lobby        POST   -        401     401   200      200    200   200
api:start_game         POST   -        401     401   403      403    200   403
api:add_bot            POST   -        401     401   403      403    200   403
api:join_queue         POST   -        401     401   200      200    200   200
api:get_ticket         GET    -        401     401   200      200    200   200
api:leave_queue        DELETE -        401     401   200      200    200   200
api:list_games         GET    -        401     401   200      200    200   200
api:get_game           GET    running  401     401   200      200    200   200
api:get_game           GET    guessed  401     401   404      404    404   404
api:make_move          POST   running  401     401   403      422    200   403
api:get_record         GET    ended    401     401   200      200    200   200
api:get_record         GET    running  401     401   409      409    409   409
"""
ROWS = [line.split() for line in WALK.splitlines()[2:] if line]
FORM = {"ruleset": "pirate", "size": 6, "level": "bosun", "places": -1, "label": MARKUP}
FORM |= {"portrait": "cook"}
FORM |= {"opponent": "player"}
FORM |= {"subject": "chat", "note": MARKUP, "type": "bid", "quantity": 2, "face": 3, "version": 1}


def guest_called(nickname):
    """Past the check on names, since pages must not depend on it."""
    return User.objects.create(is_guest=True, nickname=nickname)


@pytest.fixture
def world(frozen, person, gather, sit_down, pass_phone, client_of):
    users = {role: person(role) for role in ROLES[2:]}
    users["staff"] = person("staff", is_staff=True, is_superuser=True)
    users["guest"] = guest_called(MARKUP)
    Ruleset.objects.update(name=Concat("name", Value(MARKUP)), description=MARKUP)
    Ruleset.objects.filter(slug="dudo").update(listed=False, was_listed=False)
    SiteSettings.objects.create(pk=1, name=MARKUP, about=MARKUP, privacy=MARKUP, banner=MARKUP)
    marked = guest_called(MARKUP)
    seated = {"private": True, "size": 5, "dice": 1}
    waiting = gather("host", "player", marked, **seated)
    running = sit_down("host", "player", marked, **seated)
    ended = sit_down("host", "player", marked, **seated).play_out()
    slow = sit_down("host", marked, "player", clock=86400, private=True).lose_round()
    sit_down("host", marked, clock=86400, private=True)  # The next game that waits for the host.
    phone = pass_phone(owner="host").move("roll")
    phone.game.seats.filter(number=0).update(name=MARKUP)
    aloud = sit_down("host", "player", marked, aloud=True).move("roll").enter(2, 1, 2, 0, by=1)
    kept = sit_down("host", "player", marked, **seated).play_out().lobby
    crew = keep_lobby(kept, users["host"], "Sea Dogs")
    Crew.objects.update(name=MARKUP)
    count_games()
    rivals = [users["host"], users["player"], marked]
    matched = Playing(starting.start_match(Ruleset.objects.get(slug="pirate"), rivals).game_id)
    matched.move("leave", 0).move("leave", 1)
    lines = [chat.say(at, marked.pk, MARKUP) for at in (waiting, running.lobby, ended.lobby)]
    chat.report_line(users["host"], lines[0], MARKUP)
    tokens = {role: create_token(users[role], MARKUP) for role in ROLES[2:]}
    values = {
        "code": waiting.code,
        "member_id": waiting.members.get(user=users["player"]).pk,
        **{"subscription_id": 1, "knock_id": 1},
        **{"crew_id": crew.pk, "crew_code": crew.code},
        "line_id": lines[0].pk,
        "user_id": users["player"].pk,
        "token_id": users["player"].tokens.get().pk,
        **{"name": "player", "slug": "pirate", "move": 1, "uidb64": "MQ", "token": "forged"},
        "seat": 0,
    }
    values |= friends_and_a_challenge(users["host"], users["player"])
    stages = {
        "-": values,
        "running": values | {"code": running.lobby.code, "game_id": running.id},
        "ended": values | {"code": ended.lobby.code, "game_id": ended.id},
        "slow": values | {"code": slow.lobby.code, "game_id": slow.id},
        "phone": values | {"code": phone.lobby.code, "game_id": phone.id},
        "aloud": values | {"code": aloud.lobby.code, "game_id": aloud.id},
        "crew": values | {"code": kept.code},
        "guessed": values | {"code": "000000", "game_id": "a" * 12, "crew_code": "0"},
        "matched": values | {"code": matched.lobby.code, "game_id": matched.id},
        "unlisted": values | {"slug": "dudo"},
    }
    sessions = {role: client_of(user).session.session_key for role, user in users.items()}
    return SimpleNamespace(stages=stages, sessions=sessions, tokens=tokens, stored=stored())


def friends_and_a_challenge(host, player):
    links.make_link(host)
    link = preferences_of(host.pk).link
    requests.ask(player, host)
    requests.accept(host, player)
    slow = send_challenge(host, player, Ruleset.objects.get(slug="pirate"), 86400)
    return {"link": link, "challenge_id": slow.pk}


def stored():
    models = [User, *apps.get_app_config("games").get_models()]
    return [list(model.objects.order_by("pk").values_list()) for model in models]


@transaction.atomic
def ask(world, role, method, path):
    """Whatever the request does is undone."""
    client = Client(headers={"Authorization": f"Bearer {world.tokens.get(role)}"})
    client.cookies["dice_session"] = world.sessions.get(role, "")
    options = {"content_type": "application/json"} if path.startswith("/api/") else {}
    response = (
        client.get(path)
        if method == "GET"
        else getattr(client, method.lower())(path, FORM, **options)
    )
    if method != "GET" and response.status_code >= 400:
        assert stored() == world.stored, f"{path} refused the {role}, yet changed something"
    if "html" in response.get("Content-Type", ""):
        assert MARKUP[:5] not in response.text, f"{path} lets someone's text be markup"
        assert not INLINE_SCRIPT.search(response.text), f"{path} has inline script"
        assert "script-src 'self';" in response["Content-Security-Policy"] + ";", path
    transaction.set_rollback(True)
    return response


def outcome(response):
    return "login" if "/login/" in response.get("Location", "") else str(response.status_code)


def test_every_route_is_listed():
    assert {name for name, *_ in ROWS} == set(site_routes())


def test_every_route_answers_each_kind_of_person_as_listed(world):
    answers = [
        [name, method, stage, *(outcome(ask(world, role, method, path)) for role in ROLES)]
        for name, method, stage, *_ in ROWS
        for path in [address(name, world.stages[stage])]
    ]
    assert [" ".join(row) for row in answers if row not in ROWS] == []


def test_the_admin_is_for_staff_alone(world):
    for path in set(admin_addresses()) - {"/admin/login/", "/admin/logout/"}:
        assert {outcome(ask(world, role, "GET", path)) for role in ROLES[:-1]} == {"login"}, path
        assert outcome(ask(world, "staff", "GET", path)) in ("200", "403"), path


def test_private_lobbies_and_games_are_listed_to_their_players_alone(world):
    stages = [world.stages[stage] for stage in ("-", "running", "ended")]
    secrets = {stage[key] for stage in stages for key in ("code", "game_id") if key in stage}
    lists = ["/", "/history/", "/players/player/", "/players/host/", "/api/v1/lobbies"]

    def shown_to(role):
        pages = "".join(ask(world, role, "GET", path).text for path in lists)
        return {secret for secret in secrets if secret in pages}

    assert [shown_to(role) for role in ("visitor", "guest", "stranger", "staff")] == [set()] * 4
    assert shown_to("player") == secrets - {world.stages["running"]["game_id"]}


WATCHING, UNSEATED = "only watching", "Take a seat to join the chat"
# What each role's socket is told when it chats. None is a socket that only sends.
SOCKETS = {
    "ws/home/": [None] * 6,
    "ws/lobbies/<code>/": [WATCHING, UNSEATED, UNSEATED, "ahoy", "ahoy", UNSEATED],
    "ws/lobbies/<code>/tv/": [WATCHING] * 6,
}
SITE_SOCKET = "ws/site/"  # It only sends, and tests/social/test_knocks.py says to whom.


def test_every_socket_is_listed():
    assert [str(route.pattern) for route in socket_patterns] == [*SOCKETS, SITE_SOCKET, ""]


@pytest.mark.parametrize("route", SOCKETS)
def test_every_socket_treats_each_kind_of_person_as_listed(site, route):
    host, player = Caller(site, "host"), Caller(site, "player")
    lobby = start(host, player, private=True, turn_seconds=600)
    cookies = {
        "guest": guest_cookies(site.url, "guest"),
        "stranger": site.cookies(fresh("stranger")),
        "player": player.cookies,
        "host": host.cookies,
        "staff": site.cookies(fresh("staff"), is_staff=True, is_superuser=True),
    }
    path = "/" + route.replace("<code>", lobby["code"])
    with ExitStack() as stack:
        for role, told in zip(ROLES, SOCKETS[route], strict=True):
            socket = stack.enter_context(Socket(site.url, path, cookies.get(role)))
            first = socket.wait_for('id="table_state"' if told else 'id="open_lobbies"')
            assert (lobby["game"] in first) == bool(told)
            assert ('class="die' in region(first, "table_hand")) == (told == "ahoy"), role
            if told:
                socket.send({"type": "chat", "text": f"ahoy from the {role}"})
                socket.wait_for(f"ahoy from the {role}" if told == "ahoy" else told)


def region(frame, name):
    return frame.partition(f'id="{name}"')[2].partition(' id="table_')[0]
