"""The examples in the manual run as written.

In a fenced block, each line that calls the game is run as a program, and a block that starts with `new`,
`night` or `hustle` is run as console commands.
"""

import json
import re
import shlex
import shutil

import pytest

from game.engine.rules import TABLES
from support.talking import ROOT, run_program, talking

PAGES = {path.name: path.read_text(encoding="utf-8") for path in sorted(ROOT.glob("docs/*.md"))}
BLOCKS = [
    (page, block) for page, text in PAGES.items() for block in re.findall(r"(?ms)^```\w*\n(.*?)^```", text)
]
CALL = re.compile(
    r"(?m)^(?:\$ )?(?:echo (?P<piped>.*) \| )?(?:python3? main\.py|velvet-blackjack)(?P<rest>.*)"
)
CALLS = [
    pytest.param(call, id=f"{page}:{call['rest']}") for page, block in BLOCKS for call in CALL.finditer(block)
]
SCRIPTS = [pytest.param(block, id=page) for page, block in BLOCKS if re.match(r"(new|night|hustle)\b", block)]


@pytest.mark.parametrize("call", CALLS)
def test_a_command_line(call, tmp_path):
    shutil.copytree(ROOT / "docs", tmp_path / "docs", ignore=shutil.ignore_patterns("*.png", "*.gif"))
    with talking(tmp_path / "saves") as talk:
        talk.run("new")
    # The manual's simulations are long enough to measure something, and here need only run.
    arguments = shlex.split(re.sub(r"--(rounds|nights|hustle) \S+", r"--\1 2", call["rest"]), comments=True)
    typed = shlex.split(call["piped"])[0] if call["piped"] else "quit"
    status, _, errors = run_program("--saves", "saves", *arguments, input=f"{typed}\n".encode(), cwd=tmp_path)
    assert (status, errors) == (0, "")


@pytest.mark.parametrize("script", SCRIPTS)
def test_console_commands(script, tmp_path):
    with talking(tmp_path) as talk:
        assert [talk.console.run(line).error for line in script.splitlines()] == [None] * script.count("\n")


def test_the_state_that_the_manual_shows_is_what_its_commands_print(tmp_path):
    *_, script, shown = [block for page, block in BLOCKS if page == "console.md"]
    with talking(tmp_path) as talk:
        assert json.loads(talk.run("; ".join(script.splitlines()))[0]) == json.loads(shown)


def test_the_manual_lists_every_command(tmp_path):
    with talking(tmp_path) as talk:
        assert set(talk.console.complete("")) <= set(re.findall(r"`(\w+)", PAGES["console.md"]))


def test_the_manuals_tables_are_the_games():
    def rows(cells):
        return re.findall(r"(?m)^\| `(\w+)` \|" + r" ([^|\n]+) \|" * cells + "$", PAGES["rules.md"])

    basic, house = rows(5), rows(2)
    assert [key for key, *_ in basic + house] == list(TABLES["classic"].__struct_fields__)
    for place, rules in enumerate(list(TABLES.values())[:4]):
        stated = {key: cells[place] for key, _, *cells in basic if cells[place] != "unused"}
        assert rules.changed(stated | {key: values.split(",")[0] for key, values, _ in house}) == rules
    variants = {name: changes.strip("`").split() for name, changes in rows(1) if name in TABLES}
    assert list(variants) == list(TABLES)[4:]
    for name, changes in variants.items():
        assert TABLES["casino"].changed(dict(change.split("=") for change in changes)) == TABLES[name]


def test_the_demonstration_shows_what_it_promises(tmp_path):
    with talking(tmp_path) as talk:
        talk.run("; ".join((ROOT / "docs/demo.txt").read_text(encoding="utf-8").splitlines()))
    promised = ["Player has blackjack", "Player busts", "Player pushes", "Player draws a seven: 21"]
    promised.append("The shoe is reshuffled")
    assert [line for line in talk.narration if line in promised][:5] == promised
    assert talk.host.view.phase == "settled"
