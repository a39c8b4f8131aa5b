import json
from pathlib import Path

import pytest

from games.records.files import Found
from games.records.verdicts import judge

FILES = sorted(Path(__file__).parent.glob("*rule-cases.jsonl"))
CASES = [line for file in FILES for line in file.read_text().splitlines()]


@pytest.mark.parametrize(
    "case", [json.loads(line) for line in CASES], ids=lambda case: case["name"]
)
def test_a_worked_case_gets_its_verdict(case):
    facts = judge(Found(1, case)).facts
    assert bool(facts.pop("reason", "")) != facts["legal"]
    assert facts == case["expect"]
