"""How a game, a match or a dealer's shift, went."""

from functools import partial

from pygame import FRect

from game.engine.enums import DEALER, Phase, Place, Role
from game.engine.money import dollars
from game.engine.names import shown_name
from game.engine.view import View
from game.i18n import tr, tr_plural, translatable
from game.modes.quota import STARS
from game.modes.summary import Standing, Summary
from game.progress.seating import faces
from game.storage.records.boards import Board, Climb, PersonalBest
from game.text.prompts import ending
from game.text.records import board_title, unranked_line
from game.text.standings import match_result
from game.text.terms import bot_title
from game.text.wording import listing
from game.ui.app import App
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.draw.motion import Span
from game.ui.draw.theme import GOOD
from game.ui.draw.viewport import STAGE
from game.ui.frames import Dialog, Figure, paint_figures
from game.ui.input.devices import Input, Key, is_press
from game.ui.input.press_guard import READING
from game.ui.menus.new_game import NewGameScene
from game.ui.menus.pause import ask_to_cash_out
from game.ui.notices import notice_place
from game.ui.records.leaderboard import LeaderboardScene
from game.ui.table import summary_heads
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, side_by_side
from game.ui.widgets.rows import Column, cell_positions, paint_headings

FIGURES_HEIGHT, STARS_HEIGHT, PODIUM_HEIGHT, NEWS_HEIGHT = 92, 164, 216, 26
UNFOLDING_SECONDS = 1.6
ROOM = FRect(0, notice_place.HEIGHT + 4, STAGE.w, STAGE.h - notice_place.HEIGHT - 12)  # Clear of toasts.
# These are aligned right.
COLUMNS = (
    Column(translatable("Won"), 490),
    Column(translatable("Lost"), 566),
    Column(translatable("Push"), 644),
    Column(translatable("Chips"), 800),
    Column(translatable("Net"), 950),
)


