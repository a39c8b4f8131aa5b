"""A day's puzzles as an earlier appraisal made and stored them. Leave the file as it is."""

import json
from pathlib import Path

from games.review.puzzles import Puzzle

STORED = json.loads(Path(__file__).with_name("day.json").read_text())


def a_day():
    return [Puzzle.from_dict(packed) for packed in STORED]
