"""Whole games, played with real input events."""

import pygame
import pytest
from pygame.event import Event

from game.engine.enums import Action, Phase
from game.engine.money import dollars
from game.modes.night.night import Night
from game.ui.table.action_bar import KEYS
from support.seeing import see
from tools.driver import Driver


def choice(view):
    hand = view.hand_of(view.decider, view.hand)
    wishes = [Action.DECLINE, *([Action.HIT] if hand.total < 15 else []), Action.STAND, Action.HIT]
    return next(action for action in wishes if action in view.legal)


def finish_round(window, by_mouse=False):
    while window.view.legal:
        action = choice(window.view)
        window.click(action.value) if by_mouse else window.press(KEYS[action])


def test_a_first_hand_is_three_presses_from_launch(window):
    for _ in range(3):
        if not (window.host.view and window.view.round):
            window.press("enter")
    assert (window.view.round, window.host.playing(Night).code.tier) == (1, "tourist")
    assert window.view.seats[0].name == "Player"


def test_a_player_goes_broke_by_keyboard_and_starts_again(window):
    window.type("Ann")
    window.press("down", "down", "enter", "enter")
    window.app.change_settings(speed="instant")
    while window.view.phase is not Phase.OVER:
        window.press(*("b" if window.view.round else ""), "a", "space")
        while window.view.legal:
            window.press("h")
    assert window.scene == "SummaryScene"
    assert see(window).says("Ann")
    window.press("r")
    assert (window.scene, window.view.round, window.view.seats[0].chips) == ("TableScene", 0, 20000)


def test_a_player_plays_and_cashes_out_by_mouse(window):
    window.click("player", "casino", "start", "clear", "chip-25", "chip-5", "more", "deal")
    assert window.view.seats[0].bet == 3500
    finish_round(window, by_mouse=True)
    window.click("deal-again")
    finish_round(window, by_mouse=True)
    chips = window.view.seats[0].chips
    window.click("menu", "cash_out", "confirm")
    assert (window.scene, window.view.round, window.view.phase) == ("SummaryScene", 2, Phase.OVER)
    assert dollars(chips) in see(window).words


def test_a_dealer_works_a_shift_and_goes_on(window):
    window.click("dealer", "honest")
    window.press("space")
    assert "oracle" in [seat.bot for seat in window.view.seats]
    window.run("new classic dealer seed=3")
    window.app.change_settings(speed="instant")
    for _ in range(20):
        window.press("space")
        finish_round(window)
    assert window.scene == "SummaryScene"
    assert {"Deal another shift", dollars(window.view.dealer.bank)} <= set(see(window).words)
    window.press("enter", "space")
    assert window.view.round == 21


def test_a_dealer_can_choose_to_make_each_required_draw(window):
    window.app.change_settings(deal_by_hand=True)
    window.run("new classic dealer seats=bot:rookie; stack 10 10 9 6 A 3")
    window.press("space", "s")
    assert window.view.legal == (Action.HIT,)
    assert see(window).says("the dealer must draw")
    window.press("h", "h", "s")
    assert (window.view.dealer.total, window.view.seats[0].hands[0].result) == (20, "lose")


@pytest.mark.parametrize(
    ("keys", "staked"),
    [("35", 3500), ("1 5 0 backspace", 1500), ("+ + -", 1000), ("a", 20000), ("a r", 500), ("x + +", 1000)],
)
def test_betting_with_keys(window, keys, staked):
    window.run("new; stack 9 9 9 9")
    window.press(*(keys.split() if " " in keys else keys), "space")
    assert window.view.seats[0].bet == staked


@pytest.mark.parametrize(
    ("keys", "reason"), [("7", "steps of $5"), ("205", "at most $200"), ("x", "place a bet")]
)
def test_a_bad_bet_is_refused_with_the_reason(window, keys, reason):
    window.run("new")
    window.press(*keys, "space")
    assert window.view.round == 0
    assert see(window).says(reason)


def test_every_action_has_its_key(window):
    window.run("new casino; stack 8 A 8 7 3 10 10; bet 10")
    window.press("space", "y", "p", "d", "s")
    seat = window.view.seats[0]
    assert (seat.insurance, [hand.stake for hand in seat.hands]) == (500, [2000, 1000])
    window.run("stack 10 A 6 9")
    window.press("space", "n", "r")
    assert window.view.seats[0].hands[0].result == "surrender"


