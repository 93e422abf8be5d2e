"""The current profile's counting system, and the index plays that they make."""

import re
from collections.abc import Sequence
from functools import partial

from msgspec import structs

from game.console.columns import WIDTH, columns, wrap
from game.console.parsing import cite, fold, read_number
from game.console.plays import play_named
from game.console.registry import Context, Later, Section
from game.console.vocabulary import in_english
from game.engine.enums import Action
from game.engine.errors import Refused, list_choices
from game.engine.numerals import plain_numerals
from game.host import Host
from game.i18n import tr, translatable
from game.modes.rehearsal.rehearsal import Rehearsal
from game.modes.runs.run import Run
from game.progress.index_cache import Plays
from game.session.setup import Setup
from game.strategy.advice import Holds, Situation
from game.strategy.index_plays import INDEX_RANGE, IndexChoice, IndexPlay
from game.strategy.systems import SYSTEMS, read_system
from game.text.chart import rank_name
from game.text.figures import signed
from game.text.rules import table_title
from game.text.study import index_hand, index_rule, no_indices, spelt_dealer, spelt_hand, spelt_total
from game.text.systems import count_guide, system_in_use, system_name
from game.text.terms import action_verb

SECTION = Section(translatable("Counting"))

_PUT_BACK = ("reset", "derived", "undo")
_HOW_MANY = {"all": None, "none": 0}
_LEAVE_OUT = ("never", "off")
TYPED_WORDS = ("reset", "never", *_HOW_MANY)
_AGAINST = r"(?<![a-z])(?:vs?\.?|versus|against)(?![a-z])|对|遇庄"


@SECTION.command(
    "system [NAME|TAGS]",
    translatable("Show or set your counting system"),
    details=lambda: [
        tr("The name is {names}", names=list_choices([each.name for each in SYSTEMS])),
        tr("Or give ten tags from -5 to 5, for A, 2 to 9 and 10, as in system -1,1,1,2,2,1,1,0,-1,-1"),
    ],
    choices=lambda context, word: [each.name for each in SYSTEMS],
)
def system(context: Context, *words: str) -> list[str]:
    counting = context.host.counting
    counting.refresh()
    if words:
        counting.choose(read_system(" ".join(words)))
    chosen = counting.system
    cards = [rank_name(value) for value, _ in enumerate(chosen.tags, 1)]
    return [
        system_in_use(chosen),
        *columns([cards, [signed(tag, "d") for tag in chosen.tags]], ">" * len(cards)),
        *wrap(count_guide(chosen, _table(context.host).rules), WIDTH, "  "),
        *_kept_by_rehearsal(context.host),
    ]


def _kept_by_rehearsal(host: Host) -> list[str]:
    rehearsal = host.playing(Rehearsal)
    if rehearsal is None or rehearsal.plan.system == host.counting.system:
        return []
    return [
        tr(
            "This rehearsal keeps the system that it began with: {system}",
            system=system_name(rehearsal.plan.system),
        )
    ]


@SECTION.command(
    "indices [N|all]",
    translatable("List your index plays, or choose how many"),
    details=lambda: [tr("They are for the table in hand, or else for the one chosen on the Practice page")],
    choices=lambda context, word: _HOW_MANY,
)
def indices(context: Context, word: str | None = None) -> Later:
    host = context.host
    played = None if word is None else _read_how_many(word)
    table = _table_to_study(host)

    def report(derived: Plays) -> list[str]:
        if not derived:
            return [no_indices(table.rules)]
        if played is not None and played > len(derived):
            raise Refused(tr("this table has only {total} index plays", total=len(derived)))
        choice = host.counting.choice(table.rules)
        if word is not None:
            choice = structs.replace(choice, played=played)
            host.counting.set_choice(table.rules, choice)
        count = tr(
            "You play {count} of the {total} index plays",
            count=len(choice.in_force(derived)),
            total=len(derived),
        )
        listed = _play_lines(choice, choice.chosen(derived)) if word is None else []
        return [_heading(host, table), *listed, count]

    return Later(host.counting.derived(table.rules), report)


@SECTION.command(
    "index HAND [N|never|reset]",
    translatable("Show an index, overrule it, or put it back"),
    details=lambda: [
        tr("For example: index 16 v 10 +1, index A,8 v 6 0, index 10,10 v 5 reset or index insurance 2"),
        tr("Where a hand has two indices, name the play: index 15 v 10 surrender 0"),
        tr("To leave a play out and keep to the chart: index 10,10 v 6 never"),
        tr("index reset puts them all back"),
    ],
)
def index(context: Context, first: str, *rest: str) -> Later:
    table = _table_to_study(context.host)
    return Later(
        context.host.counting.derived(table.rules), partial(_index, context.host, table, [first, *rest])
    )


def _index(host: Host, table: Setup, typed: Sequence[str], derived: Plays) -> list[str]:
    if not derived:
        return [no_indices(table.rules)]
    choice, words = host.counting.choice(table.rules), _plain_words(typed)
    if len(words) == 1 and _puts_back(words[0]):
        host.counting.set_choice(table.rules, IndexChoice(choice.played))
        return [_heading(host, table), tr("Every index is the derived one again")]
    plays, words = _named_plays(derived, words, " ".join(typed))
    if len(words) > 1:
        raise Refused(tr("usage: {usage}", usage="index HAND [N|never|reset]"))
    if words and in_english(words[0], _LEAVE_OUT) in _LEAVE_OUT:
        for play in plays:
            choice = choice.without(play)
        host.counting.set_choice(table.rules, choice)
    elif words:
        new_index = None if _puts_back(words[0]) else _read_index(words[0])
        if new_index is not None:
            plays = [play for play in plays if play in derived[: choice.played]] or plays
        if len(plays) > 1 and new_index is not None:
            named = list_choices([_telling_play(play, plays) for play in plays])
            raise Refused(tr("that hand has more than one index; put {plays} before the number", plays=named))
        for play in plays:
            choice = choice.with_index(play, new_index)
        host.counting.set_choice(table.rules, choice)
    return [_heading(host, table), *(line for play in plays for line in _about(play, choice, derived))]


