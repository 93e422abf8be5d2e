"""Under the pseudo-language, text mode and the subcommands print no English but what is typed or named."""

import io
import re
import sys
from contextlib import suppress
from random import Random

import pytest

from game import cli
from game.console import plan_words, prompt
from game.console.parsing import split_words
from game.console.plays import PLAYS
from game.console.text_mode import TextMode
from game.engine.enums import Action
from game.engine.rule_book import SHORTHANDS
from game.engine.rules import TABLES, Rules
from game.modes.drills.plan import Focus, Kind, Pace
from game.modes.drills.sittings import Skill
from game.modes.night.codes import Code
from game.modes.night.content import Tier, content
from game.strategy.roster import BotKind
from game.strategy.systems import SYSTEMS
from game.text.history import tell
from support.pseudo import english_words, pseudo_language
from tools.fuzz import hustle
from tools.fuzz.commands import winning_moves

# Sentences that the host and storage still give in English.
# Python's argparse words these itself.
FROM_ARGPARSE = [
    "usage:",
    "options:",
    "show this help message and exit",
    "argument --size:",
    "argument --saves:",
]

NAMES = ["Ann", "Bo", "Player", "Vivienne", "Otto", "Felix", "Marlowe", "Ambrose"]
# Only a refusal or the help may spell these out.
TYPED_WORDS = [
    *TABLES,
    *BotKind,
    *Action,
    *Rules.__struct_fields__,
    *SHORTHANDS,
    *Skill,
    *plan_words.KEYS,
    *(system.name for system in SYSTEMS),
    "error seed seats player dealer",
]
CARD_LETTERS = set("AJQK")
CODE = re.compile(r"[TRSH]-\w{4}-\w{4}(?:-\d\d)?")
QUOTED_INPUT = re.compile(r"'[^']*'")


