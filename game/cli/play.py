"""Playing, in the window or with the `text` subcommand."""

import io
import os
from pathlib import Path

from msgspec import structs

from game.cli.arguments import Options
from game.console.lines import read_lines
from game.console.parsing import read_save_name, read_seed
from game.console.rule_words import find_table
from game.console.terminal import complain
from game.console.text_mode import TextMode
from game.engine.enums import Role
from game.host import Host
from game.i18n import tr
from game.storage import files
from game.text import languages

MAX_SCRIPT_BYTES = 16 * 2**20


def run(options: Options) -> int:
    script = _read_script(options.script) if options.script else []
    host = Host(options.folder, background=options.command is None)
    try:
        languages.speak(options.language or languages.chosen(host.settings.language))
        status = _play(host, options, script)
    finally:
        host.close()
        if cause := host.store.queue.failing:
            complain(tr("cannot save ({cause}), so the latest changes are lost", cause=cause))
    return 1 if cause else status


def _read_script(path: Path) -> list[str]:
    try:
        return list(read_lines(io.BytesIO(files.read_bytes(path, MAX_SCRIPT_BYTES)), errors="strict"))
    except UnicodeError:
        raise files.not_text(path) from None


def _play(host: Host, options: Options, script: list[str]) -> int:
    if options.command == "text":
        text_mode = TextMode(host)
        _start(host, options)
        return text_mode.play(script)

    from game.ui.launch import run_window

    _start(host, options)
    return run_window(host, size=options.size, script=script)


def _start(host: Host, options: Options) -> None:
    """Load or start the game that the options ask for, if any."""
    if options.load is not None:
        file = Path(options.load)
        name = read_save_name(options.load, host.store.has_save)
        is_slot = file.suffix != ".json" and host.store.has_save(name).result()
        is_file = not is_slot and (file.name != options.load or os.path.lexists(file))
        host.resume(host.read_save(file if is_file else name).result())
    elif options.starts_a_game:
        role = Role(options.new_role or Role.PLAYER)
        seed = None if options.new_seed is None else read_seed(options.new_seed)
        table = find_table(options.new_table, lambda: host.store.read_tables().result())
        host.start(structs.replace(table, role=role, seed=seed))
