"""Starting a night, its swaps, and the moves between its rooms."""

from collections.abc import Iterable, Sequence

from game.console.choices import read_choice, without_fillers
from game.console.night_table import deck_lines
from game.console.night_words import (
    read_code,
    read_place,
    read_work,
    swap_choices,
)
from game.console.parsing import NIGHTS, cite, fold, read_word
from game.console.registry import Context, Later, Section
from game.console.run_start import start_run
from game.engine.errors import Refused
from game.i18n import tr, translatable
from game.modes.night.charms.charm import Charm
from game.modes.night.content import FIRST_CHARACTER, RUNGS, Character, Room, Tier, Ware, WorkKind, content
from game.modes.night.moves import Buy, BuyWork, Encore, Enter, Pass, Polish, Sell, Swap, Take, why_not_swap
from game.modes.night.night import Night
from game.modes.night.state import Stage, room_behind
from game.modes.runs.codes import Origin
from game.text.night import mark_name, shared_result, tier_blurb, work_name
from game.text.unlocks import require_open
from game.text.wording import clauses, labelled, on_one_line

SECTION = Section(translatable("The Long Night"))

_WARE_WORDS = {"lives": Ware.LIFE, "heart": Ware.LIFE, "hints": Ware.HINT, "reroll": Ware.REDRAW}


def _character_text(character: Character) -> str:
    charms = [tr(content().charms[id].name) for id in character.charms]
    marks = [f"{mark_name(mark)} {rank}" for rank, mark in character.marks.items()]
    struck = [f"{work_name(WorkKind.STRIKE)} {rank}" for rank in character.struck]
    return on_one_line(*charms, *struck, *marks, character.describe()) or tr(character.blurb)


def _night_choices(context: Context, word: str) -> list[str]:
    if fold(word).startswith("as="):
        return [f"as={id}" for id in content().characters]
    if fold(word).startswith("rung="):
        return [f"rung={rung}" for rung in range(1, RUNGS + 1)]
    return [*NIGHTS, "as=", "rung="]


@SECTION.command(
    "night [TIER|daily|CODE] [as=CHARACTER] [rung=N]",
    translatable("Start a night: eight rooms, scored by good play"),
    details=lambda: [
        *(labelled(tier, tier_blurb(tier)) for tier in Tier),
        tr("as= chooses who you play. All but the first are unlocked by a feat"),
        *(labelled(f"as={id}", _character_text(each)) for id, each in content().characters.items()),
        tr("rung= climbs the ladder, which a win at shark opens. Each rung adds a handicap"),
        tr("daily is the same night for everyone today. If you have begun it, it goes on"),
        tr("A code plays the night that a friend had"),
        tr("Only your first attempt at a code is ranked, and starting another closes it"),
    ],
    choices=_night_choices,
    drastic=True,
)
def start(context: Context, *words: str) -> Later:
    code, origin = read_code(words)
    if origin is Origin.FRESH and (code.rung or code.character != FIRST_CHARACTER):
        profile = context.host.profiles.current
        require_open(context.host.records.unlocks(profile.id if profile else None).result(), code)
    return start_run(
        context,
        Night.tonight(code, origin),
        if_kept=tr("Your unfinished night is kept: load night/previous goes back to it"),
        if_outdated=tr("That code is from another version, so its night may differ here"),
    )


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


def swappable(context: Context) -> list[str]:
    night, view = _night(context), context.view
    if why_not_swap(night, view):
        return []
    places = range(1, len(view.seats[0].hands[view.hand].cards) + 1)
    return [*map(str, places), *(["dealer"] if night.reaches_the_dealer else [])]


def swap(context: Context, words: Sequence[str]) -> None:
    night, view = _night(context, Stage.TABLE), context.view
    if reason := why_not_swap(night, view):
        raise Refused(tr("cannot swap: {reason}", reason=reason))
    hand = view.seats[0].hands[view.hand].cards
    if not words:
        raise Refused(clauses(tr("say which card"), swap_choices(hand)))
    context.session.make(Swap(read_place(words, hand)))


def takeable(context: Context) -> list[str]:
    return _ids(_offers(context))


def take(context: Context, words: Sequence[str]) -> None:
    context.session.make(Take(read_choice(words, _offers(context))))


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
    number = read_choice((first, *rest), _held(context))
    context.session.make(Sell(number))


@SECTION.command(
    "polish N",
    translatable("Pay to raise one of your charms by a level"),
    choices=lambda context, word: _ids(_held(context)),
)
def polish(context: Context, first: str, *rest: str) -> None:
    number = read_choice((first, *rest), _held(context))
    context.session.make(Polish(number))


@SECTION.command(
    "work N",
    translatable("Buy deck work at the bar, by number or kind"),
    choices=lambda context, word: [offer.kind for offer in _night(context).work],
)
def work(context: Context, first: str, *rest: str) -> None:
    number = read_work((first, *rest), _night(context, Stage.CHARMS).work)
    context.session.make(BuyWork(number))


@SECTION.command(
    "buy life|hint|redraw",
    translatable("Buy a life, a hint or three other offers"),
    choices=lambda context, word: Ware,
)
def buy(context: Context, first: str, *rest: str) -> None:
    _night(context)
    ware = without_fillers((first, *rest))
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
    context.session.make(Enter(read_choice(words, rooms) if words else 1))


@SECTION.command(
    "encore",
    translatable("Go on after hours, once the night is won"),
    details=lambda: [tr("Targets treble and one failure ends it, but the night stays won")],
)
def encore(context: Context) -> None:
    _night(context)
    context.session.make(Encore())


@SECTION.command("deck", translatable("Show the night’s deck and its marks"))
def deck(context: Context) -> list[str]:
    return deck_lines(_night(context))


def result(context: Context) -> str:
    return shared_result(_night(context))
