"""Puts reasons, moves and results into the reader's language, as plain text.

The screen, the screen reader, the replay, the review and the API all get their words here:
`moves` for what a player did, `verdicts` for a call, `results` for a game, `reviews` for the odds.
"""

from games.rendering.narrator.reasons import translate

__all__ = ["translate"]
