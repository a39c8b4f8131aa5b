"""Every page, and a whole game, in a pseudo-language. See docs/translating.md."""

import re
from functools import cache

import pytest
from django.db import transaction
from django.template.loader import render_to_string
from django.test import Client
from django.utils import translation
from playwright.sync_api import expect

from accounts import actions as accounts
from accounts.models import User
from accounts.notifications.links import confirmation_link, unsubscribe_link
from games.actions import chat, matchmaking, starting
from games.bots import LEVELS
from games.engine import PRESETS
from games.models import Ruleset
from games.selectors.history import Result
from games.social.crews.actions.founding import keep_lobby
from games.social.crews.actions.results import count_games
from tests.browser.room import SharedPhone, open_one_phone
from tests.browser.table import Table, open_lobby, play_out
from tests.guarantees.addresses import address, site_routes
from tests.guarantees.test_routes import friends_and_a_challenge
from tests.harness.fixtures import UNHURRIED, watching
from tests.harness.pseudo_language import (
    LANGUAGE,
    Reader,
    compiled_locale,
    is_english,
    is_glued,
    pseudo,
    settings_for,
)
from tests.harness.sites import Site
from tests.playing import Playing

# What people write is in Cyrillic here, so that it is not taken for English.
HOST, PLAYER, GUEST, GONE, WRITTEN = "Анна", "Яков", "Мария", "Фёдор", "Привет"
# Some refusals list the values that a link or a program may send.
KEYWORDS = {*LEVELS, *PRESETS, *Result.values, "own", "testserver"}

# Each is posted to every route. One is taken by most, and the others show their errors.
FORMS = [
    {"ruleset": "pirate", "size": 6, "level": "bosun", "places": -1, "subject": "chat"}
    | {"players-TOTAL_FORMS": 2, "players-INITIAL_FORMS": 0, "portrait": "cook"}
    | dict.fromkeys(["nickname", "note", "players-0-name", "players-1-name"], "Ольга"),
    {"size": 99, "dice": 99, "turn_seconds": 1, "places": "?", "old_password": "1"}
    | dict.fromkeys(["username", "nickname", "email", "code", "level", "ruleset"], "?")
    | dict.fromkeys(["password", "password1", "new_password1"], "1"),
]
# What a route shows only when it is asked for more than its plain address.
QUERIES = {
    "find_lobby": ["code=0"],
    "game_length": ["ruleset=snyd&slow_seconds=86400"],
    "history": ["page=9", "opponent=Щ", "result=0", f"ruleset={'Щ' * 99}"],
    "leaderboard": ["page=9", "pool=table", "pool=program_duel"],
    "new_lobby": ["ruleset=snyd&dice=2", "ruleset=snyd&dice=99"],
    "replay": ["move=2&seat=1", "move=999"],
    "replay_frame": [f"move={move}" for move in (1, 2, 3, 999)],
    "rules": ["dice=3&faces=8", "dice=99", "aloud=true&wild_ones=until_bid"],
}
NO_PROSE = {f"application/{kind}" for kind in ("json", "x-ndjson", "jsonl", "manifest+json")}
NO_PROSE |= {"text/javascript; charset=utf-8"}

# Reports the HTML of whatever changes, so that nothing is missed for being shown only briefly.
WATCH = """addEventListener("DOMContentLoaded", () => {
    const root = document.documentElement;
    shown(root.outerHTML);
    new MutationObserver(records => {
        const changed = records.flatMap(({target, addedNodes}) =>
            addedNodes.length ? [...addedNodes] : [target]);
        const elements = changed.map(node => node.outerHTML ? node : node.parentElement);
        for (const element of new Set(elements)) if (element) shown(element.outerHTML);
    }).observe(root, {
        subtree: true, childList: true, characterData: true, attributeFilter: SPOKEN,
    });
})""".replace("SPOKEN", str(list(Reader.SPOKEN)))


@cache
def is_fault(line):
    return is_english(line, KEYWORDS) or is_glued(line)


def faults(lines):
    return sorted(filter(is_fault, set(lines)))


@pytest.fixture
def in_pseudo(settings):
    """Gives the headers that ask for the pseudo-language. The site's own stays English."""
    for name, value in settings_for(compiled_locale()).items():
        setattr(settings, name, value)
    yield {"Accept-Language": LANGUAGE}
    translation.deactivate()  # LocaleMiddleware leaves the last request's language active.


