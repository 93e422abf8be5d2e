"""The moves that take more than a call to the engine: those with a bot or the coach in them."""

from game.engine.enums import DEALER, Action
from game.engine.errors import Refused
from game.host import scoring
from game.host.table import Table
from game.host.thinker import Thinker
from game.host.updates import Remark, Verdict
from game.storage.story import Score
from game.strategy.advice import Advice, Holds, Situation


def bet(table: Table, amount: int, seat: int | None) -> None:
    view = table.require_view()
    if seat is not None and not view.rules.pot and (seat == DEALER or view.seats[seat].bot):
        raise Refused("the dealer does not bet" if seat == DEALER else "the bots place their own bets")
    with table.change(undoable=True) as draft:
        draft.game.bet(amount, seat)


def deal(table: Table, thinker: Thinker) -> None:
    with table.change(undoable=True) as draft:
        draft.game.next_round()
        assert thinker.bets
        for seat, amount in thinker.bets.result().items():
            draft.game.bet(amount, seat)
        draft.game.deal()


def act(table: Table, thinker: Thinker, action: Action) -> None:
    view = table.require_view()
    if view.decider is not None and not view.human_to_act:
        raise Refused(f"cannot {action}: it is {view.seats[view.decider].name}'s turn")
    with table.change(undoable=True) as draft:
        # The engine gives the reason against any other action.
        if action in view.legal:
            assert thinker.advice and view.decider is not None
            score = None
            if advice := thinker.advice.result():
                cost = advice.cost(action)
                score = Score(
                    _stored_name(advice.situation), advice.best, cost, advice.stake, draft.save.hinted
                )
                draft.updates.append(Verdict(view.decider, action, advice, cost))
            scoring.note_decision(draft.save, view, action, score)
        draft.game.act(action)


def hint(table: Table, thinker: Thinker) -> Advice:
    table.require_view()
    if thinker.advice is None:
        raise Refused("there is no decision to make")
    advice = thinker.advice.result()
    if advice is None:
        raise Refused("there is no choice: the dealer must draw")
    with table.change() as draft:
        draft.save.hinted = True
    return advice


def move_bot(table: Table, thinker: Thinker) -> None:
    view = table.require_view()
    assert thinker.decision and view.turn is not None
    decision = thinker.decision.result()
    with table.change() as draft:
        draft.updates.append(Remark(view.turn, decision.rationale))
        scoring.note_decision(draft.save, view, decision.action, None)
        draft.game.act(decision.action)


def _stored_name(situation: Situation) -> str:
    """Spell a situation as saves and records store it, which is the same in every language."""
    holds = situation.holds
    total, up = ("ace" if value == 1 else value for value in (situation.total, situation.up))
    return {
        Holds.HARD: f"Hard {total} against {up}",
        Holds.SOFT: f"Soft {total} against {up}",
        Holds.PAIR: f"Pair of {total}s against {up}",
        Holds.INSURANCE: "Insurance",
        Holds.DEALER_HARD: f"Dealing on hard {total}",
        Holds.DEALER_SOFT: f"Dealing on soft {total}",
    }[holds]
