"""Each perk does what it says."""

import pytest

from game.modes.hustle import news
from game.modes.hustle.guests import WARY
from game.modes.hustle.moves import TakePerk
from game.modes.hustle.perks import PERKS
from game.modes.hustle.shifts import CALM_OF_A_WIN, ROUNDS, SWAPS
from game.modes.hustle.tactics import PERK_ORDER
from game.modes.runs.lives import LIVES
from game.modes.runs.sleeve import PutUpSleeve
from game.text.hustle_table import choice_prompt
from support.hustles import Table

TRIALS = {}


def tries(id):
    """The trial gives one figure, with the perk and then without it."""

    def register(trial):
        TRIALS[id] = trial
        return trial

    return register


def suspicious(table, amount):
    for guest in table.hustle.guests:
        guest.suspicion = amount


def on_to_the_next_shift(table, perk):
    table.take(ROUNDS)
    suspicious(table, 50)
    table.hustle.offer_ids = [perk]
    table.make(TakePerk(1))


@tries("on-the-house")
def drink(table):
    suspicious(table, WARY)
    table.take(2)
    return sorted(table.suspicion), ([WARY - 40, WARY], [WARY, WARY])


@tries("loose-cuff")
def cuff(table):
    table.deal("K 8")
    return (table.hustle.swaps, table.preview.rises), ((SWAPS + 1, (14, 31)), (SWAPS, (18, 35)))


@tries("shiner")
def shiner(table):
    table.deal("K 6", draws="5h")
    return table.hustle.next_card, ("5h", None)


@tries("low-lights")
def lights(table):
    guest = table.hustle.guests[0]
    return table.hustle.sharpness(guest) - guest.person.eye, (-1, 0)


@tries("misdirection")
def misdirection(table):
    seen = []
    for _ in range(2):
        table.deal("K 8")
        seen.append(any(table.preview.rises))
        table.finish(swap=True)
    return seen, ([False, True], [True, True])


@tries("patter")
def patter(table):
    suspicious(table, 30)
    table.take()
    return table.suspicion, ([26, 26], [30, 30])


@tries("good-loser")
def good_loser(table):
    suspicious(table, 30)
    table.pay()
    return table.news(news.RoundTaken)[0].calmed[0], (2 * CALM_OF_A_WIN, CALM_OF_A_WIN)


@tries("honest-eyes")
def honest_eyes(table):
    table.deal("K 8")
    return table.preview.rises, ((18, 25), (18, 35))


@tries("second-ace")
def second_ace(table):
    table.make(PutUpSleeve("2d"))
    table.take(4)
    before = table.hustle.sleeve
    table.take()
    return (before, table.hustle.sleeve), (("2d", "As"), ("2d", "2d"))


@tries("loss-leader")
def loss_leader(table):
    table.make(PutUpSleeve("7d"))
    table.deal("K Q")
    table.finish(swap=True)
    after_a_gift = table.hustle.sleeve[0]
    table.make(PutUpSleeve("Kd"))
    table.deal("K 8")
    table.finish(swap=True)
    return (after_a_gift, table.hustle.sleeve[0]), (("A", "8"), ("Q", "8"))


@tries("champagne")
def champagne(table):
    table.pay()
    return table.bets, ([6, 5], [4, 3])


@tries("last-orders")
def last_orders(table):
    table.take(ROUNDS - 2)
    ninth = table.bets
    table.take()
    tenth = table.bets
    table.deal("K 8")
    return (ninth, tenth, any(table.preview.rises)), (([2, 3], [4, 6], False), ([2, 3], [2, 3], True))


@pytest.mark.parametrize("id", TRIALS)
def test_a_perk_changes_the_shift(id):
    with_it, expected = TRIALS[id](Table("tex judge", [id]))
    without, _ = TRIALS[id](Table("tex judge"))
    assert (with_it, without) == expected


def test_the_perks_that_act_between_shifts():
    envelope, face = Table(), Table()
    on_to_the_next_shift(envelope, "fat-envelope")
    on_to_the_next_shift(face, "forgettable-face")
    assert (envelope.hustle.lives, max(envelope.suspicion)) == (LIVES + 1, 50)
    assert (face.hustle.lives, max(face.suspicion)) == (LIVES, 0)
    assert envelope.hustle.quota == 1.3 * face.hustle.quota
    assert envelope.hustle.quota_of(1) == face.hustle.quota_of(1)


def test_every_perk_is_tried_worded_and_known_to_the_computer():
    assert {*TRIALS, "fat-envelope", "forgettable-face"} == set(PERKS) == set(PERK_ORDER)
    assert len({perk.describe() for perk in PERKS.values()}) == len(PERKS) >= 10


@pytest.mark.parametrize(
    ("perks", "sleeve", "words"),
    [([], "7d", "puts a queen"), (["loss-leader"], "7d", "puts an ace"), ([], "Jd", "worth the same")],
)
def test_the_prompt_names_the_card_that_a_swap_leaves_up_the_sleeve(perks, sleeve, words):
    table = Table("tex", perks)
    table.make(PutUpSleeve(sleeve))
    table.deal("K Q")
    assert words in choice_prompt(table.hustle, table.preview)