@pytest.fixture
def world(frozen, rulesets, person, gather, sit_down, pass_phone):
    """The values of the routes' parameters, at each stage that a lobby or game can be in."""
    host, player, guest = person(HOST), person(PLAYER), User.objects.create_guest(GUEST)
    Ruleset.objects.create(slug="own", name=WRITTEN, description=WRITTEN)
    waiting = gather(host, player, bots=["bosun"], dice=2)
    running = sit_down(host, player, guest, ruleset="snyd")
    ended = sit_down(host, guest, GONE, ruleset="dudo", bots=["bosun"], dice=2).play_out()
    accounts.delete_account(person(GONE))
    for loser in (host, player):
        match = Playing(starting.start_match(rulesets["classic"], [host, player]).game_id)
        match.move("leave", match.table.seat_of(loser.pk))
    called_off = Playing(starting.start_match(rulesets["pirate"], [host, player]).game_id)
    called_off.meet_deadline()
    people = {"owner": host, "dice": 1}
    slow = sit_down(host, guest, player, clock=86400).meet_deadline().move("liar").move("leave", 2)
    sit_down(host, guest, clock=43200)
    in_one_room = [
        pass_phone(PLAYER, GUEST, **people).move("roll"),
        pass_phone(PLAYER, GUEST, aloud=True, **people).move("roll"),
        pass_phone(PLAYER, GUEST, aloud=True, **people).play_out(),
        sit_down(host, guest, aloud=True).move("roll").enter(0, 1, 2, 1),
    ]
    matchmaking.join_queue(guest, rulesets["pirate"], None)
    accounts.block(host, guest)
    accounts.create_token(host, "")
    values = {
        "code": waiting.code,
        "game_id": ended.id,
        **{"subscription_id": 1, "knock_id": 1},
        "line_id": chat.say(waiting, player.pk, WRITTEN).pk,
        "member_id": waiting.members.get(user=player).pk,
        "token_id": host.tokens.get().pk,
        "user_id": player.pk,
        "seat": 0,
        **{"name": HOST, "slug": "own", "move": 1, "uidb64": "MQ", "token": "forged"},
    }
    values |= friends_and_a_challenge(host, player)
    kept = sit_down(host, player, guest, dice=1, private=True).play_out().lobby
    crew = keep_lobby(kept, host, WRITTEN)
    count_games()
    values |= {"crew_id": crew.pk, "crew_code": crew.code}
    played = (running, ended, called_off, slow, *in_one_room)
    games = [{"code": one.lobby.code, "game_id": one.id} for one in played]
    unknown = {"code": "000000", "game_id": "0" * 12, "name": "Щ", "slug": "0", "user_id": 0}
    games += [{"code": kept.code}, {"code": match.lobby.code, "game_id": match.id}]
    phone = pass_phone(PLAYER, GUEST, owner=host, bots=["bosun"])
    games += [{"code": phone.lobby.code}, {"code": gather(host, aloud=True).code}]
    User.objects.filter(pk=host.pk).update(email="анна@почта")
    host.refresh_from_db()
    links = (confirmation_link(host), unsubscribe_link(host))
    games += [{"token": link.split("/")[-2]} for link in links]
    others = [*games, *({"slug": slug} for slug in rulesets), {"name": PLAYER}, unknown]
    return [values, *(values | other for other in others)]


def requests_to(route, world):
    """A KeyError here is a new parameter, which needs a value in `world`."""
    for path in dict.fromkeys(address(route, values) for values in world):
        yield from (("get", f"{path}?{query}", None) for query in ["", *QUERIES.get(route, [])])
        yield from (("post", path, form) for form in FORMS)


@transaction.atomic
def ask(session, method, path, form, headers):
    """The page that it leads to. Whatever the request does is undone."""
    client = Client(headers=headers)
    client.cookies["dice_session"] = session
    response = getattr(client, method)(path, form, follow=True)
    transaction.set_rollback(True)
    return response


def is_same_at_every_stage(response):
    """The route does not take this method, or asks for a login before it looks at anything."""
    to_login = any(url.startswith("/accounts/login/?next=") for url, _ in response.redirect_chain)
    return response.status_code == 405 or to_login


