"""Driving a host in tests."""

import contextlib
import os
import sqlite3

import pytest

from game.console.parsing import read_bot
from game.engine.enums import Action, Role
from game.engine.rules import TABLES
from game.host import Host
from game.modes.night.codes import Code
from game.modes.night.content import Tier
from game.modes.night.night import Night
from game.modes.runs.codes import Origin
from game.session.game_master import GameMaster
from game.session.setup import Bot, Human, Setup
from game.session.updates import Notice
from game.storage import saves
from game.storage.records.boards import Board

CLASSIC = TABLES["classic"]

# For one seat: its first card, the up card, its second card, the hole card.
WIN = "10 10 10 9"
LOSS = "10 10 9 10"
PUSH = "10 10 10 10"
SIXTEEN = "10 10 6 9"


class WatchedHost(Host):
    """A host that remembers its updates, with shorthands that wait for the disk."""

    def __init__(self, folder, *, background=False):
        super().__init__(folder, background=background)
        self.told = []
        self.updates.listeners.append(self.told.append)

    def new_game(self, rules, role, seats=(), seed=None):
        sitters = tuple(Bot(read_bot(seat)) if seat.startswith("bot:") else Human(seat) for seat in seats)
        table = next((table for table in TABLES if TABLES[table] == rules), "classic")
        self.start(Setup.at(table, rules, Role(role), sitters, seed))

    def new_night(self, name="a night"):
        self.start_run(Night.tonight(Code.numbered(Tier.TOURIST, name), Origin.TYPED))

    @property
    def moment(self):
        """All that a save must bring back."""
        return self.view, self.session.mode

    def save(self, name):
        return self.write_save(name).result()

    def load(self, source):
        self.resume(self.read_save(source).result())

    def carry_on(self):
        self.load(self.latest.name)

    def slots(self):
        return self.store.list_saves().result()

    def flush(self):
        self.store.flush()
        self.poll()

    @property
    def master(self):
        return GameMaster(self.require_session())

    def heard(self, kind):
        self.poll()
        return [update for update in self.told if isinstance(update, kind)]

    def notices(self):
        return [notice.text for notice in self.heard(Notice)]


def rig(host, cards):
    """Make these the next cards of a game that stays ranked, by way of an edited save."""
    path = host.store.folder / f"{host.save('rigged')}.json"
    save = saves.read(path)
    shoe = save.state.shoe
    if not host.view.in_round:
        shoe.shuffle()
    shoe.stack(cards.split())
    shoe.stacked = 0
    path.write_bytes(saves.encode(save))
    host.load("rigged")
    host.store.delete_save("rigged").result()


def deal(host, cards, bet=None):
    host.session.next_round()
    rig(host, cards)
    if bet:
        host.session.bet(bet * 100)
    host.session.deal()


def finish(host):
    """Stand wherever that is allowed, to the end of the round."""
    host.session.play_on()
    while legal := host.view.legal:
        host.session.act(
            next(action for action in (Action.STAND, Action.DECLINE, Action.HIT) if action in legal)
        )
        host.session.play_on()


def play(host, cards, bet=None, actions=""):
    deal(host, cards, bet)
    for action in actions.split():
        host.session.play_on()
        host.session.act(Action(action))
    finish(host)


def credits(host, table=None):
    return {row.name: (row.figure, row.rounds) for row in host.records.board(Board.CREDITS, table).result()}


def abandoned_rounds(host):
    return [past for past in host.records.history(host.profiles.current.id).result() if not past.finished]


def everything_recorded(host):
    people = [profile.id for profile in host.profiles.all()]
    return (
        [host.records.board(board).result() for board in Board],
        [host.records.statistics(id).result() for id in people],
        [host.records.achievements(id).result() for id in people],
        [host.records.history(id).result() for id in people],
    )


def contents(folder):
    found = [path for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock"]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def assert_records_match_the_chips(host):
    finish(host)
    view = host.view
    assert credits(host).get("Ann", (0, 0)) == (view.seats[0].purse - 20000, view.round)


@contextlib.contextmanager
def locked(folder):
    with contextlib.closing(sqlite3.connect(folder / "records.sqlite", check_same_thread=False)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield other


@contextlib.contextmanager
def read_only(folder):
    if os.name != "posix":
        pytest.skip("needs POSIX permissions")
    user = os.geteuid()
    folder.chmod(0o555)
    # Permissions do not bind root, so root acts as an ordinary user meanwhile.
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)
        folder.chmod(0o755)
