"""The `odds` and `simulate` subcommands. Their work is imported only when asked for, as it needs NumPy."""

import argparse
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from game.engine.rules import Rules


def add_parsers(subparsers: "argparse._SubParsersAction[Any]") -> None:
    about = "print the exact value of each legal action"
    odds = subparsers.add_parser("odds", help=about, description=about)
    _add_table_options(odds)
    add = odds.add_argument
    add("--hand", metavar="CARDS", nargs="+", help="the seat's cards, such as 10,6")
    add("--up", metavar="CARD", help="the dealer's up card")
    add(
        "--unseen", metavar="COUNTS", help="ten counts, aces first, hole card included (default: a full shoe)"
    )
    add("--free-dealer", action="store_true", help="the dealer also draws whenever behind the hand")
    add("--batch", metavar="FILE", help="answer one JSON question a line; - is standard input")
    odds.set_defaults(run=_odds)

    about = "measure a bot's edge by playing it through the engine"
    simulate = subparsers.add_parser("simulate", help=about, description=about)
    _add_table_options(simulate)
    add = simulate.add_argument
    add("--bot", metavar="KIND", default="book", help="rookie, book, counter or oracle (default: book)")
    add("--rounds", metavar="N", default="100000", help="how many rounds to play (default: 100,000)")
    add("--seed", metavar="N", help="the same seed gives the same result (default: a new one)")
    add("--jobs", metavar="N", help="how many processes to use (default: one a core)")
    simulate.set_defaults(run=_simulate)


def _add_table_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--table", metavar="NAME", help="classic, endless, casino or pot (default: classic)")
    add("--rule", metavar="KEY=VALUE", action="append", default=[], help="change a rule; may be repeated")
    add("--json", action="store_true", help="print one line of JSON")


def _odds(options: argparse.Namespace) -> int:
    from game.console import odds
    from game.engine.errors import Refused

    if options.batch is None:
        odds.answer_one(_rules(options), options)
        return 0
    if any((options.table, options.rule, options.hand, options.up, options.unseen, options.free_dealer)):
        raise Refused("with --batch, each line gives its own table, rules and cards")
    return 0 if odds.answer_batch(options.batch) else 1


def _simulate(options: argparse.Namespace) -> int:
    from game.console import simulation

    simulation.run(_rules(options), options)
    return 0


def _rules(options: argparse.Namespace) -> "Rules":
    from game.console.parsing import cite
    from game.engine.errors import Refused
    from game.engine.rules import table_rules

    changes = {}
    for rule in options.rule:
        key, equals, value = rule.partition("=")
        if not equals:
            raise Refused(f"write a rule as KEY=VALUE, such as decks=6, not {cite(rule)}")
        changes[key] = value
    return table_rules("classic" if options.table is None else options.table).changed(changes)
