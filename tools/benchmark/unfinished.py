"""What 5,000 unfinished games cost. None is ever deleted unasked, so they can pile up."""

import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

from msgspec import structs

from game.host import Host
from game.modes.night.codes import Code
from game.modes.night.content import Tier
from game.modes.night.night import Night
from game.modes.night.state import Origin
from game.session.setup import Setup
from game.storage import names, saves
from tools.driver import Driver

GAMES = 5_000


def figures() -> Iterator[tuple[str, str, str]]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        fill(folder)
        beside = f"with {GAMES:,} unfinished games"
        yield (
            f"Opening the saves folder {beside}",
            _timed(lambda: Host(folder, background=True).close()),
            "none",
        )
        with Driver(folder, background=True, speed="instant") as driver:
            driver.settle()
            yield (
                f"Opening Load {beside} that are new to the index",
                _timed(lambda: _show(driver, "scene load")),
                "none",
            )
        with Driver(folder, background=True, speed="instant") as driver:
            driver.settle()
            yield "Opening it in a later run", _timed(lambda: _show(driver, "scene load")), "under 1 s"
            yield "Loading the oldest", _timed(lambda: _show(driver, f"load unfinished/{GAMES}")), "under 1 s"


def fill(folder: Path) -> None:
    """Half are nights, and half are table games with a six-deck shoe."""
    with closing(Host(folder, background=False)) as host:
        host.start_run(Night.tonight(Code.fresh(Tier.TOURIST), Origin.FRESH))
        host.require_session().deal()
        night = host.require_session().save
        host.start(Setup.at("casino"))
        host.require_session().deal()
        table = host.require_session().save
    for number in range(GAMES):
        save = structs.replace(night if number % 2 else table, id=f"{number:016x}", order=number)
        slot = names.unfinished_slot(save.id, save.mode.autosave)
        (folder / f"{slot}.json").write_bytes(saves.encode(save))


def _show(driver: Driver, command: str) -> None:
    """Run a command, with frames in real time, until the disk has answered all that it asked."""
    driver.loop.commands.submit(command)
    while driver.loop.commands.waiting or driver.app.requests:
        time.sleep(1 / 60)
        driver.tick()


def _timed(work: Callable[[], object]) -> str:
    start = time.perf_counter()
    work()
    return f"{time.perf_counter() - start:.2f} s"
