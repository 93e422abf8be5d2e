"""Commands that make sense, to carry a game into the states where faults hide."""

from random import Random

from game.engine.cards import RANKS
from game.engine.enums import Phase
from game.engine.rules import TABLES
from game.engine.view import View

_SEATS = ("Ann", "Bo", '"Mary Ann"', "李雷", "{x}", "bot:rookie", "bot:rookie", "bot:book", "bot:counter")
_CHANGES = (
    "decks=1",
    "decks=0",
    "max_cards=7",
    "insurance=yes",
    "push_carries=yes",
    "start_chips=15",
    "hole_card=none",
    "hole_card=open",
    "max_cards=4",
    "push_22=yes",
    "ties=win",
    "without=A,10,K",
    "extra=A,8",
    "hit_split_aces=yes",
    "twenty_one_pays=2:1",
)


def new_game(random: Random) -> str:
    words = ["new", random.choice(list(TABLES)), random.choice(("player", "player", "dealer"))]
    if random.random() < 0.8:
        words.append("seats=" + ",".join(random.sample(_SEATS, random.randint(1, 4))))
    if random.random() < 0.3:
        words.append(random.choice(_CHANGES))
    if random.random() < 0.7:
        words.append(f"seed={random.randrange(1000)}")
    return " ".join(words)


def next_move(view: View | None, random: Random) -> str:
    """A command that moves the game on. Only a `new` may be refused."""
    if view is None or view.phase is Phase.OVER:
        return new_game(random)
    return random.choice(view.legal).value if view.legal else "deal"


def side_move(random: Random) -> str:
    cards = " ".join(random.choices(random.choice((RANKS, ("A", "8"))), k=random.randint(1, 8)))
    slot = random.choice(("one", "two", "autosave", "previous"))
    return random.choice(
        [
            *(f"{verb} {random.choice((0, 5, 25, 60, 200))}" for verb in ("bet", "chips", "burn", "peek")),
            *(f"stack {cards}", f"save {slot}", f"load {slot}", "blackjack", "blackjack dealer", "shuffle"),
            *("undo", "undo", "hint", "state", "cashout", "leaderboard", "leaderboard json", "help"),
            new_game(random),
        ]
    )
