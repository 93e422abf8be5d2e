"""The words of a night's table: how a hand scored, how the build stands, how a room ended, and par."""

from enum import Enum, auto
from typing import NamedTuple

from game.engine.enums import Action
from game.engine.money import dollars
from game.i18n import tr, tr_context, tr_plural
from game.modes.night.charms.charm import Charm
from game.modes.night.charms.hooks import Firing
from game.modes.night.content import LAST_ROOM, ROOMS
from game.modes.night.news import LifeLost
from game.modes.night.scoring import SOUND_BONUS, HandScore, after_slip
from game.modes.night.state import FEWEST_HANDS, Cleared, NightState
from game.strategy.advice import Advice
from game.text.figures import short_points
from game.text.night import firing_name, twist_note
from game.text.outcome import Outcome
from game.text.reasons import why
from game.text.wording import on_one_line

MOST_LINES = 14  # Beyond these, a score leaves out what does not count towards its points.


class Part(Enum):
    """What a line of a hand's score does, in the order in which they are told."""

    ADDS = auto()
    SLIP = auto()
    MULTIPLIES = auto()
    FACTOR = auto()
    LESSENS = auto()  # A factor under 1.
    EXTRA = auto()  # It is not counted in this hand's points.


class ScoreLine(NamedTuple):
    part: Part
    label: str
    figure: str
    charm: str | None = None


def score_lines(score: HandScore) -> list[ScoreLine]:
    firings = score.firings
    if score.sound:
        lines = [ScoreLine(Part.ADDS, tr("Sound play"), str(SOUND_BONUS))]
    else:
        lines = [ScoreLine(Part.SLIP, tr("Slip, forgiven") if score.forgiven else tr("Slip: no bonus"), "0")]
    lines += [_charm_line(Part.ADDS, each, f"+{short_points(each.bonus)}") for each in firings if each.bonus]
    if score.won:
        lines.append(ScoreLine(Part.ADDS, tr("Dollars won"), f"+{score.won:,}"))
    lines.append(ScoreLine(Part.MULTIPLIES, short_points(score.bonus + score.won), f"× {score.multiplier:,}"))
    lines += [_charm_line(Part.FACTOR, each, _times(each.factor)) for each in firings if each.factor > 1]
    lines += [_charm_line(Part.LESSENS, each, _times(each.factor)) for each in firings if each.factor < 1]
    extras = [_charm_line(Part.EXTRA, each, extra) for each in firings for extra in _extras(each)]
    return lines + extras[: max(0, MOST_LINES - len(lines))]


def heat_name(heat: int) -> str:
    return (
        tr_context("heat", "Cool"),
        tr_context("heat", "Warm"),
        tr_context("heat", "Hot"),
        tr_context("heat", "Blazing"),
        tr_context("heat", "Searing"),
        tr_context("heat", "White hot"),
    )[heat]


def slip_cost(night: NightState, settled: HandScore | None, shown: int) -> str:
    """Say what this hand's slip does to the multiplier on show. `settled` is its score, once it has one."""
    if settled.forgiven if settled else night.forgives_a_slip:
        return tr("This slip is forgiven")
    before = (settled or night).multiplier
    if shown < before:
        return tr("Down from ×{multiplier:,}", multiplier=before)
    if before == 1:
        return tr("It can fall no lower")
    return tr("×{multiplier:,} after this hand", multiplier=after_slip(before, night.build))


def ceiling_line(night: NightState, shown: int) -> str:
    if night.attempt.meddling.lowered:
        return tr("Ceiling lowered to ×{ceiling:,}", ceiling=night.ceiling)
    if shown >= night.ceiling:
        return tr("At its ceiling")
    return tr("Sound hands raise it to ×{ceiling:,}", ceiling=night.ceiling)


def slip_reason(advice: Advice, chosen: Action) -> str:
    """Say in plain words why the advised play beats the one that was made."""
    if chosen is Action.SURRENDER and advice.values[advice.play] > -0.5:
        return tr("This hand is too good to give up half the bet on.")
    return why(advice.against(chosen))


def is_spent(night: NightState, charm: Charm) -> bool:
    return charm.forgives and not night.forgives_a_slip


def charm_trouble(night: NightState, charm: Charm) -> str:
    """Say what keeps a held charm from doing all that its text says, if anything does."""
    meddling = night.attempt.meddling
    if charm.id in meddling.asleep:
        return tr("Asleep: it scores nothing for a hand")
    if dulled := meddling.dulled.count(charm.id):
        return tr("Dulled: it scores at level {level} in this room", level=max(1, charm.level - dulled))
    if is_spent(night, charm):
        return tr("It forgives no more slips in this room")
    return (night.room.boss and twist_note(night.room, night.build, [charm])) or ""


