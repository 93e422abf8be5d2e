"""From a settled round to the night's score, its multiplier and its charms' growth."""

from game.engine.cards import rank_of
from game.engine.money import DOLLAR
from game.engine.view import View
from game.i18n import tr
from game.modes.night.charms.card_triggers import Rank
from game.modes.night.charms.hooks import Aftermath, Firing
from game.modes.night.charms.played import PlayedHand
from game.modes.night.content import Mark
from game.modes.night.scoring import (
    MARKED_READ,
    MOST_POINTS,
    READ,
    UNMARKED_READ,
    HandScore,
    after_slip,
    fire,
)
from game.modes.night.state import NightState


def start_hand(night: NightState) -> None:
    night.opening = night.slip = None
    night.has_read, night.hand_swaps, night.hand_waited = False, 0, 0


def note_opening(night: NightState, view: View) -> None:
    """Before each play, since a split parts the first two cards."""
    first, second, *_ = view.seats[0].hands[0].cards
    night.opening = night.opening or (first, second)


def played_hand(night: NightState, view: View) -> PlayedHand:
    """The round in `view`, which the night has yet to count. An open one is taken as it stands."""
    seat, attempt, rules = view.seats[0], night.attempt, view.rules
    first = seat.hands[0]
    return PlayedHand(
        hands=seat.hands,
        opening=night.opening if night.opening and len(seat.hands) > 1 else first.cards[:2],
        bet=first.stake // 2 if first.doubled else first.stake,
        net=seat.net,
        chips=seat.chips + seat.on_felt - seat.net,
        limits=(rules.lowest_bet, rules.max_bet * DOLLAR),
        dealer_busts=view.dealer_busts,
        dealer_has_blackjack=view.dealer.has_blackjack,
        number=attempt.hands + 1,
        hands_left=night.hands_left - 1,
        previous=attempt.previous,
        wins_before=attempt.wins_running,
        read=night.has_read,
        swaps=night.hand_swaps,
        swaps_left=night.swaps,
        waited=night.hand_waited,
        sleeve=night.sleeve,
    )


def sound_score(night: NightState, played: PlayedHand) -> HandScore:
    """What a hand scores if it is sound. This changes nothing."""
    meddling = night.attempt.meddling
    build = night.build.under(meddling)
    firings = fire(build, build.terms(night.room, night.number).means, played, night.growth, meddling.asleep)
    if played.read:
        firings.append(Firing(READ, factor=MARKED_READ if night.marks_reads else UNMARKED_READ))
    return HandScore(True, _won(played), night.multiplier, tuple(firings))


def score_hand(night: NightState, played: PlayedHand, *, slipped: bool) -> HandScore:
    """Score a hand, and move on the multiplier and the growing charms."""
    if slipped:
        score = HandScore(False, _won(played), night.multiplier, forgiven=night.forgives_a_slip)
        night.attempt.forgiven += score.forgiven
        multiplier = night.multiplier if score.forgiven else after_slip(night.multiplier, night.build)
    else:
        score = sound_score(night, played)
        multiplier = night.multiplier + 1 + sum([firing.multiplier for firing in score.firings])
    for firing in score.firings:
        if firing.grown:
            night.growth[firing.charm] = night.growth.get(firing.charm, 0) + firing.grown
    for charm in night.charms if night.growth else ():
        if any(effect.topples(played, slipped=slipped) for effect in charm.effects):
            night.growth.pop(charm.id, None)
    night.multiplier = min(multiplier, night.ceiling)
    return score


def count_hand(night: NightState, played: PlayedHand, score: HandScore) -> None:
    """Enter a scored hand in the room's and the night's figures."""
    attempt = night.attempt
    attempt.points = min(attempt.points + score.points, MOST_POINTS)
    attempt.slips += not score.sound
    attempt.swaps_used = max(0, attempt.swaps_used - sum(firing.swaps for firing in score.firings))
    night.hands_played += 1
    night.read_count += score.read
    night.best_hand = max(night.best_hand, score.points)
    night.last = score
    pass_hand(night, played)


def pass_hand(night: NightState, played: PlayedHand) -> None:
    """Remember what the next hand's triggers ask about this one."""
    attempt = night.attempt
    attempt.hands += 1
    attempt.meddling.asleep = []  # A sleep lasts one hand, whether or not the boss acts again.
    attempt.previous = played.ending
    attempt.wins_running = attempt.wins_running + 1 if played.net > 0 else 0
    night.waited = 0 if played.swaps else night.waited + 1


def shatter(night: NightState, played: PlayedHand) -> list[Rank]:
    """Break the glass that was in a bust hand, and return its ranks."""
    in_a_bust = {rank_of(card) for hand in played.busted for card in hand.cards}
    broken = [rank for rank, mark in live_marks(night).items() if mark is Mark.GLASS and rank in in_a_bust]
    for rank in broken:
        del night.marks[rank]
    return broken


def live_marks(night: NightState) -> dict[Rank, Mark]:
    """The marks that no boss has washed off."""
    return {rank: mark for rank, mark in night.marks.items() if rank not in night.attempt.meddling.washed}


def let_boss_act(night: NightState, played: PlayedHand, score: HandScore) -> str | None:
    """Say what the room's boss did after a hand, if anything."""
    boss, meddling = night.room.boss, night.attempt.meddling
    if boss is None:
        return None
    charms = night.build.under(meddling).charms
    aftermath = Aftermath(
        played=played,
        fired=score.firings,
        charms={charm.id: tr(charm.name) for charm in charms},
        levels={charm.id: charm.level for charm in charms},
        marked=list(live_marks(night)),
        ceiling=night.ceiling,
        meddling=meddling,
        sleeve=night.sleeve,
        multiplier=night.multiplier,
    )
    deed = boss.acts.meddle(aftermath)
    if aftermath.sleeve != night.sleeve:
        night.sleeve, night.waited = aftermath.sleeve, 0
    night.multiplier = min(aftermath.multiplier, night.ceiling)
    return deed


def _won(played: PlayedHand) -> int:
    return max(0, played.net) // DOLLAR
