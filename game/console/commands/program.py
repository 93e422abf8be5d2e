"""Help, leaving, and the window's own controls."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from textwrap import wrap

from game.console.parsing import cite, fold
from game.console.registry import Context, Section, WindowControls
from game.engine.errors import Refused

SECTION = Section("Program")


def _window(context: Context) -> WindowControls:
    if context.window is None:
        raise Refused("that command works only in the window")
    return context.window


def _choices_of_scene(context: Context, before: Sequence[str], word: str) -> Iterable[str]:
    return [] if before else _window(context).scene_names()


@SECTION.command("screenshot FILE", "Save a picture of the window")
def screenshot(context: Context, first: str, *rest: str) -> list[str]:
    window, name = _window(context), " ".join((first, *rest))
    try:
        path = Path(name).expanduser()
        window.screenshot(path)
    except (OSError, RuntimeError) as error:
        raise Refused(f"cannot write {cite(name)}: {getattr(error, 'strerror', None) or error}") from None
    return [f"Screenshot saved as {path}"]


@SECTION.command("scene NAME", "Open one of the window's screens", choices=_choices_of_scene)
def scene(context: Context, name: str) -> None:
    window = _window(context)
    if fold(name) not in window.scene_names():
        raise Refused(f"there is no scene {cite(name)}; choose {', '.join(window.scene_names())}")
    window.open_scene(fold(name))


@SECTION.command("fps", "Show or hide the window's frame times")
def fps(context: Context) -> list[str]:
    return [f"Frame times {'shown' if _window(context).toggle_fps() else 'hidden'}"]


@SECTION.command(
    "help [COMMAND]",
    "List the commands, or explain one",
    choices=lambda context, before, word: [] if before else context.commands,
)
def explain(context: Context, name: str | None = None) -> list[str]:
    if name is not None:
        command = context.find(name)
        about = [line for text in (command.summary, *command.details) for line in wrap(text, 76)]
        return [command.usage, *(f"  {line}" for line in about)]
    lines = []
    for section in context.sections:
        lines.append(section.title)
        lines += [f"  {command.usage:<23}  {command.summary}" for command in section.commands]
    return lines


@SECTION.command("quit", "Leave. The game is saved, and an open round resumes")
def leave(context: Context) -> None:
    context.quitting = True
