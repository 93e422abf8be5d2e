"""Starting a hustle, and its moves. `swap` and `take` are a night's commands too."""

from collections.abc import Sequence
from functools import partial

from game.console.choices import read_choice
from game.console.hustle_table import choice_lines, next_card_lines
from game.console.parsing import DAILY, fold
from game.console.registry import Context, Later, Section
from game.console.vocabulary import in_english
from game.engine.enums import Action
from game.engine.errors import Refused, action_verb
from game.engine.view import View
from game.i18n import tr, translatable
from game.modes.hustle.codes import HustleCode
from game.modes.hustle.hustle import HUSTLE, Hustle
from game.modes.hustle.moves import SwapHole, TakePerk, hustle_in
from game.modes.hustle.preview import best_draw, preview
from game.modes.hustle.state import Stage
from game.modes.runs.codes import Origin, today
from game.progress.referee import Opening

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
        tr("A swap that the house expects to lose by is a gift: whoever then wins forgets all suspicion"),
        tr("After a round that the house lost, you see your first draw before you choose"),
        tr("daily is the same hustle for everyone today. If you have begun it, it goes on"),
        tr("Only your first attempt at a code is ranked, and starting another closes it"),
    ],
    choices=lambda context, word: [DAILY],
    drastic=True,
)
def start(context: Context, *words: str) -> Later:
    code, origin = read_code(words)
    return Later(context.host.prepare_run(Hustle.today(code, origin)), partial(_begin, context, code))


def _begin(context: Context, code: HustleCode, opening: Opening) -> list[str]:
    lines, last = [], context.host.latest_of(HUSTLE)
    # Another game on the same code is closed, or is this very one.
    if last and last.is_under_way and (last.player, last.fixed_by) != (opening.save.player, str(code)):
        lines.append(tr("Your unfinished hustle is kept: load hustle/previous goes back to it"))
    context.host.resume(opening)
    if not code.is_current:
        lines.append(tr("That code is from another version, so its hustle may differ here"))
    return lines


@SECTION.command("reveal", translatable("Turn your hole card over as it is"))
def reveal(context: Context) -> None:
    hustle_in(context.host.playing(Hustle)).require_stage(Stage.TABLE)
    context.session.act(Action.REVEAL)


def hint(hustle: Hustle, view: View) -> list[str]:
    """For a choice that turns on a card which the coach cannot see. Otherwise nothing."""
    if seen := preview(hustle, view):
        return choice_lines(hustle, view, seen)
    if hustle.next_card and Action.STAND in view.legal:
        best = action_verb(best_draw(view, hustle.next_card))
        return [tr("For the most money: {action}", action=best), *next_card_lines(hustle)]
    return []


def swap(context: Context, words: Sequence[str]) -> None:
    if fold(" ".join(words)) not in _HOLE_CARD:
        raise Refused(tr("in a hustle only the hole card is swapped; type swap alone"))
    context.session.make(SwapHole())


def take(context: Context, hustle: Hustle, words: Sequence[str]) -> None:
    hustle.require_stage(Stage.PERKS)
    context.session.make(TakePerk(read_choice(words, hustle.offers)))
