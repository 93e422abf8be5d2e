"""Names that are shown in Chinese and stored in English, and the Chinese that the console takes."""

import json
import re

import pytest

from game.console.parsing import read_cards
from game.console.vocabulary import translations
from game.engine.enums import Role
from game.modes.drills.plan import Focus, Kind, Pace
from game.modes.night.night import Night
from game.storage.names import shown_slot
from game.strategy.roster import BOT_NAMES
from game.text import languages
from game.text.figures import cents
from game.text.history import tell
from support.pseudo import english_words
from support.talking import talking
from tools import messages

CATALOGUE = messages.read(languages.FOLDER / "zh.po")


@pytest.fixture
def talk(tmp_path):
    languages.speak("zh")
    with talking(tmp_path) as talk:
        yield talk


def test_names_are_shown_in_chinese_and_stored_in_english(talk):
    talk.run("new casino dealer seats=bot:book,bot:oracle seed=1; stack 10 10 10 10 10 9; deal")
    assert [seat["name"] for seat in talk.state["seats"]] == ["Otto", "Vivienne"]
    assert "奥托在 20 点停牌" in talk.narration
    assert not english_words(" ".join(talk.narration))
    assert talk.run("stats")[0] == "玩家的牌桌战绩"
    assert "Player" in json.loads(talk.run("stats json")[0]).values()


def test_a_name_that_is_shown_can_be_typed(talk):
    talk.run("new casino; new casino seats=玩家,bot:学院派")
    assert [profile.name for profile in talk.host.profiles.all()] == ["Player"]
    assert talk.run("chips 300 奥托") == talk.run("chips 300 otto") == ["奥托现有 $300"]
    assert talk.run("下注10 玩家") == ["玩家的下一局注额：$10"]
    assert talk.run("黑杰克 庄家") == ["庄家下一局会拿到黑杰克"]


def test_a_persons_name_is_never_translated_or_shared_with_a_bot(talk):
    talk.run("new casino seats=奥托,Felix,bot:book; stack 10 10 10 10 10 10 10 9; deal; stand; stand")
    names = [seat.shown_name for seat in talk.host.view.seats]
    assert names[:2] == ["奥托", "Felix"] and names[2] not in (*names[:2], *BOT_NAMES)
    past = talk.host.records.history(talk.host.profiles.current_id).result()[0]
    assert [row.text.partition("下注")[0].strip() for row in tell(past, ["奥托", "Felix"])[:3]] == names


@pytest.mark.parametrize("name", ["autosave", "table/autosave", "previous", "night/previous", "unfinished/1"])
def test_the_games_own_saves_load_by_the_names_shown(tmp_path, name):
    languages.speak("zh")
    games = []
    for typed in (name, shown_slot(name)):
        with talking(tmp_path / str(len(games))) as talk:
            for table in ("casino", "classic", "downtown"):
                talk.run(f"new {table} seed=1; stack 9 9 9 9; deal")
            talk.run("night tourist; deal; night shark")
            assert talk.host.store.has_save(name).result()
            assert f"load {typed}" in talk.console.complete("load ")
            talk.run(f"load {typed}")
            games.append((talk.host.session.setup.table, talk.host.view.round))
    assert games[0] == games[1] and not english_words(shown_slot(name))


def test_a_players_save_comes_before_the_games_own(talk):
    talk.run("new casino; save 自动存档; new downtown; load 牌桌/自动存档")
    assert talk.host.session.setup.table == "downtown"
    talk.run("load 自动存档")
    assert talk.host.session.setup.table == "casino"


def test_every_bot_has_a_name_of_its_own():
    assert len({CATALOGUE[name].string for name in BOT_NAMES}) == len(BOT_NAMES)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("红桃A", ["Ah"]),
        ("黑桃 10、方片k", ["10s", "Kd"]),
        ("红心Ｑ梅花2", ["Qh", "2c"]),
        ("草花老K，八 方块十 9s", ["Kc", "8", "10d", "9s"]),
    ],
)
def test_cards_are_read_in_chinese(language, typed, cards):
    languages.speak(language)
    assert read_cards(typed.split()) == cards


@pytest.mark.parametrize("typed", ["红桃", "红桃11", "红桃桃A"])
def test_what_is_no_card_is_refused(talk, typed):
    talk.run("new casino")
    assert "不是一张牌" in talk.refusal(f"stack {typed}")


def test_commands_and_their_choices_are_read_in_chinese(talk):
    host = talk.host
    talk.run("开局 赌场; 黑杰克; 下注 全押; 发牌")
    assert host.view.seats[0].has_blackjack and host.view.seats[0].bet == 20000
    talk.run("new 老城 庄家")
    assert (host.session.setup.table, host.session.setup.role) == ("downtown", Role.DEALER)
    talk.run("长夜 赌鲨; 评判 精确计算")
    assert (host.playing(Night).code.tier, host.settings.grade_by) == ("shark", "exact")
    talk.run("new; 算牌 随局")
    assert host.view.hides_totals
    talk.run("训练 流水数 老城 一次两张 快速 限时")
    plan = host.drills.current.plan
    assert (plan.kind, plan.focus, plan.pace, plan.timed) == (Kind.COUNT, Focus.TWOS, Pace.QUICK, True)
    talk.run("训练 结束")
    assert host.drills.current.is_over
    assert talk.run("帮助 黑杰克")[-1] == "  也可输入：黑杰克"


def test_no_word_stands_for_two_commands(talk):
    words = [word for name in talk.console.complete("") for word in translations(name, "zh")]
    assert len(words) == len(set(words)) > 45


def test_small_amounts_are_in_dollars():
    languages.speak("zh")
    assert [cents(value) for value in (0.08, -0.54, 0.001, 1.2)] == ["$0.08", "$0.54", "不到 $0.01", "$1.20"]


@pytest.mark.parametrize(
    "fault", [r"(?<!答)对 ?(A|\d|\{(up|dealer))", "平均损失", "[多少]赚 ", "代码", "¢|美分"]
)
def test_the_catalogue_keeps_to_its_style(fault):
    assert [message.string for message in CATALOGUE if re.search(fault, str(message.string))] == []
