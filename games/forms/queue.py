import random

from django import forms

from accounts.refusals import Refusal
from games.engine import MAX_PLAYERS, MIN_PLAYERS

MANNERS = ("Bold", "Brisk", "Canny", "Dapper", "Jolly", "Lucky", "Merry", "Rusty", "Salty", "Sly")
CREATURES = ("Crab", "Eel", "Gannet", "Gull", "Heron", "Marlin", "Otter", "Puffin", "Seal", "Squid")


class PlayForm(forms.Form):
    ruleset = forms.CharField(error_messages={"required": "Choose a game to play."})
    size = forms.IntegerField(
        required=False,
        error_messages={"invalid": f"A table has {MIN_PLAYERS} to {MAX_PLAYERS} seats."},
    )
    nickname = forms.CharField(required=False)

    def clean_nickname(self) -> str:
        """A visitor who types none still gets to play in one tap."""
        typed: str = self.cleaned_data["nickname"]
        return typed or f"{random.choice(MANNERS)} {random.choice(CREATURES)}"

    def check(self) -> None:
        for errors in self.errors.values():
            raise Refusal(str(errors[0]))