def _about(play: IndexPlay, choice: IndexChoice, derived: Plays) -> list[str]:
    own, place = choice.overruled(play), derived.index(play) + 1
    line = tr("{hand}: {rule}", hand=index_hand(play.hand), rule=index_rule(own))
    if own != play:
        line = tr("{rule} (derived: {index})", rule=line, index=signed(play.index, "d"))
    if choice.leaves_out(play):
        return [line, "  " + tr("You leave it out; reset takes it in again")]
    if play in derived[: choice.played]:
        return [line]
    return [line, "  " + tr("You do not play it; indices {place} takes it in", place=place)]


def _play_lines(choice: IndexChoice, plays: Plays) -> list[str]:
    rows = [
        (
            index_hand(play.hand),
            action_verb(play.play),
            signed(own.index, "d"),
            action_verb(play.otherwise),
            tr("derived: {index}", index=signed(play.index, "d")) if own != play else "",
        )
        for play, own in zip(plays, map(choice.overruled, plays), strict=True)
    ]
    return (
        columns([(tr("Hand"), tr("Play"), tr("From"), tr("Otherwise"), ""), *rows], "<<><<") if rows else []
    )


def _heading(host: Host, table: Setup) -> str:
    return f"{table_title(table.table, table.name)} · {system_name(host.counting.system)}"


# The table


def _table(host: Host) -> Setup:
    """The one in hand, else the Practice page's. A run's own table is not one to prepare for."""
    if (table := host.table_in_force) and not host.playing(Run):
        return table
    return host.plans.practice_table


def _table_to_study(host: Host) -> Setup:
    if host.charts_are_closed:
        raise Refused(tr("the charts are closed while a night’s hand is open; finish it, or spend a hint"))
    host.counting.refresh()
    return _table(host)


# What is typed


def _read_how_many(word: str) -> int | None:
    if (meant := in_english(fold(word), _HOW_MANY)) in _HOW_MANY:
        return _HOW_MANY[meant]
    if (count := read_number(word)) is None:
        raise Refused(tr("{word} is not a number of index plays; try 18 or all", word=cite(word)))
    return count


def _puts_back(word: str) -> bool:
    return in_english(word, _PUT_BACK) in _PUT_BACK


def _read_index(word: str) -> int:
    if not re.fullmatch(r"[-+]?\d{1,9}", word) or int(word) not in INDEX_RANGE:
        limits = {"low": INDEX_RANGE[0], "high": INDEX_RANGE[-1]}
        problem = tr("an index is a whole number from {low} to {high}, not {word}", word=cite(word), **limits)
        raise Refused(problem)
    return int(word)


def _plain_words(typed: Sequence[str]) -> list[str]:
    """Leave one word for each hand, as `_spelling` has it.

    >>> _plain_words(["Soft", "19", "vs", "6", "−1"]), _plain_words(["T,", "TvK"])
    (['a8', '6', '-1'], ['1010', '10'])
    """
    text = plain_numerals(fold(" ".join(typed)))
    text = re.sub(r"(?<![a-z])([atjqk]{0,2})vs?([atjqk]?)(?![a-z.])", r"\1 \2", text)
    text = re.sub(rf"{_AGAINST}|\bhard\b|\bfrom\b", " ", text)
    text = re.sub(r"\bsoft ?(1[2-9]|2[01])\b", lambda soft: spelt_total(int(soft[1]), True).lower(), text)
    text = re.sub(r"\b[tjqk]{1,2}\b", lambda tens: "10" * len(tens[0]), text)
    return re.sub(r"\s*,\s*", "", text.replace("ace", "a")).split()


def _spelling(hand: Situation) -> list[str]:
    return [spelt.replace(",", "").lower() for spelt in (spelt_hand(hand), spelt_dealer(hand))]


def _named_plays(derived: Plays, words: list[str], typed: str) -> tuple[list[IndexPlay], list[str]]:
    """The plays that the first words name, and the words that are left."""
    if play_named(words[:1]) is Action.INSURE or words[:1] == [fold(tr("Insurance"))]:
        plays, words = [play for play in derived if play.hand.holds is Holds.INSURANCE], words[1:]
    else:
        plays, words = [play for play in derived if _spelling(play.hand) == words[:2]], words[2:]
    if action := play_named(words[:1]):
        about = [play for play in plays if action in (play.play, play.otherwise)]
        plays, words = [play for play in about if _telling_play(play, plays) is action] or about, words[1:]
    if not plays:
        raise Refused(tr("there is no index for {hand} at this table; try index 16 v 10", hand=cite(typed)))
    return plays, words


def _telling_play(play: IndexPlay, of_hand: Sequence[IndexPlay]) -> Action:
    """The action that tells an index from the others of its hand."""
    taken = {action for other in of_hand if other != play for action in (other.play, other.otherwise)}
    return play.otherwise if play.play in taken and play.otherwise not in taken else play.play
