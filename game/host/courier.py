"""Carries updates from any thread to the listeners, on the host's."""

from collections import deque
from collections.abc import Callable

from game.host.updates import Notice, Update

Listener = Callable[[Update], None]


class Courier:
    def __init__(self) -> None:
        self.listeners: list[Listener] = []
        self._waiting: deque[Update] = deque()

    def post(self, update: Update) -> None:
        self._waiting.append(update)

    def deliver(self) -> None:
        if self.listeners:
            while self._waiting:
                update = self._waiting.popleft()
                for listener in list(self.listeners):
                    listener(update)
            return
        # Only notices are worth keeping for a listener who has yet to come.
        for _ in range(len(self._waiting)):
            update = self._waiting.popleft()
            if isinstance(update, Notice):
                self._waiting.append(update)
