"""Mutated saves. Each is either refused with nothing changed, or loads and can be played on."""

import json
from collections.abc import Generator, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from game.console.console import Console
from game.engine.enums import Phase, Result
from game.host import Host
from game.modes.hustle.hustle import Hustle
from game.modes.night.night import Night
from game.modes.night.state import Stage
from tools.fuzz import commands, hustle
from tools.fuzz.console import hurry, narrate_safely, show_stage_safely

_VALUES: list[Any] = [
    *(None, True, False, 0, 1, -1, 2, 5, 500, 0.5, 1e308, float("nan"), 2**63, -(2**63), 10**400),
    *("", " ", "As", "??", "oracle", "Ann", "\x00", "\ud800", "../x", "x" * 500, "0001-01-01T00:00:00+23:00"),
    *([], {}, [0], ["As", "As"], *Phase, *Result, *Stage, "rocket", "chapel"),
    *("7", "gilt", "strike", "jeweller", "shark", {"7": "glass"}, {"rocket": 3}, ["A", "K"], ["rocket"]),
    *("perks", "tex", "prudence", "reveal", 99, 100, ["shiner"], ["fat-envelope", "patter"]),
]
_MUTANTS_OF_EACH_SAVE = 25


def trials(folder: Path, random: Random) -> Generator[str, None, None]:
    file = folder / "mutant.json"
    with closing(Host(folder, background=False)) as host:
        host.updates.listeners.append(partial(narrate_safely, host))
        console = Console(host)
        commands.plan_for_several_hands(host)
        while True:
            console.run(hustle.new_hustle(random) if random.random() < 0.25 else commands.new_game(random))
            hurry(console, host, random)
            _wander(console, host, random, random.randrange(5 if host.playing(Night) else 12))
            if console.run("save mutant").error:
                continue
            sound = file.read_bytes()
            for _ in range(_MUTANTS_OF_EACH_SAVE):
                mutant, change = (_damage_bytes if random.random() < 0.15 else _edit_fields)(sound, random)
                file.write_bytes(mutant)
                yield change
                before = host.view
                if console.run("load mutant").error:
                    assert host.view == before, "a refused save disturbed the game in progress"
                    assert file.read_bytes() == mutant, "a refused save was altered"
                else:
                    _play_on(console, host, random)


def _wander(console: Console, host: Host, random: Random, steps: int) -> None:
    for _ in range(steps):
        aside = random.random() < 0.2
        console.run(commands.side_move(random) if aside else commands.next_move(host, random))


def _play_on(console: Console, host: Host, random: Random) -> None:
    for _ in range(4):
        show_stage_safely(host)
        move = commands.next_move(host, random)
        assert console.run(move).error is None or move.startswith(("new", "rehearse")), (
            f"the game is stuck at {move}"
        )
    if host.playing(Night):
        console.run(commands.night_move(random))
    if host.playing(Hustle):
        console.run(hustle.any_move(random))
    host.store.list_saves().result()
    host.require_session().summary()
    _wander(console, host, random, 1)


def _damage_bytes(sound: bytes, random: Random) -> tuple[bytes, str]:
    start = random.randrange(len(sound))
    end = start + random.choice((0, 1, 1, 20, len(sound)))
    patch = random.choice((b"", random.randbytes(1), b"0", b"\x00" * 8, b"[" * 5000, b"\xff\xfe"))
    return sound[:start] + patch + sound[end:], f"bytes {start} to {end} became {patch[:10]!r}"


def _edit_fields(sound: bytes, random: Random) -> tuple[bytes, str]:
    tree = json.loads(sound)
    changes = []
    for _ in range(random.choice((1, 1, 1, 2, 3))):
        if places := list(_places(tree, "", random)):
            branch, key, path = random.choice(places)
            changes.append(f"{path} {_edit(branch, key, random)}")
    return json.dumps(tree).encode(), "; ".join(changes)


def _places(branch: Any, path: str, random: Random) -> Iterator[tuple[Any, Any, str]]:
    """Every field, but only a few items of a long list, or the shoe's cards would take most of the edits."""
    keys: list[Any] = []
    if isinstance(branch, dict):
        keys = list(branch)
    elif isinstance(branch, list):
        keys = random.sample(range(len(branch)), min(len(branch), 3))
    for key in keys:
        yield branch, key, f"{path}.{key}"
        yield from _places(branch[key], f"{path}.{key}", random)


def _edit(branch: Any, key: Any, random: Random) -> str:
    old, roll = branch[key], random.random()
    if roll < 0.1:
        del branch[key]
        return "removed"
    # Edits that keep the type get past the decoder, to the checks of meaning.
    if roll < 0.7 and isinstance(old, bool):
        new: Any = not old
    elif roll < 0.7 and type(old) is int:
        new = random.choice((old + 1, old - 1, old + 500, old * 2, -old, 0, 10**15, 2**63 - 1, 2**64))
    elif roll < 0.7 and isinstance(old, list):
        new = random.choice((old[::-1], old[1:], old + old[:1], old * 2))
    else:
        new = random.choice(_VALUES)
    branch[key] = json.loads(json.dumps(new))
    return f"= {ascii(new)[:60]}"
