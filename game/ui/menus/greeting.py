"""The two tiles that greet a player: today's challenge, and their best night."""

from datetime import date

from pygame import FRect, Surface

from game.i18n import tr, tr_plural
from game.modes.night.codes import Code
from game.modes.night.content import ROOMS
from game.modes.night.state import Stage
from game.modes.runs.codes import today
from game.storage.records.night_boards import NightStanding
from game.text.night import tier_name
from game.text.saves import points_in_short
from game.text.unlocks import character_name
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.art import emblems
from game.ui.draw.canvas import Canvas

PICTURE = 0.68  # Of a tile's height.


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
    if standing is None:
        paint_tile(canvas, rect, None, tr("The daily night"))
        return
    character = Code.daily(today()).character
    detail = daily_detail(standing.streak, bool(standing.daily))
    headline = points_in_short(standing.daily.score) if standing.daily else character_name(character)
    picture = emblems.portrait(canvas.viewport, character, rect.h * PICTURE)
    paint_tile(canvas, rect, picture, tr("The daily night"), headline, detail)


def daily_detail(streak: int, has_played: bool) -> str:
    if not streak:
        return tr("The same cards for everyone")
    if has_played:
        return tr_plural("{count:,} day running", "{count:,} days running", streak)
    return tr("Play to make it {days:,} days running", days=streak + 1)


def paint_best(standing: NightStanding | None, canvas: Canvas, rect: FRect) -> None:
    headline = detail = ""
    if standing and (best := standing.best) and best.score:
        tier, headline = tier_name(best.code.tier), points_in_short(best.score)
        if best.room > ROOMS:
            detail = tr("{tier}, room {number} after hours", tier=tier, number=best.room)
        elif best.stage is Stage.WON:
            detail = tr("{tier}, all the way to dawn", tier=tier)
        else:
            detail = tr("{tier}, as far as room {number}", tier=tier, number=best.room)
    elif standing:
        headline, detail = tr("Still to come"), tr("See the scores to beat")
    picture = emblems.achievement(canvas.viewport, "night-flawless", rect.h * PICTURE)
    paint_tile(canvas, rect, picture, tr("Your best night"), headline, detail)


def paint_tile(
    canvas: Canvas, rect: FRect, picture: Surface | None, heading: str, headline: str = "", detail: str = ""
) -> None:
    theme, size, y = canvas.theme, rect.h * PICTURE, rect.centery
    left = rect.x + size + 26
    width = rect.right - left - 16
    if picture:
        canvas.put(picture, (rect.x + 16, y), "left")
    canvas.text(heading.upper(), (left, y - 29), text.HEADING, theme.brass[1], width=width)
    canvas.text(headline, (left, y - 1), text.serif(27), theme.gold, width=width)
    canvas.text(detail, (left, y + 28), text.sans(16), theme.muted, width=width)
