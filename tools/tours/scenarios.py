"""Every screen in a state worth looking at, for the gallery and for the tests of layout."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from game.engine.enums import Action, Phase, Role
from game.host import Host
from game.modes.night.codes import Code
from game.modes.night.content import ROOMS, RUNGS, Tier
from game.modes.night.moves import Encore, Enter, Pass, Take
from game.modes.night.night import Night
from game.modes.night.state import Stage
from game.modes.runs.codes import Origin, today
from game.session.setup import Human, Setup
from game.text.tips import TIPS
from tools.driver import Driver
from tools.tours.between_rooms import between_rooms
from tools.tours.hustle_screens import hustle_screens
from tools.tours.hustle_table import hustle_table
from tools.tours.night_panels import night_panels
from tools.tours.night_table import night_table
from tools.tours.plan import plan
from tools.tours.practice import harder_practice, practice
from tools.tours.rehearsal import rehearsal
from tools.tours.study import study

LONG_NAME = "Wilhelmina Wentworth"
FIVE_BOTS = "bot:counter,bot:oracle,bot:book,bot:book,bot:rookie"

# A tour sets up one screen after another, and yields the name of each.
Tour: TypeAlias = Callable[[Driver], Iterator[str]]


def first_launch(driver: Driver) -> Iterator[str]:
    driver.settle()
    yield "welcome"
    for scene in ("load", "leaderboard", "profiles", "achievements", "charms", "statistics"):
        driver.run(f"scene {scene}")
        yield f"{scene}-empty"
    driver.run("scene menu")
    driver.type("Alex")
    driver.click("player")
    yield "new-game"
    driver.click("seat_2")
    yield "seat"
    driver.click("new_player")
    driver.type("alex")
    driver.press("enter")
    yield "profile-editor"
    driver.press("escape", "escape")
    driver.click("dealer")
    yield "new-game-dealer"
    driver.click("edit_rules", "payouts", "pot")
    yield "custom-rules"
    driver.press("escape")
    driver.click("player", "start")
    yield "betting"
    driver.run("stack 10 9 6 8; deal")
    yield "first-hand"
    driver.app.change_settings(tips_seen=tuple(TIPS))


def tables(driver: Driver) -> Iterator[str]:
    driver.app.change_settings(coach="always", tips_seen=tuple(TIPS))
    driver.run("new casino seats=bot:counter,Alex,bot:oracle seed=3; chips 1320; burn 71")
    driver.run("stack Jc 4s 7h 7d Kd 2d As 9c Qh; bet 45; deal; hit")
    yield "table"
    driver.run("stand")
    yield "settled"
    driver.run("new casino seats=Alex seed=1; stack As Ah Kd 7c; bet 25; deal")
    yield "insurance"
    driver.app.change_settings(count_panel=True)
    driver.run(
        "new casino seats=Alex seed=1; stack 8s 6h 8d Kc 3h 9s 8c 10d; bet 25; deal; split; double; split"
    )
    yield "split-alone"
    driver.app.change_settings(count_panel=False)
    driver.run(
        "new pot seats=Alex,Мария,李小龙,ليلى seed=2; bet 20; stack K 9 10 7 8 Q 7 9 10 10; deal; stand"
    )
    yield "hot-seat"
    driver.run(f"new casino dealer seats={FIVE_BOTS} seed=4")
    driver.run("stack 10 9 8 K 10 6 Q 9 8 A 5 2 K 2 7 3 K 8 Q 8 J A Q 4 5; deal; hit; hit")
    yield "dealer"
    _stand_to_the_end(driver)
    yield "crowded"


def matches(driver: Driver) -> Iterator[str]:
    driver.app.change_settings(coach="request", count_panel=False, tips_seen=tuple(TIPS))
    driver.run(f'new casino seats="{LONG_NAME}",Alex,Cy,Di,bot:book rounds=2')
    driver.run(f'stack 10 10 10 10 10 10 6 10 9 9 9 8; bet 200 "{LONG_NAME}"; deal')
    _stand_to_the_end(driver)
    yield "match-rebuy"
    driver.click("rebuy-0", "next-round", "deal", "deal", "deal")
    yield "match-bets"
    driver.run("stack 10 10 10 10 10 10 10 10 9 8 9 8; deal")
    _stand_to_the_end(driver)
    yield "podium"
    driver.run("new classic dealer seats=bot:book,bot:book rounds=1; stack 10 10 10 9 8 10; deal; stand")
    yield "podium-dealer"
    driver.run(f'new pot seats="{LONG_NAME}",Alex,Cy,Di,Ed rounds=4 rising=yes pot_to=best')
    for _ in range(3):
        driver.run("stack 10 10 10 10 10 10 10 9 8 7 6 7; deal")
        _stand_to_the_end(driver)
    yield "best-hand"
    driver.click("next-round")
    yield "last-round"
    driver.run("scene menu")
    driver.click("player")
    yield "new-match"


def extremes(driver: Driver) -> Iterator[str]:
    driver.app.change_settings(coach="always", count_panel=True, tips_seen=tuple(TIPS))
    names = f'"{LONG_NAME}",WWWWWWWWWWWWWWWWWWWW,Cy,Di,Ed'
    driver.run(f"new casino seats={names} decks=0 max_bet=1000000 start_chips=1000000; chips 9876543.50")
    driver.run("bet 250000")
    yield "rich-betting"
    driver.run("stack 8 8 8 8 8 10 8 8 8 8 8 9; deal")
    yield "five-actions"
    for seat in range(5):
        driver.run("stack 8 8 3 2 2 2 2; split; split; split")
        driver.run("double" if seat % 2 else "hit; stand")
        driver.run(
            "stack 2 A A A A A A A; hit; hit; hit; hit; hit; hit; hit" if seat == 2 else "stack 3; hit"
        )
        if seat == 4:
            yield "twenty-hands"
        driver.run("stack 5 6 9")
        while driver.view.turn == seat:
            driver.run("stand")
    yield "twenty-hands-settled"
    driver.run("cashout")
    yield "summary-five"
    driver.run(f'new endless seats="{LONG_NAME}",Cy,Di,Ed,Alex hit_soft_17=yes')
    driver.run(
        "stack 10 10 2 10 10 2 10 10 2 10 10 2"
        + " 2" * 4
        + " A" * 6
        + " 2" * 4
        + " A" * 5
        + "; deal; stand; stand"
    )
    driver.run("; ".join(["hit"] * 10 + ["stand"] * 3))
    yield "twelve-cards"


def records(driver: Driver) -> Iterator[str]:
    driver.app.change_settings(coach="request", count_panel=False, tips_seen=tuple(TIPS))
    play_ranked(driver, "casino", Role.PLAYER, ["Alex", LONG_NAME, "Мария", "李小龙"], 36)
    driver.run("save Friday night; scene summary")
    yield "summary"
    play_ranked(driver, "classic", Role.DEALER, [], 20)
    yield "shift"
    for scene in driver.loop.commands.scene_names():
        if scene not in ("table", "summary", "new"):
            driver.run(f"scene {scene}")
            yield scene
    driver.run("scene history")
    driver.click("rounds")
    yield "review"
    driver.run("scene chart")
    driver.click("table", "table")
    yield "chart-casino"
    driver.run("scene pause")
    driver.click("cash_out")
    yield "confirm"
    driver.press("escape", "escape", "f1")
    for line in ("help stack", "stack A K", "hitt", "peek 4"):
        driver.type(line)
        driver.press("enter")
    driver.type("new casino dea")
    yield "console"
    driver.press("f1")


def night_records(driver: Driver) -> Iterator[str]:
    """The boards, the collections and the statistics of people who have played some nights."""
    host = driver.host
    for name, tier, hands, careless in (
        (LONG_NAME, Tier.TOURIST, 10, False),
        ("Alex", Tier.TOURIST, 1000, False),
        ("Alex", Tier.TOURIST, 8, True),
    ):
        host.profiles.choose((host.profiles.named(name) or host.profiles.create(name, 4)).id)
        host.start_run(Night.tonight(Code.daily(today()), Origin.DAILY))
        play_night(host, 3)
        host.start_run(Night.tonight(Code.numbered(tier, f"{name} {careless}"), Origin.FRESH))
        play_night(host, hands, careless=careless)
    driver.app.hurry_table()
    driver.run("scene leaderboard")
    driver.app.toasts.clear()
    yield "night-board"
    driver.click("codes")
    yield "daily-board"
    driver.click("statistics")
    yield "night-statistics"
    driver.click("past_nights")
    yield "past-nights"
    driver.click("mistakes")
    driver.press("down", "enter")
    yield "night-review"
    driver.run("scene charms")
    yield "charms-met"
    driver.run("scene achievements")
    driver.click("night-tourist")
    yield "achievement-earned"
    driver.click("card_backs", "dawn")
    yield "card-backs"
    driver.click("house")
    for rung in (RUNGS - 1, RUNGS):
        night = Night.tonight(Code.numbered(Tier.SHARK, "ladder", rung=rung), Origin.FRESH)
        night.targets = (1,) * ROOMS
        host.start_run(night)
        play_night(host)
    driver.app.hurry_table()
    driver.run("scene menu")
    driver.app.toasts.clear()
    yield "menu-encore"
    driver.press("n")
    yield "new-night-ladder"
    host.require_session().make(Encore())
    play_night(host, 1)
    driver.app.hurry_table()
    driver.run("scene pause")
    driver.app.toasts.clear()
    yield "pause-after-hours"
    driver.click("give_up")
    yield "confirm-call-it-a-night"
    driver.click("confirm")
    driver.run("scene leaderboard")
    driver.app.toasts.clear()
    yield "rung-board"


def questions(driver: Driver) -> Iterator[str]:
    """The dialogs that ask first, and the statistics of someone who has not played."""
    driver.run("scene statistics")
    yield "statistics-unplayed"
    driver.run("scene profiles")
    driver.click("delete")
    yield "confirm-delete-profile"
    driver.run("new classic seats=Alex seed=1; stack 9 9 9 9; deal; save Friday night; scene pause")
    driver.click("cash_out")
    yield "confirm-cash-out-in-round"
    driver.run("scene new")
    driver.click("start")
    yield "confirm-new-game"
    driver.run("scene save")
    driver.type("Friday night")
    driver.press("enter")
    yield "confirm-overwrite"
    driver.run("scene load")
    driver.press(
        *["down"] * [slot.name for slot in driver.host.store.list_saves().result()].index("Friday night"),
        "delete",
    )
    yield "confirm-delete-save"
    driver.run("new casino; deal; new pot; deal; new classic; save Friday night; deal; scene load")
    yield "load-unfinished"
    slots = [slot.name for slot in driver.host.store.list_saves().result()]
    driver.press(*["down"] * slots.index("Friday night"), "enter")
    yield "confirm-go-back"


def around_a_night(driver: Driver) -> Iterator[str]:
    """Starting, pausing and coming back to a night."""
    driver.run("scene menu")
    yield "menu-fresh"
    driver.click("night")
    yield "new-night"
    driver.click("code")
    driver.type("R-1234")
    driver.click("play")
    yield "new-night-bad-code"
    driver.click("help")
    yield "help-night"
    driver.run("new casino; deal; night daily; bet 25")
    while (night := driver.host.playing(Night)) and night.hands_played < 3:
        driver.run("deal")
        _stand_to_the_end(driver)
    driver.run("scene menu")
    yield "menu-both-games"
    driver.click("night")
    yield "new-night-played"
    driver.click("shark")
    yield "confirm-new-night"
    driver.run("night shark; stack 10 9 6 8; deal; scene pause")
    yield "pause-night"
    driver.click("give_up")
    yield "confirm-give-up"
    driver.run("scene chart")
    yield "chart-closed"
    driver.run("save Friday night; scene load")
    yield "load-nights"


def kept_tables(driver: Driver) -> Iterator[str]:
    driver.run("scene new")
    driver.click("my_tables")
    yield "my-tables-empty"
    driver.click("back", "casino", "edit_rules", "decks", "keep")
    yield "keep-table"
    driver.type("W" * 20)
    driver.press("enter")
    yield "custom-rules-kept"
    driver.click("my_tables")
    yield "my-tables"
    driver.click("delete")
    yield "confirm-delete-table"
    driver.click("cancel", "pick", "use_rules")
    yield "new-game-kept"
    driver.click("start")
    yield "kept-table"


TOURS: tuple[Tour, ...] = (
    first_launch,
    tables,
    matches,
    extremes,
    records,
    night_records,
    questions,
    night_table,
    night_panels,
    hustle_table,
    around_a_night,
    kept_tables,
    between_rooms,
    hustle_screens,
    study,
    rehearsal,
    practice,
    harder_practice,
    plan,
)


def play_ranked(driver: Driver, table: str, role: Role, seats: list[str], rounds: int) -> None:
    """Hit below 15 and take no extras: careless enough to leave mistakes on record."""
    driver.host.start(Setup.at(table, role=role, seats=tuple(map(Human, seats))))
    session = driver.host.require_session()
    while driver.view.round < rounds and driver.view.phase is not Phase.OVER:
        session.deal()
        session.play_on()
        while (view := driver.view).decider is not None:
            hand = view.hand_of(view.decider, view.hand)
            wishes = [Action.DECLINE, *([Action.HIT] if hand.total < 15 else []), Action.STAND, Action.HIT]
            session.act(next(action for action in wishes if action in view.legal))
            session.play_on()
    driver.table.hurry()
    driver.settle()
    # Achievements queue up faster here than anyone could earn them.
    driver.app.toasts.clear()


def play_night(host: Host, hands: int = 1000, *, careless: bool = False) -> None:
    """Play on for that many hands at most, taking the first charm and door. A careless player only stands."""
    session = host.require_session()
    while hands and isinstance(night := session.mode, Night) and not night.is_over:
        if night.stage is Stage.DOOR:
            session.make(Enter(1))
        elif night.stage is Stage.CHARMS and night.has_free_slot:
            session.make(Take(1))
        elif night.stage is Stage.CHARMS:
            session.make(Pass())
        else:
            session.next_round()
            seat = session.view.seats[0]
            session.bet(max(seat.limits[0], min(seat.limits[1], seat.chips // 2500 * 500)))
            session.deal()
            while advice := session.advice(wait=True):
                session.act(Action.STAND if careless else advice.best)
            hands -= 1


def _stand_to_the_end(driver: Driver) -> None:
    while driver.view.legal:
        driver.run("stand" if Action.STAND in driver.view.legal else "hit")
