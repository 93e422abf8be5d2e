"""What charms, rooms and the bar do."""

from statistics import mean

import pytest

from game.engine.enums import HoleCard, Ties
from game.engine.errors import Refused
from game.modes.night import night as night_module
from game.modes.night import rooms
from game.modes.night.codes import Code
from game.modes.night.content import BASE_RULES, Tier, Ware, content
from game.modes.night.moves import Buy, Enter, Sell, Take
from game.modes.night.players.player import Player
from game.modes.night.state import Stage, room_behind
from support.hosting import LOSS, PUSH, WIN
from support.nights import Evening

CHARMS, ROOMS = content().charms, content().rooms
SLIP = ("10 10 10 9 K", "hit")

# A hand that sets the charm off, and what it then adds: bonus, factor, multiplier, cents.
FIRINGS = {
    "royal-favour": ("A 9 K 9", (100, 1, 0, 0)),
    "five-card-trick": ("2 10 3 9 2 3 2", (21, 1, 0, 0)),
    "twin-daggers": ("8 7 8 10 10 10", (300, 1, 0, 0)),
    "lucky-dice": ("10 7 7 10", (14, 1, 0, 0)),
    "sweethearts": ("8h 7 8h 10 10s 10s", (40, 1, 0, 0)),
    "twin-masks": ("K 9 10 9", (70, 1, 0, 0)),
    "seventh-heaven": ("7 9 7 9 7", (147, 1, 0, 0)),
    "courtier": ("K 9 Q 9", (30, 1, 0, 0)),
    "monocle": ("A 9 9 9", (40, 1, 0, 0)),
    "thimble": ("2 9 4 9 3 10", (45, 1, 0, 0)),
    "string-of-pearls": ("2 9 4 9 3 10", (30, 1, 0, 0)),
    "red-rose": ("Kh 9 Qd 9", (55, 1, 0, 0)),
    "iron-nerve": ("10 6 5 10 2", (55, 1, 0, 0)),
    "umbrella": (LOSS, (22, 1, 0, 0)),
    "signet-ring": (PUSH, (10, 1, 0, 0)),
    "undertaker": ("10 6 5 10 K", (2, 1, 0, 0)),
    "gramophone": (WIN, (1, 1, 0, 0)),
    "skeleton-key": ("5 6 6 10 K 2", (0, 3, 0, 0)),
    "black-cat": ("Ks 9 Qc 9", (0, 2, 0, 0)),
    "champagne": ("A 9 K 9", (0, 2, 0, 0)),
    "curtain-up": (LOSS, (0, 3, 0, 0)),
    "hot-streak": (WIN, (0, 1, 1, 0)),
    "velvet-rope": (WIN, (12, 1, 0, 0)),
    "ladder": ("2 9 4 9 3 10", (0, 1, 4, 0)),
    "rocket": ("A 9 K 9", (0, 1, 3, 0)),
    "two-step": ("5 6 6 10 2 2", (0, 1, 3, 0)),
    "life-belt": ("10 9 3 9 K", (0, 1, 0, 250)),
    "golden-goose": (LOSS, (0, 1, 0, 500)),
}


def test_there_is_enough_content_and_every_triggered_charm_is_tried_here():
    assert len(CHARMS) >= 36 and len(content().rooms_for(None)) >= 14
    assert {id for id, charm in CHARMS.items() if charm.frequency()} == {*FIRINGS, "last-dance"}


@pytest.mark.parametrize("id", FIRINGS)
def test_a_charm_fires_in_a_sound_hand_and_never_in_a_slip(id):
    cards, effect = FIRINGS[id]
    [firing] = Evening(charm_ids=[id]).hand(cards).firings
    assert (firing.bonus, firing.factor, firing.multiplier, firing.chips) == effect
    assert Evening(charm_ids=[id]).hand("Kh 10 Qh 9 Kh", "hit").firings == ()


