"""Every page, dialog and phase, through axe-core in both themes."""

from playwright.sync_api import expect

from tests.browser.audit import violations
from tests.browser.table import Table, cast, open_lobby, start_game

WIDE = "W" * 14
# axe-core gives no verdict on text over a gradient, which the page and its main panels have.
WEAK_INKS = """() => ["dark", "light"].flatMap(theme => {
    document.documentElement.dataset.theme = theme;
    const style = getComputedStyle(document.documentElement), {color} = axe.commons;
    const token = name => new color.Color().parseString(style.getPropertyValue(`--${name}`));
    const grounds = ["page", "surface", "raised", "sunken"].map(token);
    grounds.push(...grounds.slice(0, 2).map(ground => color.flattenColors(token("glow"), ground)));
    return ["ink", "muted", "accent", "good", "bad"]
        .filter(ink => grounds.some(ground => color.getContrast(ground, token(ink)) < 4.5))
        .map(ink => `${theme} ${ink}`);
})"""


def visit(page, *paths):
    found = []
    for path in paths:
        assert page.goto(path).ok, path
        found += violations(page)
    return found


def in_dialogs(page, *dialogs):
    found = []
    for dialog in dialogs:
        page.locator(f"[data-open={dialog}]").first.dispatch_event("click")
        expect(page.locator(f"#{dialog} > :nth-child(2)")).to_contain_text("e")
        found += violations(page)
        page.keyboard.press("Escape")
    return found


def test_the_audit_finds_a_fault_and_no_ink_is_too_faint(phone):
    page = phone()
    page.goto("/no-such-page/")
    assert violations(page) == []
    assert page.evaluate(WEAK_INKS) == []
    page.locator("main").evaluate("main => main.append(document.createElement('button'))")
    assert {rule for _, _, rule, _ in violations(page)} >= {"button-name"}


def test_a_visitors_pages(site, phone, desktop):
    start_game(site, cast(WIDE, "Jack"), private=False)
    open_lobby(site, cast(WIDE), private=False)
    page = phone()
    found = visit(desktop(), "/", "/rules/dudo/?dice=3")
    found += visit(page, "/", "/rules/", "/rules/snyd/", "/lobbies/new/?ruleset=snyd&dice=2")
    found += visit(page, "/queue/", *(f"/accounts/{to}/" for to in ("guest", "reset", "signup")))
    found += visit(page, "/about/", "/privacy/")
    page.goto("/join/?code=nonsense")
    found += violations(page)
    page.goto("/accounts/login/")
    page.get_by_label("Name").fill("Nobody")
    page.get_by_label("Password").fill("not the password")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    assert found + violations(page) == []


def test_a_members_pages(site, phone):
    name, rival = cast(WIDE, "Rival")
    page = phone(name)
    game = site.shell(f"""
        from games.actions import lobbies, play, starting
        from tests.views.replays import stored_games
        print(stored_games.play("classic", {name!r}, {rival!r}, dice=2))
        ruleset = Ruleset.objects.get(slug="spot-on")
        users = [User.objects.named(name).get() for name in {[name, rival]!r}]
        for loser in users:
            play.resign_if_playing(starting.start_match(ruleset, users).game_id, loser.pk)
        lobbies.open_lobby(users[1], ruleset, 4)
    """)
    found = visit(page, f"/players/{name}/", "/leaderboard/", "/history/")
    found += visit(page, f"/games/{game}/", f"/games/{game}/review/")
    found += visit(page, *(f"/accounts/{to}" for to in ("password/", "email/", "delete/", "")))
    with page.expect_navigation():
        page.get_by_role("button", name="Make token").click()
    found += violations(page)
    page.goto("/queue/?ruleset=spot-on")
    page.get_by_role("button", name="Play").click()
    expect(page.get_by_text(rival)).to_be_visible()
    page.route("**/queue/status/", lambda route: route.fulfill(status=204))  # Or bots would come.
    assert found + violations(page) == []


def test_the_waiting_room(site, phone, desktop):
    names = cast("Anne", WIDE)
    path = open_lobby(site, names, "snyd", bots=["bosun"], dice=2)
    host, guest = Table(phone(names[0]), path), Table(desktop(names[1]), path)
    guest.say("Ready when you are")
    expect(host.page.get_by_role("log", name="Chat lines")).to_contain_text("Ready")
    found = violations(host.page) + violations(guest.page)
    found += in_dialogs(host.page, "rules", "terms", "complaint")
    assert found + visit(phone(), path) + visit(desktop(), f"{path}tv/") == []


def test_the_table_in_every_phase(site, phone, desktop):
    names = cast("Anne", WIDE)
    path = start_game(site, names, "snyd", dice=2)
    anne, jack = Table(phone(names[0]), path), Table(desktop(names[1]), path)
    expect(anne.page.locator("#roll")).to_be_enabled()
    found = violations(anne.page)
    anne.roll()
    anne.bid(2, 3)
    expect(jack.liar_button).to_be_enabled()
    found += violations(anne.page) + violations(jack.page)
    found += visit(phone(), path) + visit(desktop(), f"{path}tv/")

    anne.choose_from_menu("Pause the game")
    expect(anne.page.locator("#resume")).to_be_visible()
    found += violations(anne.page)
    anne.page.locator("#resume").click()
    jack.call_liar()
    expect(anne.page.locator("#ready")).to_be_enabled()
    found += violations(anne.page)
    dialogs = "last_reveal", "table_options", "shortcuts", "chat_sheet", "invite", "players"
    found += in_dialogs(anne.page, *dialogs, "resign")

    jack.resign()
    expect(anne.page.get_by_role("button", name="Play again")).to_be_visible()
    assert found + violations(anne.page) + violations(jack.page) == []


def test_the_coach(phone):
    page = phone()
    page.goto("/")
    page.get_by_role("button", name="Practise with a coach").click()
    expect(Table(page).bid_button).to_be_enabled()
    found = violations(page) + in_dialogs(page, "coach")
    page.set_viewport_size({"width": 1280, "height": 800})
    assert found + violations(page) == []
