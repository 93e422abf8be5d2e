"""Random console lines: sensible ones, mangled ones and plain noise."""

import json
from collections.abc import Generator
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random

from game.console.console import Console
from game.console.reply import Json, printable
from game.console.runs import run_text
from game.console.transcript import transcribe
from game.engine.rules import Rules
from game.host import Host
from game.modes.hustle.hustle import Hustle
from game.modes.night.night import Night
from game.modes.rehearsal.rehearsal import Rehearsal
from game.modes.runs.run import Run
from game.session.updates import Update
from tools.fuzz import commands, hustle

_VERBS = (
    "count rehearse leave report "
    "new bet deal stack next blackjack peek chips burn save load help leaderboard scene screenshot "
    "hustle reveal "
    "night take sell buy door hit double no stik answer swap polish work charm sleeve encore deck"
)
_WORDS = [
    *(
        "",
        "0",
        "-1",
        "1e9",
        "nan",
        "9" * 30,
        "9" * 5000,
        "٣",
        "²",
        "$",
        "1,000",
        "7.50",
        "1000000",
        "A",
        "Q♠",
    ),
    *("all", "half", "in", "1k", "me", "down", "6", "decks", "no", "das", "s17=no", "75%", "/", "3/0"),
    *("daily", "shark", "life", "R-7KQ4-M2XD", "H-7KQ4-M2XD", "T-0000-0000", "S-7KQ4-M2XD-99"),
    *("as=", "as=x", "as", "rung", "rung=3", "rung=99", "gilt", "strike", "6d", "红桃A", "horseshoe"),
    *("dealer", "player", "Ann", "json", "bot:", "bot:nobody", "BOT:Oracle", "Player", "Otto", "=1+1"),
    *("..", "../out", "/", "~", "a/b", "C:\\x", "con", "nul.json", "x" * 300, ".", "settings", "records"),
    *('"', "'", '""', "“a b”", "=", ",", "#", "{", "[", "%s", "{0}", "'; drop table rounds; --"),
    *("\x00", "\x1b[2J", "\ud800", "\u202e", "\u200b", "\u2028", "\ufeff", "e\u0301", "İ", "ß", "ﷺ", "🂡"),
]
_KEYS = ("seats", "seats", "seats", "seed", *Rules.__struct_fields__)


def trials(folder: Path, random: Random) -> Generator[str, None, None]:
    with closing(Host(folder / "saves", background=False)) as host:
        host.updates.listeners.append(partial(narrate_safely, host))
        console = Console(host)
        commands.plan_for_several_hands(host)
        while True:
            line = _line(host, random)
            yield ascii(line)
            _try(console, host, line)
            if host.playing(Run) and random.random() < 0.03:
                hurry(console, host, random)
            assert [path.name for path in folder.iterdir()] in ([], ["saves"]), "a file left the saves folder"


def narrate_safely(host: Host, update: Update) -> None:
    assert all(printable(line) == line for line in transcribe(update, host))


def hurry(console: Console, host: Host, random: Random) -> None:
    for line in (hustle if host.playing(Hustle) else commands).hurried_moves(host, random):
        console.run(line)


def show_stage_safely(host: Host) -> None:
    if (text := run_text(host)) and host.view:
        run = host.playing(Run)
        json.loads(Json.of(text.state(run, host.view)))
        assert all(printable(line) == line for line in text.stage_lines(run, host.view, host))


def _standing(host: Host) -> tuple[object, ...]:
    return host.view, host.playing(Run), host.session and host.session.unranked, host.profiles.all()


def _try(console: Console, host: Host, line: str) -> None:
    before = _standing(host)
    console.complete(line)
    reply = console.run(line, by_hand=len(line) % 2 == 0)
    if reply.error is not None:
        assert _standing(host) == before, "a refused command changed something"
        assert 0 < len(reply.error) < 400, "the reason is not one readable line"
        assert line != "load autosave" or host.view is None, "the game refused its own save"
    for text in reply.lines:
        if isinstance(text, Json):
            json.loads(text)
    show_stage_safely(host)
    view = host.view
    assert view is None or view.human_to_act or not view.in_round, "the round is stuck"


def _line(host: Host, random: Random) -> str:
    if random.random() < 0.08:
        line = commands.drill_move(host, random)
        return _mangle(line, random) if random.random() < 0.2 else line
    if random.random() < 0.02:
        return hustle.new_hustle(random)
    if host.playing(Hustle) and random.random() < 0.8:
        line = commands.next_move(host, random) if random.random() < 0.6 else hustle.any_move(random)
        return _mangle(line, random) if random.random() < 0.1 else line
    if host.playing(Night) and random.random() < 0.7:
        line = commands.next_move(host, random) if random.random() < 0.6 else commands.night_move(random)
        return _mangle(line, random) if random.random() < 0.1 else line
    if host.playing(Rehearsal) and random.random() < 0.8:
        line = commands.next_move(host, random) if random.random() < 0.7 else commands.rehearsal_move(random)
        return _mangle(line, random) if random.random() < 0.1 else line
    roll = random.random()
    if roll < 0.3:
        return commands.next_move(host, random)
    if roll < 0.45:
        return commands.side_move(random)
    if roll < 0.65:
        return _mangle(commands.side_move(random), random)
    if roll < 0.75:
        values = ",".join(random.choices(_WORDS, k=random.randint(1, 2)))
        return f"new {random.choice(_KEYS)}={values}"
    if roll < 0.95:
        return " ".join([random.choice(_VERBS.split()), *random.choices(_WORDS, k=random.randint(0, 3))])
    return "".join(chr(random.randrange(random.choice((0x80, 0x11000)))) for _ in range(random.randrange(40)))


def _mangle(line: str, random: Random) -> str:
    start = random.randrange(len(line) + 1)
    end = start + random.choice((0, 0, 1, 4))
    mangled = line[:start] + random.choice((" ", "\t", random.choice(_WORDS))) + line[end:]
    return mangled.upper() if random.random() < 0.2 else mangled
