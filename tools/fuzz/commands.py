"""Commands that make sense, to carry a game into the states where faults hide."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from msgspec import structs

from game.engine.cards import RANKS
from game.engine.enums import Phase
from game.engine.rules import TABLES
from game.host import Host
from game.modes.drills.plan import FOCUSES, Kind
from game.modes.night.build import SLOTS
from game.modes.night.codes import Code
from game.modes.night.content import Tier, Ware
from game.modes.night.night import Night
from game.modes.night.state import NightState, Stage

_SEATS = ("Ann", "Bo", '"Mary Ann"', "李雷", "{x}", "bot:rookie", "bot:rookie", "bot:book", "bot:counter")
_CHANGES = (
    "decks=1",
    "decks=0",
    "max_cards=7",
    "insurance=yes",
    "push_carries=yes",
    "start_chips=15",
    "hole_card=none",
    "hole_card=none es10",
    "hole_card=open",
    "max_cards=4",
    "push_22=yes",
    "ties=win",
    "without=A,10,K",
    "extra=A,8",
    "decks=0 without=2,3,4,5,6,10,J,Q,K extra=7,7",
    "hit_split_aces=yes",
    "twenty_one_pays=2:1",
)


def new_night(random: Random) -> str:
    code = Code.numbered(random.choice((Tier.TOURIST, *Tier)), str(random.randrange(3)))
    return f"night {random.choice((code, code, code, structs.replace(code, version=0)))}"


def new_game(random: Random) -> str:
    if random.random() < 0.4:
        return new_night(random)
    words = ["new", random.choice(list(TABLES)), random.choice(("player", "player", "dealer"))]
    if random.random() < 0.8:
        words.append("seats=" + ",".join(random.sample(_SEATS, random.randint(1, 4))))
    if random.random() < 0.3:
        words.append(random.choice(_CHANGES))
    if random.random() < 0.3:
        words.append(f"rounds={random.randint(1, 25)}")
    if random.random() < 0.7:
        words.append(f"seed={random.randrange(1000)}")
    return " ".join(words)


def next_move(host: Host, random: Random) -> str:
    """A command that moves the game on. Only a `new` may be refused."""
    view, night = host.view, host.playing(Night)
    if view and view.rebuyers and random.random() < 0.5:
        return "rebuy"
    if view is None or view.phase is Phase.OVER:
        return new_game(random)
    if night and night.stage is not Stage.TABLE:
        return random.choice(_between_rooms(night))
    return random.choice(view.legal).value if view.legal else "deal"


def winning_moves(host: Host, random: Random) -> Iterator[str]:
    """Commands that hurry a night to its end, since random play never leaves the first rooms."""
    while (night := host.playing(Night)) and (view := host.view) and not night.is_over:
        if night.stage is not Stage.TABLE:
            yield next_move(host, random)
        elif view.in_round:
            yield "stand"
        else:
            yield from ("chips 1000", f"bet {view.rules.max_bet}", "stack K 9 K 8", "deal")


def hurried_moves(host: Host, random: Random) -> Iterator[str]:
    """Winning moves up to some later stage of a night, often one between its rooms."""
    for line in islice(winning_moves(host, random), random.choice((10, 30, 100, 300))):
        yield line
        if (night := host.playing(Night)) and night.stage is not Stage.TABLE and random.random() < 0.2:
            return


def _between_rooms(night: NightState) -> list[str]:
    if night.stage is Stage.DOOR:
        return [f"door {number}" for number, _ in enumerate(night.doors, 1)]
    if len(night.charms) == SLOTS:
        return ["pass", "sell 1", f"sell {SLOTS}"]
    return ["pass", *(f"take {number}" for number, _ in enumerate(night.offers, 1))]


def new_drill(random: Random) -> str:
    """Only small tables are drilled, since a full chart or set of indices takes seconds."""
    kind = random.choice([kind for kind in Kind if kind is not Kind.INDICES])
    words = ["drill", kind, random.choice(FOCUSES[kind])]
    if kind is Kind.STRATEGY:
        words += ["endless", random.choice([change for change in _CHANGES if "decks" not in change])]
    elif kind is not Kind.MISTAKES:
        words += [random.choice(list(TABLES)), random.choice(_CHANGES)]
    return " ".join(words + random.sample(("timed", "seed=1"), random.randrange(2)))


def drill_move(host: Host, random: Random) -> str:
    """A command that moves a drill on, mostly by the right answer."""
    question = host.drills.current.question if host.drills.current else None
    if question is None:
        return new_drill(random)
    others = ("answer hit", "answer split", "answer -3", "drill json", "drill stop", "drill again", "h", "2")
    return f"answer {question.right}" if random.random() < 0.6 else random.choice(others)


def side_move(random: Random) -> str:
    cards = " ".join(random.choices(random.choice((RANKS, ("A", "8"))), k=random.randint(1, 8)))
    slot = random.choice(("one", "two", "autosave", "previous"))
    return random.choice(
        [
            *(f"{verb} {random.choice((0, 5, 25, 60, 200))}" for verb in ("bet", "chips", "burn", "peek")),
            *(f"stack {cards}", f"save {slot}", f"load {slot}", "blackjack", "blackjack dealer", "shuffle"),
            *(
                "undo",
                "undo",
                "hint",
                "state",
                "cashout",
                "rematch",
                "leaderboard",
                "leaderboard json",
                "help",
            ),
            *(f"{verb} {random.choice((0, 1, 2, 6, 'the', 'a'))}" for verb in ("take", "sell", "door")),
            *(
                f"buy {random.choice(list(Ware))}",
                "pass",
                "door",
                "result",
                "leaderboard shark",
                "chips 1,000,000,000",
            ),
            new_game(random),
        ]
    )
