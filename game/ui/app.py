"""What every scene is given. It knows no scene by name; the loop above it does the wiring."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, Protocol, TypeVar

from game.engine.errors import Refused
from game.host import Host
from game.i18n import tr
from game.modes.drills.plan import DrillPlan
from game.progress.achievements import CardBack
from game.session.setup import Setup
from game.session.updates import Update
from game.text import languages
from game.ui.audio.player import Audio
from game.ui.draw.language import keep_to_what_can_be_shown
from game.ui.draw.theme import load_themes
from game.ui.draw.viewport import Viewport
from game.ui.input.press_guard import PressGuard
from game.ui.notices.requests import Request, Requests
from game.ui.notices.toasts import Toast, ToastKind, Toasts
from game.ui.platform.display import Display
from game.ui.stack import Stack, Stackable
from game.workers import Progress

T = TypeVar("T")


class CurrentGame(Stackable, Protocol):
    """The scene of the game being played. It is kept up to date even while another is on top."""

    @property
    def busy(self) -> bool: ...

    @property
    def finished(self) -> bool:
        """Whether the game has moved on to a stage that needs another scene, and this one is done."""

    def hurry(self) -> None: ...

    def hear(self, update: Update) -> None: ...

    def rearrange(self) -> None: ...


class Practice(Protocol):
    """The ways into the trainer, whose screens are built on the others."""

    @property
    def is_waiting(self) -> bool:
        """Whether the scene on top has asked for a drill that is still being made."""

    def open_page(self) -> None: ...

    def start_drill(self, plan: DrillPlan, profile: int | None = None) -> None:
        """Make a drill and open it, unless the player has gone elsewhere meanwhile."""

    def rehearse(self, table: Setup) -> None:
        """Begin a rehearsal of the plan at that table."""

    def stop_waiting(self) -> None:
        """Give up on a drill that is still being made."""

    def show_drill(self) -> None:
        """Put the drill in hand on top, in place of any other."""


class App:
    # The loop sets these before any scene is shown.
    menu: Stackable
    practice: Practice

    def __init__(self, host: Host, size: tuple[int, int] | None = None) -> None:
        self.host = host
        self.time = 0.0
        self.running = True
        self.in_command = False  # Whether a console command is being obeyed.
        self.dirty = True  # Whether the next frame must be drawn.
        no_font = keep_to_what_can_be_shown()
        self.themes, problems = load_themes()
        self.display = Display(size, host.settings.window_size)
        if host.settings.maximised and size is None:
            self.display.maximise()
        self.display.set_fullscreen(host.settings.fullscreen and size is None)
        self.viewport = self._wanted_viewport()
        self.audio = Audio()
        self.presses = PressGuard()
        self.toasts = Toasts()
        self.requests = Requests()
        self.stack = Stack()
        self.table: CurrentGame | None = None

        self._apply_settings()
        for problem in filter(None, (no_font, *problems)):
            self.toast(problem)

    def show_menu(self) -> None:
        self.stack.reset(self.menu)

    def show_table(self) -> None:
        """Go back to the current game."""
        if self.table is None:
            raise Refused(tr("there is no game yet"))
        if self.stack.scenes[-1:] != [self.table]:
            self.stack.reset(self.menu, self.table)

    def hurry_table(self) -> None:
        """Skip whatever the current game is doing by itself."""
        if self.table and self.table.busy:
            self.table.hurry()

    def toast(self, words: str, kind: ToastKind = ToastKind.NOTICE) -> None:
        self.toasts.add(Toast(words, kind), self.time)

    def when_done(
        self,
        job: Future[T],
        then: Callable[[T], object],
        progress: Progress | None = None,
        refused: Callable[[Refused], object] | None = None,
    ) -> None:
        """Act on the store's answer, now or in a later frame. A refusal is a toast unless it is handled."""
        request = Request(job, then, refused or self.refuse, progress, self.time)
        if job.done():
            request.answer()
        else:
            self.requests.append(request)

    def refuse(self, refusal: Refused) -> None:
        self.audio.play("refusal")
        self.toast(str(refusal), ToastKind.REFUSAL)

    def change_settings(self, **changes: Any) -> None:
        self.host.store.change_settings(**changes)
        if "fullscreen" in changes:
            self.display.set_fullscreen(changes["fullscreen"])
        if "language" in changes:
            languages.speak(languages.chosen(changes["language"]))
            self.toasts.clear()
            if no_font := keep_to_what_can_be_shown():
                self.toast(no_font)
        self._apply_settings()

    def toggle_mute(self) -> None:
        self.change_settings(muted=not self.host.settings.muted)

    def quit(self) -> None:
        self.running = False

    def renew_viewport(self) -> None:
        """Lay everything out again for the window's size, theme and language."""
        self.viewport = self._wanted_viewport()
        self.stack.forget_pictures()
        if self.table:
            self.table.rearrange()
        self.stack.top.refresh()

    def _apply_settings(self) -> None:
        settings = self.host.settings
        master = 0 if settings.muted else settings.master_volume / 100
        self.audio.set_levels(master * settings.music_volume / 100, master * settings.effects_volume / 100)
        self.stack.fades = settings.speed != "instant"
        if self._wanted_viewport().look != self.viewport.look:
            self.renew_viewport()

    def _wanted_viewport(self) -> Viewport:
        settings = self.host.settings
        theme = self.themes.get(settings.theme) or next(iter(self.themes.values()))
        back = next((back for back in CardBack if back == settings.card_back), CardBack.HOUSE)
        return Viewport(self.display.surface.size, theme, settings.four_colour, back)
