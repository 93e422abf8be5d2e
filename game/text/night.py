"""The words of a night: its tiers, wares and charms, its slips, its bosses' lines and its result."""

from collections.abc import Sequence

from game.i18n import tr, tr_context
from game.modes.mode import News
from game.modes.night import outlook
from game.modes.night.build import Build, mark_effect
from game.modes.night.charms.card_triggers import Rank
from game.modes.night.charms.charm import Charm, Family
from game.modes.night.codes import Code
from game.modes.night.content import ROOMS, Mark, Room, Tier, Ware, WorkKind, content
from game.modes.night.judge import Slip
from game.modes.night.news import HandScored, LifeLost, RoomCleared, RoomEntered, Slipped
from game.modes.night.scoring import READ
from game.modes.night.state import NightState, Work
from game.modes.runs.codes import Origin
from game.strategy.advice import Holds, Situation
from game.strategy.model import ACE
from game.text.figures import percent
from game.text.terms import action_gerund, action_verb, cost_name, short_total
from game.text.wording import points


def tier_name(tier: Tier) -> str:
    return {
        Tier.TOURIST: tr_context("tier", "Tourist"),
        Tier.REGULAR: tr_context("tier", "Regular"),
        Tier.SHARK: tr_context("tier", "Shark"),
    }[tier]


def tier_blurb(tier: Tier) -> str:
    """Say in one line whom a tier is for."""
    return {
        Tier.TOURIST: tr("Gentle targets, and every slip explained"),
        Tier.REGULAR: tr("Takes sound play, timely swaps and charms that work together"),
        Tier.SHARK: tr("Steep targets, and no warning where the book is wrong"),
    }[tier]


def twist_note(room: Room, build: Build, held: list[Charm] | None = None) -> str | None:
    """Say who wins where a room disagrees with one of the build's charms, or with one of `held`."""
    charms = outlook.at_odds_with(room, held or build.charms)
    if not charms:
        is_idle = not room.boss and outlook.is_cancelled(room, build)
        return tr("Your build cancels the twist") if is_idle else None
    name = tr(charms[0].name)
    if room.boss:
        return tr("{boss} overrides your {charm}", boss=tr(room.boss.name), charm=name)
    if outlook.is_cancelled(room, build):
        return tr("Your {charm} cancels the twist", charm=name)
    return tr("Your {charm} softens the twist", charm=name)


def twist_in_force(night: NightState) -> str:
    """Give the room's twist, or say which charm has done away with it."""
    room, build = night.room, night.build
    return (outlook.is_cancelled(room, build) and twist_note(room, build)) or room.describe()


def ware_name(ware: Ware) -> str:
    return {
        Ware.LIFE: tr_context("ware", "Life"),
        Ware.HINT: tr_context("ware", "Hint"),
        Ware.REDRAW: tr_context("ware", "Redraw"),
    }[ware]


def family_name(charm: Charm) -> str:
    return {
        Family.RULE: tr_context("kind of charm", "House rule"),
        Family.DECK: tr_context("kind of charm", "Deck"),
        Family.SCORE: tr_context("kind of charm", "Score"),
        Family.SLEEVE: tr_context("kind of charm", "Sleeve"),
        Family.GROWING: tr_context("kind of charm", "Growing"),
        Family.LICENCE: tr_context("kind of charm", "Licence"),
        Family.BARGAIN: tr_context("kind of charm", "Bargain"),
        Family.CHARMS: tr_context("kind of charm", "About charms"),
        Family.MULTIPLIER: tr_context("kind of charm", "Multiplier"),
        Family.MONEY: tr_context("kind of charm", "Money and time"),
    }[charm.family]


def mark_name(mark: Mark) -> str:
    return tr_context("mark", "Gilt") if mark is Mark.GILT else tr_context("mark", "Glass")


def work_name(kind: WorkKind) -> str:
    return {
        WorkKind.STRIKE: tr_context("deck work", "Strike"),
        WorkKind.COPY: tr_context("deck work", "Copy"),
        WorkKind.GILT: mark_name(Mark.GILT),
        WorkKind.GLASS: mark_name(Mark.GLASS),
    }[kind]


def work_text(work: Work) -> str:
    if work.kind is WorkKind.STRIKE:
        return tr("Take every {rank} out of the deck", rank=work.rank)
    if work.kind is WorkKind.COPY:
        return tr("Add four more of the {rank} to the deck", rank=work.rank)
    return mark_text(Mark(work.kind.value), [work.rank])