def lines_of(response):
    if response.streaming or response.get("Content-Type") in NO_PROSE:
        return []
    return Reader(response.text).lines


@pytest.mark.parametrize("name", [None, GUEST, HOST], ids=["visitor", "guest", "account"])
def test_every_page_is_translated(in_pseudo, world, client_of, name):
    user = next((user for user in User.objects.all() if user.name == name), None)
    session = client_of(user).session.session_key if user else ""
    found = {}
    for route in (route for route in site_routes() if not route.startswith("api:")):
        statuses, turned_away = set(), set()
        for method, path, form in requests_to(route, world):
            if method in turned_away:
                continue
            response = ask(session, method, path, form, in_pseudo)
            if is_same_at_every_stage(response):
                turned_away.add(method)
            statuses.add(response.status_code)
            for line in faults(lines_of(response)):
                found.setdefault(line, f"{method} {path}")
        if name == HOST:
            assert statuses - {404, 405}, f"Nothing in `world` leads to the route {route}."
    assert not found, "\n".join(f"{where}: {line}" for line, where in found.items())


def test_an_ended_game_aloud_on_one_phone_is_translated(in_pseudo, pass_phone, client_of, person):
    rules = {"ruleset": "pirate", "wild_ones": "until_bid", "aloud": True}
    game = pass_phone(PLAYER, GUEST, owner=HOST, **rules).move("roll")
    game.enter(0, 2, 5, 1, ones_bid=True).confirm().move("roll").move("leave")
    pages = ["review/", *(f"?move={move}" for move in range(len(game.log)))]
    owner = client_of(person(HOST))
    for path in ("/history/", *(f"/games/{game.id}/{page}" for page in pages)):
        response = owner.get(path, headers=in_pseudo)
        assert (response.status_code, faults(lines_of(response))) == (200, []), path


@pytest.mark.parametrize("error", ["400", "403", "403_csrf", "404", "500"])
def test_the_error_pages_are_translated(in_pseudo, error):
    with translation.override(LANGUAGE):
        page = render_to_string(f"{error}.html")
    assert f'<html lang="{LANGUAGE}">' in page
    assert faults(Reader(page).lines) == []


def test_the_reset_mail_and_its_page_are_translated(in_pseudo, settings, person, mailoutbox):
    settings.SENDS_MAIL, settings.ALLOWED_HOSTS = True, ["testserver"]
    person(HOST, email="anna@example.com")
    client = Client(headers=in_pseudo)
    pages = [client.get("/accounts/reset/"), client.post("/accounts/reset/", {"email": HOST})]
    (mail,) = mailoutbox
    pages.append(client.get(re.search(r"http\S+", mail.body)[0], follow=True))
    assert pages[-1].context["validlink"]
    lines = [mail.subject, *mail.body.splitlines()]
    lines += [line for page in pages for line in lines_of(page)]
    assert faults(lines) == []


def test_the_api_answers_in_english_unless_asked(in_pseudo, rulesets, person):
    token = {"Authorization": f"Bearer {accounts.create_token(person(HOST), '')}"}
    translated, english = (
        Client(headers=headers).get("/api/v1/lobbies/000000").json()["message"]
        for headers in (token | in_pseudo, token)
    )
    assert translated == pseudo(english)


@pytest.mark.parametrize(
    "html",
    [
        "<p>Ready</p>",
        "<title>Ready</title>",
        "<template><p>Ready</p></template>",
        '<meta name="description" content="Ready">',
        '<input type="submit" value="Ready">',
        *(f'<img {attribute}="Ready">' for attribute in Reader.SPOKEN),
        f"<p>{pseudo('In %(time)s.') % {'time': 'a minute'}}</p>",
        f"<p>{pseudo('Starts with')} {pseudo('bots.')}</p>",
        f"<p><bdi>{HOST}</bdi> {pseudo('wins.')}</p>",
        f"<p>{pseudo('Page')} 2</p>",
    ],
)
def test_english_and_glued_sentences_are_found(html):
    assert len(faults(Reader(html).lines)) == 1


def test_whole_sentences_side_by_side_and_peoples_names_pass():
    html = f"<p>{pseudo('<b>%s</b> wins.') % HOST} {pseudo('Again?')} <kbd>R</kbd></p>"
    assert faults(Reader(html).lines) == []


