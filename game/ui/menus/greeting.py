"""The two tiles that greet a player: today's challenge, and their best night."""

from datetime import date

from pygame import FRect

from game.i18n import tr, tr_plural
from game.modes.night.codes import today
from game.modes.night.state import Stage
from game.storage.records.night_boards import NightStanding
from game.text.night import tier_name
from game.text.wording import points
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.art import emblems
from game.ui.draw.canvas import Canvas


class StandingReader:
    """Keeps how the current profile stands, and reads it again at midnight, when the daily night changes."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._day: date | None = None  # On which it was last asked for.
        self.standing: NightStanding | None = None  # Until it has been read.

    def forget(self) -> None:
        self.standing = self._day = None

    def update(self) -> None:
        if self._day != today():
            host, self._day = self._app.host, today()
            # Damaged content is only reported to someone who starts a night.
            reading = host.records.night_standing(host.profiles.current_id)
            self._app.when_done(reading, self._note, refused=lambda _: None)

    def _note(self, standing: NightStanding) -> None:
        self.standing = standing
        self._app.stack.top.refresh()


def paint_daily(standing: NightStanding | None, canvas: Canvas, rect: FRect) -> None:
    """Until the records have answered there is no `standing`, and only the heading shows."""
    headline = detail = ""
    if standing:
        headline = points(standing.daily.score) if standing.daily else tr("The daily night")
        if not standing.streak:
            detail = tr("The same cards for everyone")
        elif standing.daily:
            detail = tr_plural("{count:,} day running", "{count:,} days running", standing.streak)
        else:
            detail = tr("Play to make it {days:,} days running", days=standing.streak + 1)
    _paint(canvas, rect, "night-daily", tr("Today’s challenge"), headline, detail)


def paint_best(standing: NightStanding | None, canvas: Canvas, rect: FRect) -> None:
    headline = detail = ""
    if standing and (best := standing.best) and best.score:
        tier, headline = tier_name(best.code.tier), points(best.score)
        if best.stage is Stage.WON:
            detail = tr("{tier}, all the way to dawn", tier=tier)
        else:
            detail = tr("{tier}, as far as room {number}", tier=tier, number=best.room)
    elif standing:
        headline, detail = tr("Still to come"), tr("See the scores to beat")
    _paint(canvas, rect, "night-flawless", tr("Your best night"), headline, detail)


def _paint(canvas: Canvas, rect: FRect, emblem: str, heading: str, headline: str, detail: str) -> None:
    theme, size, y = canvas.theme, rect.h * 0.68, rect.centery
    left = rect.x + size + 26
    width = rect.right - left - 16
    canvas.put(emblems.achievement(canvas.viewport, emblem, size), (rect.x + 16, y), "left")
    canvas.text(heading.upper(), (left, y - 29), text.HEADING, theme.brass[1], width=width)
    canvas.text(headline, (left, y - 1), text.serif(27), theme.gold, width=width)
    canvas.text(detail, (left, y + 28), text.sans(16), theme.muted, width=width)
