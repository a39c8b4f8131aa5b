"""CSS that the tests' browsers accept, but that the oldest in docs/browsers.md would drop."""

import re

from accounts.portraits import CREW
from games.bots import LEVELS
from games.selectors.portraits import SPARE_ROBOTS, bot_portrait
from tests.harness.processes import ROOT

SHEETS = [sheet for folder in ("static", "games") for sheet in (ROOT / folder).rglob("*.css")]


def sheets():
    assert SHEETS
    return [(sheet.name, re.sub(r"(?s)/\*.*?\*/", "", sheet.read_text())) for sheet in SHEETS]


def test_content_with_alt_text_has_a_fallback():
    for name, css in sheets():
        css = re.sub(r'(?s)@supports \(content: "" / ""\) \{.*?\n\}', "", css)
        for found in re.finditer(r'(content: [^;]+) / "[^"]*";', css):
            assert css[: found.start()].rstrip().endswith(f"{found[1]};"), (name, found[0])
            assert "var(" not in found[1], f"{name}: with var(), the fallback needs @supports"


def test_no_rule_is_nested():
    for name, css in sheets():
        in_a_rule = []
        for prelude, brace in re.findall(r"([^{}]*)([{}])", css):
            if brace == "}":
                in_a_rule.pop()
            else:
                assert not any(in_a_rule), (name, prelude)
                in_a_rule.append(not prelude.strip().startswith("@"))


def test_every_portrait_has_a_drawing_and_a_colour_of_its_own():
    css = dict(sheets())["portraits.css"]
    rules = re.findall(r'"(\w+)"\] \{ --tint: (#\w+); --character: url\("../(.+?)"', css)
    names, colours, files = zip(*rules, strict=True)
    assert sorted(names) == sorted([*CREW, *map(bot_portrait, LEVELS), *SPARE_ROBOTS])
    drawings = {(ROOT / "static" / file).read_text() for file in files}
    assert len(set(colours)) == len(drawings) == len(names)
