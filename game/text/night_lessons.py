"""What a first night teaches, one thing at a time, to someone who has never played blackjack."""

from collections.abc import Iterator
from itertools import combinations

from game.engine.cards import score
from game.engine.enums import Action, Result
from game.engine.view import View
from game.i18n import translatable
from game.modes.night.judge import Ruling, rule_on
from game.modes.night.state import NightState
from game.text.tips import TIPS, tip_on

FIRST_HANDS = 3  # In which there is only hitting and standing to learn.
SLEEVE_ROOM = 2

# The keys are stored in the settings, with those of the tips. A play is taught only once between the two.
LESSONS = {
    "night-goal": translatable(
        "Get closer to 21 than the dealer, without going over. Press Deal for your first hand."
    ),
    "night-play": translatable(
        "Cards count their number; J, Q and K count 10, an ace 1 or 11. "
        "Hit takes a card. Stand keeps your total. Over 21, you lose."
    ),
    "night-blackjack": translatable(
        "Blackjack is an ace dealt with a 10, J, Q or K: 21 in two cards. It beats every other hand."
    ),
    "night-dealer": translatable(
        "The dealer plays after you and has no choice: draw on 16 or less, stand on 17 or more."
    ),
    "night-dealer-soft-17": translatable(
        "The dealer has no choice. Here that means drawing on 16 or less, and on a soft 17 too."
    ),
    "night-push": translatable("A tie is called a push. Nobody wins, and your bet comes back."),
    "soft": TIPS["soft"],
    "night-hard": translatable(
        "A hand is hard when no ace in it counts 11. From a hard 12 up, one more card can take you over 21."
    ),
    "double": translatable("Double puts down a second stake for exactly one more card. It suits this hand."),
    "split": translatable("Split turns a pair into two hands, each with its own stake. It suits this pair."),
    "surrender": TIPS["surrender"],
    "late-surrender": TIPS["late-surrender"],
    "night-weak-dealer": translatable(
        "A dealer showing 2 to 6 often goes over 21. With a hard 13 or more that is no pair, stand and wait."
    ),
    "night-strong-dealer": translatable(
        "A dealer showing 7 or more, or an ace, usually makes a good hand. "
        "Hit a hard 12, 13 or 14 that is no pair."
    ),
    "night-sound": translatable(
        "A hand is sound if each choice you made was a good one. It scores 10, plus any dollars you won."
    ),
    "night-loss": translatable("You lost the bet, but you played well. A sound hand scores, win or lose."),
    "night-slip": translatable(
        "A slip is a poor choice, however the cards fall. It halves your multiplier, unless a charm helps."
    ),
    "night-hints": translatable("Not sure? Hint shows the best play. You have a few for the whole night."),
    "night-multiplier": translatable(
        "The multiplier raises every hand’s points. Each sound hand adds 1, and it stays from room to room."
    ),
    "night-target": translatable(
        "Fill the bar of points to clear the room. If your hands or chips run out first, you lose a life."
    ),
    "night-bets": translatable(
        "Dollars won are points too, so bigger bets score faster. Press + or − to change your bet."
    ),
    "night-sleeve": translatable(
        "You have a card up your sleeve. Click a card of your hand to swap the two. "
        "A swap is never a slip, but a room allows only a few."
    ),
    "night-strong-sleeve": translatable(
        "An ace or a 10 up your sleeve makes the next hand stronger. That is the time to raise your bet."
    ),
    "night-ceiling": translatable(
        "Your multiplier has reached its ceiling. From here, bigger scores come from charms and bets."
    ),
    "night-read": translatable(
        "The book is the usual way to play each hand. Here it is no slip, but another play is better. "
        "Find that one for a read, which scores more."
    ),
    "night-licence": translatable(
        "One of your charms licenses a play that is usually a slip. While you hold it, that play is sound."
    ),
    "night-par": translatable(
        "Par is how a computer player fared on this same night. It is only there to compare yourself with."
    ),
}

# A lesson that puts a play in mind is shown only where the judge finds that play sound.
PLAY_TAUGHT = {
    "double": Action.DOUBLE,
    "split": Action.SPLIT,
    "surrender": Action.SURRENDER,
    "late-surrender": Action.SURRENDER,
    "night-weak-dealer": Action.STAND,
    "night-strong-dealer": Action.HIT,
}


