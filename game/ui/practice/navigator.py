"""How screens open the trainer."""

from collections.abc import Callable

from game.modes.drills.drill import Drill
from game.modes.drills.plan import DrillPlan, Kind
from game.modes.rehearsal.rehearsal import Rehearsal
from game.session.setup import Setup
from game.ui.app import App
from game.ui.practice.drill.result import DrillResultScene
from game.ui.practice.drill.scene import DrillScene
from game.ui.practice.page import PracticeScene
from game.ui.practice.rehearsal.briefing import BriefingScene
from game.ui.stack import Stackable


class PracticeNavigator:
    def __init__(self, app: App) -> None:
        self._app = app
        self._awaited: list[Callable[..., None]] = []  # The steps that lead to the drill last asked for.
        self._asked_from: Stackable | None = None

    @property
    def is_waiting(self) -> bool:
        is_being_made = any(request.then in self._awaited for request in self._app.requests)
        return is_being_made and self._app.stack.top is self._asked_from

    def open_page(self) -> None:
        self._app.stack.open(PracticeScene(self._app))

    def start_drill(self, plan: DrillPlan, profile: int | None = None) -> None:
        """The chart or the indices come first, so that no other drill queues behind those seconds."""
        app, host = self._app, self._app.host

        def prepare(groundwork: object = None) -> None:
            app.when_done(host.drills.prepare(plan, profile), begin)

        def begin(drill: Drill) -> None:
            if app.stack.top is self._asked_from:
                host.drills.begin(drill, profile)
                self.show_drill()

        plan = host.drills.with_system(plan, profile)
        plan.check()
        self.stop_waiting()
        self._awaited, self._asked_from = [prepare, begin], app.stack.top
        if plan.kind is Kind.INDICES:
            derived = host.counting.derived(plan.rules, plan.system)
            app.when_done(derived, prepare, host.counting.progress(plan.rules, plan.system))
        elif plan.kind is Kind.STRATEGY:
            app.when_done(host.odds.chart(plan.rules), prepare)
        else:
            prepare()

    def rehearse(self, table: Setup) -> None:
        app, host = self._app, self._app.host

        def begin(rehearsal: Rehearsal) -> None:
            if app.stack.top is self._asked_from:
                host.start_rehearsal(rehearsal)
                app.stack.open(BriefingScene(app, rehearsal))

        preparing = host.rehearsals.prepare(table)
        self.stop_waiting()
        self._awaited, self._asked_from = [begin], app.stack.top
        app.when_done(preparing, begin, host.counting.progress(table.rules))

    def stop_waiting(self) -> None:
        requests = self._app.requests
        requests[:] = [request for request in requests if request.then not in self._awaited]

    def show_drill(self) -> None:
        stack, drill = self._app.stack, self._app.host.drills.require()
        if not (isinstance(stack.top, DrillScene) and stack.top.drill is drill):
            kept = [scene for scene in stack.scenes if not isinstance(scene, DrillScene | DrillResultScene)]
            stack.reset(*kept, DrillScene(self._app, drill))
