"""The panels round the night's table, and what they explain."""

import pygame
import pytest
from pygame.event import Event

from game.modes.night.content import Mark, content
from game.modes.night.night import Night
from game.modes.night.rooms import boss_rooms
from game.modes.runs.codes import Origin
from game.ui.night.table import places
from game.ui.widgets.explanation import Term
from support.seeing import see
from tools.tours.night_panels import LEVELS, MARKS, WORDY
from tools.tours.night_table import BUILD, CODE, WINNING_DOUBLE, enter_room

LOSS, WIN, PUSH = (f"stack 10 10 {card} 9; deal; stand" for card in (8, 10, 9))


@pytest.fixture
def window(window):
    window.app.change_settings(speed="instant")
    return window


@pytest.fixture
def night(window):
    window.host.start_run(Night.tonight(CODE, Origin.FRESH))
    window.settle()
    return window


def hover(window, id):
    position = window.app.viewport.to_pixels(*window.widget(id).rect.center)
    pygame.event.post(Event(pygame.MOUSEMOTION, pos=position))
    window.settle()
    return see(window)


def test_a_term_explains_itself_to_the_pointer_and_leaves_the_focus_alone(night):
    assert hover(night, "multiplier").says("up to a ceiling of ×10")
    night.run("stack A 9 5 8")
    night.press("enter")
    assert night.view.in_round
    assert not see(night).says("up to a ceiling")
    assert hover(night, "total-0").says("cannot bust a soft hand")
    assert hover(night, "dealer").says("draw on 16 or less")


def test_the_keys_reach_every_explanation(night):
    night.run("stack 10 9 3 8; deal")
    explained = set()
    for _ in night.table.widgets:
        night.post_key("tab")
        night.tick()
        explained.add(night.table.explained and night.table.explained.id)
    terms = {widget.id for widget in night.table.widgets if isinstance(widget, Term)}
    assert explained >= {"hit", "stand", "double", "surrender", "hint", *terms}


def test_an_explanation_leaves_the_warning_over_the_buttons_in_sight(night):
    night.run("chips 40; stack 10 10 10 10 5; bet 25; deal; hit")
    explanation = hover(night, "deal").panels[-1]
    assert night.table.explained.id == "deal"
    assert not explanation.colliderect(night.table.table_view.layout.action_bar)


def test_a_charm_that_is_cut_short_still_says_what_it_scores(window):
    enter_room(window, 2, "chapel", ["coming-of-age"], levels={"coming-of-age": 2})
    assert see(window).says(content().charm("coming-of-age", 2).sentences()[-1])


def test_a_long_charm_is_whole_on_hover(window):
    enter_room(window, 2, "chapel", ["five-card-trick"])
    sentences = content().charms["five-card-trick"].sentences()
    assert not see(window).says(sentences[-1])
    assert all(map(hover(window, "held-five-card-trick").says, sentences))


@pytest.mark.parametrize(("number", "bosses"), [(2, {4, 8}), (9, {12, 16}), (13, {16, 20}), (19, {16, 20})])
def test_the_track_names_the_bosses_ahead(window, number, bosses):
    enter_room(window, number, "chapel")
    assert {int(each.id[5:]) for each in window.table.widgets if each.id.startswith("boss-")} == bosses
    assert hover(window, f"boss-{max(bosses)}").says(boss_rooms(CODE)[max(bosses)].boss.acts.describe())


@pytest.mark.parametrize(
    ("room", "hand", "piece", "words"),
    [
        ("ambroses-study", LOSS, "sweethearts", "Asleep"),
        ("barnabys-lodge", LOSS, "nightcap", "Asleep"),
        ("silass-vault", LOSS, "champagne", "Dulled"),
        ("viviennes-parlour", LOSS, "gilt", "Washed off"),
        ("marlowes-office", LOSS, places.SLEEVE, "a two is left"),
        ("junos-penthouse", PUSH, places.TARGET, "The target rises"),
        ("isadoras-atrium", WIN, places.MULTIPLIER, "Ceiling lowered"),
        ("odiles-gallery", "stack 10 10 8 9; deal; swap 2; stand", places.MULTIPLIER, "is fined"),
    ],
)
def test_a_boss_strikes_the_thing_that_it_acts_on(window, room, hand, piece, words):
    charms = ("sweethearts", "champagne", "nightcap")
    enter_room(window, 8, room, charms, 5, levels={"champagne": 2}, marks={"7": Mark.GILT}, sleeve="9s")
    assert see(window).says(content().rooms[room].boss.acts.describe())
    window.run(hand.replace("10 10", "10h 10", 1).replace(" 8 ", " 8s "))
    assert window.table.board.blow.on == piece
    assert see(window).says(words)


