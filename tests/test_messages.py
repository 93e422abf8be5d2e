"""Every message can be extracted, and is given the values that it names; every catalogue is whole."""

import ast
import json
from string import Formatter

import pytest
from babel.messages.catalog import Catalog

from game.text import languages
from tools import messages

# How many of each call's first arguments are texts.
TEXTS = {"tr": 1, "translatable": 1, "tr_context": 2, "tr_plural": 2}


def calls_in(source):
    """Each call that translates, with the keys of the file's dictionaries, which `**values` may give."""
    nodes = list(ast.walk(ast.parse(source)))
    keys = {getattr(key, "value", None) for node in nodes if isinstance(node, ast.Dict) for key in node.keys}
    calls = [node for node in nodes if isinstance(node, ast.Call) and getattr(node.func, "id", "") in TEXTS]
    return [(call, keys) for call in calls]


def placeholders(message):
    return {name for _, name, _, _ in Formatter().parse(message) if name is not None}


def fault_in(call, keys):
    function, texts = call.func.id, call.args[: TEXTS[call.func.id]]
    if function == "tr" and isinstance(texts[0], ast.Name | ast.Attribute | ast.Subscript):
        return None  # A constant that was marked with `translatable`.
    if not all(isinstance(text, ast.Constant) for text in texts):
        return "the message is not a literal"
    named, given = placeholders(texts[-1].value), {keyword.arg for keyword in call.keywords}
    if None in given:
        given = (given - {None}) | (named & keys)
    if function == "tr_plural":
        if not placeholders(texts[0].value) <= given | {"count"}:
            return "the singular names a value that is not given"
        named.discard("count")
    if function != "translatable" and named != given:
        return "the placeholders are not the values given"
    return None


@pytest.fixture(scope="module")
def calls():
    return [
        (f"{path.relative_to(messages.SOURCE)}:{call.lineno}", call, keys)
        for path in messages.SOURCE.rglob("*.py")
        for call, keys in calls_in(path.read_text(encoding="utf-8"))
    ]


@pytest.fixture(scope="module")
def template():
    return messages.extract()


def test_every_message_is_a_literal_that_names_its_values(calls):
    assert [f"{place}: {fault}" for place, call, keys in calls if (fault := fault_in(call, keys))] == []


@pytest.mark.parametrize(
    "source",
    [
        'tr(f"{name} wins")',
        'tr("Deal" + " again")',
        'tr("Won" if won else "Lost")',
        'tr("{name} wins")',
        'tr("{} wins", name)',
        'tr("Push", name=name)',
        'tr("{name} wins", **{"who": name})',
        'tr_context("action", verb)',
        'tr_plural("{name} has one", "{count} cards", count)',
    ],
)
def test_a_call_that_cannot_be_translated_is_found(source):
    [(call, keys)] = calls_in(source)
    assert fault_in(call, keys)


def test_the_template_holds_every_message(calls, template):
    missing = []
    for place, call, _ in calls:
        if isinstance(call.args[0], ast.Constant):
            first = call.args[0].value
            message, context = (call.args[1].value, first) if call.func.id == "tr_context" else (first, None)
            if template.get(message, context) is None:
                missing.append(place)
    assert missing == []
    assert len(template) > 300


def test_the_template_holds_the_nights_content(template):
    def words(entry):
        if isinstance(entry, dict):
            shown = {"name", "text", "twist", "boss", "greeting", "on_sound", "on_slip", "beaten", "victor"}
            return words([value for key, value in entry.items() if key in shown])
        return [entry] if isinstance(entry, str) else [word for item in entry for word in words(item)]

    files = [messages.ROOT / "assets/night" / name for name in ("charms.json", "rooms.json")]
    shown = words([json.loads(file.read_bytes()) for file in files])
    assert len(shown) > 100
    assert [message for message in shown if message not in template] == []


@pytest.mark.parametrize("path", sorted(languages.FOLDER.glob("*.po")), ids=lambda path: path.stem)
def test_each_catalogue_is_whole_and_compiled(path, template):
    catalogue, remedy = messages.read(path), "run python -m tools.messages, and translate what it lists"
    assert messages.faults(catalogue, template) == [], remedy
    is_compiled = path.with_suffix(".mo").read_bytes() == messages.compiled(catalogue)
    assert is_compiled, remedy


def test_each_compiled_catalogue_has_its_source():
    assert languages.codes()[1:] == sorted(path.stem for path in languages.FOLDER.glob("*.po")) != []


ROUNDS = ("{count:,} round", "{count:,} rounds")


@pytest.mark.parametrize(
    ("english", "message", "translation", "flags", "faults"),
    [
        ("{name} wins", "{name} wins", "{name} 赢", [], []),
        (ROUNDS, ROUNDS, ("{count} 局",), [], []),
        ("{name} wins", "{name} wins", "", [], ["missing"]),
        ("{name} wins", "{name} won", "{name} 赢", [], ["missing", "stale"]),
        (ROUNDS, (ROUNDS[0], "{count:,} hands"), ("{count:,} 手",), [], ["stale"]),
        ("{name} wins", "{name} wins", "{name} 赢", ["fuzzy"], ["fuzzy"]),
        *(
            ("{name} wins", "{name} wins", broken, [], ["broken placeholder"])
            for broken in ("赢", "{名字} 赢", "{name 赢", "{name:,} 赢", "{name} {}", "{name.title} 赢")
        ),
    ],
)
def test_a_fault_in_a_catalogue_is_found(english, message, translation, flags, faults):
    template, catalogue = Catalog(), Catalog("zh")
    template.add(english)
    catalogue.add(message, translation, flags=flags)
    assert [fault.partition(":")[0] for fault in messages.faults(catalogue, template)] == faults