class SummaryScene(Dialog):
    """Sums up the shift that is given, or else the whole game."""

    def __init__(self, app: App, shift: Summary | None = None) -> None:
        session = app.host.require_session()
        self._summary, self._shift = shift or session.summary(), shift
        self._over = session.view.phase is Phase.OVER
        self._has_podium = self._over and self._summary.is_contest
        self._faces = faces(app.host.profiles, session)
        self._climbs: list[Climb] = []
        self._bests: dict[Place, PersonalBest] = {}
        # Where one person has the head of the summary, their best is there. Any other's is in their row.
        people: list[Place] = [DEALER] if session.view.human_dealer else [*session.view.humans]
        self._featured = people[0] if len(people) == 1 and not self._has_podium else None
        self._news = [unranked_line(session.unranked)] if session.unranked else []
        super().__init__(app, self._title(session.view), 1000, self._height)
        self.rect.clamp_ip(ROOM)

        is_ceremony = self._has_podium or (self._summary.quota is not None and (self._over or bool(shift)))
        self._unfolding = Span(app.time, UNFOLDING_SECONDS) if is_ceremony else Span()
        self._is_unfolding = is_ceremony
        self._cues = self._plan_sounds() if is_ceremony else []
        app.when_done(app.host.records.climbs(session, shift=shift is not None), self._show_climbs)
        if self._over:
            app.when_done(app.host.records.personal_bests(session), self._bests.update)

    def _title(self, view: View) -> str:
        if self._shift:
            return tr("Shift complete")
        if self._has_podium:
            return match_result(self._summary) if len(self._summary.leaders) == 1 else tr("The match is tied")
        if self._summary.match_rounds and view.ended:
            return tr("Match complete")
        return ending(view) if self._over else tr("The game so far")

    @property
    def _head_height(self) -> float:
        """Of all that lies between the title and the list of seats."""
        if self._has_podium:
            return PODIUM_HEIGHT
        return FIGURES_HEIGHT + (STARS_HEIGHT if self._summary.quota else 0)

    @property
    def _height_without_rows(self) -> float:
        return 300 + self._head_height + NEWS_HEIGHT * len(self._news)

    @property
    def _row_height(self) -> float:
        """The rows close up when the news leaves them too little room."""
        usual = 62 if self._head_height == FIGURES_HEIGHT else 48
        return min(usual, (ROOM.h - self._height_without_rows) // len(self._summary.standings))

    @property
    def _height(self) -> float:
        return self._height_without_rows + self._row_height * len(self._summary.standings)

    def _show_climbs(self, climbs: list[Climb]) -> None:
        self._climbs, self._news = climbs, _news(climbs) or self._news
        self.rect.inflate_ip(0, self._height - self.rect.h)
        self.rect.clamp_ip(ROOM)

    def _plan_sounds(self) -> list[tuple[float, str]]:
        """List each sound of the unfolding, with the share at which it is due."""
        quota = self._summary.quota
        steps = quota.stars if quota else 0
        if self._has_podium:
            steps = min(len(self._summary.placings), len(summary_heads.STEP_HEIGHTS))
        notes = [(summary_heads.arrival(step), f"note{4 + 2 * step}") for step in range(steps)]
        if self._has_podium or steps == STARS:
            return [*notes, (summary_heads.arrival(steps - 1), "big-win")]
        return notes

    @property
    def moving(self) -> bool:
        return super().moving or self._unfolding.running(self.app.time)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._is_unfolding and not self._unfolding.running(self.app.time):
            self._is_unfolding = False
            self.app.presses.doubt(self.app.time, READING)
        while self._cues and self._cues[0][0] <= self._unfolding.share(self.app.time):
            self.app.audio.play(self._cues.pop(0)[1])

    def handle(self, given: Input) -> None:
        is_escape = isinstance(given, Key) and given.name == "escape"
        if is_escape or not (is_press(given) and self._is_unfolding):
            super().handle(given)
        else:
            # It only skips: someone who deals in rhythm has not yet seen that the shift is over.
            self._unfolding, self._cues = Span(), self._cues[-1:]

    def on_key(self, key: Key) -> bool:
        # Space deals and nothing else, so no run of them can put a summary away.
        return key.name == "space"

    def build(self) -> list[Widget]:
        ranking = Board.DEALERS if self._summary.role is Role.DEALER else Board.CREDITS
        show_board = partial(self.open, LeaderboardScene, ranking)
        board = partial(Button, "leaderboard", action=show_board, label=tr("Leaderboard"), key="l")
        if self._over:
            first, second, third, fourth = self.footer(1, 1.05, 1.15, 0.9)
            return [
                Button("rematch", first, self._rematch, label=tr("Rematch"), key="r", finish="accent"),
                Button("new_game", second, partial(self.open, NewGameScene), label=tr("New game"), key="n"),
                board(third),
                Button("menu", fourth, self.app.show_menu, label=tr("Main menu")),
            ]
        first, second, *rest = self.footer(*((1.3, 1.05, 1) if self._shift else (1, 1)))
        label = tr("Deal another shift") if self._shift else tr("Play on")
        play_on = Button("play_on", first, self.back, label=label, key="escape", finish="accent")
        if self._shift:
            cash_out = partial(ask_to_cash_out, self.app)
            return [play_on, board(second), Button("cash_out", rest[0], cash_out, label=tr("Cash out"))]
        return [play_on, board(second)]

    def _rematch(self) -> None:
        self.host.start(self.host.require_session().rematch())

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        rect, row = self.rect, self._row_height
        head = FRect(rect.x + 40, rect.y + 118, rect.w - 80, self._head_height)
        self._paint_head(canvas, head)

        heading = tr("Opponents") if self._summary.role is Role.DEALER else tr("The table")
        canvas.heading(heading, (rect.x + 48, head.bottom + 32))
        paint_headings(canvas, COLUMNS, (rect.x, head.bottom + 32), "right")
        for order, standing in enumerate(self._summary.standings):
            self._paint_standing(canvas, standing, head.bottom + 52 + row * (order + 0.5))
        y = head.bottom + 52 + row * len(self._summary.standings)
        colour = GOOD if self._climbs else canvas.theme.muted
        for place, sentence in enumerate(self._news):
            at = (rect.centerx, y + 22 + NEWS_HEIGHT * place)
            canvas.text(sentence, at, text.bold(19), colour, "centre", rect.w - 80)

    def _paint_head(self, canvas: Canvas, head: FRect) -> None:
        summary, stars = self._summary, FRect(head.topleft, (head.w, STARS_HEIGHT))
        share = 1 if self.host.settings.reduced_motion else self._unfolding.share(canvas.now)
        if self._has_podium:
            podium, stars = side_by_side(head, [3, 2.2]) if summary.quota else (head, stars)
            summary_heads.paint_podium(canvas, podium, summary, self._faces, share)
        else:
            figures = FRect(head.x, head.bottom - FIGURES_HEIGHT, head.w, FIGURES_HEIGHT)
            paint_figures(canvas, figures, [*self._figures(canvas), *self._best_figure()])
        if summary.quota:
            summary_heads.paint_stars(canvas, stars, summary.quota, share)

    def _best_figure(self) -> list[Figure]:
        if self._featured not in self._bests:
            return []
        best = self._bests[self._featured]
        if self._summary.role is Role.DEALER:
            caption = tr("New best shift!") if best.is_new else tr("Your best shift")
        else:
            caption = tr("New personal best!") if best.is_new else tr("Personal best")
        amount = dollars(best.amount, signed=self._summary.role is Role.DEALER)
        return [Figure(caption, amount, GOOD if best.is_new else None)]

    def _figures(self, canvas: Canvas) -> list[Figure]:
        summary = self._summary
        best = tr("None to make")
        if summary.decisions:
            best = tr("{best:,} of {total:,}", best=summary.best_decisions, total=summary.decisions)
        cost = Figure(tr("Cost of mistakes"), dollars(round(summary.value_lost)))
        if summary.role is Role.DEALER:
            net = tr_plural("House net in {count:,} round", "House net in {count:,} rounds", summary.rounds)
            colour = canvas.theme.of_gain(summary.dealer_net)
            gain = Figure(net, dollars(summary.dealer_net, signed=True), colour)
            bank = Figure(tr("In the bank"), dollars(summary.bank))
            return [bank, gain, Figure(tr("Best free choices"), best), cost]
        peak = max(standing.tally.peak for standing in summary.standings if not standing.bot)
        rounds = Figure(tr("Rounds played"), f"{summary.rounds:,}")
        return [rounds, Figure(tr("Most chips held"), dollars(peak)), Figure(tr("Best plays"), best), cost]

    def _note(self, standing: Standing) -> str:
        if standing.bot:
            return bot_title(standing.bot)
        notes = [tr_plural("{count:,} rebuy", "{count:,} rebuys", standing.rebuys)] if standing.rebuys else []
        if standing.seat != self._featured and (best := self._bests.get(standing.seat)):
            amount = dollars(best.amount)
            notes.append(
                tr("new record {amount}!", amount=amount)
                if best.is_new
                else tr("record {amount}", amount=amount)
            )
        return listing(notes)

    def _paint_standing(self, canvas: Canvas, standing: Standing, y: float) -> None:
        theme, left, tally = canvas.theme, self.rect.x, standing.tally
        # A dealer has a rank only in a match.
        rivals = [other.tally.net for other in self._summary.standings]
        rivals += [self._summary.dealer_net] * (self._has_podium and self._summary.role is Role.DEALER)
        rank = 1 + sum(net > tally.net for net in rivals)
        canvas.hairline(left + 40, self.rect.right - 40, y - self._row_height / 2)
        canvas.text(str(rank), (left + 58, y), text.serif(24), theme.brass[1], "centre")
        canvas.avatar(self._faces[standing.seat], min(48, self._row_height - 8), (left + 108, y))
        note = self._note(standing)
        name = canvas.text(standing.name, (left + 146, y), text.serif(23), width=160 if note else 290)
        if note:
            canvas.text(
                note, (name.right + 12, y + 1), text.sans(16), theme.muted, width=left + 440 - name.right
            )
        won, lost, pushed, chips, net = cell_positions(COLUMNS, (left, y))
        for count, at in ((tally.wins, won), (tally.losses, lost), (tally.pushes, pushed)):
            canvas.text(f"{count:,}", at, text.sans(20), align="right", width=60)
        canvas.text(dollars(standing.chips), chips, text.serif(23), theme.gold, "right", 140)
        gain = dollars(tally.net, signed=True)
        canvas.text(gain, net, text.serif(23), theme.of_gain(tally.net), "right", 136)


def _news(climbs: list[Climb]) -> list[str]:
    """A sentence for each person who climbed a leaderboard."""
    places: dict[str, list[str]] = {}
    for climb in climbs:
        places.setdefault(shown_name(climb.name), []).append(_describe_climb(climb))
    return [tr("{name} is now {places}", name=name, places=listing(places[name])) for name in places]


def _describe_climb(climb: Climb) -> str:
    rank, board = climb.new_rank, board_title(climb.board)
    if climb.old_rank:
        return tr("#{rank} in {board} (up from #{old})", rank=rank, board=board, old=climb.old_rank)
    return tr("#{rank} in {board} (new)", rank=rank, board=board)
