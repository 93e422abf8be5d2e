"""The words of How to Play."""

from game.engine.cards import Card
from game.engine.enums import Action, HoleCard
from game.engine.rules import Rules
from game.i18n import tr, tr_context
from game.modes.hustle import guests, perks, shifts
from game.modes.night.bar import OFFERS
from game.modes.night.build import HANDS, SLOTS, SWAPS
from game.modes.night.content import LAST_ROOM, ROOMS
from game.modes.night.judge import SOUND_WITHIN
from game.modes.night.scoring import MARKED_READ, SOUND_BONUS, UNMARKED_READ
from game.modes.night.state import CEILING
from game.modes.runs.lives import LIVES
from game.text.figures import cents
from game.text.terms import action_name


def lessons() -> list[tuple[str, tuple[Card, ...], str]]:
    """The game in four steps, each a title, a hand that shows it, and its text."""
    counting = tr(
        "2 to 10 count their number, and J, Q and K count 10. Finish closer to 21 than the"
        " dealer, and you win as much as you bet."
    )
    aces = tr(
        "An ace counts 11 unless that would take you past 21, and then it counts 1. While it"
        " counts 11, the hand is soft."
    )
    playing = tr(
        "Hit to take a card, or stand to keep your total. Past 21 you are bust, and lose even"
        " if the dealer busts later."
    )
    blackjack = tr(
        "An ace and a ten as your first two cards beat any other 21, and at most tables pay"
        " extra. Equal totals usually push: nobody wins."
    )
    return [
        (tr("Count your cards"), ("7d", "Kc"), counting),
        (tr("Aces bend"), ("Ah", "6s"), aces),
        (tr("Hit or stand"), ("10s", "6h", "Qd"), playing),
        (tr("Blackjack"), ("As", "Jh"), blackjack),
    ]


def glossary() -> list[tuple[str, str]]:
    """The table's terms, each with its meaning."""
    return [
        (
            action_name(Action.DOUBLE),
            tr("A second stake on your first two cards, for exactly one more card."),
        ),
        (action_name(Action.SPLIT), tr("Two cards of equal value become two hands, each with a stake.")),
        (action_name(Action.SURRENDER), tr("Give up as your first decision, and keep half your stake.")),
        (tr("Insurance"), tr("Half your bet says the dealer’s ace is a blackjack. It pays 2 to 1.")),
        (tr("The dealer"), tr("Plays last and must draw below 17. If you deal, you may draw on.")),
        (tr("The pot"), tr("At a pot table all stake the same, and the winners or the best hand take it.")),
    ]


def score_terms() -> list[tuple[str, str]]:
    """The terms of (bonus + won) × multiplier × factor = points, each with its meaning."""
    return [
        (tr("Bonus"), tr("{bonus} and charms, if sound", bonus=SOUND_BONUS)),
        (tr_context("dollars", "Won"), tr("Dollars that the hand won")),
        (tr("Multiplier"), tr("Grows as you play well")),
        (tr("Factor"), tr("From charms, glass and reads")),
        (tr("Points"), tr("Towards the room’s target")),
    ]


def night_lessons() -> list[tuple[str, str, str]]:
    """The night in nine parts, each the key of an achievement's emblem, a title and its text."""
    rooms = tr(
        "Clear {rooms} rooms to see the dawn, each in {hands} hands. The faster you reach the target,"
        " the more the room banks.",
        rooms=ROOMS,
        hands=HANDS,
    )
    sound = tr(
        "The book’s play is always sound. So is one within {margin} a dollar of the best, or that a charm"
        " allows. A sound hand earns the bonus, win or lose.",
        margin=cents(SOUND_WITHIN),
    )
    multiplier = tr(
        "A sound hand adds 1, up to a ceiling of ×{ceiling} that charms can lift. Any other play is a slip:"
        " no bonus, and the multiplier halves.",
        ceiling=CEILING,
    )
    sleeve = tr(
        "Swap the card up your sleeve for one in your hand, {swaps} times a room. You keep the card that"
        " you gave up. A swap is never a slip.",
        swaps=SWAPS,
    )
    reads = tr(
        "Odd rooms and decks can make the book wrong. Find the better play with no hint, and the hand"
        " scores {marked:.0%} more, or {unmarked:.0%} at Shark, where nothing warns you.",
        marked=MARKED_READ - 1,
        unmarked=UNMARKED_READ - 1,
    )
    bar = tr(
        "After a room, take one of {offers} charms for free. You can hold {slots}. Chips polish a charm,"
        " work on your deck, or buy lives and hints.",
        offers=OFFERS,
        slots=SLOTS,
    )
    doors = tr(
        "Each door bends a rule, and the harder one pays more. Every fourth room has a boss, who meddles"
        " with your build as you play."
    )
    lives = tr(
        "Run out of hands or chips, and you lose one of your {lives} lives. You try the room again with all"
        " that you came in with, and new cards.",
        lives=LIVES,
    )
    after_hours = tr(
        "A won night can go on to room {last}, with targets that treble, until one room beats you."
        " Feats unlock characters, and a win at Shark opens the ladder.",
        last=LAST_ROOM,
    )
    return [
        ("night-tourist", tr("Rooms"), rooms),
        ("night-flawless", tr("Sound play"), sound),
        ("night-multiplier", tr("Multiplier"), multiplier),
        ("night-swaps", tr("The sleeve"), sleeve),
        ("night-reads", tr("Reads"), reads),
        ("night-marks", tr("The bar"), bar),
        ("night-boss", tr("Doors and bosses"), doors),
        ("nerve", tr("Lives"), lives),
        ("night-encore", tr("After hours"), after_hours),
    ]


