"""Which lane a request belongs in, by the name of its URL."""

from django.http import HttpRequest
from django.urls import Resolver404, resolve

from games.lanes import ADMIN, ARCHIVE, FRAMES, HONOURS, MAIL, PAGES, PASSWORDS, PLAY, TABLES
from games.lanes.lane import Lane

BY_NAME = {
    **dict.fromkeys(["api:get_game", "api:make_move", "one_phone_peek"], PLAY),
    "api:join_queue": PLAY,  # The name of the address at which a ticket is also kept alive.
    "api:get_tournament": PLAY,  # It is how a program finds its game, whose clock is running.
    "lobby": TABLES,
    "replay_frame": FRAMES,
    "honours": HONOURS,
    **dict.fromkeys(["replay", "review", "review_captain"], ARCHIVE),
    **dict.fromkeys(["download_record", "api:get_record", "export_games"], ARCHIVE),
    **dict.fromkeys(["own_tells", "download_data", "api:openapi-json"], ARCHIVE),
    **dict.fromkeys(["tournament_csv", "retry"], ARCHIVE),
}
POSTS_BY_NAME = {
    **dict.fromkeys(["signup", "login", "admin:login", "password_reset_confirm"], PASSWORDS),
    **dict.fromkeys(["password_change", "change_email", "delete_account"], PASSWORDS),
    "admin:password_change": PASSWORDS,
    **dict.fromkeys(["password_reset", "turn_mail_on"], MAIL),
    "queue_status": PLAY,  # A ticket lapses if its page stops asking.
}


def lane_of(request: HttpRequest) -> Lane:
    try:
        match = resolve(request.path_info)
    except Resolver404:
        return PAGES
    if request.method == "POST" and match.view_name in POSTS_BY_NAME:
        return POSTS_BY_NAME[match.view_name]
    return BY_NAME.get(match.view_name, ADMIN if match.app_name == "admin" else PAGES)