def test_a_charm_is_seen_to_wake_when_the_boss_puts_no_other_to_sleep(window):
    enter_room(window, 8, "barnabys-lodge", ["nightcap"])
    window.run(LOSS)
    assert see(window).says("Asleep")
    window.run(LOSS)
    assert not see(window).says("Asleep")


def test_a_cleared_room_says_what_it_banks_and_leaves_the_multiplier(window):
    enter_room(window, 2, "chapel", BUILD, 9, growth={"gramophone": 90_000})
    window.run(f"{WINNING_DOUBLE}; deal; double")
    night = window.host.session.mode
    assert see(window).says(f"for speed = {night.cleared[-1].banked // 10**5 / 10:g}M banked")
    assert window.table.board.multiplier == night.multiplier


@pytest.mark.parametrize(("number", "words"), [(3, "are back as you came in"), (9, "no second try")])
def test_a_failure_says_what_follows(window, number, words):
    enter_room(window, number, "chapel")
    window.run("chips 25; stack 10 10 10 10 5; bet 25; deal; hit")
    assert see(window).says(words)


@pytest.mark.parametrize("plays", ["hit", "hit; stand", "surrender"])
def test_a_slip_keeps_its_reason_through_a_load(night, plays):
    night.run(f"stack 10 6 3 10 2; deal; {plays}")
    reason = night.loop.top.board.slip_reason
    night.run("save slip; load slip")
    assert reason and see(night).says(reason)


def test_a_tourist_is_told_why_a_slip_is_one(night):
    night.run("stack 10 6 3 10 2; deal; hit")
    assert see(night).says("Let the dealer bust")
    night.run("stand; stack A 9 5 8; deal")
    assert not see(night).says("Let the dealer bust")
    assert night.table.guide.lesson == "soft"


def test_par_and_the_sleeve_are_held_back_on_a_first_night_only(night):
    for is_first in (True, False):
        night.run("deal")  # No cards are stacked, since the records leave out a night with a game master.
        while not night.view.in_round:
            night.run("deal")
        sight = see(night)
        assert (sight.says("Par "), "W" in sight.words) == (not is_first, not is_first)
        night.run("stand; cashout")
        night.host.start_run(Night.tonight(CODE, Origin.FRESH))
        night.settle()


def test_a_lesson_comes_once_and_takes_no_key(night):
    taught = []
    for _ in range(5):
        night.run("stack 10 10 8 9")
        for key in ("space", "s"):
            taught.append(night.table.guide.lesson)
            before = night.view
            night.press(key)
            assert night.view != before
    taught = [lesson for lesson in taught if lesson]
    assert len(taught) == len(set(taught)) > 6
    assert taught == list(night.host.settings.tips_seen)


def test_many_lines_are_told_in_about_a_second(window):
    enter_room(window, 20, "chapel", WORDY, 8, levels=LEVELS, marks=MARKS, growth={"gramophone": 5})
    window.run(f"chips 3000; {WINNING_DOUBLE}; deal")
    window.app.change_settings(speed="normal")
    window.start("double")
    board, seconds = window.table.board, 0
    while board.figure is None:
        window.tick()
        seconds += window.frame_seconds * bool(board.arrivals)
    assert len(board.arrivals) > 6
    assert seconds <= 1.1


def test_a_late_click_on_the_bet_leaves_it_until_a_digit_replaces_it(window):
    enter_room(window, 2, "chapel", [])
    window.run("bet 15; stack 10 9 10 8; deal; stand")
    window.click("amount", "amount")
    assert see(window).says("Deal $15")
    window.press("2", "0")
    assert see(window).says("Deal $20")


@pytest.mark.parametrize(("cards", "play"), [("A 9 6 8", "hit"), ("A 9 8 8", "stand"), ("10 9 7 8", "stand")])
def test_the_ring_rests_on_stand_only_for_a_made_hand(window, cards, play):
    enter_room(window, 2, "chapel", [])
    window.run(f"stack {cards}; deal")
    assert window.table.focused.id == play
