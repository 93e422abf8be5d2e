"""The command line's options and their help."""

import argparse
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from game import __version__
from game.cli import argparse_words
from game.console.terminal import complain, say_as_it_is
from game.engine.errors import list_choices
from game.engine.numerals import plain_numerals
from game.engine.rules import TABLES
from game.i18n import tr
from game.storage.files import default_folder
from game.strategy.systems import SYSTEMS
from game.text import languages

MISUSED = 2
MAX_WINDOW_SIDE = 16_384


class Options(argparse.Namespace):
    """What the command line asked for. A number stays as typed until its subcommand reads it."""

    command: str | None = None
    language: str | None = None

    # The window and `text`. These names keep clear of the other subcommands' `table` and `seed`.
    new_table: str | None = None
    new_role: str | None = None
    new_seed: str | None = None
    load: str | None = None
    saves: Path | None = None
    script: Path | None = None
    size: tuple[int, int] | None = None
    # Of `chart`.
    csv: Path | None = None
    png: Path | None = None

    @property
    def prints_an_answer(self) -> bool:
        return self.command not in (None, "text") and not (self.csv or self.png)

    @property
    def starts_a_game(self) -> bool:
        return any(option is not None for option in (self.new_table, self.new_role, self.new_seed))

    @property
    def folder(self) -> Path:
        return self.saves or default_folder()


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(formatter_class=argparse_words.HelpFormatter, **options)
        # A spread such as -1:0,1:25 is a value, though it starts as an option does.
        self._negative_number_matcher = re.compile(r"-\.?\d")

    def error(self, message: str) -> NoReturn:
        complain(tr("{problem} (see {program} --help)", problem=message, program=self.prog))
        raise SystemExit(MISUSED)

    def _print_message(self, message: str, file: object = None) -> None:
        # The help and the version come this way, and argparse itself ignores a failure to write them.
        say_as_it_is(message)


def parse(arguments: Sequence[str] | None) -> Options:
    """Read the command line, or say what is wrong with it and exit. The language is set before all else."""
    _speak_as_asked(arguments)
    words = sys.argv[1:] if arguments is None else arguments
    play, language = _play_options(), _language_option()
    parser = _Parser(
        description=tr("Velvet Blackjack. With no command it opens the window."), parents=[play, language]
    )
    commands = parser.add_subparsers(dest="command", title=tr("commands"))
    for name, about, own_options in (
        ("text", tr("play the whole game in the terminal"), _play_options),
        ("odds", tr("print the exact value of each legal action"), _odds_options),
        ("edge", tr("print a table's exact edge"), _study_options),
        ("chart", tr("print a table's strategy chart, or save it"), _chart_options),
        ("indices", tr("print a table's index plays"), _counting_options),
        ("systems", tr("compare the counting systems at a table"), _study_options),
        ("simulate", tr("measure a bot's edge, or how often a run is cleared"), _simulate_options),
        ("bankroll", tr("measure what a bet spread wins and risks"), _bankroll_options),
    ):
        # Listing every command's options would slow the launch.
        parents = [own_options(), language] if name in words else []
        commands.add_parser(name, help=about, description=about, parents=parents)

    options = parser.parse_args(arguments, Options())
    if options.language:  # It may have been abbreviated, and so missed by the look ahead.
        languages.speak(options.language)
    if options.starts_a_game and options.load is not None:
        parser.error(tr("--load resumes a game, so it cannot go with --table, --role or --seed"))
    if options.command not in (None, "text") and (options.starts_a_game or options.load or options.script):
        parser.error(tr("the options of {command} go after it", command=options.command))
    if options.command == "simulate":
        _check_simulation(parser, options)
    return options


def _speak_as_asked(arguments: Sequence[str] | None) -> None:
    """Look ahead for `--language`, so that the help and the errors of the other options follow it."""
    languages.speak(languages.chosen())
    argparse_words.translate()
    asked, _ = _language_option().parse_known_args(arguments, Options())
    if asked.language:
        languages.speak(asked.language)
    argparse_words.translate()


