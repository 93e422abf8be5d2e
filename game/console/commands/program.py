"""Help, leaving, and the window's own controls."""

from pathlib import Path

from game.console.columns import wrap
from game.console.parsing import cite, fold
from game.console.plays import PLAYS, read_play
from game.console.registry import Context, Section, WindowControls
from game.console.vocabulary import translations
from game.engine.errors import Refused
from game.i18n import tr, translatable
from game.text import languages
from game.text.wording import listing

SECTION = Section(translatable("Program"))

_USAGE_WIDTH = 26


def _window(context: Context) -> WindowControls:
    if context.window is None:
        raise Refused(tr("that command works only in the window"))
    return context.window


@SECTION.command("screenshot FILE", translatable("Save a picture of the window"))
def screenshot(context: Context, first: str, *rest: str) -> list[str]:
    window, name = _window(context), " ".join((first, *rest))
    try:
        path = Path(name).expanduser()
        window.screenshot(path)
    except (OSError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise Refused(tr("cannot write {file}: {cause}", file=cite(name), cause=cause)) from None
    return [tr("Screenshot saved as {file}", file=path)]


@SECTION.command(
    "scene NAME",
    translatable("Open one of the window's screens"),
    choices=lambda context, word: _window(context).scene_names(),
)
def scene(context: Context, name: str) -> None:
    window = _window(context)
    if fold(name) not in window.scene_names():
        scenes = listing(window.scene_names())
        raise Refused(tr("there is no scene {name}; choose {scenes}", name=cite(name), scenes=scenes))
    window.open_scene(fold(name))


@SECTION.command("fps", translatable("Show or hide the window's frame times"))
def fps(context: Context) -> list[str]:
    return [tr("Frame times shown") if _window(context).toggle_fps() else tr("Frame times hidden")]


@SECTION.command(
    "help [COMMAND]",
    translatable("List the commands, or explain one"),
    choices=lambda context, word: context.commands,
)
def explain(context: Context, *words: str) -> list[str]:
    if words:
        command = context.find(read_play(words, None) or " ".join(words))
        texts = [tr(command.summary), *command.details()]
        if command.name not in PLAYS and (others := translations(command.name, languages.spoken())):
            texts.append(tr("Also: {words}", words=listing(others)))
        about = [line for text in texts for line in wrap(text, 76)]
        return [command.usage, *(f"  {line}" for line in about)]
    lines = []
    for section in context.sections:
        lines.append(tr(section.title))
        for command in section.commands:
            fits = len(command.usage) <= _USAGE_WIDTH
            lines += [] if fits else [f"  {command.usage}"]
            lines.append(f"  {command.usage if fits else '':<{_USAGE_WIDTH}}  {tr(command.summary)}")
    return lines


@SECTION.command("quit", translatable("Leave. The game is saved, even in mid-round"), drastic=True)
def leave(context: Context) -> None:
    context.quitting = True
