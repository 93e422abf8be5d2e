"""Every achievement, with how near a profile has come to it and what it unlocks."""

from datetime import datetime
from functools import partial

from pygame import FRect, Surface

from game.i18n import tr, translatable
from game.progress.achievements import GOALS, Achievement, CardBack, character_for, reward_for
from game.storage.records.profiles import Profile
from game.text.achievements import achievement_count, achievement_feat, achievement_title, card_back_name
from game.text.dates import show_date
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.art import cards, emblems
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import GOOD
from game.ui.records import collection
from game.ui.records.card_backs import CardBackScene
from game.ui.records.collection import LARGE, LINE, MIDDLE, STAND, CollectionPage
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Tile
from game.ui.widgets.meter import paint_meter

UNEARNED_TINT = "#8c9490"


class AchievementsScene(CollectionPage):
    title = translatable("Achievements")

    def __init__(self, app: App, profile: Profile | None = None) -> None:
        super().__init__(app, list(Achievement), rows=6)
        self._characters = {key: character_for(key) for key in Achievement}
        self._earned: dict[str, datetime] = {}
        self._counts = dict.fromkeys(Achievement, 0)
        if profile := profile or self.host.profiles.current:
            app.when_done(self.host.records.achievements(profile.id), self._earned.update)
            app.when_done(self.host.records.achievement_counts(profile.id), self._counts.update)

    def build(self) -> list[Widget]:
        *tiles, back = super().build()
        rect = self.place(len(tiles)).union(self.place(len(tiles) + 1))
        backs = Tile("card_backs", rect, partial(self.open, CardBackScene), contents=_paint_backs)
        return [*tiles, backs, back]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        count = sum(key in self._earned for key in Achievement)
        words = tr("{count} of {total} earned", count=count, total=len(Achievement))
        collection.paint_tally(canvas, words, count / len(Achievement))

    def paint_tile(self, piece: str, canvas: Canvas, rect: FRect) -> None:
        achievement, theme, x = Achievement(piece), canvas.theme, rect.centerx
        earned, count = piece in self._earned, self._counts[achievement]
        if earned:
            collection.paint_rays(canvas, 80, (x, rect.y + 36))
        canvas.put(self._emblem(canvas, achievement, 54), (x, rect.y + 34))
        if back := reward_for(achievement):
            canvas.put(cards.back(canvas.viewport, back, 36), (rect.right - 25, rect.y + 38))
        if character := self._characters[achievement]:
            canvas.put(emblems.portrait(canvas.viewport, character.id, 34), (rect.right - 26, rect.y + 40))
        title, ink = achievement_title(achievement), theme.gold if earned else theme.text
        canvas.text(title, (x, rect.y + 69), text.serif(16), ink, "centre", rect.w - 16)
        paint_meter(canvas, FRect(rect.x + 18, rect.y + 81, rect.w - 36, 4), count / GOALS[achievement])
        words, ink = (tr("Earned"), GOOD) if earned else (achievement_count(achievement, count), theme.muted)
        canvas.text(words, (x, rect.y + 95), text.sans(15), ink, "centre", rect.w - 24)

    def paint_showcase(self, piece: str, canvas: Canvas) -> None:
        achievement, theme = Achievement(piece), canvas.theme
        earned, count = self._earned.get(piece), self._counts[achievement]
        if earned:
            collection.paint_rays(canvas, 330, STAND)
        canvas.put(self._emblem(canvas, achievement, LARGE), STAND)
        canvas.text(
            achievement_title(achievement), (MIDDLE, 462), text.serif(32), theme.gold, "centre", LINE.w
        )
        canvas.paragraph(achievement_feat(achievement), (MIDDLE, 492), LINE.w, text.sans(20), align="centre")
        paint_meter(canvas, FRect(LINE.x, 600, LINE.w, 12), count / GOALS[achievement])
        if earned:
            words = tr("Earned {date}", date=show_date(earned))
        else:
            words = tr("Best so far: {count}", count=achievement_count(achievement, count))
        canvas.text(words, (MIDDLE, 638), text.bold(18), GOOD if earned else theme.muted, "centre", LINE.w)
        if back := reward_for(achievement):
            picture = cards.back(canvas.viewport, back, 132)
            _paint_reward(canvas, picture, card_back_name(back), tr("Card back"), is_earned=bool(earned))
        if character := self._characters[achievement]:
            picture = emblems.portrait(canvas.viewport, character.id, 104)
            _paint_reward(canvas, picture, tr(character.name), tr("Character"), is_earned=bool(earned))

    def _emblem(self, canvas: Canvas, achievement: Achievement, size: float) -> Surface:
        if achievement in self._earned:
            return emblems.achievement(canvas.viewport, achievement, size)
        return collection.unlit(canvas.viewport, f"achievements/{achievement}", size, UNEARNED_TINT)


def _paint_reward(canvas: Canvas, picture: Surface, name: str, kind: str, *, is_earned: bool) -> None:
    canvas.hairline(LINE.left, LINE.right, 676)
    canvas.put(picture, (LINE.x, 760), "left")
    canvas.heading(tr("Unlocked") if is_earned else tr("Unlocks"), (LINE.x + 116, 728))
    canvas.text(name, (LINE.x + 116, 762), text.serif(28), canvas.theme.gold, width=196)
    canvas.text(kind, (LINE.x + 116, 794), text.sans(18), canvas.theme.muted, width=196)


def _paint_backs(canvas: Canvas, rect: FRect) -> None:
    for place, back in enumerate(CardBack):
        x = rect.centerx + 44 * (place - (len(CardBack) - 1) / 2)
        canvas.put(cards.back(canvas.viewport, back, 58), (x, rect.y + 42))
    at = (rect.centerx, rect.y + 90)
    canvas.text(tr("Choose a card back"), at, text.serif(20), canvas.theme.gold, "centre", rect.w - 24)
