"""The last few unfinished games are kept, whatever is played after them."""

import pytest

from game.engine.errors import Refused
from game.storage.names import MAX_SLOT_NAME, is_unfinished
from game.storage.unfinished import GAMES_KEPT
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
    return [host.read_save(slot.name).result().id for slot in host.slots() if is_unfinished(slot.name)]


@pytest.mark.parametrize(("leave", "previous"), [(leave_game, "previous"), (leave_night, "night/previous")])
def test_five_are_kept_behind_the_previous_one(launch, leave, previous):
    games = []
    for _ in range(9):
        host = launch()
        games.insert(0, leave(host))
        host.close()
    host = launch()
    assert host.read_save(previous).result().id == games[1] and kept(host) == games[2:7]


def test_a_kept_game_resumes_ranked_and_leaves_the_list(host):
    deal(host, WIN)
    moment = host.moment
    others = [leave_game(host) for _ in range(3)]
    host.load("Unfinished/2")
    assert host.moment == moment and not host.session.unranked
    assert kept(host) == [others[1], others[0]]
    finish(host)
    assert host.records.history(host.profiles.current.id).result()[0].net == 500


def test_finished_games_and_those_not_begun_displace_none(host):
    games = [leave_game(host) for _ in range(GAMES_KEPT)]
    for _ in range(GAMES_KEPT + 1):
        leave_game(host)
        host.session.cash_out()
        host.new_game(CLASSIC, "dealer")
    assert kept(host) == games[::-1]


def test_nights_and_table_games_do_not_displace_each_other(host):
    game = leave_game(host)
    leave_game(host)
    leave_game(host)
    for _ in range(GAMES_KEPT + 3):
        leave_night(host)
    assert kept(host)[GAMES_KEPT:] == [game]


def test_going_back_again_and_again_never_costs_the_ranked_game(host):
    play(host, WIN)
    host.save("x")
    deal(host, SIXTEEN)
    game = host.session.save.id
    for _ in range(GAMES_KEPT + 3):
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
