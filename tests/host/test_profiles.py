import pytest

from game.engine.errors import Refused
from game.progress.seating import faces
from support.hosting import CLASSIC, WIN, credits, deal, finish, play


def test_profiles_and_the_choice_of_one_are_kept(launch):
    host = launch()
    ann, bo = host.profiles.create(" Ann ", 4), host.profiles.create("Robert'); DROP--", 2)
    assert host.profiles.current == ann
    host.profiles.choose(bo.id)
    later = launch()
    assert later.profiles.all() == [ann, bo] and later.profiles.current == bo


@pytest.mark.parametrize("name", ["ZOË", "zoe\u0308", "Ｚｏë"])
def test_names_are_unique_however_they_are_typed(host, name):
    zoe = host.profiles.create("Zoë", 1)
    with pytest.raises(Refused, match="already a profile called Zoë"):
        host.profiles.create(name, 1)
    with pytest.raises(Refused, match="already"):
        host.profiles.edit(host.profiles.current.id, name, 1)
    host.new_game(CLASSIC, "player", [name])
    assert host.view.seats[0].name == "Zoë"
    assert host.profiles.edit(zoe.id, name, 2).id == zoe.id


def test_a_renamed_profile_keeps_its_records_and_saves(host):
    play(host, WIN)
    deal(host, WIN)
    host.save("old")
    host.profiles.edit(host.profiles.current.id, "Annie", 3)
    host.follow_profiles()
    assert host.view.seats[0].name == "Annie" and faces(host.profiles, host.session)[0] == 3
    host.profiles.create("Ann", 1)
    host.load("old")
    finish(host)
    assert host.view.seats[0].name == "Annie" and credits(host) == {"Annie": (1000, 2)}


def test_a_rename_never_puts_one_name_at_the_table_twice(host):
    host.new_game(CLASSIC, "player", ["Ann", "bot:book"])
    host.profiles.edit(host.profiles.current.id, host.view.seats[1].name, 1)
    host.follow_profiles()
    host.load(host.save("both"))
    assert host.view.seats[0].name == "Ann"


def test_a_deleted_profile_loses_its_records_but_its_saves_still_load(host, launch):
    host.new_game(CLASSIC, "player", ["Ann", "Bo"])
    play(host, "K K K K K 9")
    deal(host, "K K K K K 9")
    host.profiles.delete(host.profiles.current.id)
    assert host.profiles.current.name == "Bo"
    host.close()
    later = launch()
    later.carry_on()
    finish(later)
    assert [profile.name for profile in later.profiles.all()] == ["Bo"] and credits(later) == {
        "Bo": (1000, 2)
    }
    assert later.records.history_length(later.profiles.create("Ann", 1).id).result() == 0


def test_the_last_profile_can_be_deleted_in_mid_game(host):
    deal(host, WIN)
    host.profiles.delete(host.profiles.current.id)
    finish(host)
    assert (
        host.profiles.current is None
        and credits(host) == {}
        and host.session.summary().standings[0].name == "Ann"
    )


def test_two_copies_share_their_profiles(host, launch):
    other = launch()
    other.profiles.all()
    host.profiles.create("Bo", 1)
    with pytest.raises(Refused, match="already"):
        other.profiles.create("bo", 1)
