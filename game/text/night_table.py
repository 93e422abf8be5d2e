"""The words of a night's table: how a hand scored, how a room ended, and par."""

from enum import Enum, auto
from typing import NamedTuple

from game.engine.money import dollars
from game.i18n import tr, tr_context, tr_plural
from game.modes.night.charms.hooks import Firing
from game.modes.night.content import ROOMS
from game.modes.night.news import LifeLost
from game.modes.night.scoring import SOUND_BONUS, HandScore, after_slip
from game.modes.night.state import Cleared, NightState
from game.text.night import firing_name


class Part(Enum):
    """What a line of a hand's score does, in the order in which they are told."""

    ADDS = auto()
    SLIP = auto()
    MULTIPLIES = auto()
    FACTOR = auto()
    EXTRA = auto()  # It is not counted in this hand's points.


class ScoreLine(NamedTuple):
    part: Part
    label: str
    figure: str
    charm: str | None = None


class Outcome(NamedTuple):
    """How an attempt at a room ended."""

    cleared: bool
    title: str
    details: tuple[str, str]


def score_lines(score: HandScore) -> list[ScoreLine]:
    firings = score.firings
    if score.sound:
        lines = [ScoreLine(Part.ADDS, tr("Sound play"), str(SOUND_BONUS))]
    else:
        lines = [ScoreLine(Part.SLIP, tr("Slip, forgiven") if score.forgiven else tr("Slip: no bonus"), "0")]
    lines += [_charm_line(Part.ADDS, each, f"+{each.bonus:,}") for each in firings if each.bonus]
    if score.won:
        lines.append(ScoreLine(Part.ADDS, tr("Dollars won"), f"+{score.won:,}"))
    lines.append(ScoreLine(Part.MULTIPLIES, f"{score.bonus + score.won:,}", f"× {score.multiplier:,}"))
    lines += [_charm_line(Part.FACTOR, each, f"× {each.factor:g}") for each in firings if each.factor != 1]
    for each in firings:
        if each.multiplier:
            lines.append(_charm_line(Part.EXTRA, each, tr("multiplier +{count}", count=each.multiplier)))
        if each.chips:
            lines.append(_charm_line(Part.EXTRA, each, dollars(each.chips, signed=True)))
    return lines


def heat_name(heat: int) -> str:
    return (
        tr_context("heat", "Cool"),
        tr_context("heat", "Warm"),
        tr_context("heat", "Hot"),
        tr_context("heat", "Blazing"),
        tr_context("heat", "Searing"),
        tr_context("heat", "White hot"),
    )[heat]


def slip_cost(night: NightState, settled: HandScore | None) -> str:
    """Say what the slip in this hand does to the multiplier. `settled` is its score, once it has one."""
    if settled.forgiven if settled else night.forgives_a_slip:
        return tr("This slip is forgiven")
    if (settled or night).multiplier == 1:
        return tr("It can fall no lower")
    if settled:
        return tr("Down from ×{multiplier:,}", multiplier=settled.multiplier)
    after = after_slip(night.multiplier, night.build)
    return tr("×{multiplier:,} after this hand", multiplier=after)


def par_line(par: Cleared | None) -> str:
    if par is None:
        return tr("Par never cleared this room")
    return tr_plural(
        "Par {points:,}, {count} hand to spare",
        "Par {points:,}, {count} hands to spare",
        par.spare_hands,
        points=par.points,
    )


def room_cleared(night: NightState, cleared: Cleared) -> Outcome:
    if night.room.boss:
        title = tr("{name} is beaten", name=tr(night.room.boss.name))
    else:
        title = tr("Room cleared") if cleared.slips else tr("A flawless room")
    spare = tr_plural(
        "{count} hand to spare: {pay}, and multiplier +{count}",
        "{count} hands to spare: {pay}, and multiplier +{count}",
        cleared.spare_hands,
        pay=dollars(cleared.spare_pay),
    )
    pay = on_one_line(
        tr("The door pays {amount}", amount=dollars(cleared.reward)) if cleared.reward else "",
        tr("Interest of {amount}", amount=dollars(cleared.interest)) if cleared.interest else "",
    )
    if night.number == ROOMS:
        pay = tr("The night is yours")
    return Outcome(True, title, (spare if cleared.spare_hands else tr("On the very last hand"), pay))


def life_lost(night: NightState, news: LifeLost | None) -> Outcome:
    """Word a failed attempt. A save keeps no news, so it can say only that a life went."""
    again = tr_plural(
        "{count} life is left, and the room starts again",
        "{count} lives are left, and the room starts again",
        night.lives,
    )
    if not night.lives:
        again = tr("That was your last life")
    if news is None:
        return Outcome(False, tr("A life is lost"), (again, ""))
    short = tr_plural("{count:,} point short", "{count:,} points short", night.target - news.points)
    return Outcome(False, tr("Out of chips") if news.out_of_chips else tr("Out of hands"), (short, again))


def topped_up(outcome: Outcome, line: str) -> Outcome:
    """Add the news of a top-up to the shorter line of an outcome."""
    first, second = outcome.details
    details = (first, on_one_line(second, line)) if outcome.cleared else (on_one_line(first, line), second)
    return outcome._replace(details=details)


def on_one_line(*remarks: str) -> str:
    """Put short remarks on one line, leaving out any that is empty."""
    return " · ".join(filter(None, remarks))


def _charm_line(part: Part, firing: Firing, figure: str) -> ScoreLine:
    return ScoreLine(part, firing_name(firing.charm), figure, firing.charm)