def test_only_the_tables_actions_are_shown_and_barred_ones_say_why(window):
    window.run("new classic; stack 8 6 8 10; deal")
    assert not {"Double", "Split", "Surrender"} & set(see(window).words)
    window.run("new casino; stack 8 6 7 10; deal")
    assert {"Split", "Needs a pair"} <= set(see(window).words)


def test_insuring_a_blackjack_is_called_even_money(window):
    window.run("new casino; stack A A K 5; deal")
    assert "Even money" in see(window).words


def test_presses_within_one_frame_act_once(window):
    window.run("new endless; stack 2 10 2 7 2 2 2")
    for key in ("space", "space", "h", "s"):
        window.post_key(key)
    window.settle()
    assert (window.view.round, len(window.view.seats[0].hands[0].cards), window.view.turn) == (1, 2, 0)


def test_space_never_plays_a_hand(window):
    window.run("new; stack 2 10 2 7; deal")
    window.press("space")
    assert len(window.view.seats[0].hands[0].cards) == 2


def test_a_game_saved_in_mid_animation_resumes_with_the_same_future(window):
    window.run("new casino; stack 8 6 8 10; deal")
    window.post_key("p")
    window.tick()
    assert window.table.busy
    window.press("escape")
    window.click("save")
    window.type("Mid split")
    window.press("enter", "escape")
    saved = window.view
    finish_round(window)
    ending = window.view

    window.press("escape")
    window.click("load")
    window.press("down", "enter")
    assert (window.scene, window.view) == ("TableScene", saved)
    finish_round(window)
    assert window.view == ending


def test_going_back_asks_first(window):
    window.run("new; save early; deal; scene load")
    game = window.host.session.save.id
    window.press("down", "enter")
    assert see(window).says("The game has gone on beyond this save")
    window.press("enter")
    assert window.scene == "LoadScene" and window.host.session.save.id == game
    window.press("enter", "y")
    assert window.view.round == 0 and "Unranked" in see(window).words
    window.run("scene load")
    slots = [slot.name for slot in window.host.store.list_saves().result()]
    window.press(*["down"] * slots.index("previous"), "enter")
    assert window.scene == "TableScene" and window.host.session.save.id == game
    assert not window.host.session.unranked


def test_overwriting_and_deleting_ask_first(window):
    window.run("new; save mine; deal; scene save")
    window.type("MINE")
    window.press("enter")
    assert window.scene == "ConfirmScene"
    window.press("enter")
    assert [slot.round for slot in window.host.store.list_saves().result() if slot.name == "mine"] == [0]
    window.press("enter", "y")
    assert [slot.round for slot in window.host.store.list_saves().result() if slot.name == "mine"] == [1]

    window.run("scene load")
    window.press(
        *["down"] * [slot.name for slot in window.host.store.list_saves().result()].index("mine"),
        "delete",
        "n",
    )
    assert window.host.store.has_save("mine").result()
    window.press("delete", "y")
    assert not window.host.store.has_save("mine").result()


def test_a_new_game_asks_first_and_keeps_the_old_one(window):
    window.run("new casino; stack 9 9 9 9; deal")
    window.press("escape")
    window.click("new_game", "classic", "start", "cancel")
    assert window.host.session.setup.table == "casino"
    window.click("start", "confirm")
    assert window.host.session.setup.table == "classic"
    assert [slot.table for slot in window.host.store.list_saves().result() if slot.name == "previous"] == [
        "casino"
    ]


def test_continue_describes_and_resumes_the_last_game(tmp_path):
    with Driver(tmp_path, (640, 360)) as window:
        window.run("new endless; stack 9 9 9 9; bet 25; deal")
        left = window.view
    with Driver(tmp_path, (640, 360)) as window:
        assert "Endless table · Player · Round 1 · $175" in see(window).words
        window.press("enter")
        assert window.view == left


