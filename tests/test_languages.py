"""Choosing a language, and what changes and what never does in the terminal."""

import ctypes
import plistlib
import re
import shutil
import sys
from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace

import pytest
from babel.messages.catalog import Catalog

from game.cli.arguments import parse
from game.console import plays, vocabulary
from game.console.columns import width_of, wrap
from game.engine.enums import Action
from game.i18n import tr
from game.text import languages
from game.text.figures import short_points, shortest_points
from game.text.wording import clauses, listing, sentences
from game.text.wrapping import between_words
from support.talking import run_program, states_in, talking
from tools import messages

TERMS = ("要牌", "停牌", "加倍", "分牌", "投降", "保险")


@pytest.fixture
def system(monkeypatch):
    """Sets the variables of a system's locale, and no others."""
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    return monkeypatch.setenv


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "zh_CN.UTF-8"}, "zh"),
        ({"LANG": "zh_SG.GB2312"}, "zh"),
        ({"LANG": "zh_CN.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB.UTF-8", "LANGUAGE": "tlh:zh_CN:en"}, "zh"),
        ({"LANG": "zh_CN.UTF-8", "LANGUAGE": "en_US:zh_CN"}, "en"),
        ({"LANG": "tlh"}, "en"),
    ],
)
def test_the_language_follows_the_locale(system, variables, code):
    for name, value in variables.items():
        system(name, value)
    assert languages.chosen() == languages.chosen("no such language") == code
    assert (languages.chosen("en"), languages.chosen("zh")) == ("en", "zh")


def test_the_language_follows_windows(system, monkeypatch):
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x0804)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    assert languages.chosen() == "zh"


def test_the_language_follows_macos(system, monkeypatch, tmp_path):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(sys, "platform", "darwin")
    assert languages.chosen() == "en"
    file = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    file.parent.mkdir(parents=True)
    file.write_bytes(plistlib.dumps({"AppleLanguages": ["zh-Hans-CN", "en-CN"]}, fmt=plistlib.FMT_BINARY))
    assert languages.chosen() == "zh"


@pytest.mark.parametrize(
    "line", ["--language zh", "text --language=zh_CN", "--language ZH-hans odds", "simulate --lang 中文"]
)
def test_the_option_goes_before_or_after_any_subcommand(line):
    assert parse(line.split()).language == languages.spoken() == "zh"


def test_help_and_errors_are_in_the_language_asked_for(capsys):
    for line in ("--help --language zh", "--size big --language zh", "--language tlh"):
        with pytest.raises(SystemExit):
            parse(line.split())
    output, errors = capsys.readouterr()
    assert "在终端里玩完整的游戏" in output
    assert re.fullmatch(r"error: .*--size：请写成 1280x720.*\nerror: .*choose en or zh .*\n", errors)


def test_the_option_outranks_the_setting_and_json_never_changes(tmp_path):
    with talking(tmp_path) as talk:
        talk.host.store.change_settings(language="zh")
    script = "new casino seed=1 seats=Al,bot:book\nstack 10 9 6 10 9 10 K\ndeal\nstate\n停牌\nstate\nhitt\n"
    script += "night T-0000-0000\ndrill strategy endless seed=1\ndrill json\n"
    chinese = run_program("text", "--saves", tmp_path, input=script.encode())
    english = run_program("text", "--saves", tmp_path, "--language", "en", input=script.encode())
    assert "Al 在 20 点停牌" in chinese[1]
    assert "error: 没有 'hitt' 这个命令；你是想输入 hit 吗？" in chinese[2]
    assert "Al stands on 20" in english[1]
    assert states_in(chinese[1]) == states_in(english[1]) != []


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_tables_terms_are_plays_and_answers_in_any_language(tmp_path, language):
    languages.speak(language)
    assert [plays.play_named([f"{term}！"]) for term in TERMS] == list(Action)[:6]
    with talking(tmp_path) as talk:
        talk.run("new casino; stack 8 A 8 9 2 3 9 9; 下注 10; 发牌; 不买保险; 分牌; 要牌。; 停牌; 加倍")
        assert talk.host.view.seats[0].hands[0].stake == 1000
        assert [len(hand.cards) for hand in talk.host.view.seats[0].hands] == [3, 3]
        talk.run("drill strategy hard seed=1; answer 停牌")
        assert [answer.given for answer in talk.host.drills.current.answers] == [Action.STAND]


