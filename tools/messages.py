"""Bring each catalogue in assets/languages up to date with the game's messages, and compile it."""

import argparse
import io
from collections.abc import Iterator, Sequence
from contextlib import redirect_stderr
from pathlib import Path
from string import Formatter

from babel import localedata
from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.console import night_words, plan_words, vocabulary
from game.console.amounts import Portion
from game.console.commands import counting, drills, plan, rehearsal
from game.console.console import SECTIONS
from game.console.parsing import NIGHTS, RANK_NAMES, SUIT_NAMES
from game.engine.enums import Role
from game.engine.rules import TABLES
from game.modes.drills.plan import Focus, Kind, Pace
from game.modes.drills.sittings import Level, Skill
from game.modes.night.charms.charm import Piece
from game.modes.night.charms.table_effects import ChangeRules
from game.modes.night.content import Character, Room, Ware, WorkKind, content
from game.paths import ROOT
from game.storage.names import SAVE_WORDS
from game.strategy.advice import Standard
from game.strategy.roster import BOT_NAMES, BotKind
from game.text import languages

SOURCE = ROOT / "game"
_BROKEN = "broken placeholder"
_KEYWORDS = {"tr": (1,), "tr_plural": (1, 2), "tr_context": ((1, "c"), 2), "translatable": (1,)}


def extract() -> Catalog:
    """Collect the messages that the source gives to `game.i18n`, the console's words, names and content."""
    catalogue = Catalog(project="Velvet Blackjack")
    with redirect_stderr(io.StringIO()):  # Babel mistakes a value that is an f-string for the message.
        found = list(extract_from_dir(SOURCE, keywords=_KEYWORDS, comment_tags=["Translators:"]))
    for file, _, message, comments, context in found:
        place = f"game/{Path(file).as_posix()}"
        catalogue.add(message, locations=[(place, 0)], auto_comments=comments, context=context)
    for name in BOT_NAMES:
        catalogue.add(name, locations=[("game/strategy/roster.py", 0)], auto_comments=["A bot's name"])
    for word in _typed_words():
        place, note = "game/console/vocabulary.py", "What may be typed for it, parted by plain commas"
        catalogue.add(str(word), locations=[(place, 0)], auto_comments=[note], context=vocabulary.CONTEXT)
    found_in = {
        "charms": content().charms.values(),
        "rooms": content().rooms.values(),
        "characters": content().characters.values(),
        "balance": [Piece(id="rungs", name="Ladder", effects=content().balance.rungs)],
    }
    for file, pieces in found_in.items():
        for piece in pieces:
            for message in _words_of(piece):
                catalogue.add(message, locations=[(f"assets/night/{file}.json", 0)], auto_comments=[piece.id])
    return catalogue


def _typed_words() -> Iterator[str]:
    """The console's commands, and the words that their arguments choose among."""
    yield from (command.name for section in SECTIONS for command in section.commands)
    yield from (portion.name.lower() for portion in Portion)
    yield from (*TABLES, *Role, *BotKind, *NIGHTS, *Ware, *Standard, *Kind, *Focus, *Pace)
    yield from (*Level, *Skill, *drills.WAGER_WORDS, "next")
    yield from (*night_words.OPTIONS, *WorkKind, *counting.TYPED_WORDS)
    yield from (*plan.ACTIONS, *plan_words.KEYS, *rehearsal.COUNT_WORDS)
    yield from (*RANK_NAMES, *SUIT_NAMES, *SAVE_WORDS, "timed", "again", "stop")


def _words_of(piece: Piece) -> Iterator[str]:
    yield piece.name
    yield from (effect.says for effect in piece.effects if isinstance(effect, ChangeRules))
    if isinstance(piece, Character):
        yield piece.blurb
    if isinstance(piece, Room) and (boss := piece.boss):
        yield from (boss.name, boss.greeting, *boss.on_sound, *boss.on_slip, boss.beaten, boss.victor)


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    """What the game loads: the same bytes for the same catalogue."""
    data = io.BytesIO()
    write_mo(data, catalogue)
    return data.getvalue()


def faults(catalogue: Catalog, template: Catalog) -> list[str]:
    """Say what keeps a catalogue from being a whole and true translation of the template."""
    found = [(message, _fault(message, catalogue.get(message.id, message.context))) for message in template]
    found += [(message, "stale") for message in catalogue if not template.get(message.id, message.context)]
    return [f"{fault}: {message.id!r}" for message, fault in found if message.id and fault]


def _fault(english: Message, translated: Message | None) -> str | None:
    if translated is None or not all(_forms(translated.string)):
        return "missing"
    if translated.id != english.id:
        return "stale"
    if translated.fuzzy:
        return "fuzzy"
    given, forms = _placeholders(_forms(english.id)[-1]), _forms(translated.string)
    # A format may be dropped but not changed, since one that does not suit the value would fail.
    allowed = given | {(name, "", None) for name, _, _ in given}
    try:
        used = [_placeholders(form) for form in forms]
    except ValueError:
        return _BROKEN
    # A singular may leave out its count, but the last form names every value.
    is_whole = {name for name, _, _ in used[-1]} == {name for name, _, _ in given}
    return None if is_whole and all(form <= allowed for form in used) else _BROKEN


def _forms(text: str | Sequence[str] | None) -> Sequence[str]:
    return [text] if isinstance(text, str) else text or [""]


def _placeholders(text: str) -> set[tuple[str, str | None, str | None]]:
    return {(name, form, how) for _, name, form, how in Formatter().parse(text) if name is not None}


def update(path: Path, template: Catalog) -> list[str]:
    """Rewrite a catalogue and its compiled file, starting one if need be, and return its faults."""
    catalogue = read(path) if path.exists() else Catalog(path.stem, project=template.project, fuzzy=False)
    # A singular keeps its translation when its plural is reworded, unless it is marked.
    for message in catalogue:
        if (english := template.get(message.id, message.context)) and english.id != message.id:
            message.flags.add("fuzzy")
    # Guessing at changed messages takes minutes, and the date would change the files at every run.
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    for message in catalogue:
        message.flags.discard("python-format")  # Babel takes "60% of" for a placeholder.
        if message.id and _fault(message, message) == _BROKEN:
            message.flags.add("fuzzy")  # It is not compiled, so the game shows the English.
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    path.with_suffix(".mo").write_bytes(compiled(read(path)))
    return faults(catalogue, template)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.messages", description=__doc__)
    parser.add_argument("new", nargs="*", metavar="CODE", help="start a catalogue too, such as fr or pt_BR")
    codes = {*parser.parse_args().new, *(path.stem for path in languages.FOLDER.glob("*.po"))}
    if unknown := [code for code in codes if not localedata.exists(code)]:
        parser.error(f"{unknown[0]} is not the code of a language")
    template, status = extract(), 0
    for code in sorted(codes):
        found = update(languages.FOLDER / f"{code}.po", template)
        print(*found[:20], f"{code}.po: {len(found):,} of {len(template):,} messages need work", sep="\n")
        status |= bool(found)
    return status


if __name__ == "__main__":
    raise SystemExit(main())