def test_a_dealers_22_that_pushes_is_no_bust():
    night = Evening(room="catch-22", charm_ids=["undertaker"])
    assert [len(night.hand(f"10 6 9 10 {last}").firings) for last in "67"] == [0, 1]


def test_the_last_dance_doubles_only_the_last_three_hands():
    night = Evening(Code(Tier.SHARK, 1, 1), charm_ids=["last-dance"])
    night.hand(*SLIP)
    night.hand(*SLIP)
    assert [night.hand(PUSH).factor for _ in range(9)] == [1] * 7 + [2] * 2


def test_a_grown_bonus_is_paid_in_every_sound_hand_until_the_charm_is_sold():
    night = Evening(charm_ids=["gramophone"])
    assert [night.hand(cards).bonus for cards in (WIN, WIN, LOSS)] == [11, 12, 12]
    night.clear_room()
    assert night.mode.grown("gramophone") > 2
    night.make(Sell(1))
    assert night.mode.grown("gramophone") == 0


def test_slips_can_be_forgiven_once_a_room_and_softened():
    night, multipliers = Evening(multiplier=30, charm_ids=["nightcap", "parachute"]), []
    for _ in range(3):
        assert night.hand(*SLIP).bonus == 0
        multipliers.append(night.mode.multiplier)
    assert multipliers == [30, 25, 20]


def test_money_and_time_charms():
    night = Evening(multiplier=99, charm_ids=["hourglass", "silver-bell", "piggy-bank", "velvet-rope"])
    assert (night.mode.hands_left, night.view.rules.max_bet) == (14, 35)
    night.hand(PUSH)
    assert night.chips == 200 + 13 * 20 + 50


def rules_in(room, *charms):
    return rooms.rules_in(ROOMS[room], 2, [CHARMS[id] for id in charms])


def test_a_charm_overrides_a_room_but_not_a_boss():
    assert rules_in("glass-house", "horseshoe").ties is Ties.WIN
    assert rules_in("salon-prive", "second-sight").hole_card is HoleCard.OPEN
    assert rules_in("viviennes-parlour", "horseshoe").ties is Ties.LOSE
    aceless = rules_in("marlowes-office", "ace-up-the-sleeve", "scissors", "feather-duster")
    assert "A" in aceless.without and not aceless.extra


def test_changes_to_the_deck_add_up():
    rules = rules_in("spanish-room", "scissors", "lucky-dice", "ace-up-the-sleeve")
    assert (set(rules.without), set(rules.extra)) == ({"5", "6", "10"}, {"A", "7"})


@pytest.mark.parametrize("room", ROOMS.values(), ids=ROOMS)
def test_every_room_can_be_played_with_all_the_rule_charms_at_once(room):
    night = Evening(room=room.id, charm_ids=[id for id, charm in CHARMS.items() if charm.rules][-5:])
    assert night.hand().sound
    assert rooms.edge_in(room, list(CHARMS.values())) > rooms.edge_in(room, [])


def test_an_edge_depends_only_on_the_rules():
    room, ruleless = ROOMS["front-room"], [charm for charm in CHARMS.values() if not charm.rules]
    assert rooms.edge_in(room, ruleless) == rooms.edge_in(room, [])
    assert rooms.rules_in(room, 1, []) == BASE_RULES.changed({"max_bet": 25})


@pytest.mark.parametrize("seed", range(20))
def test_the_harder_door_pays_more_and_no_room_is_offered_twice(seed):
    code, seen = Code(Tier.REGULAR, 1, seed), []
    for number in (2, 3, 5, 6, 7):
        doors = rooms.doors_to(code, number, [])
        easier, harder = sorted(doors, key=lambda door: rooms.hardship(room_behind(door), []))
        assert harder.reward > easier.reward
        seen += [easier.room, harder.room]
    assert len(set(seen)) == 10


@pytest.fixture
def at_the_bar():
    night = Evening(multiplier=99)
    night.hand(PUSH)
    return night


