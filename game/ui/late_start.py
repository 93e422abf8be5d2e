"""What the first frame can do without. A thread does it while the player looks at that frame."""

from game.ui.platform import heap


def finish_launching() -> None:
    heap.take_charge()
    _import_the_other_screens()
    _import_numpy()


def _import_the_other_screens() -> None:
    import game.ui.console.directory
    import game.ui.night.scenes
    import game.ui.practice.drill.scene
    import game.ui.table.scene  # noqa: F401


def _import_numpy() -> None:
    import game.strategy.coach  # noqa: F401
