"""What a person does in a rehearsal, besides playing a hand."""

from game.engine.enums import Phase
from game.engine.errors import Refused
from game.engine.money import dollars
from game.i18n import tr
from game.modes.mode import ModeGame, Move, News
from game.modes.rehearsal import grading
from game.modes.rehearsal.grading import Check
from game.modes.rehearsal.rehearsal import Rehearsal
from game.modes.rehearsal.sheet import Question, WrongAnswer
from game.strategy.bankroll.bets import WATCH, Bet


class Answered(News, frozen=True):
    check: Check


class Answer(Move, frozen=True):
    """It counts whether or not it was asked for."""

    question: Question
    said: float

    def make(self, game: ModeGame) -> None:
        rehearsal, view = _rehearsal(game), game.view()
        if view.phase is Phase.OVER:
            raise Refused(tr("the game is over"))
        check = grading.check_answer(view, rehearsal.plan.system, self.question, self.said)
        moment = grading.moment_of(view, rehearsal.plan.system)
        error = None if check.is_right else WrongAnswer(moment, self.question, self.said, check.truth)
        rehearsal.sheet.enter(self.question.part, error)
        rehearsal.asking = tuple(question for question in rehearsal.asking if question is not self.question)
        game.announce(Answered(check))


class SkipQuestions(Move, frozen=True):
    def make(self, game: ModeGame) -> None:
        _rehearsal(game).skip_questions()


class PlayHands(Move, frozen=True):
    """Choose how many hands the next bets are on. With none, one round is sat out."""

    hands: int

    def make(self, game: ModeGame) -> None:
        rehearsal = _rehearsal(game)
        if self.hands > rehearsal.spots:
            raise Refused(tr("your plan never bets on {hands} hands", hands=self.hands))
        game.play_spots(rehearsal.seat, self.hands)
        if not (self.hands or grading.has_company(game.view())):
            raise Refused(tr("nobody else is playing, so no round can be sat out"))


class PlaceBet(Move, frozen=True):
    bet: Bet

    def make(self, game: ModeGame) -> None:
        bet, seat = self.bet, _rehearsal(game).seat
        if not bet.hands:
            raise Refused(tr("a bet is on one hand or more; bet 0 sits a round out"))
        PlayHands(0 if bet == WATCH else bet.hands).make(game)
        if bet != WATCH:
            game.bet(bet.amount, seat)
        if bet.total > (purse := game.view().seats[seat].purse):
            raise Refused(tr("you have only {amount}", amount=dollars(purse)))


class LeaveShoe(Move, frozen=True):
    """Go to a fresh shoe in place of the next round. It is graded as a bet."""

    def make(self, game: ModeGame) -> None:
        rehearsal = _rehearsal(game)
        game.next_round()
        if not rehearsal.sheet.rounds:
            raise Refused(tr("the next round is from a fresh shoe already"))
        rehearsal.leave_shoe(game)


class NextShoe(Move, frozen=True):
    """Put the report away."""

    def make(self, game: ModeGame) -> None:
        rehearsal = _rehearsal(game)
        if rehearsal.owes_shuffle:
            rehearsal.fresh_shoe(game)
        game.next_round()


def _rehearsal(game: ModeGame) -> Rehearsal:
    if not isinstance(game.mode, Rehearsal):
        raise Refused(tr("no rehearsal is in progress; start one with rehearse"))
    return game.mode
