"""The felt, cards, chips and name plates. It is fed updates, and asks the game for nothing."""

from collections.abc import Callable, Hashable, Iterable, Sequence

from pygame import FRect

from game.engine.view import View
from game.session.updates import Beat, Remark, Replaced, Update
from game.ui.audio.player import Audio
from game.ui.draw.canvas import Canvas, Mark
from game.ui.draw.dirty_rects import Sketch
from game.ui.draw.theme import Felt
from game.ui.felt import celebration, painter, plates
from game.ui.felt.director import Director
from game.ui.felt.effects import Headline
from game.ui.felt.layout import Layout
from game.ui.felt.tabletop import Tabletop


class TableView:
    """`on_shown` is called as each update reaches the screen, which is later than it happened."""

    def __init__(
        self,
        view: View,
        faces: Sequence[int],
        bounds: FRect,
        audio: Audio,
        on_shown: Callable[[Update], None],
        layout_type: type[Layout] = Layout,
    ) -> None:
        self.faces = faces  # An avatar for each seat.
        self.felt: Felt | None = None  # In place of the theme's. Call `repaint` after changing it.
        self.shows_lettering = True
        self.shows_plates = True
        self.paint_under_cards: Callable[[Canvas, float], None] = lambda canvas, now: None  # In every frame.
        self.tabletop = Tabletop(view, bounds, layout_type)
        self.director = Director(self.tabletop, audio, self._note_shown)
        self._on_shown = on_shown
        # Most frames move only a card or some chips, so the marks of the rest are kept until `repaint`.
        self.remembered: dict[Hashable, list[Mark]] = {}
        self._painted: tuple[Layout, bool] | None = (
            None  # The background's layout, and whether it is lettered.
        )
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
        self.remembered.clear()

    def paint(
        self, canvas: Canvas, now: float, paint_surround: Callable[[Canvas], None], bettor: int | None = None
    ) -> None:
        """Paint the table at `now` on its own clock. The surround is cached with the background."""
        has_headline = any(isinstance(effect, Headline) for effect in self.tabletop.effects)
        is_lettered = self.shows_lettering and not has_headline
        if self._painted != (self.layout, is_lettered):
            self.repaint()
            self._painted = self.layout, is_lettered

        def paint_background(canvas: Canvas) -> None:
            self._paint_felt_and_plates(canvas, bettor, is_lettered)
            paint_surround(canvas)

        canvas.once("background", paint_background)
        for index, place in enumerate(self._money_places):
            if self.view.seats[index].spot == 1:
                plates.paint_money(canvas, place, self.tabletop.chips[index], now)
        self.paint_under_cards(canvas, now)
        painter.paint_hands(canvas, self.tabletop, now)

    def paint_effects(self, canvas: Canvas, now: float) -> None:
        """Paint what flies over everything else, buttons included."""
        for effect in self.tabletop.effects:
            effect.draw(canvas, now)

    def kick(self, canvas: Canvas, now: float) -> None:
        """Knock the finished frame out of place, while a huge win lands."""
        if pixels := round(celebration.kick(self.tabletop.kick, now) * canvas.viewport.scale):
            canvas.surface.scroll(0, pixels)
            canvas.touched[:] = [canvas.surface.get_rect()]

    def _paint_felt_and_plates(self, canvas: Canvas, bettor: int | None, is_lettered: bool) -> None:
        on_felt = Sketch(canvas, canvas.viewport.with_felt(self.felt or canvas.theme.felt))
        painter.paint_table(on_felt, self.tabletop, is_lettered)
        canvas.make(*on_felt.marks)
        self._money_places = [
            plates.paint(canvas, self.view, index, spot.plate, self.faces[index], index == bettor)
            for index, spot in enumerate(self.layout.seats)
            if self.shows_plates
        ]

    def _note_shown(self, update: Update) -> None:
        self.repaint()
        self._on_shown(update)
