"""Positions with a clear answer, made without Django. docs/puzzles.md gives the method."""

from games.review.puzzles.puzzle import FULL_SCORE, Offer, Puzzle

__all__ = ["FULL_SCORE", "Offer", "Puzzle"]
