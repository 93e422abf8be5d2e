"""Mr Graves, the pit boss, who never raises his voice."""

from game.i18n import tr, translatable
from game.modes.hustle import news
from game.modes.hustle.state import BossPlace

_COMING = {
    BossPlace.WATCHING: (
        translatable("Don’t mind me. I like to watch good work."),
        translatable("A lively table. I do notice a lively table."),
        translatable("Carry on. I have all night."),
        translatable("I thought that I heard somebody sigh."),
        translatable("Such a run of luck. I must write it down."),
        translatable("Remind me who gave you your references."),
        translatable("Pretend that I am not here. People try to."),
    ),
    BossPlace.NEAR: (
        translatable("Your guests are whispering. I take that personally."),
        translatable("The last dealer here had quick hands. Had."),
        translatable("I count the aces every night. It helps me sleep."),
        translatable("There is a room downstairs with no windows. Very quiet."),
        translatable("Are you warm? You might take off that jacket."),
    ),
    BossPlace.BEHIND_YOU: (
        translatable("What a well-cut sleeve. Roomy."),
        translatable("Slowly, now. So that I can admire it."),
        translatable("No, don’t turn round. Just deal."),
        translatable("I can hear your cuff from here."),
    ),
}
_GOING = (translatable("Hm. Another time, then."), translatable("I shall be just over there."))
_GREETINGS = (
    translatable("Ten rounds, and the house expects its share. I shall be about."),
    translatable("Better guests, this time. They notice things."),
    translatable("You are doing well. I always wonder why, when people do."),
    translatable("These are friends of the owner. So am I."),
    translatable("The top table. I have cleared my evening for it."),
)


def boss_name() -> str:
    return tr("Mr Graves")


def boss_whereabouts(place: BossPlace) -> str:
    return {
        BossPlace.AWAY: tr("Mr Graves, the pit boss, is across the room"),
        BossPlace.WATCHING: tr("Mr Graves is watching your table"),
        BossPlace.NEAR: tr("Mr Graves is one table away"),
        BossPlace.BEHIND_YOU: tr("Mr Graves is standing right behind you"),
    }[place]


def boss_greeting(shift: int) -> str:
    return tr(_GREETINGS[shift - 1])


def boss_line(item: news.HustleNews) -> str | None:
    """What he says to a piece of news, if anything."""
    hustle = item.hustle
    match item:
        case news.BossMoved(before=before) if hustle.boss_place > before or before is BossPlace.BEHIND_YOU:
            lines = _COMING[hustle.boss_place] if hustle.boss_place > before else _GOING
            return tr(lines[(hustle.code.seed + hustle.boss_approaches) % len(lines)])
        case news.BossCalled() if hustle.lives > 1:
            return tr("Hands flat on the felt. We shall call that a mistake, and you get one.")
        case news.BossCalled():
            return tr("Come with me. No, leave the jacket. You won’t need it.")
        case news.LifeLost(caught=False) if hustle.lives:
            return tr("The drawer is light. Again, and do think of your health.")
        case news.LifeLost(caught=False):
            return tr("We are not a charity. I shall walk you out by the back.")
        case news.ShiftBegan():
            return boss_greeting(hustle.shift)
        case news.HustleEnded() if hustle.is_won:
            return tr("I never saw a thing. That is what bothers me.")
    return None
