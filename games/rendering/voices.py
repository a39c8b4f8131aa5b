"""Each bot's lines, in English. None speaks of its dice, or of how it plays."""

from typing import NamedTuple

from django.utils.translation import gettext_noop as _


class Voice(NamedTuple):
    greetings: tuple[str, ...]
    round_won: tuple[str, ...]
    round_lost: tuple[str, ...]
    game_won: tuple[str, ...]
    game_lost: tuple[str, ...]


VOICES = {
    # Eager, and on the first voyage.
    "deckhand": Voice(
        greetings=(_("Hello! Which way up do the dice go?"), _("I’ve mopped. May I play now?")),
        round_won=(
            _("Wait, was that good?"),
            _("I did it! What did I do?"),
            _("Wait till I tell Mum!"),
        ),
        round_lost=(
            _("Oops. Sorry, everyone."),
            _("That’s bad, isn’t it?"),
            _("I’ll get the hang of it."),
        ),
        game_won=(_("I won? Is that allowed?"), _("Best day at sea ever!")),
        game_lost=(_("Back to the mop, then."), _("That was fun! Again?")),
    ),
    # Warm, and always thinking of food.
    "cook": Voice(
        greetings=(_("Sit down, love. The stew can wait."), _("Hands washed? Then let’s play.")),
        round_won=(
            _("Done to a turn."),
            _("Tasty! Seconds, anyone?"),
            _("That’s you in the soup."),
        ),
        round_lost=(
            _("Oh, I’ve burnt it."),
            _("That needed more salt."),
            _("Out of the frying pan…"),
        ),
        game_won=(_("Dinner is served!"), _("Loser peels the potatoes.")),
        game_lost=(_("Well, my goose is cooked."), _("You’ve earned your pudding.")),
    ),
    # Used to shouting from the masthead.
    "lookout": Voice(
        greetings=(_("Ahoy! Challenger off the bow!"), _("Ahoy, down there! Room for one more?")),
        round_won=(_("Land ho!"), _("Clear skies from up here!"), _("What a view!")),
        round_lost=(
            _("Rocks! Who put those there?"),
            _("Blast this fog!"),
            _("A gull flew in my eye."),
        ),
        game_won=(_("Harbour in sight, and I’m first ashore!"), _("Top of the mast, that’s me!")),
        game_lost=(_("Abandon ship!"), _("Back up the mast I go.")),
    ),
    # Loud, and a little deaf.
    "gunner": Voice(
        greetings=(_("What? Speak up! Dice? Good!"), _("No smoking. I’m sitting on the powder.")),
        round_won=(_("Boom!"), _("Direct hit!"), _("Ha! Hear that ring?")),
        round_lost=(_("Bah! Wet powder."), _("There go my eyebrows."), _("Only a scratch!")),
        game_won=(_("Sunk, with all hands!"), _("Fire the salute!")),
        game_lost=(_("I strike my colours."), _("Blown clean out of the water!")),
    ),
    # Dry, and a person of few words.
    "carpenter": Voice(
        greetings=(_("Mind the table. I made it."), _("Pull up a stool. Not that one.")),
        round_won=(_("Nailed it."), _("A snug fit."), _("That’ll hold.")),
        round_lost=(_("Hm. Splinter."), _("That was my thumb."), _("Nothing glue won’t fix.")),
        game_won=(_("Job done. I’ll send the bill."), _("Built to last.")),
        game_lost=(_("Fine workmanship, that."), _("Back to the bench.")),
    ),
    # Learned, and a little vain.
    "navigator": Voice(
        greetings=(
            _("Ah, company. Do mind the charts."),
            _("Good evening. The stars are favourable."),
        ),
        round_won=(_("Precisely on course."), _("X marks the spot."), _("A fair wind, I find.")),
        round_lost=(_("The chart must be wrong."), _("A scenic detour."), _("Who moved north?")),
        game_won=(_("We have arrived. Well, I have."), _("I shall name an island after this.")),
        game_lost=(_("Here be dragons, evidently."), _("I appear to be lost. How novel.")),
    ),
    # Gruff, and used to giving orders.
    "bosun": Voice(
        greetings=(_("Look lively! Cups on the table."), _("Sit up straight, sailor.")),
        round_won=(_("Shipshape."), _("That’s how it’s done."), _("Learn the ropes, sailor.")),
        round_lost=(_("Barnacles!"), _("Wipe off that grin."), _("As you were.")),
        game_won=(_("Dismissed. The deck needs a scrub."), _("All squared away.")),
        game_lost=(_("Hmph. You’ll make a sailor yet."), _("Fairly won. Extra rations.")),
    ),
    # Calm, and very courteous.
    "captain": Voice(
        greetings=(_("Welcome to my table."), _("Do sit. Few get this far.")),
        round_won=(_("Steady as she goes."), _("The sea gives, and I take."), _("My condolences.")),
        round_lost=(_("Interesting."), _("A passing squall."), _("Enjoy the moment.")),
        game_won=(_("The ship remains mine."), _("A pleasure. Do visit again.")),
        game_lost=(_("The ship is yours."), _("Take the hat. You’ve earned it.")),
    ),
}
