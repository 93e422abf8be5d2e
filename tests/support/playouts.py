"""Random tables and random play, straight on the engine."""

from contextlib import suppress

from game.engine import game_master
from game.engine.cards import DECK, RANKS
from game.engine.enums import DEALER, Action, Phase
from game.engine.errors import Refused
from game.engine.rules import Rules
from game.engine.state import State

FLAGS = (
    "charlie",
    "hit_soft_17",
    "double",
    "double_after_split",
    "resplit_aces",
    "surrender",
    "insurance",
    "push_carries",
)
POT = {
    "pot": True,
    "blackjack_pays": "1:1",
    "double": False,
    "twenty_one_pays": "1:1",
    "max_hands": 1,
    "surrender": False,
    "insurance": False,
    "push_carries": False,
}


def random_house_rules(random):
    ranks = random.sample(random.choice((RANKS, ("A", "5", "10", "J", "Q", "K"))), 6)
    hole_card = random.choice(("peek", "none", "none", "open"))
    return {
        "max_cards": random.choice((0, 0, 4, 5)),
        "blackjack_pays": random.choice(("3:2", "2:1", "3:1")),
        "double_on": random.choice(("any", "9-11", "10-11")),
        "hit_split_aces": random.random() < 0.5,
        "hole_card": hole_card,
        "early_surrender": random.choice(("no", "no", "ten", "all")) if hole_card == "none" else "no",
        "ties": random.choice(("push", "win", "lose")),
        "push_22": random.random() < 0.5,
        "twenty_one_pays": random.choice(("1:1", "3:2", "2:1")),
        "without": ranks[: random.choice((0, 0, 1, 3))],
        "extra": ranks[3 : 3 + random.choice((0, 0, 1, 3))],
    }


def random_unlimited_deck(random):
    """Changes that no shoe takes. A few leave too little to play with."""
    ranks, gone = random.sample(RANKS, len(RANKS)), random.randint(0, 11)
    return {
        "decks": 0,
        "without": ranks[:gone],
        "extra": random.choices(ranks[gone:], k=random.randint(0, 6)),
    }


def random_rules(random, house=False):
    while True:
        changes = {flag: random.random() < 0.6 for flag in FLAGS} | {
            "decks": random.choice((0, 1, 1, 2, 6, 8)),
            "penetration": random.choice((0, 0.3, 0.5, 0.75, 0.85)),
            "max_cards": random.choice((0, 0, 5, 6, 7)),
            "blackjack_pays": random.choice(("3:2", "6:5", "1:1")),
            "max_hands": random.randint(1, 4),
            "start_chips": random.choice((10, 33, 200, 5000)),
            "min_bet": random.choice((1, 5, 7)),
            "max_bet": random.choice((10, 99, 500)),
            "bet_step": random.choice((1, 3, 5)),
        }
        if house:
            changes |= random_house_rules(random)
            if not changes["decks"]:
                changes |= random_unlimited_deck(random)
        if (chance := random.random()) < 0.2:
            changes |= POT | {"pot_to": "best" if chance < 0.1 else "winners"}
        with suppress(Refused):
            return Rules().changed(changes)


def random_state(random, house=False):
    rules = random_rules(random, house)
    dealer = "Dee" if random.random() < 0.35 else None
    count = random.randint(1, rules.max_seats)
    bots = [random.choice((None, "rookie")) for _ in range(count)]
    if dealer is None:
        bots[random.randrange(count)] = None
    players = [(f"Seat {index}", bot) for index, bot in enumerate(bots)]
    return State.new(rules, players, random.getrandbits(32), dealer)


def legal_move(view, random):
    """A move that the view says is open, as a function of the game, so that twins can both make it."""
    if view.legal:
        # Splits are rare, so take most of those on offer.
        split = Action.SPLIT in view.legal and random.random() < 0.7
        action = Action.SPLIT if split else random.choice(view.legal)
        return lambda game: game.act(action)
    if random.random() < 0.5:
        return lambda game: game.deal()
    if random.random() < 0.3:
        return lambda game: game.next_round()
    seat = random.choice([index for index, seat in enumerate(view.seats) if seat.limits[1]])
    lowest, highest = view.seats[seat].limits
    amount = random.randrange(lowest, min(highest, 8 * lowest) + 1, view.rules.bet_step * 100)
    return lambda game: game.bet(amount, seat)


def wild_move(view, random):
    """Any request at all, the game master's included. It may well be refused."""
    seat = random.randrange(len(view.seats))
    anyone = random.choice((seat, seat, DEALER))
    amount = random.choice((-500, 0, 250, 500, 700, 1500, 20_000, 10**12))
    count = random.choice((-1, 0, 1, 5, 30, 50, view.cards_left or 2000))
    action = random.choice(list(Action))
    cards = random.choices(
        random.choice((DECK, RANKS, ("A",), ("A", "8"), ("2", "A"))), k=random.randint(1, 9)
    )
    moves = [
        lambda game: game.act(action),
        lambda game: game.bet(amount),
        lambda game: game.bet(amount, seat),
        lambda game: game.deal(),
        lambda game: game_master.stack(game, cards),
        lambda game: game_master.stack(game, cards),
        lambda game: game_master.promise_blackjack(game, anyone),
        lambda game: game_master.peek(game, count),
        lambda game: game_master.set_chips(game, amount, [anyone]),
        lambda game: game_master.set_chips(game, amount, range(len(view.seats))),
        lambda game: game_master.shuffle(game),
        lambda game: game_master.burn(game, count),
    ]
    if random.random() < 0.4:
        moves.append(lambda game: game.cash_out())
    return random.choice(moves)


def mode_move(view, random):
    """A request that a mode makes. It may well be refused."""
    rules, seed = random_rules(random, house=True), random.getrandbits(32)
    seat = random.randrange(len(view.seats))
    amount = random.choice((-view.seats[seat].chips, -700, 250, 20_000))
    moves = [
        lambda game: game.change_table(rules, seed),
        lambda game: game.reseed(seed),
        lambda game: game.give_chips(seat, amount),
        lambda game: game.end(),
    ]
    return random.choices(moves, (4, 4, 8, 1))[0]


def any_move(view, random):
    wild = view.phase is Phase.OVER or random.random() < 0.3
    return wild_move(view, random) if wild else legal_move(view, random)
