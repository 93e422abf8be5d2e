"""Starting a hustle, and its moves."""

from collections.abc import Sequence

from game.console.choices import read_choice
from game.console.hustle_table import choice_lines, next_card_lines
from game.console.parsing import DAILY, fold
from game.console.registry import Context, Later, Section
from game.console.run_start import start_run
from game.console.vocabulary import in_english
from game.engine.enums import Action
from game.engine.errors import Refused, action_verb
from game.engine.view import View
from game.i18n import tr, translatable
from game.modes.hustle.codes import HustleCode
from game.modes.hustle.hustle import Hustle
from game.modes.hustle.moves import SwapHole, TakePerk, hustle_in
from game.modes.hustle.preview import best_draw, preview
from game.modes.hustle.state import Stage
from game.modes.runs.codes import Origin, today
from game.text.hustle import shared_result

SECTION = Section(translatable("The Hustle"))

_HOLE_CARD = ("", "hole", "hole card", "the hole card", "it")


def read_code(words: Sequence[str]) -> tuple[HustleCode, Origin]:
    """Read all that follows `hustle`."""
    if not words:
        return HustleCode.fresh(), Origin.FRESH
    if in_english(fold(" ".join(words)), [DAILY]) == DAILY:
        return HustleCode.daily(today()), Origin.DAILY
    return HustleCode.read(" ".join(words)), Origin.TYPED


@SECTION.command(
    "hustle [daily|CODE]",
    translatable("Start a hustle: five shifts as a crooked dealer"),
    details=lambda: [
        tr("Meet each shift’s quota in ten rounds. Let them win small, and take them big"),
        tr("Once the guests have played, reveal your hole card, or swap it with the one up your sleeve"),
        tr("A swap raises suspicion, and a win lowers it. At 100 a guest calls the pit boss"),
        tr("A swap that gives money away is a gift: whoever then wins forgets all suspicion"),
        tr("After a round that the house lost, you see your first draw before you choose"),
        tr("daily is the same hustle for everyone today. If you have begun it, it goes on"),
        tr("Only your first attempt at a code is ranked, and starting another closes it"),
    ],
    choices=lambda context, word: [DAILY],
    drastic=True,
)
def start(context: Context, *words: str) -> Later:
    return start_run(
        context,
        Hustle.today(*read_code(words)),
        if_kept=tr("Your unfinished hustle is kept: load hustle/previous goes back to it"),
        if_outdated=tr("That code is from another version, so its hustle may differ here"),
    )


def _hustle(context: Context, stage: Stage | None = None) -> Hustle:
    """The hustle in hand, which must be at `stage` if one is given."""
    hustle = hustle_in(context.host.playing(Hustle))
    if stage:
        hustle.require_stage(stage)
    return hustle


@SECTION.command("reveal", translatable("Turn your hole card over as it is"))
def reveal(context: Context) -> None:
    _hustle(context, Stage.TABLE)
    context.session.act(Action.REVEAL)


def hint(hustle: Hustle, view: View) -> list[str]:
    """For a choice that turns on a card which the coach cannot see. Otherwise nothing."""
    if seen := preview(hustle, view):
        return choice_lines(hustle, view, seen)
    if hustle.next_card and Action.STAND in view.legal:
        best = action_verb(best_draw(view, hustle.next_card))
        return [tr("For the most money: {action}", action=best), *next_card_lines(hustle)]
    return []


def swappable(context: Context) -> list[str]:
    return []


def swap(context: Context, words: Sequence[str]) -> None:
    if fold(" ".join(words)) not in _HOLE_CARD:
        raise Refused(tr("in a hustle only the hole card is swapped; type swap alone"))
    context.session.make(SwapHole())


def takeable(context: Context) -> list[str]:
    return _hustle(context).offer_ids


def take(context: Context, words: Sequence[str]) -> None:
    context.session.make(TakePerk(read_choice(words, _hustle(context, Stage.PERKS).offers)))


def result(context: Context) -> str:
    return shared_result(_hustle(context))