def test_a_custom_table_is_edited_and_conflicts_are_named(window):
    window.click("player", "custom", "payouts", "pot")
    assert see(window).says("must pay blackjack 1:1")
    window.press("left")
    window.click("cards", "decks", "stakes", "start_chips")
    window.press("0", "enter")
    assert see(window).says("ype a number from 1 to")
    window.press(*"300", "enter")
    assert window.widget("start_chips").value == 300
    window.press(*"750", "space", "space")
    assert (window.view.rules.decks, window.view.seats[0].chips) == (3, 75000)
    assert "Unranked" in see(window).words


def test_an_unlimited_deck_takes_more_ranks_and_copies_in_the_editor(window):
    window.click("player", "endless", "custom", *(f"without:{rank}" for rank in "2356"))
    window.click(*["extra:7"] * 3, *["extra:a"] * 5)
    window.press("space", "space")
    assert (window.view.rules.without, window.view.rules.extra) == (tuple("2356"), tuple("777"))


def test_ranks_are_picked_in_the_editor(window):
    window.click("player", "custom", "without:10", "without:5", "without:a", "without:k", "extra:5")
    assert see(window).says("both taken out and extra")
    window.click("without:5")
    window.press("space", "space")
    assert (window.view.rules.without, window.view.rules.extra) == (("A", "10"), ("5",))


def test_three_new_people_play_a_pot_game_to_the_leaderboard(window):
    window.type("Ann")
    window.click("player", "pot")
    for seat, name in (("seat_2", "  Борис "), ("seat_3", "李小龙")):
        window.click(seat, "new_player")
        window.type(name)
        window.press("enter")
    window.click("start")
    window.press("2", "0")
    for number in range(6):
        if number:
            window.press("space")  # Another person sets the stake each round.
        window.press("space")
        if number == 2:
            window.press("escape")
            window.click("save", "save", "new_game", "start", "confirm", "menu", "load")
            slots = [slot.name for slot in window.host.store.list_saves().result()]
            window.press(*["down"] * slots.index("Pot round 3"), "enter")
        if window.view.turn is not None:
            assert see(window).says(f"{window.view.seats[window.view.turn].name}, you have")
        finish_round(window)
    won = {seat.name: seat.chips - 20000 for seat in window.view.seats}
    assert (list(won), window.view.round) == (["Ann", "Борис", "李小龙"], 6)

    window.click("menu", "cash_out", "confirm", "leaderboard")
    sight = see(window)
    for name, net in won.items():
        [line] = [writing.rect.centery for writing in sight.writings if writing.words == name]
        row = [writing.words for writing in sight.writings if abs(writing.rect.centery - line) < 2]
        assert row[-2:] == ["6", dollars(net, signed=True)]
        assert ("YOU" in row) == (name == "Ann")


def test_friends_bet_in_turn_and_a_broke_one_sits_out(window):
    window.run("new classic seats=Ann,Bo,Cy; chips 0 Bo; stack 9 9 9 9 9 9")
    assert see(window).says("Ann, place your bet")
    window.press("1", "0", "space")
    assert see(window).says("Cy, place your bet")
    window.press("2", "0", "space")
    assert [seat.staked for seat in window.view.seats] == [1000, 0, 2000]
    assert "Sits out" in see(window).words


def test_a_gamepad_plays_a_hand(window):
    def push(button):
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            pygame.event.post(Event(kind, button=button))
        window.settle()

    def tilt(axis, value):
        for position in (value, value, 0):
            pygame.event.post(Event(pygame.CONTROLLERAXISMOTION, axis=axis, value=position))
        window.settle()

    push(pygame.CONTROLLER_BUTTON_A)
    assert (window.scene, window.view.phase) == ("NightTableScene", "betting")
    window.run("stack 10 10 6 6 10")
    push(pygame.CONTROLLER_BUTTON_X)
    assert window.view.phase == "playing"
    tilt(pygame.CONTROLLER_AXIS_LEFTX, 32767)
    push(pygame.CONTROLLER_BUTTON_A)
    assert window.view.seats[0].hands[0].result == "win"
    push(pygame.CONTROLLER_BUTTON_START)
    assert window.scene == "PauseScene"


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_a_double_press_does_not_play_the_next_friends_hand(window, speed):
    window.app.change_settings(speed=speed)
    window.run("new classic seats=Ann,Bo; stack 10 2 9 10 3 8")
    for key in ("space", "space", "s"):
        for _ in range(2):
            window.post_key(key)
            window.tick()
        window.skip()
        window.wait(0.4)
    assert (window.view.round, window.view.turn) == (1, 1)