def mark_text(mark: Mark, ranks: Sequence[Rank]) -> str:
    effect = mark_effect(mark, ranks).describe()
    return effect if mark is Mark.GILT else tr("{effect}. A bust with one shatters it", effect=effect)


def firing_name(id: str) -> str:
    """Name the charm, mark, character or read that a line of a score comes from."""
    if id == READ:
        return tr("A read")
    if id in list(Mark):
        return mark_name(Mark(id))
    piece = content().charms.get(id) or content().characters.get(id)
    return tr(piece.name) if piece else id


def slip_line(slip: Slip) -> str:
    """Say what was held, the right play, and what the slip gave up."""
    situation = slip.situation
    return tr(
        "With {held} against {dealer}, {best}: {chosen} gives up {cost} on average",
        held=_held(situation),
        dealer=_dealers(situation),
        best=action_verb(slip.best),
        chosen=action_gerund(slip.action),
        cost=cost_name(slip.cost),
    )


def reads_line(share: float) -> str:
    """Say how often the book is wrong."""
    if share < 0.005:
        return tr("Reads hardly ever come up")
    if share > 0.35:
        return tr("A read in about {count} hands of 10", count=round(10 * share))
    return tr("A read about 1 hand in {hands}", hands=round(1 / share))


def boss_line(night: NightState, news: News) -> str | None:
    """What the room's boss says to a piece of news, if anything. `night` is as it stood just afterwards."""
    boss = night.room.boss
    if boss is None:
        return None
    match news:
        case RoomEntered():
            return tr(boss.greeting)
        case Slipped():
            return tr(boss.on_slip[(night.slip_count - 1) % len(boss.on_slip)])
        case HandScored(score=score) if score.sound and _worth_a_word(night):
            return tr(boss.on_sound[night.attempt.hands // 2 % len(boss.on_sound)])
        case RoomCleared():
            return tr(boss.beaten)
        case LifeLost():
            return tr(boss.victor)
    return None


def room_mark(night: NightState, number: int) -> str:
    """One sign for how a room went: flawless, with slips, at a later attempt, lost in, or not reached."""
    if number > len(night.cleared):
        return "×" if night.is_over and number == night.number else "·"
    cleared = night.cleared[number - 1]
    if cleared.attempts > 1:
        return "○"
    return "●" if cleared.slips else "★"


def who_played(code: Code) -> str:
    """Name a night's character, and its rung if it has one."""
    character = tr(content().characters[code.character].name)
    return tr("{character}, rung {rung}", character=character, rung=code.rung) if code.rung else character


def shared_result(night: NightState) -> str:
    """A few lines to send to a friend, who can then play the same code."""
    if night.origin is Origin.DAILY:
        title = tr("Velvet Blackjack: the daily night of {day}", day=night.day.isoformat())
    else:
        title = tr("Velvet Blackjack: the Long Night, {tier}", tier=tier_name(night.code.tier))
    score = points(night.score)
    if night.decisions:
        score = tr("{score}, {accuracy} sound play", score=score, accuracy=percent(night.accuracy))
    marks = [room_mark(night, number) for number in range(1, max(ROOMS, night.number) + 1)]
    lines = [title, who_played(night.code), " ".join(marks[:ROOMS])]
    if night.number > ROOMS:
        lines.append(
            tr("After hours, to room {number}: {marks}", number=night.number, marks=" ".join(marks[ROOMS:]))
        )
    return "\n".join((*lines, score, tr("Code {code}", code=night.code)))


def _worth_a_word(night: NightState) -> bool:
    """Praise comes for every other hand, if it held a decision and the room goes on."""
    goes_on = night.hands_left > 0 and night.attempt.points < night.target
    return goes_on and night.opening is not None and night.attempt.hands % 2 == 1


def _held(situation: Situation) -> str:
    if situation.holds is not Holds.PAIR:
        return short_total(situation.total, situation.holds is Holds.SOFT)
    return tr("two aces") if situation.total == ACE else tr("two {value}s", value=situation.total)


def _dealers(situation: Situation) -> str:
    if situation.up == ACE:
        return tr("the dealer’s ace")
    total = short_total(situation.dealer, situation.dealer_soft) if situation.dealer else situation.up
    return tr("the dealer’s {total}", total=total)
