"""The felt, cards, chips and name plates. It is fed updates, and asks the game for nothing."""

from collections.abc import Callable, Iterable, Sequence

from pygame import FRect, Surface

from game.engine.view import View
from game.session.updates import Beat, Remark, Replaced, Update
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.table import celebration, felt, plates
from game.ui.table.director import Director
from game.ui.table.layout import Layout
from game.ui.table.tabletop import Tabletop
from game.ui.theme import Felt

MOST_WIPES = 80  # With more patches than this, one copy of the whole background is quicker.


class TableView:
    """`on_shown` is called as each update reaches the screen, which is later than it happened."""

    def __init__(
        self,
        view: View,
        faces: Sequence[int],
        bounds: FRect,
        audio: Audio,
        on_shown: Callable[[Update], None],
    ) -> None:
        self.faces = faces  # An avatar for each seat.
        self.felt: Felt | None = None  # In place of the theme's. Call `repaint` after changing it.
        self.shows_lettering = True  # Likewise.
        self.tabletop = Tabletop(view, bounds)
        self.director = Director(self.tabletop, audio, self._note_shown)
        self._on_shown = on_shown
        # Most frames move only cards and chips, so the rest of the table is kept as one picture.
        self._background: Surface | None = None
        self._last_frame: Canvas | None = None  # None while that picture is out of date.
        self._painted_layout: Layout | None = None
        self._money_places: list[FRect] = []

    @property
    def view(self) -> View:
        """The game as far as the screen has got. At rest it equals the engine's view."""
        return self.tabletop.view

    @property
    def layout(self) -> Layout:
        return self.tabletop.layout

    def feed(self, update: Update, script: Iterable[float] = ()) -> None:
        """Show an update in its turn, and then run the script."""
        if isinstance(update, Replaced):
            self.director.finish()
            self.tabletop.reset(update.view)
        at_once = not (self.director.busy or isinstance(update, Beat | Remark))
        self.director.queue(update, script)
        if at_once:
            self.director.advance(0)
        self.repaint()

    def repaint(self) -> None:
        """Have the next frame paint the background afresh."""
        self._last_frame = None

    def free_memory(self) -> None:
        self._background = self._last_frame = None

    def paint(
        self, canvas: Canvas, now: float, paint_surround: Callable[[Canvas], None], bettor: int | None = None
    ) -> None:
        """Paint the table at `now` on its own clock. The surround is cached with the background."""

        last = self._last_frame if self.layout is self._painted_layout else None
        if self._background and last and last.surface is canvas.surface:
            # The window still holds the last frame, so only what was drawn over the picture is wiped.
            areas = last.touched if len(last.touched) < MOST_WIPES else [canvas.surface.get_rect()]
            canvas.surface.blits([(self._background, area, area) for area in areas])
        else:
            self._paint_felt_and_plates(canvas, bettor)
            paint_surround(canvas)
            self._keep_background(canvas.surface)
        canvas.touched.clear()
        self._last_frame, self._painted_layout = canvas, self.layout
        for place, counter in zip(self._money_places, self.tabletop.chips, strict=True):
            plates.paint_money(canvas, place, counter, now)
        felt.paint_hands(canvas, self.tabletop, now)

    def paint_effects(self, canvas: Canvas, now: float) -> None:
        """Paint what flies over everything else, buttons included."""
        for effect in self.tabletop.effects:
            effect.draw(canvas, now)

    def kick(self, canvas: Canvas, now: float) -> None:
        """Knock the finished frame out of place, while a huge win lands."""
        if pixels := round(celebration.kick(self.tabletop.kick, now) * canvas.viewport.scale):
            canvas.surface.scroll(0, pixels)
            canvas.touched[:] = [canvas.surface.get_rect()]

    def _paint_felt_and_plates(self, canvas: Canvas, bettor: int | None) -> None:
        viewport = canvas.viewport.with_felt(self.felt or canvas.theme.felt)
        felt.paint_table(Canvas(canvas.surface, viewport), self.tabletop, self.shows_lettering)
        self._money_places = [
            plates.paint(canvas, self.view, index, spot.plate, self.faces[index], index == bettor)
            for index, spot in enumerate(self.layout.seats)
        ]

    def _keep_background(self, surface: Surface) -> None:
        if self._background and self._background.size == surface.size:
            self._background.blit(surface)
        else:
            self._background = surface.copy()

    def _note_shown(self, update: Update) -> None:
        self.repaint()
        self._on_shown(update)