def test_a_double_click_on_deal_does_not_surrender(window):
    window.app.change_settings(speed="instant")
    window.run("new casino; stack 10 9 10 8")
    deal = window.widget("deal").rect.center
    for _ in range(2):
        window.post_click(deal)
        window.tick()
    assert window.view.phase is Phase.PLAYING


def test_hammering_stops_at_the_summary(window):
    window.run("new; stack 10 A 9 K; bet 200")
    for _ in range(40):
        window.post_key("space")
        window.tick()
    assert window.scene == "SummaryScene"


def test_a_held_button_is_let_go_when_a_key_acts(window):
    window.run("new endless; stack 2 10 2 7 2 2; deal")
    at = window.app.viewport.to_pixels(*window.widget("hit").rect.center)
    pygame.event.post(Event(pygame.MOUSEBUTTONDOWN, pos=at, button=1))
    window.press("h")
    pygame.event.post(Event(pygame.MOUSEBUTTONUP, pos=at, button=1))
    window.settle()
    assert len(window.view.seats[0].hands[0].cards) == 3


def test_alt_enter_and_a_resize_play_no_card(window):
    window.run("new; stack 10 9 10 8; deal")
    window.press("left", "right")
    window.post_key("enter", pygame.KMOD_LALT)
    window.wait(0.5)
    assert (window.host.settings.fullscreen, window.view.turn) == (True, 0)
    window.press("f11")
    window.resize((800, 600))
    window.settle()
    window.press("enter")
    assert window.view.seats[0].hands[0].result == "win"


def test_the_last_hand_can_be_read_before_the_summary(window):
    window.app.change_settings(speed="instant")
    window.run("new; stack 10 10 9 6 5; bet 200; deal")
    window.post_key("s")
    window.wait(1.5)
    assert "LOSE −$200" in see(window).words
    window.wait(1.5)
    assert window.scene == "SummaryScene"


def test_a_new_game_seats_the_profile_just_picked(window):
    window.run("new seats=Ann")
    window.host.profiles.choose(window.host.profiles.create("Bo", 5).id)
    window.run("scene new")
    window.press("space")
    assert [seat.name for seat in window.view.seats] == ["Bo"]


def test_enter_takes_a_typed_bet(window):
    window.run("new")
    window.click("amount")
    window.press("5", "0", "enter")
    assert window.view.seats[0].bet == 5000
    assert window.view.round == 1


def test_a_bot_never_wears_the_face_of_a_person_at_its_table(window):
    window.host.profiles.create("Ann", 5)
    window.run("new seats=Ann,bot:rookie,bot:book,bot:oracle,bot:counter")
    assert len({window.table.table_view.faces[seat] for seat in range(5)}) == 5


def test_the_cut_card_and_the_fresh_count_show_before_the_bets(window):
    window.app.change_settings(count_panel=True)
    window.run("new classic seed=1; burn 52")
    assert not see(window).says("Cut card")
    window.run("burn 1")
    screen = see(window)
    assert screen.says("Cut card") and screen.says("Hi-Lo: +0 · True +0.0")
    assert window.table.log[-1].words.startswith("The cut card is out")


def test_at_a_full_table_the_coach_the_tip_and_the_log_all_show(window):
    window.app.change_settings(coach="always")
    window.run("new seats=Ann,Bo,Cy,Di,Ed; stack 10 10 10 10 10 9 6 6 6 6 6 8; deal")
    words = {word.lower() for word in see(window).words}
    assert {"coach", "tip", "table log"} <= words


def test_load_says_what_is_wrong_with_the_chosen_save(window):
    window.run("new; save mine")
    (window.host.store.folder / "mine.json").write_text("")
    window.run("scene load")
    window.press(*["down"] * [slot.name for slot in window.host.store.list_saves().result()].index("mine"))
    assert window.widget("load").barred == "mine.json is empty"