def hustle_keys() -> list[tuple[str, str]]:
    return [
        (tr_context("key", "Space"), tr("Deal")),
        ("R", tr("Reveal the hole card")),
        ("W", tr("Swap it first")),
        ("H  S", tr("Hit or stand")),
        ("1  2", tr("Take a perk")),
    ]


def hustle_lessons() -> list[tuple[str, str]]:
    """The Hustle in nine parts, each a title and its text."""
    quota = tr(
        "You deal {shifts} shifts of {rounds} rounds, and take what the guests lose. Miss a shift’s quota,"
        " and you lose one of your {lives} lives and deal it again.",
        shifts=shifts.SHIFTS,
        rounds=shifts.ROUNDS,
        lives=LIVES,
    )
    swap = tr(
        "Only you see your hole card. Once the guests have played, reveal it, or swap it with the card up"
        " your sleeve, {swaps} times a shift.",
        swaps=shifts.SWAPS,
    )
    sleeve = tr(
        "You keep the card that you gave up, so a swap can also put an ace or a ten by for a bigger round."
        " A 21 made by a swap is not blackjack."
    )
    suspicion = tr(
        "A swap raises it by how sharp a guest is, and by what it should cost them. You see the rise"
        " before you choose. From {wary}, they bet half as much.",
        wary=guests.WARY,
    )
    boss = tr(
        "A guest who reaches {alarm} calls Mr Graves, which costs a life and the shift. Those who stay on"
        " take their suspicion into the next.",
        alarm=guests.ALARM,
    )
    winning = tr(
        "A win lowers a guest’s suspicion by {calm}, and many then bet more. Swap to lose on purpose, and"
        " all who win by that gift forget their suspicion.",
        calm=shifts.CALM_OF_A_WIN,
    )
    drawing = tr(
        "You must draw below 17, and from there you choose. After a round that the house lost, you can see"
        " your first draw."
    )
    perk = tr(
        "Between shifts, take one of {offers} perks and keep it to the end. Each table is richer than"
        " the last, and the guests grow sharper.",
        offers=perks.OFFERS,
    )
    score = tr(
        "It is the takings of the shifts that met their quota. Par is a computer’s run on the same code,"
        " which a friend can play too."
    )
    return [
        (tr("The quota"), quota),
        (tr("Reveal or swap"), swap),
        (tr("The sleeve"), sleeve),
        (tr("Suspicion"), suspicion),
        (tr("The pit boss"), boss),
        (tr("Let them win"), winning),
        (tr("Drawing"), drawing),
        (tr("Perks"), perk),
        (tr("Score"), score),
    ]


def chart_guide(rules: Rules) -> str:
    if rules.hole_card is HoleCard.OPEN:
        return tr("Choose a page, then find your hand on the left and the dealer’s total on top.")
    return tr(
        "Find your hand on the left and the dealer’s card on top. The chart is worked out for"
        " these rules and a full shoe; the coach’s figures also weigh the cards left."
    )


def controls() -> list[tuple[str, list[tuple[str, str]]]]:
    """Headings, each with its keys and what they do."""
    playing = [
        ("H", action_name(Action.HIT)),
        ("S", action_name(Action.STAND)),
        ("D", action_name(Action.DOUBLE)),
        ("P", action_name(Action.SPLIT)),
        ("R", action_name(Action.SURRENDER)),
        ("Y", tr("Take insurance")),
        ("N", tr("Decline insurance")),
        ("C", tr("Ask the coach")),
        ("L", tr("Read the log")),
    ]
    betting = [
        (tr_context("key", "Space"), tr("Deal, or deal again")),
        ("B", tr("Change the bet")),
        ("0–9", tr("Type an amount")),
        ("+", tr("Raise by a step")),
        ("−", tr("Lower by a step")),
        ("X", tr("Clear")),
        ("R", tr("Repeat the last bet")),
        ("A", tr("All in")),
    ]
    night = [
        ("W E T", tr("Swap that card")),
        ("K", tr("See your deck")),
        ("C", tr("Use or buy a hint")),
        ("1–6", tr("Pick an offer or door")),
        ("P", tr("Pass, for chips")),
        ("V", tr("Buy a life")),
        ("R", tr("Redraw the offers")),
        ("E", tr("Go on after hours")),
        ("N", tr("Another night")),
    ]
    anywhere = [
        (tr_context("key", "Arrows"), tr("Move the focus")),
        (tr_context("key", "Enter"), tr("Press")),
        (tr_context("key", "Esc"), tr("Pause, or go back")),
        ("M", tr("Mute")),
        ("F11", tr("Full screen")),
        ("F1", tr("Console (or backtick)")),
        (tr_context("key", "Any"), tr("Skip an animation")),
    ]
    gamepad = [
        (tr_context("gamepad", "Stick"), tr("Move the focus")),
        ("A", tr("Press")),
        ("B", tr("Pause, or go back")),
        ("X", tr("Deal")),
        ("Y", tr("Ask the coach")),
        (tr_context("gamepad", "Back"), tr("Read the log")),
        (tr_context("gamepad", "LB RB"), tr("Page through a list")),
    ]
    return [
        (tr_context("controls", "Playing"), playing),
        (tr("Betting"), betting),
        (tr("The Long Night"), night),
        (tr("Anywhere"), anywhere),
        (tr("Gamepad"), gamepad),
    ]