def test_a_plan_and_an_index_can_be_typed_in_chinese(tmp_path):
    with talking(tmp_path) as talk:
        talk.run("计划 资金=20000 注差=10 离桌=-2; 临界值 16 遇庄 10 +1")
        plan = talk.host.plans.at(talk.host.plans.practice_table)
        assert (plan.bankroll, plan.widest, plan.leave) == (20_000, 10, -2)
        assert len(plan.indices.overrules) == 1


def test_chinese_is_joined_by_its_own_rules():
    languages.speak("zh")
    assert sentences(tr("Leave it be."), tr("Surrender saves half.")) == "不必再动。投降能保住一半。"
    assert clauses(listing(["hit", "stand"]), tr("Shuffled")) == "hit、stand；已洗牌"
    assert [tr("{name} splits", name=name) for name in ("Ann", "王 小明")] == ["Ann 分牌", "王 小明分牌"]


@pytest.mark.parametrize("width", range(16, 40))
def test_chinese_is_wrapped_by_its_own_rules(width):
    text = "庄家（明牌是 A）问：“买保险吗？”按 Hi-Lo 真数，下注 $1,250.50，胜率 62%。超过 21 点就输！"
    lines = wrap(text, width)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert all(width_of(line) <= width for line in lines)
    assert len(lines) <= width_of(text) // width + 2
    assert not [line for line in lines if line[0] in "，。：？！）” " or line[-1] in "（“ "]
    assert all(any(whole in line for line in lines) for whole in ("Hi-Lo", "$1,250.50", "62%", "21 点"))


@pytest.mark.parametrize("width", range(12, 64, 2))
@pytest.mark.parametrize(
    ("text", "whole"),
    [
        ("分牌是把对子拆成两手，各下一份注。只有某些对子值得分。", ["值得分", "对子", "分牌"]),
        ("失误被豁免时，倍率保持不变，不会减半。", ["不会", "不变", "倍率", "豁免"]),
        ("你在第 3 间拿到软 17，薇薇安不要牌。", ["第 3 间", "软 17", "薇薇安", "不要牌"]),
    ],
)
def test_no_chinese_word_is_broken(width, text, whole):
    lines = wrap(text, width)
    assert [word for word in whole if not any(word in line for line in lines)] == []


def test_chinese_counts_large_scores_in_ten_thousands():
    languages.speak("zh")
    assert [short_points(n) for n in (999_999, 1_180_000, 3 * 10**12)] == ["999,999", "118万", "3万亿"]
    assert [shortest_points(n) for n in (9_999, 24_900, 1_180_000)] == ["9,999", "2.4万", "118万"]


def test_every_chinese_sentence_has_places_to_break():
    stretches = set()
    for message in messages.read(languages.FOLDER / "zh.po"):
        text = "".join(message.string)
        for start, end in pairwise([0, *between_words(text), len(text)]):
            stretches.update(re.findall("[\u4e00-\u9fff]{9,}", text[start:end]))
    assert not stretches, "list a word from each in assets/languages/zh-words.txt"


def test_a_third_language_is_one_catalogue(tmp_path, monkeypatch):
    shutil.copy(languages.FOLDER / "zh.mo", tmp_path)
    monkeypatch.setattr(languages, "FOLDER", tmp_path)
    words = {"English, English": "Euskara, Basque", "hit": "beste bat", "Shuffled": "Nahastuta"}
    words |= {"{name} splits": "{izena} banatzen"}
    template, source = Catalog(), tmp_path / "eu.po"
    for message in words:
        template.add(message, context=vocabulary.CONTEXT if message == "hit" else None)
    assert len(messages.update(source, template)) == len(words)
    text = source.read_text(encoding="utf-8")
    for message, translation in words.items():
        text = text.replace(f'"{message}"\nmsgstr ""', f'"{message}"\nmsgstr "{translation}"')
    source.write_text(text, encoding="utf-8")
    assert messages.update(source, template) == ["fuzzy: '{name} splits'"]

    assert parse(["--language", "basque"]).language == "eu"
    assert (languages.own_name("eu"), tr("Shuffled")) == ("Euskara", "Nahastuta")
    assert tr("{name} splits", name="Ann") == "Ann splits"
    assert plays.play_named(["Beste", "bat"]) is Action.HIT