def escaped(output, typed=()):
    """The lines with an English word that is not a name, a card, quoted input or something to type."""
    for sentence in FROM_ARGPARSE:
        output = re.sub(rf"\b{re.escape(sentence)}", "", output, flags=re.IGNORECASE)
    found = set()
    for line in CODE.sub("", output).splitlines():
        allowed = [*NAMES, *CARD_LETTERS, *typed, *(TYPED_WORDS if line.startswith("error: ") else ())]
        words = set(english_words(QUOTED_INPUT.sub("", line))) - set(english_words(" ".join(allowed)))
        if words and not line.startswith("{"):
            found.add(line)
    return sorted(found)


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs the program in the pseudo-language, and returns all that it printed."""
    monkeypatch.setattr(cli, "_stop_on_signals", lambda: None)
    monkeypatch.setattr(sys, "stdin", io.StringIO())

    def run(arguments, script=None):
        arguments = ["--saves", str(tmp_path / "saves"), *split_words(arguments)]
        if script is not None:
            (tmp_path / "script").write_text(script.replace("; ", "\n"), encoding="utf-8")
            arguments += ["--script", str(tmp_path / "script")]
        with pseudo_language(), suppress(SystemExit):
            assert cli.main(arguments) != cli.CRASHED
        printed = capsys.readouterr()
        assert printed.out + printed.err
        return printed.out + printed.err

    return run


@pytest.fixture
def commands(talk):
    return talk.console.complete("")


def test_the_check_finds_english():
    assert escaped("Ann ṽíñš $5\nAnn wins $5") == ["Ann wins $5"]


def test_help(run, commands):
    output = run("text", "; ".join(["help", *(f"help {command}" for command in commands)]))
    arguments = "AMOUNT NAME TABLE OPTION CARD N FILE COMMAND BOARD TIER CODE json daily life redraw"
    arguments += " STANDARD along off KIND PLAY NUMBER BET timed stop again ID CHARACTER as rung "
    arguments += "TAGS HAND all reset WHAT "
    arguments += f"{' '.join(plan_words.KEYS)} never figures suggest pin compare x "
    arguments += " ".join(content().characters)
    assert (
        escaped(output, [*commands, *TYPED_WORDS, *Tier, *PLAYS, *Kind, *Focus, *Pace, *Skill, arguments])
        == []
    )


@pytest.mark.parametrize("subcommand", ["", "text", "odds", "chart", "simulate"])
def test_command_line_help(run, subcommand):
    # The usage at the top, and the names of options and their values, are what is typed.
    output = run(f"{subcommand} --help").partition("\n\n")[2]
    output = re.sub(r"(?m)^  -.*?(?:  |$)", "", output)
    subcommands = "text odds edge chart indices systems simulate bankroll"
    assert escaped(output, [subcommands, *TABLES, *(system.name for system in SYSTEMS)]) == []


def test_every_command(run, commands):
    script = (
        "leaderboard; new casino seats=Ann,Bo; bet 10; bet 20 Bo; deal; cashout; leaderboard; "
        "rematch; new seats=Ann,Bo rounds=2; stack 10 10 10 6 10 9; bet 200 Ann; deal; stand; stand; rebuy; "
        "new casino seats=Ann; blackjack; next A; peek; chips 500; burn 1; burn 2; shuffle; undo; "
        "new casino seats=Ann; stack A A K 5; deal; peek; hint; insure; save Bo; load Bo; "
        "stack 8 A 8 5 3 10; deal; save Bo; load Bo; decline; split; double; hit; stand; state; "
        "stack 10 10 6 9; deal; surrender; screenshot Bo; scene Bo; fps; help; "
        "new endless seats=Ann; stack 10 10 9 9; deal; stand; new dealer; chips 5; "
        "new casino seats=Ann; count; count 1; count off; chart; mistakes; stats; grade; "
        "rehearse classic; count; report; bet 0; deal; count 99; count decks 9; count true 99; bet 500; "
        "stack 10 10 10 10 10 6 10 10; deal; hint; stand; leave; report; count along; count off; "
        "drill strategy seed=1; answer hit; answer stand; answer stand; answer Bo; drill stop; drill again; "
        "drill bet; answer 1; answer Bo; drill count harder; answer 99; drill true harder; drill next; "
        "progress; progress bet; progress Bo; "
        "drill count; answer 99; drill count deck; answer 99; drill true timed; answer 99; drill mistakes; "
        "system; system ko; system 1; count; system hi-lo; indices 2; index 16 v 10 1; indices; "
        "plan; plan leave=-2 indices=0 spread=0:0,2:2x50; plan pin; plan risk=200; plan leave=Bo; plan Bo; "
        "night; take 1; pass; sell 1; buy life; door; result; polish 1; work 1; encore; deck; "
        "charm 99; sleeve A; stack 9 9 9 9; deal; swap; swap 9; swap Bo; swap K; swap 1; "
        "hustle; deal; hint; reveal; quit"
    )
    assert {line.split()[0] for line in script.split("; ")} == set(commands)
    assert escaped(run("text", script.replace("help; ", "")), ["swap reveal"]) == []


@pytest.mark.parametrize(
    "game",
    [
        "casino decks=1 seats=Ann,bot:oracle,bot:counter",
        "casino dealer",
        "classic dealer charlie=yes",
        "endless seats=Ann,bot:oracle,bot:counter",
        "pot seats=Ann,bot:book",
    ],
)
def test_narration_the_coach_and_summaries(run, game):
    random = Random(1)
    script = [f"new {game} seed=1"]
    for _ in range(21):
        plays = ["decline", random.choice(["split", "double", "hit"]), "stand", "hit", "hit", "stand"]
        script += ["deal", *(f"hint; {play}" for play in plays)]
    assert escaped(run("text", "; ".join([*script, "cashout"]))) == []


def test_a_whole_night(talk, monkeypatch, capsys):
    def script():
        yield f"night {Code.numbered(Tier.SHARK, 'words', 'jeweller', 2)}"
        yield from ("stack K 6 K 10 K", "deal", "hint", "hit", "chips 0")
        yield from winning_moves(talk.host, Random(1))
        yield from ("save Bo", "load Bo", "encore", "deck", "pass", "door 1", "chips 0", "result")
        yield from ("night daily", "deal", "cashout", "leaderboard daily", "night zzz", "night 1")

    monkeypatch.setattr(sys, "stdin", io.StringIO())
    with pseudo_language():
        TextMode(talk.host).play(script())
    printed = capsys.readouterr()
    assert (
        escaped(printed.out + printed.err, ["swap dealer take polish work buy life hint redraw door"]) == []
    )


def test_a_whole_hustle(talk, monkeypatch, capsys):
    def script():
        random = Random(1)
        yield from ("hustle", "deal", "hint", "save Bo", "load Bo")
        while not talk.host.view.ended:
            yield from hustle.hurried_moves(talk.host, random)
        yield from ("result", "hustle daily", "cashout", "hustle zzz")

    monkeypatch.setattr(sys, "stdin", io.StringIO())
    with pseudo_language():
        TextMode(talk.host).play(script())
    printed = capsys.readouterr()
    assert escaped(printed.out + printed.err, ["swap reveal Velvet Blackjack"]) == []


def test_refusals(run, commands):
    script = (
        "deal; hitt; zzz; new clasic; new zzz; new dekcs=2; new zzz=1; new decks=1 decks=2; new decks=99; "
        "new seats=Ann,,Bo; new seats=bot:zzz; new seed=x; new seats=Ann,bot:book; deal now; burn; "
        'bet x; bet 5 Anne; bet 5 zzz; bet 5 dealer; bet 5 Otto; bet 9999; stack x; burn x; save "Bo; '
        f"chips 5 dealer; leaderboard x; hit; hint; undo; bet \x01; bet \ufffd; {'x' * 10_001}"
    )
    output = run("text", script)
    assert output.count("error: ") == script.count("; ")
    assert escaped(output, [*commands, "N json"]) == []


@pytest.mark.parametrize(
    "arguments",
    [
        "odds --table casino --hand 8,8 --up A --free-dealer",
        "odds --table pot --hand A,7 --up 8",
        "odds --table endless --hand 10,6 --up 10",
        "odds",
        "odds --hand 10 --up 10",
        "odds --hand 21 --up 10",
        "odds --hand 10,10,5 --up 10",
        "odds --hand A,A,A,A --up A --rule decks=1",
        "odds --hand 10,6 --up 10 --unseen 1,x",
        "odds --hand 10,6 --up 10 --unseen 1,2",
        "odds --hand 10,6 --up 10 --unseen 1,99,1,1,1,1,1,1,1,1",
        "odds --hand 10,6 --up 10 --rule decks",
        "odds --batch - --up 10",
        "simulate --bot rookie --rounds 10 --seed 1 --jobs 1",
        "bankroll --spread 0:10,2:40 --rounds 1000 --seed 1",
        "simulate --night tourist --nights 1 --seed 1 --picks first",
        "simulate --night tourist --slips 2",
        "simulate --hustle 1 --seed 1 --jobs 1",
        "simulate --nights 1",
        "simulate --bot zzz",
        "simulate --rounds 0",
        "--size 0",
        "--seed 1 --load Bo",
        "--seed 1 odds",
    ],
)
def test_subcommands(run, arguments):
    assert escaped(run(arguments), [*re.findall(r"--\w+", arguments), "odds night TIER", sys.argv[0]]) == []


def test_the_prompt_and_the_history(talk, monkeypatch):
    asked = []
    monkeypatch.setattr("builtins.input", lambda question: asked.append(question) or "")
    with pseudo_language():
        prompt.ask(None)
        for command in ("new dealer", "new casino seats=Ann,Bo", "bet 20 Bo", "deal", "cashout"):
            talk.run(command)
            prompt.ask(talk.host.view)
        (ann,) = [profile for profile in talk.host.profiles.all() if profile.name == "Ann"]
        rows = tell(talk.host.records.history(ann.id).result()[0])
    assert escaped("\n".join([*asked, *(f"{row.text} {row.note}" for row in rows)])) == []