def lesson_for(view: View, night: NightState, seen: tuple[str, ...], *, shows_par: bool) -> str | None:
    """Find the key of the first unseen lesson that suits a table at rest."""
    if night.slip and view.dealer.cards:
        suitable = iter(["night-slip"])  # Nothing else competes with a slip for attention.
    elif view.in_round:
        suitable = _at_a_decision(view, night)
    else:
        suitable = _between_hands(view, night, shows_par)
    return next((name for name in suitable if name not in seen), None)


def licensing_charm(ruling: Ruling) -> str | None:
    """Find a charm without which one of the open plays would be a slip."""
    unlicensed = ruling._replace(licensed={})
    return next((charm for action, charm in ruling.licensed.items() if not unlicensed.is_sound(action)), None)


def _at_a_decision(view: View, night: NightState) -> Iterator[str]:
    yield "night-play"
    hand, ruling = view.seats[0].hands[view.hand], rule_on(view, night.build)
    # A merely licensed play is no advice, and a read is for the player to find.
    good = [action for action in view.legal if ruling.is_near_best(action) and not ruling.book_is_wrong]
    further_plays = [tip_on(action, view.rules) for action in good if action in LESSONS]
    if ruling.book_is_wrong and night.marks_reads:
        yield "night-read"
    # A play is taught early where every play that has been taught would be a slip.
    if len(further_plays) == len(good):
        yield from further_plays
    # In its own room the sleeve waits for a hand that shows what it is for.
    sleeve_room = SLEEVE_ROOM if _swap_helps(view, night) else SLEEVE_ROOM + 1
    if night.swaps and night.number >= sleeve_room:
        yield "night-sleeve"
    if licensing_charm(ruling):
        yield "night-licence"
    if hand.soft:
        yield "soft"
    elif hand.total >= 12:
        yield "night-hard"
    if (rule := _rule_of_thumb(view)) and night.number == 1 and PLAY_TAUGHT[rule] in good:
        yield rule
    if night.hints:
        yield "night-hints"
    if night.hands_played >= FIRST_HANDS:
        yield from further_plays


def _swap_helps(view: View, night: NightState) -> bool:
    """Say whether a swap would turn a poor total into one to stand on."""
    hand = view.seats[0].hands[view.hand]
    kept = combinations(hand.cards, len(hand.cards) - 1)
    return hand.total < 17 and any(17 <= score((*cards, night.sleeve))[0] <= 21 for cards in kept)


def _rule_of_thumb(view: View) -> str | None:
    hand = view.seats[0].hands[view.hand]
    if hand.soft or Action.SPLIT in view.legal:
        return None
    if view.dealer.total <= 6:
        return "night-weak-dealer" if hand.total >= 13 else None
    return "night-strong-dealer" if 12 <= hand.total <= 14 else None


def _between_hands(view: View, night: NightState, shows_par: bool) -> Iterator[str]:
    if night.last is None:
        yield "night-goal"
        return
    if view.dealer.cards:
        yield from _of_the_last_hand(view)
    if night.hands_played < FIRST_HANDS:
        return
    yield from ("night-multiplier", "night-target")
    if view.seats[0].limits[0] < view.seats[0].limits[1]:
        yield "night-bets"
        if night.swaps and night.swap_count and score((night.sleeve,))[0] >= 10:
            yield "night-strong-sleeve"
    if night.multiplier == night.ceiling:
        yield "night-ceiling"
    if shows_par:
        yield "night-par"


def _of_the_last_hand(view: View) -> Iterator[str]:
    seat, dealer = view.seats[0], view.dealer
    if seat.has_blackjack or dealer.has_blackjack:
        yield "night-blackjack"
    elif not view.rules.max_cards and any(hand.result in (Result.WIN, Result.LOSE) for hand in seat.hands):
        # The dealer has played, and by the plain rule, which a cap on cards would cut short.
        yield "night-dealer-soft-17" if view.rules.hit_soft_17 else "night-dealer"
    if any(hand.result is Result.PUSH and hand.total == dealer.total for hand in seat.hands):
        yield "night-push"
    yield "night-sound"
    if seat.net < 0:
        yield "night-loss"