def handicaps_line(night: NightState) -> str:
    """Give the character's drawback, or else the rung."""
    rung = night.code.rung
    ladder = tr_plural("Rung {count}: {count} handicap", "Rung {count}: {count} handicaps", rung)
    return night.build.character.describe() or ladder


def room_number(night: NightState) -> str:
    if night.number > ROOMS:
        return tr("Room {number} · after hours", number=night.number)
    return tr("Room {number} of {rooms}", number=night.number, rooms=ROOMS)


def par_line(night: NightState, par: NightState) -> str:
    """Say how par fared in this very room. It gives no points, which would look like a second target."""
    if par.number < night.number:
        return tr("Par did not get this far")
    cleared = par.cleared[night.number - 1] if len(par.cleared) >= night.number else None
    if (cleared.room if cleared else par.door.room) != night.door.room:
        return tr("Par took the other door")
    if cleared is None:
        return tr("Par fell in this room")
    if cleared.attempts > 1:
        return tr_plural("Par needed {count} try", "Par needed {count} tries", cleared.attempts)
    return tr_plural("Par cleared it in {count} hand", "Par cleared it in {count} hands", cleared.hands)


def room_cleared(night: NightState, cleared: Cleared) -> Outcome:
    if night.room.boss:
        title = tr("{name} is beaten", name=tr(night.room.boss.name))
    else:
        title = tr("Room cleared") if cleared.slips else tr("A flawless room")
    spare = tr_plural(
        "{count} spare hand pays {pay}",
        "{count} spare hands pay {pay}",
        cleared.spare_hands,
        pay=dollars(cleared.spare_pay),
    )
    pay = on_one_line(
        spare if cleared.spare_hands else tr("On the very last hand"),
        tr("The door pays {amount}", amount=dollars(cleared.reward)) if cleared.reward else "",
        tr("Interest of {amount}", amount=dollars(cleared.interest)) if cleared.interest else "",
    )
    last_words = {ROOMS: tr("The night is yours"), LAST_ROOM: tr("There is no room left to clear")}
    return Outcome(True, title, (_banking(cleared), last_words.get(night.number, pay)))


def life_lost(night: NightState, news: LifeLost | None, target: int) -> Outcome:
    """Word a failed attempt at `target`. A save keeps no news, so it can say only that a life went."""
    lives = tr_plural("{count} life is left", "{count} lives are left", night.lives)
    after = tr("Your chips, multiplier, sleeve, swaps and charms are back as you came in")
    if night.is_won:
        lives, after = "", tr("After hours there is no second try. The night stays won")
    elif not night.lives:
        lives, after = "", tr("That was your last life")
    if news is None:
        return Outcome(False, tr("A life is lost"), (lives, after))
    missing = target - news.points
    short = tr_plural("{points} point short", "{points} points short", missing, points=short_points(missing))
    title = tr("Out of chips") if news.out_of_chips else tr("Out of hands")
    return Outcome(False, title, (on_one_line(short, lives), after))


def topped_up(outcome: Outcome, line: str) -> Outcome:
    """Add the news of a top-up to the shorter line of an outcome."""
    first, second = outcome.details
    details = (first, on_one_line(second, line)) if outcome.cleared else (on_one_line(first, line), second)
    return outcome._replace(details=details)


def _banking(cleared: Cleared) -> str:
    banks = tr_plural(
        "In {count} hand: {points} + {bonus} for speed = {banked} banked",
        "In {count} hands: {points} + {bonus} for speed = {banked} banked",
        cleared.hands,
        points=short_points(cleared.points),
        bonus=short_points(cleared.banked - cleared.points),
        banked=short_points(cleared.banked),
    )
    return on_one_line(banks, tr("Top speed") if cleared.hands <= FEWEST_HANDS else "")


def _times(factor: float) -> str:
    """
    >>> _times(2), _times(1.25), _times(1.5**4), _times(1500.5)
    ('× 2', '× 1.25', '× 5.06', '× 1,500')
    """
    return f"× {round(factor, 2):g}" if factor < 1000 else f"× {short_points(int(factor))}"


def _extras(firing: Firing) -> list[str]:
    extras = [
        (firing.multiplier, tr("multiplier +{count}", count=firing.multiplier)),
        (firing.chips, dollars(firing.chips, signed=True)),
        (firing.swaps, tr_plural("{count} swap back", "{count} swaps back", firing.swaps)),
        (firing.grown and not firing.bonus and firing.factor == 1, tr("grows")),
    ]
    return [words for applies, words in extras if applies]


def _charm_line(part: Part, firing: Firing, figure: str) -> ScoreLine:
    return ScoreLine(part, firing_name(firing.charm), figure, firing.charm)
