"""The solver, loaded at its first use, since it brings NumPy and the menu needs neither.

Import this module, and name what `solver_parts` lists where it is used: `solver.table_edge(rules)`.
Quote its types in signatures (`"solver.Values"`), or the importer loads it at once.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.strategy.solver_parts import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        if name.startswith("__"):  # Python and its tools probe modules for such names.
            raise AttributeError(name)
        from game.strategy import solver_parts  # noqa: PLC0415

        return getattr(solver_parts, name)
