"""What each thing at a hustle's table means. Each line is a paragraph."""

from game.engine.money import dollars
from game.i18n import tr
from game.modes.hustle.guests import ALARM, WARY, Guest
from game.modes.hustle.shifts import SHIFTS
from game.modes.hustle.state import HustleState
from game.text.hustle import mood_name
from game.text.wording import listing


def of_guest(hustle: HustleState, guest: Guest) -> str:
    if guest.has_left:
        return tr("Has left the table")
    lines = [
        tr("{habit}.", habit=guest.person.habit.describe(hustle.rules.lowest_bet)),
        tr(
            "Mood: {mood}. Sharpness: {sharpness}. A swap raises suspicion by more, the sharper they are "
            "and the more it costs them. A win lowers it by {calm}.",
            mood=mood_name(guest.mood),
            sharpness=hustle.sharpness(guest),
            calm=hustle.terms.calm_of_a_win,
        ),
        tr(
            "From {wary} suspicion they bet half as much, and at {alarm} they call the pit boss.",
            wary=WARY,
            alarm=ALARM,
        ),
    ]
    if guest.stays:
        lines.append(tr("They stay on into the next shift."))
    return "\n".join(lines)


def of_takings(hustle: HustleState) -> str:
    return tr(
        "What the guests have lost in this shift, less what they have won. "
        "It must be {quota} or more after the last round, or you lose a life.",
        quota=dollars(hustle.quota),
    )


def of_pit_boss() -> str:
    return tr(
        "He comes nearer as the highest suspicion at your table rises. "
        "A guest who reaches {alarm} calls him, which costs a life and the shift.",
        alarm=ALARM,
    )


def of_sleeve() -> str:
    return tr(
        "Once the guests have played, you can swap this card with your hole card, and keep the one that you "
        "gave up. A 21 made by a swap is not blackjack."
    )


def of_next_card() -> str:
    return tr("The card that you will get if you draw. What the house expects already counts it.")


def of_shifts(hustle: HustleState) -> str:
    quotas = listing(dollars(hustle.quota_of(shift)) for shift in range(1, SHIFTS + 1))
    return tr("Meet every quota to get away with it: {quotas}.", quotas=quotas)


def of_score() -> str:
    return tr("A shift’s takings are added to it when the shift ends with its quota met.")


def of_par() -> str:
    return tr("What a sensible computer dealer took on this code, with the same guests and cards.")


def of_lives() -> str:
    return tr("A missed quota costs one, and so does being caught. The shift then starts again.")
