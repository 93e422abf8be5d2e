"""Unfinished games are kept, whatever is played after them."""

from datetime import datetime, timedelta

import pytest

from game.engine.errors import Refused
from game.storage import saves
from game.storage.names import MAX_SLOT_NAME, is_unfinished
from support.hosting import CLASSIC, SIXTEEN, WIN, credits, deal, finish, play, read_only


def leave_game(host):
    """Start a game, deal, and return its identity."""
    host.new_game(CLASSIC, "player")
    host.session.deal()
    return host.session.save.id


def leave_night(host):
    host.new_night()
    host.session.deal()
    return host.session.save.id


def kept(host):
    """Newest first."""
    return [host.read_save(slot.name).result().save.id for slot in host.slots() if is_unfinished(slot.name)]


@pytest.mark.parametrize(("leave", "previous"), [(leave_game, "previous"), (leave_night, "night/previous")])
def test_all_are_kept_behind_the_previous_one(launch, leave, previous):
    games = []
    for _ in range(14):
        host = launch()
        games.insert(0, leave(host))
        host.close()
    host = launch()
    assert host.read_save(previous).result().save.id == games[1] and kept(host) == games[2:]


def test_a_kept_game_resumes_ranked_and_leaves_the_list(host):
    deal(host, WIN)
    moment = host.moment
    others = [leave_game(host) for _ in range(3)]
    host.load("Unfinished/2")
    assert host.moment == moment and not host.session.unranked
    assert kept(host) == [others[1], others[0]]
    finish(host)
    assert host.records.history(host.profiles.current.id).result()[0].net == 500


def test_finished_games_and_those_not_begun_are_let_go(host):
    games = [leave_game(host) for _ in range(2)]
    for _ in range(2):
        leave_game(host)
        host.session.cash_out()
        host.new_game(CLASSIC, "dealer")
    assert kept(host) == games[::-1]


def test_the_order_of_play_holds_while_the_clock_goes_back(launch, monkeypatch):
    class Clock(datetime):
        behind = timedelta()

        @classmethod
        def now(cls, zone):
            return datetime.now(zone) - cls.behind

    monkeypatch.setattr(saves, "datetime", Clock)
    games = []
    for leave in [leave_game] * 5 + [leave_night]:
        Clock.behind += timedelta(days=400)
        host = launch()
        games.insert(0, leave(host))
        host.close()
    host = launch()
    assert [slot.game for slot in host.slots()] == games
    assert host.latest.game == host.read_save("autosave").result().save.id == games[0]
    assert host.read_save("unfinished/1").result().save.id == games[3]


def test_a_previous_game_that_cannot_be_read_is_set_aside(host, folder):
    leave_game(host)
    newer = '{"format": "velvet-blackjack save", "version": 99}'
    (folder / "previous.json").write_text(newer)
    leave_game(host)
    assert (folder / "previous.json.kept-1").read_text() == newer and "set aside" in host.notices()[0]


def test_the_list_notices_that_a_kept_game_is_damaged(host, folder):
    for _ in range(3):
        leave_game(host)
    assert not any(slot.problem for slot in host.slots())
    [path] = folder.glob("kept-*.json")
    path.write_text("{")
    assert [slot.name for slot in host.slots() if slot.problem] == [path.stem]


def test_a_later_run_lists_the_same_games(host, launch):
    for leave in [leave_game, leave_night] * 4:
        leave(host)
    assert launch().slots() == host.slots()


def test_going_back_again_and_again_never_costs_the_ranked_game(host):
    play(host, WIN)
    host.save("x")
    deal(host, SIXTEEN)
    game = host.session.save.id
    for _ in range(8):
        host.load("x")
    host.load(f"unfinished/{kept(host).index(game) + 1}")
    assert host.view.in_round and not host.session.unranked and credits(host) == {"Ann": (0, 2)}


def test_games_left_during_an_outage_are_all_kept(host, launch, folder):
    games = [leave_game(host)]
    folder.parent.chmod(0o755)
    with read_only(folder):
        games += [leave_game(host) for _ in range(4)]
    host.close()
    assert kept(launch()) == games[2::-1]


def test_kept_games_take_no_name_from_the_player(host, folder):
    games = [leave_game(host) for _ in range(3)]
    [name] = [path.stem for path in folder.glob("kept-*.json")]
    assert len(name) > MAX_SLOT_NAME
    for own in ("unfinished", "unfinished-1", "kept", "night", name[:MAX_SLOT_NAME]):
        assert host.save(own) == own
    for taken in (name, "unfinished/1"):
        with pytest.raises(Refused):
            host.save(taken)
    assert kept(host) == games[:1]


def test_a_kept_game_can_be_deleted(host):
    for _ in range(3):
        leave_game(host)
    host.store.delete_save("unfinished/1").result()
    with pytest.raises(Refused, match="there is no save called unfinished/1"):
        host.load("unfinished/1")
