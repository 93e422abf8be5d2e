"""Rounds with stacked cards, each showing one rule, played through the console."""

import json

import pytest

from support.talking import ROOT, talking

CASES = json.loads((ROOT / "tests/data/rule_cases.json").read_text(encoding="utf-8"))


def follow(state, path):
    """Along a dotted path. `ranks` is a hand without its suits, and `count` a length."""
    found = state
    for step in path.split("."):
        if step == "ranks":
            found = " ".join(card.rstrip("shdc") for card in found["cards"])
        elif step == "count":
            found = len(found)
        else:
            found = found[int(step) if step.isdigit() else step]
    return sorted(found) if path == "legal" else found


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_rule(case, tmp_path):
    with talking(tmp_path) as talk:
        replies = [talk.console.run(command) for command in case["play"].split("; ")]
        state = talk.state
    errors = [reply.error for reply in replies if reply.error]
    assert len(errors) == case.get("refused", 0), errors
    assert {path: follow(state, path) for path in case["expect"]} == case["expect"]
