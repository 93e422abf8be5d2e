"""What the standings say of the last round must be borne out by playing it."""

from random import Random

from game.engine.enums import DEALER
from game.engine.game import Game
from game.modes.last_round import Way, outlooks
from game.modes.summary import summarise
from game.modes.tally import fresh_tallies
from game.strategy.advice import Standard
from support.playouts import legal_move, random_state

NAMES_A_BET = (Way.WIN_BET, Way.OUTBET, Way.WIN_AS_LEADER_LOSES, Way.SAFE_UP_TO, Way.AHEAD_UP_TO)
NAMES_A_STAKE = (Way.TAKE_POT, Way.TAKE_POT_AS_LEADER_LOSES, Way.TAKE_POT_AS_ALL_LOSE)


def before_the_last_round(random):
    """A table with any standings, any purses, and some bets known."""
    state = random_state(random, house=True)
    state.round, state.rising_over = 3, random.choice((0, 4))
    for seat in state.seats[1:]:
        if seat.bot or state.has_company:
            seat.chips = random.choice((0, seat.chips, seat.chips, 2 * seat.chips))
    view = Game(state).view()
    tallies, unit = fresh_tallies(view), view.lowest_bet * random.choice((1, 1, 3, 10))
    for tally in tallies:
        tally.net = random.randrange(8) * unit // 2
    known = {seat: view.seats[seat].bet for seat in view.betting_order if random.random() < 0.5}
    return state, summarise(view, tallies, Standard.EXACT, None, 4), known


def play(state, outlook, known, random):
    """Play the round with the bet that is named, and with any others."""
    game, need = Game(state.copy()), outlook.need
    game.state.shoe.remix(random.getrandbits(32))
    if game.view().rebuyers and random.random() < 0.5 and not (state.rules.pot and need.amount):
        game.rebuy()
    for index, seat in enumerate(game.view().seats):
        if seat.bet:
            game.bet(known.get(index) or random.choice(seat.limits), index)
    if need.way in NAMES_A_BET + NAMES_A_STAKE:
        game.bet(need.amount, outlook.person.place)
    game.deal()
    while (view := game.view()).in_round:
        legal_move(view, random)(game)
    return view


def is_borne_out(outlook, summary, view):
    """None if the round did not go as the need supposes."""
    (way, amount, rival_amount), own, rival = outlook.need, outlook.person.place, outlook.rival.place
    gains = {DEALER: view.house_net} | {index: seat.net for index, seat in enumerate(view.seats)}
    final = {placing.place: placing.net + gains[placing.place] for placing in summary.placings}
    ahead_of = {place for place in final if final[own] > final[place]}
    others = final.keys() - {own}
    rest = [seat for index, seat in enumerate(view.seats) if seat.hands and index != own]
    alone = gains[own] > 0 and all(seat.net <= 0 for seat in rest)
    passes, wins = rival in ahead_of, gains[own] >= amount
    supposed, claimed = {
        Way.SAFE: (True, ahead_of == others),
        Way.SAFE_UP_TO: (gains[own] >= -amount, ahead_of == others),
        Way.AHEAD_UP_TO: (gains[own] >= -amount, all(gains[each] > 0 for each in others - ahead_of)),
        Way.HOLD_POT: (gains[own] > 0, ahead_of == others),
        Way.LEVEL: (gains[own] > gains[rival], passes),
        Way.OUT_OF_REACH: (True, final[own] < final[rival]),
        Way.WIN_BET: (wins and gains[rival] <= 0, passes),
        Way.OUTBET: (wins and gains[rival] <= rival_amount, passes),
        Way.WIN_AS_LEADER_LOSES: (wins and gains[rival] <= -rival_amount, passes),
        Way.TAKE_POT: (alone, passes),
        Way.TAKE_POT_AS_LEADER_LOSES: (alone and gains[rival] < 0, passes),
        Way.TAKE_POT_AS_ALL_LOSE: (alone and all(seat.net < 0 for seat in rest), passes),
    }.get(way, (False, None))
    return claimed if supposed else None


def test_every_need_is_borne_out():
    tried = set()
    for seed in range(300):
        random = Random(seed)
        state, summary, known = before_the_last_round(random)
        for outlook in outlooks(Game(state).view(), summary, known):
            for _ in range(4):
                held = is_borne_out(outlook, summary, play(state, outlook, known, random))
                assert held is not False, (seed, outlook)
                tried |= {outlook.need.way} if held else set()
    assert set(Way) - tried == {Way.NARROW_LEAD, Way.REBUY, Way.MAKE_UP}
