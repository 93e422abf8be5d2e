"""Whole nights, played at random and by the computer."""

from random import Random

import pytest

from game.engine.cards import DECK, VALUE
from game.engine.enums import Action
from game.engine.errors import Refused
from game.modes.night import outlook
from game.modes.night.codes import Code
from game.modes.night.content import ROOMS, Tier, Ware, content
from game.modes.night.moves import (
    Buy,
    BuyWork,
    Encore,
    Enter,
    GiveCharm,
    Pass,
    Polish,
    Sell,
    Swap,
    Take,
)
from game.modes.night.players.player import Picks, Player
from game.modes.night.preview import preview
from game.modes.night.state import Stage
from game.modes.runs.sleeve import PutUpSleeve
from game.storage import saves
from support.nights import CODE, Evening

MOST_STEPS = 260


def any_move(night, random):
    """Mostly one that suits the stage, though it may still be refused."""
    view, number = night.view, random.choice((-1, 0, 1, 1, 1, 2, 2, 3, 4, 6))
    charm = GiveCharm(random.choice([*content().charms, "unicorn"]))
    wares = [Buy(random.choice(list(Ware))), Polish(number), BuyWork(number), BuyWork(1), Sell(number)]
    moves = {
        Stage.CHARMS: [*wares, *wares, charm, charm, Take(number), Take(number), Pass()],
        Stage.DOOR: [Enter(number)],
        Stage.WON: [Encore()],
        Stage.TABLE: [Swap(number), Swap(1), Swap(None)]
        if view.legal
        else [charm, PutUpSleeve(random.choice(DECK))],
    }
    if random.random() < 0.15:
        return random.choice(
            [
                lambda: night.make(random.choice([move for each in moves.values() for move in each])),
                lambda: night.act(random.choice(list(Action))),
                lambda: night.bet(random.choice((-500, 0, 700, 10**9, *view.seats[0].limits))),
                lambda: night.master.set_chips(random.choice((2500, 10**6, 10**6)), [0]),
                night.deal,
                night.hint,
                night.master.undo,
            ]
        )
    if night.mode.stage is not Stage.TABLE or random.random() < 0.3:
        return lambda: night.make(random.choice(moves[night.mode.stage]))
    if not view.legal:
        return night.deal
    return lambda: night.act(random.choice((random.choice(view.legal), night.advice(wait=True).best)))


@pytest.mark.parametrize("seed", range(8))
def test_any_moves_leave_a_night_that_saves_and_a_refused_one_changes_nothing(tmp_path, seed):
    random, path = Random(seed), tmp_path / "save.json"
    characters, tier = list(content().characters), list(Tier)[seed % len(Tier)]
    rung = random.randint(0, 8) if tier is Tier.SHARK else 0
    code = Code(tier, CODE.version, seed, characters[seed % len(characters)], rung)
    night = Evening(code, targets=(random.choice((5, 40, 400)),) * ROOMS)
    for _ in range(MOST_STEPS):
        before, packed = night.save, night.save.pack()
        try:
            any_move(night, random)()
        except Refused:
            assert night.save is before and night.save.pack() == packed
            continue
        mode, view = night.mode, night.view
        path.write_bytes(saves.encode(night.save))
        assert saves.read(path).is_same_moment(night.save)
        assert 1 <= mode.multiplier <= mode.ceiling and len(mode.charms) <= mode.build.slots
        assert len({VALUE[card] for card in view.rules.deck}) >= 6
        assert mode.stage is not Stage.TABLE or view.rules == mode.rules
        if view.legal:
            assert 2 <= preview(mode, view, 1).total <= 30
            assert mode.marks_reads or not outlook.book_is_wrong(mode, view)
        if mode.is_over and not mode.may_encore:
            break
    assert night.mode.cleared


def test_the_sensible_player_never_slips_and_builds():
    night = Player().play(Code(Tier.TOURIST, CODE.version, 1), after_hours=False)
    assert night.is_won and night.swap_count and night.charms and not night.slip_count


def test_the_computer_plays_a_code_the_same_way_each_time():
    careless = Player(slips=0.3, picks=Picks.FIRST)
    night = careless.play(CODE)
    assert night == careless.play(CODE) and night.slip_count and night.stage is Stage.LOST
