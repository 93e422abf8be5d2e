"""Starting a night, and the moves between its rooms."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import dropwhile

from game.console.parsing import NIGHTS, cite, fold, read_night, read_word
from game.console.registry import Context, Later, Section
from game.engine.errors import Refused
from game.i18n import tr, translatable
from game.modes.night.charms.charm import Charm
from game.modes.night.codes import Code
from game.modes.night.content import Room, Tier, Ware
from game.modes.night.moves import Buy, Enter, Pass, Sell, Take
from game.modes.night.night import NIGHT, Night
from game.modes.night.state import Origin, Stage, room_behind
from game.progress.referee import Opening
from game.text.night import shared_result, tier_blurb
from game.text.wording import clauses, labelled

SECTION = Section(translatable("The Long Night"))

_WARE_WORDS = {"lives": Ware.LIFE, "heart": Ware.LIFE, "hints": Ware.HINT, "reroll": Ware.REDRAW}
_FILLERS = ("a", "an", "another", "extra", "charm", "offer", "number")


@SECTION.command(
    "night [TIER|daily|CODE]",
    translatable("Start a night: eight rooms, scored by good play"),
    details=lambda: [
        *(labelled(tier, tier_blurb(tier)) for tier in Tier),
        tr("daily is the same night for everyone today. If you have begun it, it goes on"),
        tr("A code plays the night that a friend had"),
        tr("Only your first attempt at a code is ranked, and starting another closes it"),
    ],
    choices=lambda context, word: NIGHTS,
    drastic=True,
)
def start(context: Context, *words: str) -> Later:
    asked = read_night(" ".join(words) or Tier.TOURIST)
    code, origin = (Code.fresh(asked), Origin.FRESH) if isinstance(asked, Tier) else (asked, Origin.TYPED)
    return Later(context.host.prepare_run(Night.tonight(code, origin)), partial(_begin, context, code))


def _begin(context: Context, code: Code, opening: Opening) -> list[str]:
    lines, last = [], context.host.latest_of(NIGHT)
    # Another game on the same code is closed, or is this very one.
    if last and last.is_under_way and (last.player, last.fixed_by) != (opening.save.player, str(code)):
        lines.append(tr("Your unfinished night is kept: load night/previous goes back to it"))
    context.host.resume(opening)
    if not code.is_current:
        lines.append(tr("That code is from another version, so its night may differ here"))
    return lines


def _night(context: Context, stage: Stage | None = None) -> Night:
    """The night in hand, which must be at `stage` if one is given."""
    night = context.host.playing(Night)
    if night is None:
        raise Refused(tr("that belongs to a night; start one with night"))
    if stage:
        night.require_stage(stage)
    return night


def _offers(context: Context) -> list[Charm]:
    return _night(context, Stage.CHARMS).offers


def _held(context: Context) -> list[Charm]:
    return _night(context, Stage.CHARMS).charms


def _rooms(context: Context) -> list[Room]:
    return [room_behind(door) for door in _night(context, Stage.DOOR).doors]


def _ids(choices: Iterable[Charm | Room]) -> list[str]:
    return [choice.id for choice in choices]


def _read_choice(words: Sequence[str], choices: Sequence[Charm | Room]) -> int:
    """Read a number from 1, an id, or as much of a name as tells it from the others."""
    typed = " ".join(_without_fillers(*words))
    if typed.isdecimal() and len(typed) < 10:
        return int(typed)
    wanted = _letters(typed)
    names = [[_letters(name) for name in (each.id, each.name, tr(each.name))] for each in choices]
    exact = [number for number, known in enumerate(names, 1) if wanted in known]
    partly = [number for number, known in enumerate(names, 1) if any(wanted in name for name in known)]
    if wanted and len(found := exact or partly) == 1:
        return found[0]
    problem = tr("{name} does not name one of them", name=cite(typed))
    numbered = [f"{number} {tr(choice.name)}" for number, choice in enumerate(choices, 1)]
    raise Refused(clauses(problem, *numbered))


def _without_fillers(*words: str) -> list[str]:
    """Drop what people put before the word that matters, as in `buy a life` or `take charm 2`."""
    return [*dropwhile(lambda word: fold(word) in _FILLERS, words[:-1]), words[-1]]


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, fold(name)))


@SECTION.command(
    "take N",
    translatable("Take a charm at the bar, by number or name"),
    choices=lambda context, word: _ids(_offers(context)),
)
def take(context: Context, first: str, *rest: str) -> None:
    number = _read_choice((first, *rest), _offers(context))
    context.session.make(Take(number))


@SECTION.command("pass", translatable("Take chips in place of a charm"))
def pass_up(context: Context) -> None:
    _night(context)
    context.session.make(Pass())


@SECTION.command(
    "sell N",
    translatable("Sell one of your charms at the bar"),
    choices=lambda context, word: _ids(_held(context)),
)
def sell(context: Context, first: str, *rest: str) -> None:
    number = _read_choice((first, *rest), _held(context))
    context.session.make(Sell(number))


@SECTION.command(
    "buy life|hint|redraw",
    translatable("Buy a life, a hint or three other offers"),
    choices=lambda context, word: Ware,
)
def buy(context: Context, first: str, *rest: str) -> None:
    _night(context)
    ware = " ".join(_without_fillers(first, *rest))
    problem = tr("the bar sells no {ware}", ware=cite(ware))
    context.session.make(Buy(_WARE_WORDS.get(fold(ware)) or read_word(ware, Ware, problem)))


@SECTION.command(
    "door [N]",
    translatable("Go on to the next room, by number or name"),
    details=lambda: [tr("A boss has only one door, which needs no number")],
    choices=lambda context, word: _ids(_rooms(context)),
)
def door(context: Context, *words: str) -> None:
    rooms = _rooms(context)
    if not words and len(rooms) > 1:
        raise Refused(tr("say which: door 1 or door 2"))
    context.session.make(Enter(_read_choice(words, rooms) if words else 1))


@SECTION.command("result", translatable("Print the night's result, to send to a friend"))
def result(context: Context) -> list[str]:
    return shared_result(_night(context)).splitlines()
