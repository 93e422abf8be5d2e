"""What the words and buttons of a night's table mean. Each line of an explanation is a paragraph."""

from game.engine.cards import HIDDEN
from game.engine.enums import Action
from game.engine.rules import Rules
from game.engine.view import HandView, View
from game.i18n import tr, tr_plural
from game.modes.night.build import HANDS
from game.modes.night.charms.charm import TOP_LEVEL, Charm
from game.modes.night.content import Mark, Room
from game.modes.night.scoring import SOUND_BONUS
from game.modes.night.state import FEWEST_HANDS, NightState
from game.text.night import mark_text, twist_in_force
from game.text.night_lessons import LESSONS
from game.text.night_table import charm_trouble
from game.text.tips import TIPS, tip_on


def of_button(id: str, rules: Rules) -> str:
    """Explain the table's button of that id, if it needs it."""
    if id in (Action.DOUBLE, Action.SPLIT, Action.SURRENDER):
        return tr(TIPS[tip_on(Action(id), rules)])
    bets = tr("Dollars won are points too, but the room is lost if your chips run out.")
    return {
        "hit": tr("Take one more card. Over 21, you bust and lose."),
        "stand": tr("Keep your total, and take no more cards."),
        "deal": tr("Stake your bet, and play one of the room’s hands."),
        "min": _paragraphs(tr("Bet the least that this room allows."), bets),
        "max": _paragraphs(tr("Bet the most that this room and your chips allow."), bets),
        "less": tr("Bet a step less."),
        "more": tr("Bet a step more."),
        "amount": tr("Your next bet. Click it to type another."),
        "hint": of_hints(),
        "deck": tr("See which cards the deck holds, and their marks. The dealer draws from it too."),
    }.get(id, "")


def of_hand(hand: HandView, has_blackjack: bool) -> str:
    if has_blackjack:
        return tr(LESSONS["night-blackjack"])
    if hand.total > 21:
        return tr("A hand over 21 is bust. It loses, whatever the dealer has.")
    counting = tr("Cards count their number; J, Q and K count 10, an ace 1 or 11.")
    if hand.soft:
        return _paragraphs(counting, tr(TIPS["soft"]))
    return _paragraphs(counting, tr("This hand is hard: no ace in it counts 11."))


def of_dealer(view: View) -> str:
    rules = view.rules
    return _paragraphs(
        tr("The total leaves out the card that is face down.") if HIDDEN in view.dealer.cards else "",
        tr(LESSONS["night-dealer-soft-17"]) if rules.hit_soft_17 else tr(LESSONS["night-dealer"]),
        tr("No hand takes more than {count} cards.", count=rules.max_cards) if rules.max_cards else "",
    )


def of_sleeve(night: NightState) -> str:
    left = tr_plural("{count} swap is left", "{count} swaps are left", night.swaps)
    return _paragraphs(tr(LESSONS["night-sleeve"]), left)


def of_room(night: NightState) -> str:
    """Give the twist, and the meaning of each term that it uses."""
    changed = night.room.rules
    terms = {
        "blackjack_pays": tr("Blackjack is an ace dealt with a 10, J, Q or K. It usually pays 3 to 2."),
        "hit_soft_17": tr("A soft 17 has an ace that counts 11. The dealer usually stands on it."),
        "hole_card": tr("The hole card is the dealer’s second, which usually lies face down."),
        "push_22": tr("A push is a tie: nobody wins, and your bet comes back."),
    }
    return _paragraphs(twist_in_force(night), *(words for rule, words in terms.items() if rule in changed))


def of_target(night: NightState) -> str:
    raised = night.attempt.meddling.raised
    return _paragraphs(
        tr("Score {target:,} points in this room to clear it.", target=night.target),
        tr("The boss has raised it by {percent}%.", percent=raised) if raised else "",
    )


def of_hands_left() -> str:
    return tr(
        "The faster you clear a room, the more it banks: its points × {hands} ÷ the hands played, "
        "which count as {fewest} at least and {hands} at most. Spare hands pay chips.",
        hands=HANDS,
        fewest=FEWEST_HANDS,
    )


def of_par() -> str:
    return tr(LESSONS["night-par"])


def of_multiplier(night: NightState) -> str:
    return _paragraphs(
        tr(
            "It multiplies each hand’s points. A sound hand adds 1, up to a ceiling of ×{ceiling:,}.",
            ceiling=night.ceiling,
        ),
        tr(LESSONS["night-slip"]),
    )


def of_points() -> str:
    return tr(
        "A hand with no slip is sound: it scores {bonus}, and sets off your charms. "
        "Dollars won are added, and the sum is multiplied.",
        bonus=SOUND_BONUS,
    )


def of_charm(night: NightState, charm: Charm) -> str:
    growth = night.describe_growth(charm)
    return _paragraphs(
        *charm.sentences(),
        tr("Grown so far: {growth}", growth=growth) if growth else "",
        tr("Polished to level {level} of {top}", level=charm.level, top=TOP_LEVEL) if charm.level > 1 else "",
        charm_trouble(night, charm),
    )


def of_words_in(charm: Charm) -> str:
    """Give the meaning of each of the night's own words that a charm uses."""
    meanings = {
        tr("sound"): tr("A hand is sound if each choice in it was a good one."),
        tr("slip"): tr("A slip is a poor choice. It usually halves your multiplier."),
        tr("ceiling"): tr("The ceiling is as high as your multiplier can climb."),
        tr("factor"): tr("A factor multiplies a hand’s points. One that grows starts at ×1."),
        tr("read"): tr("A read is finding the best play where the usual one is wrong. It scores more."),
        tr("spare hand"): tr("Spare hands are those that are left when you clear a room."),
    }
    words = charm.describe().lower()
    return _paragraphs(*(meaning for word, meaning in meanings.items() if word in words))


def of_mark(night: NightState, mark: Mark) -> str:
    ranks = [rank for rank, its_mark in night.marks.items() if its_mark is mark]
    washed = [rank for rank in ranks if rank in night.attempt.meddling.washed]
    return _paragraphs(
        mark_text(mark, ranks),
        *(tr("The mark on each {rank} is washed off for this room", rank=rank) for rank in washed),
    )


def of_handicaps(night: NightState) -> str:
    """Give the character's drawback, and each rung's."""
    build = night.build
    rungs = enumerate(build.ladder.sentences(), 1)
    return _paragraphs(
        *build.character.sentences(),
        *(tr("Rung {rung}: {handicap}", rung=rung, handicap=handicap) for rung, handicap in rungs),
    )


def of_boss(room: Room) -> str:
    assert room.boss
    return _paragraphs(room.boss.acts.describe(), tr("The twist: {twist}", twist=room.describe()))


def of_score(night: NightState) -> str:
    if night.is_won:
        return tr("{score:,} in all: what each cleared room banked.", score=night.score)
    return tr("{score:,} in all: what each cleared room banked, and this room’s points.", score=night.score)


def of_lives(is_after_hours: bool) -> str:
    if is_after_hours:
        return tr("After hours, one failed room ends it. The night stays won.")
    return _paragraphs(
        tr("Run out of hands or chips, and you lose a life. The night ends with your last."),
        tr("Until then you try the room again, with all that you brought into it."),
    )


def of_hints() -> str:
    return tr("A hint shows the best play for the hand, and why. The bar sells more.")


def _paragraphs(*each: str) -> str:
    return "\n".join(filter(None, each))
