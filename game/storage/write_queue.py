"""Writes that wait their turn, and wait longer while the disk refuses them."""

from collections import deque
from collections.abc import Callable, Hashable

from game.i18n import tr
from game.session.updates import Updates
from game.storage import files

Write = Callable[[], object]


class WriteQueue:
    """Each file has a lane, so trouble with one holds up no other. One notice covers a whole outage.

    A lane is named by the object that keeps its file, such as the `Database` or an `Autosave`.
    """

    def __init__(self, updates: Updates) -> None:
        self._notify = updates.notify
        self._lanes: dict[Hashable, deque[Write]] = {}
        self.failing: str | None = None  # Why the last attempt left something unwritten.

    def add(self, lane: Hashable, write: Write) -> None:
        """A write must be safe to repeat. One added by another write runs after it."""
        waiting = self._lanes.setdefault(lane, deque())
        if not waiting or waiting[-1] != write:
            waiting.append(write)

    def holds(self, lane: Hashable) -> bool:
        return bool(self._lanes.get(lane))

    def write(self) -> None:
        errors: dict[Hashable, OSError] = {}
        while lane := next((lane for lane in self._lanes if self.holds(lane) and lane not in errors), None):
            write = self._lanes[lane][0]
            try:
                write()
            except OSError as error:
                errors[lane] = error
            except Exception:
                # A fault in the program would only happen again.
                self._lanes[lane].popleft()
                raise
            else:
                self._lanes[lane].popleft()
        cause = files.reason(next(iter(errors.values()))) if errors else None
        if errors and not self.failing:
            self._notify(
                tr("cannot save ({cause}); play goes on, and saving resumes when it can", cause=cause)
            )
        elif self.failing and not errors:
            self._notify(tr("saving works again, and has caught up"))
        self.failing = cause
