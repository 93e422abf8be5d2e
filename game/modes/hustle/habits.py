"""How each kind of guest bets. A habit is told only what the whole table has seen."""

from typing import ClassVar, NamedTuple

from game.engine.money import dollars
from game.i18n import tr, translatable

USUAL = 2


class Form(NamedTuple):
    """What a guest bets by."""

    round: int  # Of the shift, from 1: the one that the bet is for.
    streak: int  # Rounds won running, or below 0 lost. A push leaves it alone.
    table_won: bool  # Whether the house lost the last round.


class Habit:
    """Bets are in the table's lowest bets."""

    id: ClassVar[str]
    title: ClassVar[str]
    losses_to_leave: ClassVar[int | None] = None  # Running.

    def units(self, form: Form) -> int:
        raise NotImplementedError

    def describe(self, lowest: int) -> str:
        """In money, at a table with this lowest bet."""
        raise NotImplementedError


class Rider(Habit):
    id, title = "rider", translatable("Lets it ride")
    bets = (2, 4, 7)

    def units(self, form: Form) -> int:
        return self.bets[min(max(form.streak, 0), 2)]

    def describe(self, lowest: int) -> str:
        first, second, third = (dollars(units * lowest) for units in self.bets)
        return tr(
            "Bets {first}, {second} after a win and {third} after two",
            first=first,
            second=second,
            third=third,
        )


class Chaser(Habit):
    id, title = "chaser", translatable("Chases losses")
    first, step, most = 2, 1, 5

    def units(self, form: Form) -> int:
        return min(self.first + self.step * max(-form.streak, 0), self.most)

    def describe(self, lowest: int) -> str:
        return tr(
            "Bets {first}, and {step} more for each loss running, up to {most}",
            first=dollars(self.first * lowest),
            step=dollars(self.step * lowest),
            most=dollars(self.most * lowest),
        )


class Quitter(Habit):
    id, title = "quitter", translatable("Leaves after three")
    losses_to_leave = 3
    bet = 3

    def units(self, form: Form) -> int:
        return self.bet

    def describe(self, lowest: int) -> str:
        return tr("Bets {bet}, and leaves after three losses running", bet=dollars(self.bet * lowest))


class Follower(Habit):
    id, title = "follower", translatable("Follows the table")
    bet = 4

    def units(self, form: Form) -> int:
        return self.bet if form.table_won else USUAL

    def describe(self, lowest: int) -> str:
        return tr(
            "Bets {usual}, or {bet} after a round that the house lost",
            usual=dollars(USUAL * lowest),
            bet=dollars(self.bet * lowest),
        )


class Mystic(Habit):
    id, title = "mystic", translatable("Has lucky rounds")
    bet = 5

    def units(self, form: Form) -> int:
        return USUAL if form.round % 3 else self.bet

    def describe(self, lowest: int) -> str:
        return tr(
            "Bets {usual}, but {bet} in every third round",
            usual=dollars(USUAL * lowest),
            bet=dollars(self.bet * lowest),
        )


class Closer(Habit):
    id, title = "closer", translatable("Saves it for the end")
    bet, first_big_round = 6, 9

    def units(self, form: Form) -> int:
        return self.bet if form.round >= self.first_big_round else USUAL

    def describe(self, lowest: int) -> str:
        return tr(
            "Bets {usual}, but {bet} from round {round} on",
            usual=dollars(USUAL * lowest),
            bet=dollars(self.bet * lowest),
            round=self.first_big_round,
        )


class Plodder(Habit):
    id, title = "plodder", translatable("Never varies")
    bet = 3

    def units(self, form: Form) -> int:
        return self.bet

    def describe(self, lowest: int) -> str:
        return tr("Bets {bet}, win or lose", bet=dollars(self.bet * lowest))
