"""The panel in which a run's code is typed or pasted. It takes a night's or a hustle's, on either page."""

from collections.abc import Callable
from contextlib import suppress

from pygame import FRect

from game.engine.errors import Refused
from game.i18n import tr
from game.modes.hustle.codes import HustleCode
from game.modes.night.codes import Code
from game.modes.runs.codes import Origin, code_in, today
from game.text.records import level_name
from game.text.unlocks import character_name
from game.ui.opening import begin_hustle, begin_night
from game.ui.platform import clipboard
from game.ui.scene import Scene
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, side_by_side
from game.ui.widgets.fields import Field, TextBuffer

AnyCode = Code | HustleCode


class CodeEntry:
    def __init__(self, page: Scene, kind: type[AnyCode], play_fresh: Callable[[], None]) -> None:
        """`kind` is the page's own kind of code, and `play_fresh` is for when nothing has been typed."""
        self._page, self._kind, self._play_fresh = page, kind, play_fresh
        self._line = TextBuffer(limit=40)

    def widgets(self, panel: FRect, invitation: str, fresh: str) -> list[Widget]:
        """The field shows `invitation` until it holds a code, and Play shows `fresh` while it is empty."""
        field, paste, play = side_by_side(panel.inflate(-36, -26), [4.2, 1, 1.2], 12)
        try:
            about = self._about(self._read())
        except Refused:
            about = invitation
        what = tr("This code") if self._line.value.strip() else fresh
        return [
            Field("code", field, self._line, self._play, label=about),
            Button("paste", paste.inflate(0, -8), self.paste, label=tr("Paste")),
            Button(
                "play", play.inflate(0, -8), self._play, label=tr("Play it"), detail=what, finish="accent"
            ),
        ]

    def paste(self) -> None:
        """Take the code out of whatever was copied, which may be a friend's whole result."""
        copied = clipboard.read()
        self._line.set(code_in(copied) or " ".join(copied.split())[: self._line.limit])
        self._line.problem = "" if self._line.value else tr("there is nothing to paste")
        self._page.focus_id = "code"

    def _read(self) -> AnyCode:
        """What is no code at all is refused in the words of the page's own kind."""
        with suppress(Refused):
            return (HustleCode if self._kind is Code else Code).read(self._line.value)
        return self._kind.read(self._line.value)

    def _play(self) -> None:
        if not self._line.value.strip():
            self._play_fresh()
            return
        try:
            code = self._read()
        except Refused as problem:
            self._line.problem, self._page.focus_id = str(problem), "code"
            return
        if isinstance(code, Code):
            begin_night(self._page.app, code, Origin.TYPED)
        else:
            begin_hustle(self._page.app, code, Origin.TYPED)

    def _about(self, code: AnyCode) -> str:
        if not code.is_current:
            return tr("This code is from another version of the game: it plays unranked")
        if isinstance(code, HustleCode):
            if self._kind is Code:
                return tr("This is a hustle’s code, so it starts the Hustle")
            is_daily = code == HustleCode.daily(today())
            return tr("This is today’s daily hustle") if is_daily else tr("A good code")
        if self._kind is HustleCode:
            return tr("This is a night’s code, so it starts the Long Night")
        if code == Code.daily(today()):
            return tr("This is today’s daily night")
        character = character_name(code.character)
        return tr("A good code: {character} at {tier}", character=character, tier=level_name(code))
