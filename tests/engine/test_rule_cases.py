import json
from pathlib import Path

import pytest

from games.records.files import Found
from games.records.verdicts import judge

FILES = [Path(__file__).with_name(f"{kind}rule-cases.jsonl") for kind in ("", "aloud-", "world-")]
CASES = [line for file in FILES for line in file.read_text().splitlines()]


@pytest.mark.parametrize(
    "case", [json.loads(line) for line in CASES], ids=lambda case: case["name"]
)
def test_a_worked_case_gets_its_verdict(case):
    facts = judge(Found(1, case)).facts
    assert bool(facts.pop("reason", "")) != facts["legal"]
    assert facts == case["expect"]