def test_taking_a_charm_moves_on_and_its_rules_apply_in_the_next_room(at_the_bar):
    offered = at_the_bar.mode.offer_ids
    at_the_bar.make(Take(2))
    assert (at_the_bar.mode.charm_ids, at_the_bar.mode.stage) == ([offered[1]], Stage.DOOR)
    at_the_bar.make(Enter(2))
    assert at_the_bar.view.rules == rooms.rules_in(at_the_bar.mode.room, 2, [CHARMS[offered[1]]])


def test_a_sixth_charm_needs_a_sale():
    night = Evening(multiplier=99, charm_ids=["monocle", "umbrella", "thimble", "rocket", "ladder"])
    night.hand(PUSH)
    with pytest.raises(Refused, match="sell a charm"):
        night.make(Take(1))
    before = night.chips
    night.make(Sell(2))
    night.make(Take(1))
    assert night.chips == before + 20 and "umbrella" not in night.mode.charm_ids


def test_the_bar_sells_and_leaves_enough_to_play(at_the_bar):
    night, offered = at_the_bar, set(at_the_bar.mode.offer_ids)
    for ware in Ware:
        night.make(Buy(ware))
    assert (night.mode.lives, night.mode.hints, night.chips) == (3, 4, 310 - 150 - 25 - 20)
    assert offered.isdisjoint(night.mode.offer_ids) and len(night.mode.met) == 6
    night.master.set_chips(4400, [0])
    with pytest.raises(Refused, match=r"keep \$20"):
        night.make(Buy(Ware.HINT))


@pytest.mark.parametrize("move", [Take, Sell, Enter])
@pytest.mark.parametrize("number", [0, 4, -1])
def test_a_refused_move_changes_nothing(at_the_bar, move, number):
    before = at_the_bar.save
    with pytest.raises(Refused):
        at_the_bar.make(move(number))
    assert at_the_bar.save is before


def test_a_tourist_is_offered_the_charms_that_forgive():
    for seed in range(5):
        code = Code(Tier.TOURIST, 1, seed)
        assert "nightcap" in rooms.offers_after(code, 1, 0, []) and "parachute" in rooms.offers_after(
            code, 2, 0, []
        )


def test_the_usual_times_are_those_of_real_play(monkeypatch):
    hands, fire = [], night_module.fire
    monkeypatch.setattr(
        night_module,
        "fire",
        lambda charms, played, growth: hands.append(played) or fire(charms, played, growth),
    )
    monkeypatch.setattr(rooms, "rules_in", lambda room, number, charms: BASE_RULES)
    for seed in range(50):
        Player().play(Code(Tier.REGULAR, 1, seed))
    triggers = {
        effect.trigger() for charm in CHARMS.values() if charm.id != "last-dance" for effect in charm.effects
    }
    for trigger in triggers - {None}:
        measured = mean(trigger.times(played) for played in hands)
        assert measured == pytest.approx(trigger.usual_times, rel=0.2), trigger


@pytest.mark.parametrize(
    ("id", "cards", "actions", "fires"),
    [
        ("iron-nerve", "10 6 6 10 2", "stand", True),
        ("iron-nerve", "10 6 7 10 2", "stand", False),
        ("iron-nerve", "10 10 6 10", "surrender", False),
        ("ladder", "2 9 4 9 K 2", "hit hit", True),
        ("ladder", "4 9 4 9 K", "hit", False),
        ("champagne", "10 9 10 9", "stand", False),
        ("sweethearts", "Kh 9 Qd 9", "stand", False),
        ("twin-masks", "K 9 9 9", "stand", False),
        ("red-rose", "Kh 9 Qs 9", "stand", False),
        ("umbrella", PUSH, "", False),
        ("hot-streak", PUSH, "", False),
        ("skeleton-key", "5 6 6 10 2 2", "double", False),
    ],
)
def test_a_trigger_at_its_edge(id, cards, actions, fires):
    assert bool(Evening(charm_ids=[id]).hand(cards, actions).firings) == fires