def _check_simulation(parser: _Parser, options: Options) -> None:
    """Refuse to mix the options of a table, a night and a hustle."""
    of_a_table, of_a_night = (
        ("table", "rule", "bot", "rounds"),
        ("nights", "slips", "bets", "picks", "as", "rung"),
    )
    asked = [name for name in (*of_a_table, "night", *of_a_night) if getattr(options, name) not in (None, [])]
    for name in asked:
        if options.hustle is not None:
            parser.error(tr("{option} cannot go with --hustle", option=f"--{name}"))
        if options.night is not None and name in of_a_table:
            parser.error(tr("{option} is for a table, so it cannot go with --night", option=f"--{name}"))
        if options.night is None and name in of_a_night:
            parser.error(tr("{option} needs --night TIER", option=f"--{name}"))
    if options.swaps is not None and options.night is None and options.hustle is None:
        parser.error(tr("--swaps needs --night TIER or --hustle N"))


def _language_option() -> _Parser:
    # An abbreviation is for the whole parser to judge: `--l` could be `--load`.
    parser = _Parser(add_help=False, allow_abbrev=False, argument_default=argparse.SUPPRESS)
    about = tr("the language for this run (default: the system’s); all but English are model-translated")
    parser.add_argument("--language", metavar="|".join(languages.codes()), type=_read_language, help=about)
    return parser


def _play_options() -> _Parser:
    # With no defaults here, an option before `text` is not overwritten by its absence after it.
    parser = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    add, roles = parser.add_argument, ("player", "dealer")
    about_table = tr("start a game at {tables}", tables=list_choices(list(TABLES)))
    add("--table", dest="new_table", metavar="NAME", help=about_table)
    add("--role", dest="new_role", type=str.lower, choices=roles, help=tr("start as this side"))
    add("--seed", dest="new_seed", metavar="N", help=tr("start an unranked game whose cards follow from N"))
    add("--load", metavar="NAME_OR_FILE", help=tr("resume a save; the automatic one is named autosave"))
    add("--saves", metavar="DIR", type=_read_path, help=tr("keep saves, settings and records in DIR"))
    add("--script", metavar="FILE", type=_read_path, help=tr("run the console commands in FILE, one a line"))
    add("--size", metavar="WxH", type=_read_size, help=tr("the window's size, such as 1280x720"))
    version = f"Velvet Blackjack {__version__}"
    add("--version", action="version", version=version, help=tr("show program's version number and exit"))
    return parser


def _table_options() -> _Parser:
    parser = _Parser(add_help=False)
    add = parser.add_argument
    about_table = tr("{tables} (default: classic)", tables=list_choices(list(TABLES)))
    add("--table", metavar="NAME", help=about_table)
    add("--rule", metavar="KEY=VALUE", action="append", default=[], help=tr("change a rule; may be repeated"))
    add("--json", action="store_true", help=tr("print one line of JSON"))
    return parser


def _study_options() -> _Parser:
    parser = _table_options()
    about_saves = tr("the saves folder, for your own tables and remembered indices")
    parser.add_argument(
        "--saves", metavar="DIR", type=_read_path, default=argparse.SUPPRESS, help=about_saves
    )
    return parser


def _counting_options() -> _Parser:
    parser = _study_options()
    names = list_choices([system.name for system in SYSTEMS])
    about = tr("{names}, or ten tags for A, 2 to 9 and 10 (default: hi-lo)", names=names)
    parser.add_argument("--system", metavar="NAME|TAGS", help=about)
    return parser


def _chart_options() -> _Parser:
    parser = _counting_options()
    add = parser.add_argument
    add("--csv", metavar="FILE", type=_read_path, help=tr("save the chart for a spreadsheet"))
    add("--png", metavar="FILE", type=_read_path, help=tr("save the chart as one page to print"))
    return parser


