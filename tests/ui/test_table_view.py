"""Another mode can reuse the table view and the base scene as they are."""

from pygame import Surface

from game.engine import events
from game.engine.enums import Action
from game.engine.game import Game
from game.engine.rules import Rules
from game.engine.state import State
from game.session.updates import Beat
from game.ui.draw.canvas import Canvas
from game.ui.felt.table_view import TableView
from game.ui.table import action_bar
from game.ui.table.play import PlayScene
from support.seeing import see

BLUE = ("#2040c0", "#102060", "#081030")


class ScoringScene(PlayScene):
    """It takes five seconds to count each round."""

    counted = 0

    def top_buttons(self):
        return []

    def buttons_after_round(self, row):
        return [action_bar.deal_button(self.game, row)]

    def script_for(self, update):
        if isinstance(update, Beat) and isinstance(update.event, events.RoundSettled):
            yield 5
            self.counted += 1


def open_scoring_scene(window):
    window.run("new; stack 10 9 10 8; deal")
    window.app.table = ScoringScene(window.app, window.host.session, lambda line: None)
    window.app.show_table()
    window.settle()
    return window.app.table


def test_the_view_follows_updates_with_no_host(window):
    viewport, fed, shown = window.app.viewport, [], []
    game = Game(
        State.new(Rules(), [("Ann", None)], seed=1), lambda event: fed.append(Beat(event, game.view()))
    )
    table = TableView(game.view(), [1], viewport.bounds, window.app.audio, shown.append)
    game.deal()
    game.act(Action.STAND)
    for update in fed:
        table.feed(update)
    assert (table.view.round, shown) == (0, [])
    table.director.finish()
    assert (table.view, shown) == (game.view(), fed)

    canvas = Canvas(Surface(viewport.size), viewport)
    colours = []
    for table.felt in (None, BLUE, None):
        table.repaint()
        table.paint(canvas, table.tabletop.now, lambda canvas: None)
        _, green, blue, _ = canvas.surface.get_at((160, 190))
        colours.append("blue" if blue > green else "green")
    assert colours == ["green", "blue", "green"]


def test_play_waits_for_a_scenes_own_script_and_a_key_skips_it(window):
    scene = open_scoring_scene(window)
    window.post_key("s")
    window.wait(4)
    assert (scene.view.phase, scene.busy, scene.counted) == ("settled", True, 0)
    window.post_key("q")
    window.tick()
    assert (scene.busy, scene.counted) == (False, 1)
    assert [widget.id for widget in scene.widgets] == ["deal"]
    assert see(window).says("You win $5")


def test_building_widgets_changes_nothing(window):
    window.run("new")
    scene = window.table
    scene.wager.set(5000)
    before = dict(scene.table_view.tabletop.offers)
    scene.build()
    assert scene.table_view.tabletop.offers == before != {0: 5000}
