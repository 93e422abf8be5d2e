import pytest

from game.engine.errors import Refused
from support.hosting import CLASSIC, WIN, credits, deal, finish, play


def test_profiles_and_the_choice_of_one_are_kept(launch):
    host = launch()
    ann, bo = host.create_profile(" Ann ", 4), host.create_profile("Robert'); DROP--", 2)
    assert host.profile == ann
    host.choose_profile(bo.id)
    later = launch()
    assert later.profiles() == [ann, bo] and later.profile == bo


@pytest.mark.parametrize("name", ["ZOË", "zoe\u0308", "Ｚｏë"])
def test_names_are_unique_however_they_are_typed(host, name):
    zoe = host.create_profile("Zoë", 1)
    with pytest.raises(Refused, match="already a profile called Zoë"):
        host.create_profile(name, 1)
    with pytest.raises(Refused, match="already"):
        host.edit_profile(host.profile.id, name, 1)
    host.new_game(CLASSIC, "player", [name])
    assert host.view.seats[0].name == "Zoë"
    assert host.edit_profile(zoe.id, name, 2).id == zoe.id


def test_a_renamed_profile_keeps_its_records_and_saves(host):
    play(host, WIN)
    deal(host, WIN)
    host.save("old")
    host.edit_profile(host.profile.id, "Annie", 3)
    assert host.view.seats[0].name == "Annie" and host.face(0) == 3
    host.create_profile("Ann", 1)
    host.load("old")
    finish(host)
    assert host.view.seats[0].name == "Annie" and credits(host) == {"Annie": (1000, 2)}


def test_a_rename_never_puts_one_name_at_the_table_twice(host):
    host.new_game(CLASSIC, "player", ["Ann", "bot:book"])
    host.edit_profile(host.profile.id, host.view.seats[1].name, 1)
    host.load(host.save("both"))
    assert host.view.seats[0].name == "Ann"


def test_a_deleted_profile_loses_its_records_but_its_saves_still_load(host, launch):
    host.new_game(CLASSIC, "player", ["Ann", "Bo"])
    play(host, "K K K K K 9")
    deal(host, "K K K K K 9")
    host.delete_profile(host.profile.id)
    assert host.profile.name == "Bo"
    host.close()
    later = launch()
    later.resume()
    finish(later)
    assert [profile.name for profile in later.profiles()] == ["Bo"] and credits(later) == {"Bo": (1000, 2)}
    assert later.records.history_length(later.create_profile("Ann", 1).id) == 0


def test_the_last_profile_can_be_deleted_in_mid_game(host):
    deal(host, WIN)
    host.delete_profile(host.profile.id)
    finish(host)
    assert host.profile is None and credits(host) == {} and host.summary().standings[0].name == "Ann"


def test_two_copies_share_their_profiles(host, launch):
    other = launch()
    other.profiles()
    host.create_profile("Bo", 1)
    with pytest.raises(Refused, match="already"):
        other.create_profile("bo", 1)