def _odds_options() -> _Parser:
    parser = _table_options()
    add = parser.add_argument
    add("--hand", metavar="CARDS", nargs="+", help=tr("the seat's cards, such as 10,6 or AK, or a total"))
    add("--up", metavar="CARD", help=tr("the dealer's up card"))
    add("--hole", metavar="CARD", help=tr("the dealer's other card, with hole_card=open"))
    about_unseen = tr("ten counts, aces first, hole card included (default: a full shoe)")
    add("--unseen", metavar="COUNTS", help=about_unseen)
    add("--free-dealer", action="store_true", help=tr("the dealer also draws whenever behind the hand"))
    add("--batch", metavar="FILE", help=tr("answer one JSON question a line; - is standard input"))
    return parser


def _simulate_options() -> _Parser:
    parser = _table_options()
    add = parser.add_argument
    add("--bot", metavar="KIND", help=tr("rookie, book, counter or oracle (default: book)"))
    add("--rounds", metavar="N", help=tr("how many rounds to play (default: 100,000)"))
    add("--night", metavar="TIER", help=tr("play whole nights instead, at tourist, regular or shark"))
    add("--nights", metavar="N", help=tr("how many nights to play (default: 100)"))
    add("--slips", metavar="SHARE", help=tr("how often a night's player slips, from 0 to 1 (default: 0)"))
    add("--bets", metavar="STYLE", help=tr("how a night's player bets: steady, min or max (default: steady)"))
    add("--picks", metavar="STYLE", help=tr("how it shops at the bar: sensible or first (default: sensible)"))
    about_swaps = tr("how it uses its sleeve: sensible, never, or in a hustle greedy (default: sensible)")
    add("--swaps", metavar="STYLE", help=about_swaps)
    add("--as", metavar="CHARACTER", help=tr("the character that it plays (default: drifter)"))
    add("--rung", metavar="N", help=tr("the rung of the ladder, at shark (default: none)"))
    add("--hustle", metavar="N", help=tr("play this many whole runs of the Hustle instead"))
    _add_run_options(parser)
    return parser


def _bankroll_options() -> _Parser:
    parser = _counting_options()
    add = parser.add_argument
    about_spread = tr(
        "the bet from each count up, such as 0:10,2:40,4:2x100 for two hands from +4; 0 watches"
    )
    add("--spread", metavar="COUNT:DOLLARS,...", required=True, help=about_spread)
    add("--leave", metavar="COUNT", help=tr("go to a fresh shoe at this count or below"))
    about_indices = tr("make the index plays and insure by the count: all, the best N, or your profile's")
    add("--indices", metavar="N|mine", nargs="?", const="all", help=about_indices)
    add("--bankroll", metavar="DOLLARS", help=tr("the money at risk (default: 2,000)"))
    add("--risk", metavar="SHARE", help=tr("the most risk of ruin that you accept (default: 0.1)"))
    add("--trip", metavar="HOURS", help=tr("the length of a trip, at 100 rounds an hour (default: 20)"))
    add("--rounds", metavar="N", help=tr("how many rounds to play (default: 20,000,000)"))
    _add_run_options(parser)
    return parser


def _add_run_options(parser: _Parser) -> None:
    add = parser.add_argument
    add("--seed", metavar="N", help=tr("the same seed gives the same result (default: a new one)"))
    add("--jobs", metavar="N", help=tr("how many processes to use (default: one a core)"))


def _read_language(text: str) -> str:
    if code := languages.named(text):
        return code
    raise argparse.ArgumentTypeError(tr("choose {words}", words=list_choices(languages.codes())))


def _read_path(text: str) -> Path:
    if not text.strip():
        raise argparse.ArgumentTypeError(tr("the path is empty"))
    try:
        return Path(text).expanduser()
    except RuntimeError:
        return Path(text)  # Not a home folder after all, only a name that starts with a tilde.


def _read_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,5})\s*[xX×*,]\s*(\d{1,5})\s*", plain_numerals(text))
    if match is None or not all(0 < int(side) <= MAX_WINDOW_SIDE for side in match.groups()):
        problem = tr("write it as 1280x720, each side 1 to {most}", most=MAX_WINDOW_SIDE)
        raise argparse.ArgumentTypeError(problem)
    return int(match[1]), int(match[2])
