"""Games in one room, on the smallest phone that is supported."""

from playwright.sync_api import expect

from tests.browser.room import AloudTable, SharedPhone, open_one_phone
from tests.browser.table import cast, start_game

SMALLEST = {"width": 320, "height": 568}
CREW = ["Anne", "Bartholomew", "Mary", "Jack", "Grace", "Edward", "Ching", "Sam"]
STRAYS = """parts => parts.filter(part => {
    const [box, seat] = [part, part.closest(".seat")].map(one => one.getBoundingClientRect());
    return box.top < seat.top - 1 || box.bottom > seat.bottom + 1;
}).map(part => part.outerHTML)"""
LINES = """element => {
    const range = new Range();
    range.selectNodeContents(element);
    return range.getClientRects().length;
}"""
UNDER_THE_BUTTON = """questions => questions.filter(question =>
    question.getBoundingClientRect().bottom > show_call.getBoundingClientRect().top
).map(question => question.textContent)"""


def reveal_on_one_phone(site, page, owner, players, ruleset, call):
    path = open_one_phone(site, owner, CREW[:players], ruleset)
    site.shell(f"""
        from games.actions import access, play
        game = Lobby.objects.get(code={path.split("/")[2]!r}).game_id
        bid = {{"type": "bid", "quantity": 9, "face": 2}}
        for move in ({{"type": "roll"}}, bid, {{"type": {call!r}}}):
            table = access.access_table(game)
            play.make_move(game, table.controllers[0].user_id, move, table.version)
    """)
    return SharedPhone(page, path)


def test_on_one_phone_names_and_dice_keep_to_their_own_row(site, phone):
    (owner,) = cast("Owner")
    page = phone(owner)
    page.set_viewport_size(SMALLEST)
    for players in (3, 4, 6, 8):
        reveal_on_one_phone(site, page, owner, players, "chui-niu", "liar")
        expect(page.locator("[data-hint=reveal]")).to_be_visible()
        parts = page.locator(".seat.lifted :is(.plate, .marks, .dice)")
        expect(parts).to_have_count(3 * players)
        assert parts.evaluate_all(STRAYS) == []


def test_on_one_phone_the_longest_stamp_takes_two_lines_at_most(site, phone):
    (owner,) = cast("Owner")
    page = phone(owner)
    reveal_on_one_phone(site, page, owner, 3, "dudo", "exact")
    stamp = page.locator(".called .stamp")
    expect(stamp).to_have_text("It was not spot on")
    for size in ({"width": 390, "height": 844}, SMALLEST):
        page.set_viewport_size(size)
        assert stamp.evaluate(LINES) <= 2


def test_aloud_no_question_is_hidden_behind_the_button(site, phone):
    names = cast(*CREW[:4])
    page = phone(names[0])
    page.set_viewport_size(SMALLEST)
    table = AloudTable(page, start_game(site, names, "chui-niu", aloud=True))
    table.roll()
    page.locator("#enter_call").click()
    questions = page.locator("#call_form fieldset")
    expect(questions.last).to_be_visible()
    assert questions.evaluate_all(UNDER_THE_BUTTON) == []