@pytest.fixture(scope="module")
def shared_pseudo_site():
    variables = {"DJANGO_SETTINGS_MODULE": "tests.harness.pseudo_settings"}
    with Site(PSEUDO_LOCALE=compiled_locale(), **UNHURRIED, **variables) as site:
        yield site


@pytest.fixture
def site(shared_pseudo_site):
    with watching(shared_pseudo_site):
        yield shared_pseudo_site


def watch(page):
    """A set that grows to hold every line that the page ever shows or speaks."""
    lines = set()
    page.expose_function("shown", lambda html: lines.update(Reader(html).lines))
    page.add_init_script(WATCH)
    return lines


def press(page, english):
    page.get_by_role("button", name=pseudo(english)).first.click()


def ask_screen_reader(table):
    for question in table.page.locator("[data-ask]").all():
        question.dispatch_event("click")


def test_a_game_is_played_in_two_languages_at_one_table(site, desktop, phone, console_errors):
    path = open_lobby(site, [HOST, PLAYER], "snyd", dice=2)
    pages = desktop(HOST, locale=LANGUAGE), desktop(PLAYER), phone(locale=LANGUAGE)
    annas, yakovs, onlookers = map(watch, pages)
    anna, yakov, onlooker = (Table(page, path) for page in pages)

    yakov.say(WRITTEN)
    expect(anna.page.locator("#chat_lines")).to_contain_text(WRITTEN)
    press(anna.page, "Start the game")
    anna.wait_for("rolling")
    ask_screen_reader(anna)
    anna.roll()
    anna.wait_for("bidding")
    anna.page.locator("#typed_text").fill("99 6")
    anna.page.keyboard.press("Enter")
    expect(anna.notice).not_to_be_empty()
    anna.bid(2, 3)
    yakov.bid()
    expect(anna.liar_button).to_be_enabled()
    ask_screen_reader(anna)
    for button in ("#open_menu", "#menu_pause", "#resume"):
        anna.page.locator(button).click()
    anna.call_liar()
    play_out(anna, yakov)
    onlooker.wait_for("over")

    assert console_errors == []
    anna.page.context.set_offline(True)
    expect(anna.page.locator("#connection")).not_to_be_empty()
    anna.page.close()
    console_errors.clear()  # Each attempt to reconnect logged one.

    assert any(pseudo("No bid yet.") in line for line in annas)  # A script wrote it.
    assert faults(annas | onlookers) == []
    assert "Your turn." in yakovs
    assert [line for line in yakovs if "⟦" in line] == []


def test_a_round_is_bid_aloud_on_one_phone(site, phone):
    rules = {"aloud": True, "wild_ones": "until_bid"}
    path = open_one_phone(site, HOST, [HOST, PLAYER], "spot-on", **rules)
    page = phone(HOST, locale=LANGUAGE)
    lines = watch(page)
    table = SharedPhone(page, path)
    table.roll()
    table.go_round()
    page.locator("#enter_call").click()
    for field in ("quantity", "face", "bidder", "ones_bid"):
        page.locator(f"#call_form [name={field}]").last.check()
    page.locator("#show_call").click()
    table.confirm()
    assert faults(lines) == []


def test_a_practice_game_is_coached_replayed_and_reviewed(site, desktop):
    page = desktop(GUEST, locale=LANGUAGE)
    lines = watch(page)
    page.goto("/")
    page.locator("button[form=practice]").click()
    table = Table(page)
    table.wait_until_live()
    game = table.state.get_attribute("data-game")
    expect(page.locator("#coach_odds")).not_to_be_empty()
    table.bid()
    expect(page.locator("#call_liar, #ready")).to_be_enabled()
    for button in ("#open_menu", "#menu_resign", "#resign [value=leave]"):
        page.locator(button).click()
    expect(page.locator("#menu_resign")).to_have_count(0)
    play_out(table)

    page.goto(f"/games/{game}/")
    press(page, "Next move")
    expect(table.standing_bid).to_be_visible()
    page.keyboard.press("End")
    expect(table.result).not_to_be_empty()
    page.goto(f"/games/{game}/review/")
    assert faults(lines) == []
