"""A short, seeded run of each fuzzer."""

import tempfile

import pytest

from game.console.console import Console
from tools.fuzz.runner import fuzz


@pytest.mark.parametrize(("kind", "count"), [("saves", 150), ("console", 500), ("monkey", 400)])
def test_no_fault_is_found(kind, count, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    for fault in fuzz(kind, count):
        raise AssertionError(f"after {fault.inputs}") from fault.error


def test_a_fault_is_reported_with_its_input(monkeypatch):
    monkeypatch.setattr(Console, "run", lambda console, line, **how: 1 / 0)
    faults = list(fuzz("console", 2, seed=5))
    assert [(fault.seed, fault.trial, len(fault.inputs)) for fault in faults] == [(5, 1, 1), (6, 1, 1)]
    assert faults[0].place.startswith("ZeroDivisionError at test_fuzz.py")
