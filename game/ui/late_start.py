"""What the first frame can do without. A thread does it while the player looks at that frame."""

from game.ui import heap


def finish_launching() -> None:
    heap.take_charge()
    _import_the_rest()


def _import_the_rest() -> None:
    """The other screens, and the solver with NumPy."""
    import game.strategy.coach
    import game.ui.directory
    import game.ui.night.scenes
    import game.ui.practice.drill.scene
    import game.ui.scenes.table  # noqa: F401
