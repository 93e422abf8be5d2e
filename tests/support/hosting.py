"""Driving a host in tests."""

from game.engine.enums import Action
from game.engine.rules import TABLES
from game.host import Host
from game.host.records import Board
from game.host.updates import Notice
from game.storage import saves

CLASSIC = TABLES["classic"]

# For one seat: its first card, the up card, its second card, the hole card.
WIN = "10 10 10 9"
LOSS = "10 10 9 10"
PUSH = "10 10 10 10"
SIXTEEN = "10 10 6 9"


class WatchedHost(Host):
    """A host that remembers its updates."""

    def __init__(self, folder, *, background=False):
        super().__init__(folder, background=background)
        self.updates = []
        self.subscribe(self.updates.append)

    def heard(self, kind):
        self.poll()
        return [update for update in self.updates if isinstance(update, kind)]

    def notices(self):
        return [notice.text for notice in self.heard(Notice)]


def rig(host, cards):
    """Make these the next cards of a game that stays ranked, by way of an edited save."""
    path = host.folder / f"{host.save('rigged')}.json"
    save = saves.read(path)
    shoe = save.state.shoe
    if not host.view.in_round:
        shoe.shuffle()
    shoe.stack(cards.split())
    shoe.stacked = 0
    path.write_bytes(saves.encode(save))
    host.load("rigged")
    host.delete_save("rigged")


def deal(host, cards, bet=None):
    host.next_round()
    rig(host, cards)
    if bet:
        host.bet(bet * 100)
    host.deal()


def finish(host):
    """Stand wherever that is allowed, to the end of the round."""
    host.play_on()
    while legal := host.view.legal:
        host.act(next(action for action in (Action.STAND, Action.DECLINE, Action.HIT) if action in legal))
        host.play_on()


def play(host, cards, bet=None, actions=""):
    deal(host, cards, bet)
    for action in actions.split():
        host.play_on()
        host.act(Action(action))
    finish(host)


def credits(host, table=None):
    return {row.name: (row.figure, row.rounds) for row in host.records.board(Board.CREDITS, table)}


def everything_recorded(host):
    people = [profile.id for profile in host.profiles()]
    return (
        [host.records.board(board) for board in Board],
        [host.records.statistics(id) for id in people],
        [host.records.achievements(id) for id in people],
        [host.records.history(id) for id in people],
    )


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.suffix != ".lock"}


def assert_records_match_the_chips(host):
    finish(host)
    view = host.view
    assert credits(host).get("Ann", (0, 0)) == (view.seats[0].purse - 20000, view.round)
