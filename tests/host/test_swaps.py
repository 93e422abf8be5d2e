"""A swap saves, undoes and is told, whichever mode makes it."""

import csv

from game.console.transcript import transcribe
from game.engine import events
from game.engine.rules import TABLES
from game.modes.mode import Move
from game.session.updates import Beat
from game.text.history import tell
from game.workers import Progress
from support.hosting import deal


class SwapIn(Move, frozen=True):
    index: int | None
    card: str

    def make(self, game):
        return game.swap_up_card(self.card) if self.index is None else game.swap(self.index, self.card)


def test_swaps_are_saved_and_told(host):
    host.new_game(TABLES["endless"], "player", ["Ann"])
    deal(host, "10s 9h 6d Kc")
    host.session.make(SwapIn(None, "8c"))
    before = host.view
    host.load(host.save("swapped"))
    assert host.view == before
    host.session.make(SwapIn(1, "As"))

    beats = [beat for beat in host.heard(Beat) if isinstance(beat.event, events.Swapped)]
    [past] = host.records.history(host.profiles.current.id).result()
    rows = [row for row in tell(past) if "swap" in row.text]
    assert [row.cards for row in rows] == [("8c", "??"), ("10s", "As")]
    assert rows[1].text.startswith("Ann swaps") and rows[1].text.endswith("21")
    for row, beat in zip(rows, beats, strict=True):
        assert transcribe(beat, host)[0].startswith(row.text)
    assert not any("blackjack" in row.text for row in tell(past))

    path = host.records.export_history(host.profiles.current, Progress()).result()
    with path.open(encoding="utf-8-sig", newline="") as file:
        [row] = csv.DictReader(file)
    assert (row["Plays"], row["Result"]) == ("swap-up:9h>8c swap:6d>As", "win")


def test_a_swap_is_undone(host):
    host.new_game(TABLES["endless"], "player", ["Ann"])
    deal(host, "10s 9h 6d Kc")
    before = host.view
    host.session.make(SwapIn(1, "As"))
    host.master.undo()
    assert host.view == before
