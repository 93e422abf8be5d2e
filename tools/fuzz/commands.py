"""Commands that make sense, to carry a game into the states where faults hide."""

from collections.abc import Iterator, Sequence
from random import Random

from msgspec import structs

from game.engine.cards import RANKS
from game.engine.enums import Phase
from game.engine.rules import TABLES
from game.engine.view import View
from game.host import Host
from game.modes.drills.plan import FOCUSES, Kind
from game.modes.hustle.hustle import Hustle
from game.modes.night import bar
from game.modes.night.codes import Code
from game.modes.night.content import ROOMS, RUNGS, Tier, Ware, content
from game.modes.night.moves import why_not_swap
from game.modes.night.night import Night
from game.modes.night.state import NightState, Stage
from game.session.setup import Setup
from game.strategy.bankroll.bets import Bet, bet_name, read_spread
from tools.fuzz import hustle

_SEATS = ("Ann", "Bo", '"Mary Ann"', "李雷", "{x}", "bot:rookie", "bot:rookie", "bot:book", "bot:counter")
_CHANGES = (
    "decks=1",
    "decks=0",
    "pot_to=best",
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
    """From a few codes only, since par takes a second to work out for each."""
    number = random.randrange(len(content().characters))
    tier = (Tier.TOURIST, *Tier)[number % 4]
    rung = RUNGS if tier is Tier.SHARK else 0
    code = Code.numbered(tier, str(number), list(content().characters)[number], rung)
    return f"night {random.choice((code, code, code, structs.replace(code, version=0)))}"


def new_rehearsal(random: Random) -> str:
    """At a few small tables only, since each takes a moment to work its indices out."""
    rules = random.choice(("insurance=yes", "insurance=yes", "decks=1 penetration=0.85", "pot=yes"))
    return f"rehearse classic {rules} seed={random.randrange(1000)}"


def plan_for_several_hands(host: Host) -> None:
    """Give the commonest of those tables a plan that sits out, leaves and plays three hands."""
    plan = host.plans.at(Setup.at("classic").changed({"insurance": "yes"}))
    host.plans.keep(structs.replace(plan.with_spread(read_spread("-1:0,0:5,2:3x25")), leave=-3, bankroll=300))


def rehearsal_move(random: Random) -> str:
    """One of a rehearsal's own commands, whether or not it can be made."""
    return random.choice(
        [
            *(f"bet {bet}" for bet in ("0", "0", "5", "2x25", "3x100", "4x5", "0x5", "all")),
            f"count {random.randint(-4, 4)}",
            f"count true {random.randint(-4, 4)}",
            f"count decks {random.choice((0, 1, 1.5, 99))}",
            *("leave", "leave", "report", "count", "count along", "count off", "hint", "state", "undo"),
        ]
    )


def new_game(random: Random) -> str:
    if random.random() < 0.1:
        return new_rehearsal(random)
    if random.random() < 0.4:
        return new_night(random)
    words = ["new", random.choice(list(TABLES)), random.choice(("player", "player", "dealer"))]
    if random.random() < 0.8:
        words.append("seats=" + ",".join(random.sample(_SEATS, random.randint(1, 4))))
    if random.random() < 0.3:
        words.append(random.choice(_CHANGES))
    if random.random() < 0.3:
        words.append(f"rounds={random.randint(1, 25)}")
        words.append(random.choice(("rising=yes", "rising=no")))
    if random.random() < 0.7:
        words.append(f"seed={random.randrange(1000)}")
    return " ".join(words)


def next_move(host: Host, random: Random) -> str:
    """A command that moves the game on. Only a `new` may be refused."""
    view, night = host.view, host.playing(Night)
    if view and view.rebuyers and random.random() < 0.5:
        return "rebuy"
    if night and night.may_encore and random.random() < 0.8:
        return random.choice(("encore", "encore", "cashout"))
    if view is None or view.phase is Phase.OVER:
        return new_game(random)
    if run := host.playing(Hustle):
        return hustle.next_move(run, view, random)
    if night and night.stage is not Stage.TABLE:
        return random.choice(_between_rooms(night, view.seats[0].chips))
    if night and (swaps := _swaps(night, view)) and random.random() < 0.4:
        return random.choice(swaps)
    return random.choice(view.legal).value if view.legal else "deal"


def winning_moves(host: Host, random: Random) -> Iterator[str]:
    """Commands that hurry a night to its end, since random play never leaves the first rooms."""
    while (night := host.playing(Night)) and (view := host.view) and not night.is_over:
        if night.stage is not Stage.TABLE:
            yield next_move(host, random)
        elif view.in_round:
            yield "stand"
        else:
            if night.attempt.hands:
                bring_within_a_point(host)
            yield from ("chips 5000", f"bet {view.rules.max_bet}", "stack K 9 K 8", "deal")


def bring_within_a_point(host: Host) -> None:
    """No run of plain wins reaches a late room's target, so this hands out the points."""
    with host.require_session().change() as draft:
        if isinstance(night := draft.save.mode, Night) and night.stage is Stage.TABLE:
            night.attempt.points = max(night.attempt.points, night.target - 1)


def hurried_moves(host: Host, random: Random) -> Iterator[str]:
    """Winning moves up to some later stage of a night, often one between its rooms."""
    last_room = random.choice((1, 2, 3, 4, 7, 8, 9, 12, 20))
    for _ in ("before dawn", "after hours"):
        for line in winning_moves(host, random):
            yield line
            night = host.playing(Night)
            if night and night.number >= last_room and random.random() < 0.15:
                return
        if last_room > ROOMS:
            yield "encore"
        elif last_room == ROOMS and random.random() < 0.5:
            yield "cashout"
            return


def _swaps(night: NightState, view: View) -> list[str]:
    if why_not_swap(night, view):
        return []
    cards = {str(place): card for place, card in enumerate(view.seats[0].hands[view.hand].cards, 1)}
    if night.reaches_the_dealer:
        cards["dealer"] = view.dealer.cards[0]
    return [f"swap {place}" for place, card in cards.items() if card != night.sleeve]


def _between_rooms(night: NightState, chips: int) -> list[str]:
    if night.stage is Stage.DOOR:
        return [f"door {number}" for number, _ in enumerate(night.doors, 1)]
    refusals: dict[str, Sequence[object]] = {
        "take": [bar.why_not_take(night, charm) for charm in night.offers],
        "polish": [bar.why_not_polish(night, charm, chips) for charm in night.charms],
        "work": [bar.why_not_pay(night, work.price, chips) for work in night.work],
        "sell": [night.has_free_slot for _ in night.charms],
    }
    allowed = [
        f"{verb} {number}"
        for verb, reasons in refusals.items()
        for number, reason in enumerate(reasons, 1)
        if not reason
    ]
    return ["pass", *allowed]


def night_move(random: Random) -> str:
    """One of a night's own commands, whether or not it can be made."""
    number = random.choice((0, 1, 1, 2, 2, 3, 6, "the", "a"))
    return random.choice(
        [
            *(f"{verb} {number}" for verb in ("take", "sell", "door", "polish", "work", "swap", "swap")),
            *(f"charm {id}" for id in random.sample(list(content().charms), 4)),
            f"buy {random.choice(list(Ware))}",
            f"swap {random.choice((*RANKS, 'dealer', 'Ks'))}",
            f"sleeve {random.choice(RANKS)}{random.choice(('', 'h', 'c'))}",
            *("pass", "door", "result", "encore", "deck", "state", "hint", "undo"),
        ]
    )


def new_drill(random: Random) -> str:
    """Only small tables are drilled, since a full chart or set of indices takes seconds."""
    kind = random.choice([kind for kind in Kind if kind is not Kind.INDICES])
    words = ["drill", kind, random.choice(FOCUSES[kind])]
    if kind is Kind.STRATEGY:
        words += ["endless", random.choice([change for change in _CHANGES if "decks" not in change])]
    elif kind is not Kind.MISTAKES:
        words += [random.choice(list(TABLES)), random.choice(_CHANGES)]
    return " ".join(words + random.sample(("timed", "seed=1", "harder"), random.randrange(3)))


def drill_move(host: Host, random: Random) -> str:
    """A command that moves a drill on, mostly by the right answer."""
    question = host.drills.current.question if host.drills.current else None
    if question is None:
        return new_drill(random)
    others: tuple[str, ...] = (
        "answer hit",
        "answer split",
        "answer -3",
        "drill json",
        "drill stop",
        "drill again",
        "h",
        "2",
    )
    others += ("answer 2x50", "answer leave", "sit out", "progress", "progress json", "progress bet")
    right = bet_name(question.right) if isinstance(question.right, Bet) else question.right
    return f"answer {right}" if random.random() < 0.6 else random.choice(others)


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
            *(night_move(random) for _ in range(7)),
            *("leaderboard shark", "leaderboard hustle daily", "chips 1,000,000,000"),
            *(rehearsal_move(random) for _ in range(3)),
            new_game(random),
        ]
    )
