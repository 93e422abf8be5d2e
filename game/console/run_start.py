"""Starting any kind of run from the console."""

from game.console.registry import Context, Later
from game.progress.referee import Opening
from game.session.saved_game import AnyRun


def start_run(context: Context, run: AnyRun, *, if_kept: str, if_outdated: str) -> Later:
    """The lines are for when an unfinished run makes way, and for a code from another version."""

    def begin(opening: Opening) -> list[str]:
        lines, last = [], context.host.latest_of(run.autosave)
        # Another game on the same code is closed, or is this very one.
        if last and last.is_under_way and (last.player, last.fixed_by) != (opening.save.player, run.fixed_by):
            lines.append(if_kept)
        context.host.resume(opening)
        return lines if run.is_current else [*lines, if_outdated]

    return Later(context.host.prepare_run(run), begin)
