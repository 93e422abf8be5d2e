"""The choice of the next room: two doors with their terms, or one with a boss behind it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.engine.money import dollars
from game.i18n import tr
from game.modes.night import outlook
from game.modes.night.content import Boss, Room
from game.modes.night.moves import Enter
from game.modes.night.news import RoomEntered
from game.modes.night.outlook import Outlook
from game.modes.night.state import Door, NightState, Stage, room_behind
from game.session.session import Session
from game.session.updates import Replaced, Update
from game.text.figures import short_points, signed
from game.text.night import reads_line, twist_note
from game.text.night_bar import door_label, outlook_explanation, room_label
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.art import backdrops, doors, emblems, shapes, titles
from game.ui.draw.art.marks import marked_card
from game.ui.draw.canvas import Canvas
from game.ui.draw.motion import Span, ease_in_out, ease_out
from game.ui.draw.theme import BAD, GOOD
from game.ui.draw.viewport import STAGE
from game.ui.frames import Figure, paint_figures
from game.ui.night import parts
from game.ui.night.felts import felt_of
from game.ui.night.stage import NightStageScene
from game.ui.runs.parts import paint_title
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Pressable, side_by_side
from game.ui.widgets.explanation import Term

DOOR = FRect(0, 178, 350, 560)
TERMS = FRect(0, 178, 390, 560)
PURSE = FRect(0, 770, 1120, 98).move_to(centerx=STAGE.centerx)
CHIPS, MULTIPLIER, CHARMS, SLEEVE, DECK = side_by_side(PURSE.inflate(-32, -10), [170, 150, 410, 170, 160], 7)
SUBTITLE = FRect(0, 126, 900, 34).move_to(centerx=STAGE.centerx)
GAP = 12
AJAR = 0.12  # How far the focus opens a door.


@dataclass(eq=False, kw_only=True)
class Doorway(Pressable):
    """A door and the panel of its terms, which are pressed as one."""

    scene: NightStageScene
    door: Door
    place: FRect  # Of the door itself.
    terms: FRect
    outlook: Outlook | None
    arrives: Span
    opens: Span | None
    is_passed_over: bool

    def paint(self, canvas: Canvas, focus: float, pressed: bool) -> None:
        viewport, now, room = canvas.viewport, self.scene.now, room_behind(self.door)
        focus = 1.0 if self.opens else 0.0 if self.is_passed_over else focus
        opening = ease_in_out(self.opens.share(now)) if self.opens else 0.0
        arrived = ease_out(self.arrives.share(now))
        rise = 0 if self.scene.is_calm else 40 * (1 - arrived)
        place, terms = self.place.move(0, rise), self.terms.move(0, 2 * pressed)

        canvas.put(shapes.glow(viewport, 300, 14, "#000000"), place.midbottom, alpha=arrived)
        if focus:
            floor = place.centerx, place.bottom + 15
            canvas.put(doors.spill(viewport, place.w, 36), floor, alpha=0.5 * focus + 0.5 * opening)
        share = min(1.0, AJAR * (focus + 0.5 * pressed) + opening)
        sprite = doors.opened(viewport, felt_of(room, canvas.theme)[0], place.h, share)
        canvas.put(sprite, place.center, alpha=arrived * (0.45 if self.is_passed_over else 1))

        canvas.glow(terms, 0.8 * focus)
        canvas.plaque(terms, "lit" if focus else "panel")
        self._paint_terms(canvas, terms, room)
        canvas.key_cap(
            self.key_label or "", (terms.right - 20, terms.y + 32), canvas.theme.gold if focus else None
        )

    def _paint_terms(self, canvas: Canvas, rect: FRect, room: Room) -> None:
        theme, night, x, width = canvas.theme, self.scene.night, rect.centerx, rect.w - 48
        label = tr("The room") if room.boss else door_label(self.door, night.doors)
        canvas.text(label.upper(), (rect.x + 24, rect.y + 32), text.bold(19, 2.2), theme.brass[1], width=280)
        canvas.text(tr(room.name), (x, rect.y + 76), text.serif(33), theme.gold, "centre", width)
        twist, style, note = room.describe(), text.sans(20), _note(room, night)
        canvas.level_paragraph(twist, (x, rect.y + (128 if note else 138)), width, style, align="centre")
        if note:
            parts.paint_note(canvas, *note, (x, rect.y + 178), width + 16)

        edge = round(self.outlook.edge, 4) if self.outlook else 0
        figures = [Figure(tr("Your edge"), signed(edge, ".2%") if self.outlook else "…", theme.of_gain(edge))]
        if reward := outlook.reward_behind(night, self.door):
            figures.append(Figure(tr("Reward"), dollars(reward, signed=True)))
        paint_figures(canvas, FRect(rect.x + 20, rect.y + 200, rect.w - 40, 84), figures, 8)
        if self.outlook:
            canvas.text(
                reads_line(self.outlook.reads), (x, rect.y + 316), text.sans(19), None, "centre", width
            )

        number = night.number + 1
        terms, usual = night.build.terms(room, number), night.next_terms
        rows = (
            (tr("Target"), short_points(night.target_of(number)), False),
            (tr("Hands"), str(terms.hands), terms.hands != usual.hands),
            (tr("Swaps"), str(terms.swaps), terms.swaps != usual.swaps),
            (tr("Bets"), limits := parts.bet_limits(terms.rules), limits != parts.bet_limits(usual.rules)),
        )
        for row, (caption, value, is_twisted) in enumerate(rows):
            y = rect.y + 374 + 48 * row
            canvas.hairline(rect.x + 28, rect.right - 28, y - 24)
            canvas.text(caption, (rect.x + 28, y), text.sans(19), theme.muted, width=150)
            canvas.text(
                value, (rect.right - 28, y), text.serif(24), BAD if is_twisted else None, "right", 170
            )


def _note(room: Room, night: NightState) -> tuple[str, str, str] | None:
    """Say who wins where a charm and the room disagree: an icon, the words and their colour."""
    words = twist_note(room, night.build)
    if words is None:
        return None
    return ("lock", words, BAD) if room.boss else ("tick", words, GOOD)


class DoorsScene(NightStageScene):
    stages = (Stage.DOOR,)

    def __init__(self, app: App, session: Session, tell: Callable[[str], None]) -> None:
        super().__init__(app, session, tell)
        self._outlooks: dict[str, Outlook] = {}
        self._work_out_doors()
        self._arrives = self.animate(0.05, 0.45)
        self._chosen: Door | None = None
        self._opens = Span()
        self._lesson = ""
        self.ask_if_first_night(self._note_experience)
        self.cue_effect(self._arrives, "drumroll" if self._boss else "shuffle")

    @property
    def _boss(self) -> Boss | None:
        return room_behind(self.night.doors[0]).boss

    def react(self, update: Update) -> None:
        if isinstance(update, RoomEntered):
            self._chosen, self._opens = update.night.door, self.animate(0, 0.55)
            self.animate(0, 0.7)
            self.app.audio.play("flip")
        elif isinstance(update, Replaced):
            self._chosen = None
            self._work_out_doors()

    def _note_experience(self, is_first_night: bool) -> None:
        """The first two doors explain their own figures. Later that would only be in the way."""
        self._lesson = outlook_explanation() if is_first_night and self.night.number == 1 else ""
        self.refresh()

    def _work_out_doors(self) -> None:
        job = self.host.odds.between_rounds(partial(outlook.of_doors, self.night))
        self.when_ready(job, self._outlooks.update)

    def controls(self) -> list[Widget]:
        found, widgets = self.night.doors, list[Widget]()
        for number, door in enumerate(found, 1):
            # Two doors stand together in the middle, with their terms outside them.
            across = (DOOR.w + GAP) * (number - (len(found) + 1) / 2)
            place = DOOR.move_to(centerx=STAGE.centerx + across)
            apart = GAP if len(found) > 1 else 4 * GAP
            terms = (
                TERMS.move_to(right=place.x - apart) if across < 0 else TERMS.move_to(x=place.right + apart)
            )
            widgets.append(
                Doorway(
                    f"door_{number}",
                    place.union(terms),
                    partial(self.session.make, Enter(number)),
                    label=tr(room_behind(door).name),
                    key=str(number),
                    explanation=self._lesson,
                    scene=self,
                    door=door,
                    place=place,
                    terms=terms,
                    outlook=self._outlooks.get(door.room),
                    arrives=self._arrives,
                    opens=self._opens if door == self._chosen else None,
                    is_passed_over=self._chosen not in (None, door),
                )
            )
        explained = [
            Term("edge", SUBTITLE, label=tr("Edge and reads"), explanation=outlook_explanation()),
            *parts.charm_terms(self.night, CHARMS),
        ]
        return [*widgets, self.deck_button(DECK.inflate(-26, -50)), *explained]

    def paint(self, canvas: Canvas) -> None:
        boss, room = self._boss, room_label(self.night.number + 1)
        canvas.put(backdrops.lobby(canvas.viewport), STAGE.center)
        if isinstance(lit := self.focused, Doorway) and not self._chosen:
            rays = emblems.sunburst(canvas.viewport, 520, canvas.theme.gold, 0.9)
            canvas.put(rays, (lit.place.centerx, lit.place.y + 200))
        self.paint_top_bar(canvas)
        if boss:
            title = tr("{boss} is waiting", boss=tr(boss.name))
            words = tr("{room} · no charm overrides a boss’s rule", room=room)
            self._paint_boss(canvas, boss, TERMS.move_to(right=STAGE.centerx - DOOR.w / 2 - 4 * GAP))
        elif len(self.night.doors) == 1:
            title = tr("One way on")
            words = tr("{room} · the other door would leave your deck too few values", room=room)
        else:
            title = tr("Choose a door")
            words = tr("{room} · a harder door pays more when you clear it", room=room)
        paint_title(canvas, title, 92)
        canvas.text(words, SUBTITLE.center, text.sans(20), align="centre", width=SUBTITLE.w)
        self._paint_purse(canvas)

    def _paint_boss(self, canvas: Canvas, boss: Boss, rect: FRect) -> None:
        theme, x, width = canvas.theme, rect.centerx, rect.w - 64
        face = x, rect.y + 156
        canvas.plaque(rect)
        canvas.heading(tr("The boss"), (rect.x + 24, rect.y + 32))
        canvas.put(emblems.sunburst(canvas.viewport, 300, theme.brass[1]), face)
        canvas.put(emblems.portrait(canvas.viewport, boss.id, 200), face)
        canvas.put(titles.gilded(canvas.viewport, tr(boss.name), 42, 1), (x, rect.y + 290))
        deeds = FRect(rect.x + 20, rect.y + 424, rect.w - 40, 116)
        canvas.plaque(deeds, "well")
        for words, style, colour, y in (
            (tr("“{remark}”", remark=tr(boss.greeting)), text.book(20), theme.muted, rect.y + 366),
            (boss.acts.describe(), text.bold(19), theme.text, deeds.centery),
        ):
            canvas.level_paragraph(words, (x, y), width, style, colour, "centre")

    def _paint_purse(self, canvas: Canvas) -> None:
        """Paint what the player takes through the door."""
        night, theme, y = self.night, canvas.theme, PURSE.centery
        canvas.plaque(PURSE)
        parts.paint_charms(canvas, night, CHARMS)
        for rect, caption, value in (
            (CHIPS, tr("Chips"), dollars(self.chips)),
            (MULTIPLIER, tr("Multiplier"), f"×{night.multiplier:,}"),
        ):
            canvas.text(value, (rect.centerx, y - 11), text.serif(31), theme.gold, "centre", rect.w)
            canvas.text(caption, (rect.centerx, y + 21), text.sans(16), theme.muted, "centre", rect.w)
        card = marked_card(canvas.viewport, night.sleeve, 72, parts.mark_on(night, night.sleeve))
        canvas.put(card, (SLEEVE.x + 44, y))
        canvas.paragraph(tr("Up your sleeve"), (SLEEVE.x + 82, y - 21), 84, text.sans(16), theme.muted)
