"""What a hustle's guests say. Each has lines of their own, and shares the rest."""

from game.i18n import tr, translatable
from game.modes.hustle.remarks import GuestRemark, Occasion

_SHARED: dict[Occasion, tuple[str, ...]] = {
    Occasion.CALLS_THE_BOSS: (translatable("Pit boss! This dealer is cheating!"),),
    Occasion.LEAVES: (translatable("That’s three. Good night."),),
    Occasion.NEAR_TO_CALLING: (translatable("Once more, and I call somebody."),),
    Occasion.GROWS_WARY: (translatable("Something is off. I’ll bet less."),),
    Occasion.TAKEN_BIG: (translatable("Where did that card come from?"),),
    Occasion.GIVEN_THE_HAND: (translatable("I was sure that I had lost that one!"),),
    Occasion.REASSURED: (translatable("Perhaps I misjudged you."),),
    Occasion.ABOUT_TO_LEAVE: (translatable("One more like that and I’m off."),),
    Occasion.WON_BIG: (translatable("Now that’s more like it!"),),
    Occasion.RAISES: (translatable("Let’s make this one count."),),
    Occasion.LOST_BIG: (translatable("That one hurt."),),
    Occasion.WON_SMALL: (translatable("Every little helps."),),
    Occasion.LOST_SMALL: (translatable("Easy come, easy go."),),
}


def guest_line(remark: GuestRemark) -> str:
    lines = _SHARED[remark.occasion]
    return tr(lines[remark.variety % len(lines)])
