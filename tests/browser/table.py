"""Plays at the table as a person does: by what is on the page."""

from itertools import count

from playwright.sync_api import expect

from tests.harness.processes import wait_until

SEED = "5eed" * 16
FEEL = """pushes => pushes.forEach(x => dispatchEvent(new DeviceMotionEvent("devicemotion", {
    acceleration: {x, y: 0, z: 0}, accelerationIncludingGravity: {x, y: 0, z: 9.8}, interval: 16,
})))"""
ANSWERED = "button => !button.isConnected || notice.textContent"

_casts = count(1)


def cast(*names):
    """Names that no other test on the shared site has used."""
    number = next(_casts)
    return [f"{name}{number}" for name in names]


def open_lobby(
    site, names, ruleset="pirate", *, bots=(), size=8, clock=600, private=True, **house_rules
):
    """Seats these people in order, the first as host, and gives the lobby's path.

    Those who never open the page still count as there, so that nobody is marked as away a few
    seconds into a test.
    """
    clock = None if house_rules.get("aloud") else clock
    return site.shell(f"""
        from datetime import timedelta
        from django.utils import timezone
        from games.actions import hosting, lobbies
        host, *others = [
            User.objects.named(name).first() or User.objects.create_user(name) for name in {names!r}
        ]
        lobby = lobbies.open_lobby(
            host, Ruleset.objects.get(slug={ruleset!r}), {size},
            private={private}, turn_seconds={clock}, house_rules={house_rules!r},
        )
        for other in others:
            lobby = lobbies.join_lobby(lobby, other)
        for level in {bots!r}:
            lobby = hosting.add_bot(lobby, host, level)
        Lobby.objects.filter(pk=lobby.pk).update(seed={SEED!r})
        lobby.members.update(seen_at=timezone.now() + timedelta(days=1))
        print(f"/lobbies/{{lobby.code}}/")
    """)


def start_game(site, *lobby, **terms):
    path = open_lobby(site, *lobby, **terms)
    site.shell(f"""
        from games.actions import starting
        lobby = Lobby.objects.get(code={path.split("/")[2]!r})
        starting.start_game(lobby, lobby.host)
    """)
    return path


class Table:
    def __init__(self, page, path=None):
        self.page = page
        self.state = page.locator("#table_state")
        self.standing_bid = page.locator("#table_centre .bid")
        self.verdict = page.locator("#table_verdict")
        self.own_verdict = page.locator("#table_own_verdict")
        self.result = page.locator("#table_result")
        self.notice = page.locator("#notice")
        self.bid_button = page.locator("#place_bid")
        self.liar_button = page.locator("#call_liar")
        self.interruption = page.locator("#table_interruption")
        self.box = page.get_by_label("Type a bid")
        if path:
            page.goto(path)
            self.wait_until_live()

    @property
    def phase(self):
        return self.state.get_attribute("data-phase")

    @property
    def hand(self):
        dice = self.page.locator("#table_hand .die")
        return dice.evaluate_all("dice => dice.map(die => parseInt(die.ariaLabel))")

    @property
    def heard(self):
        """The server's lines in the live region, in order."""
        return self.page.locator("#announcer [data-line]").all_text_contents()

    def seat(self, number):
        return self.page.locator(f"#table_seat_{number}")

    def face(self, face):
        return self.page.locator(f'#bid_form [name=face][value="{face}"]')

    def quantity(self, quantity):
        return self.page.locator(f'#bid_form [name=quantity][value="{quantity}"]')

    def wait_until_live(self):
        self.page.wait_for_selector("#pong[data-now]", state="attached")

    def wait_for(self, phase):
        expect(self.state).to_have_attribute("data-phase", phase)

    def bid(self, quantity=None, face=None):
        """With nothing chosen, it is the smallest raise."""
        if face:
            self.face(face).click()
        if quantity:
            self.quantity(quantity).click()
        self._press(self.bid_button)

    def call_liar(self):
        self._press(self.liar_button)

    def interrupt(self):
        """Makes the first call that is on offer out of turn."""
        self._press(self.interruption.get_by_role("button").first)

    def ready(self):
        self._press(self.page.locator("#ready"))

    def roll(self):
        self._press(self.page.locator("#roll"))

    def feel(self, pushes):
        """Motion events with these sideways accelerations, in m/s²."""
        self.page.evaluate(FEEL, list(pushes))

    def shake(self):
        expect(self.page.locator("#roll")).to_be_visible()
        expect(self.page.locator("[data-to-come~=cost]")).to_have_count(0)
        self.feel([22, -22] * 3)
        expect(self.page.locator("#roll")).to_be_hidden()

    def type(self, words):
        self.box.focus()
        self.box.fill(words)
        self.box.press("Enter")

    def say(self, words):
        message = self.page.get_by_label("Message")
        message.fill(words)
        message.press("Enter")

    def choose_from_menu(self, name):
        self.page.locator("#open_menu").click()
        self.page.locator("#table_options").get_by_role("button", name=name).click()

    def resign(self):
        self.choose_from_menu("Resign")
        self.page.get_by_role("button", name="Yes, resign").click()

    def see_result(self):
        """Skips the telling of the last call, if that is still going on."""
        self.page.locator("#see_result").evaluate("skip => skip.checkVisibility() && skip.click()")

    def play_a_move(self):
        """Calls if it can, and otherwise does whatever the table is asking. False if nothing."""
        asked = self.page.locator("#call_liar, #place_bid, #roll, #ready[ws-send], #skip")
        match asked.evaluate_all("buttons => buttons[0]?.id"):
            case None:
                return False
            case "roll":
                self.shake()
            case button:
                self._press(self.page.locator(f"#{button}"))
        return True

    def _press(self, button):
        pressed = button.element_handle()
        pressed.click()
        self.page.wait_for_function(ANSWERED, arg=pressed)


def play_out(*tables):
    """Everyone plays until the game is over, which a call each round makes quick."""

    def over():
        return all(table.phase == "over" for table in tables)

    def in_step():
        return len({table.state.get_attribute("data-version") for table in tables}) == 1

    def someone_moves():
        return over() or (in_step() and any(table.play_a_move() for table in tables))

    while not over():
        wait_until(someone_moves, "a move")
    for table in tables:
        table.see_result()
