"""Plays as people in one room do: on one phone, or aloud."""

import json
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.table import SEED, Table

FACES = "dice => dice.map(die => parseInt(die.ariaLabel))"


def open_one_phone(site, owner, names, ruleset="snyd", *, bots=(), **house_rules):
    """Starts a game on the phone of the user `owner`, and gives the lobby's path."""
    return site.shell(f"""
        from games.one_phone.actions import Player, open_table
        owner = User.objects.named({owner!r}).first() or User.objects.create_user({owner!r})
        players = [*map(Player, {names!r}), *(Player(bot=level) for level in {bots!r})]
        lobby = open_table(owner, players, Ruleset.objects.get(slug={ruleset!r}), {house_rules!r})
        Game.objects.filter(pk=lobby.game_id).update(seed={SEED!r})
        print(f"/lobbies/{{lobby.code}}/")
    """)


def stored_hands(site, path):
    code = path.split("/")[2]
    hands = site.shell(f"print(Lobby.objects.get(code={code!r}).game.state['hands'])")
    return [sorted(hand) for hand in json.loads(hands)]


class AloudTable(Table):
    @property
    def players_in(self):
        return self.page.locator("#call_form [name=bidder] ~ bdi").all_text_contents()

    def fill_in_call(self, quantity, face, bidder, caller=None, *answers):
        form = self.page.locator("#call_form")
        form.locator(f'[name=quantity][value="{quantity}"]').check()
        form.locator(f'[name=face][value="{face}"]').check()
        form.get_by_role("group", name="Who made it?").get_by_label(bidder).check()
        if caller:
            form.get_by_role("group", name="Who called?").get_by_label(caller).check()
        for answer in answers:
            form.get_by_label(answer, exact=True).check()

    def enter_call(self, *call):
        """Or corrects the one that is shown."""
        self.page.locator("#enter_call, #correct_call").click()
        self.fill_in_call(*call)
        form = self.page.locator("#call_form").element_handle()
        self.page.locator("#show_call").click()
        self.page.wait_for_function("form => !form.isConnected", arg=form)

    def confirm(self):
        self._press(self.page.locator("#confirm_call"))


class SharedPhone(AloudTable):
    def __init__(self, page, path=None):
        super().__init__(page, path)
        self.passing = page.locator("#table_pass strong")
        self.hold = page.locator("#hold")
        self.glimpse = page.locator(".glimpse:not(:empty)")

    @property
    def holds_a_hand(self):
        """Whether one is anywhere in the page, seen or not."""
        return self.page.locator(".glimpse *, .whisper *, #table_hand .die").count() > 0 or (
            "Your dice: " in self.page.locator("body").text_content()
        )

    @contextmanager
    def holding(self, button=None):
        button = button or self.hold
        expect(button).to_be_enabled()
        button.hover()
        self.page.mouse.down()
        yield
        self.page.mouse.up()

    def peek(self, button=None):
        with self.holding(button):
            expect(self.glimpse.locator(".die").first).to_be_visible()
            hand = self.glimpse.locator(".die").evaluate_all(FACES)
        assert not self.holds_a_hand
        return hand

    def interrupt_as(self, name):
        self.page.locator("#interrupt").click()
        self._press(self.page.locator("#callers").get_by_role("button", name=name))

    def go_round(self):
        """Everyone looks, and passes the phone on. Gives their hands, in that order."""
        hands = []
        expect(self.hold).to_be_visible()
        while self.hold.count():
            hands.append(self.peek())
            self._press(self.page.locator("#looked"))
        return hands
