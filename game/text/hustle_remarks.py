"""What a hustle's guests say. Each has some lines of their own, and shares the rest."""

from game.i18n import tr, translatable
from game.modes.hustle.remarks import GuestRemark, Occasion

# Enough for a whole run. Leaving and calling the boss have none, since a guest seldom does either twice.
_SHARED: dict[Occasion, tuple[str, ...]] = {
    Occasion.NEAR_TO_CALLING: (
        translatable("Once more, and I call somebody."),
        translatable("Would you mind rolling up your sleeves?"),
        translatable("Which one is the pit boss? The tall one?"),
        translatable("I am watching your hands, and nothing else."),
    ),
    Occasion.GROWS_WARY: (
        translatable("There it is again. Half stakes for me."),
        translatable("And I had only just begun to trust you."),
        translatable("No. Something is wrong at this table."),
    ),
    Occasion.TAKEN_SMALL: (
        translatable("Did your cuff just move?"),
        translatable("You turned that one over very smoothly."),
        translatable("Lucky you."),
        translatable("Odd. I had you down for a worse card."),
        translatable("I looked away for one second."),
        translatable("Hm. Do that again, slowly."),
    ),
    Occasion.TAKEN_BIG: (
        translatable("Where did that card come from?"),
        translatable("Every time I put real money down!"),
        translatable("I had that won. I had it won!"),
        translatable("Exactly the card you needed. Fancy that."),
        translatable("You waited for that bet. I know you did."),
        translatable("Nobody is that lucky."),
    ),
    Occasion.GIVEN_THE_HAND: (
        translatable("I was sure that I had lost that one!"),
        translatable("Poor dealer. Not your night, is it?"),
        translatable("And they say the house always wins."),
        translatable("A cheat would never have turned that over."),
        translatable("And to think that I doubted you!"),
    ),
    Occasion.REASSURED: (
        translatable("Perhaps I misjudged you."),
        translatable("Well, no crook would have dealt me that."),
        translatable("Forget what I said. Full stakes again."),
        translatable("It must have been the light."),
    ),
    Occasion.ABOUT_TO_LEAVE: (
        translatable("One more like that and I’m off."),
        translatable("That’s two. Three, and I go home."),
        translatable("Has anybody seen my coat?"),
        translatable("Last chance, dealer."),
        translatable("I can hear my bed calling."),
    ),
    Occasion.WON_BIG: (
        translatable("Now that’s more like it!"),
        translatable("Stack them high, dealer."),
        translatable("I knew it. I felt it in my knees."),
        translatable("Does that come out of your wages?"),
        translatable("I shall need a bigger pocket."),
        translatable("Somebody take a picture."),
        translatable("Count it twice. I like the sound."),
        translatable("Oh, don’t look so glum."),
        translatable("That’s the holiday paid for."),
        translatable("I could get used to this."),
    ),
    Occasion.RAISES: (
        translatable("Let’s make this one count."),
        translatable("Time for some real money."),
        translatable("Don’t blink, dealer."),
        translatable("Make some room on that felt."),
        translatable("No more small change."),
        translatable("I have a feeling about this one."),
        translatable("Be gentle with this one, dealer."),
        translatable("Fortune favours the bold."),
    ),
    Occasion.LOST_BIG: (
        translatable("That one hurt."),
        translatable("Well. It was only the rent."),
        translatable("I should have stayed at the bar."),
        translatable("Nobody at home need hear of this."),
        translatable("I was fond of those chips."),
        translatable("You might at least look sorry."),
        translatable("Well, I shall be walking home."),
        translatable("Give me a moment. And a drink."),
        translatable("It looked better on my side."),
    ),
    Occasion.WON_SMALL: (
        translatable("Every little helps."),
        translatable("I like this table."),
        translatable("You’re good luck, dealer."),
        translatable("That pays for the cab."),
        translatable("If only I had bet more."),
        translatable("Thank you kindly."),
        translatable("Slow and steady."),
    ),
    Occasion.LOST_SMALL: (
        translatable("Easy come, easy go."),
        translatable("I’m only warming up."),
        translatable("Keep it. I’ll have it back shortly."),
        translatable("Deal again, and better."),
        translatable("I never liked that chip."),
        translatable("Call it a tip."),
        translatable("Wrong cards. Try some others."),
        translatable("I shan’t lose sleep over that."),
    ),
}

_OWN: dict[str, dict[Occasion, str]] = {
    "dolly": {
        Occasion.WON_SMALL: translatable("Ooh! Is all of that mine?"),
        Occasion.RAISES: translatable("Leave it there, sugar. It likes it there."),
        Occasion.TAKEN_BIG: translatable("But those were my lucky chips!"),
        Occasion.GROWS_WARY: translatable("Mother did warn me about nice dealers."),
        Occasion.CALLS_THE_BOSS: translatable("Yoo-hoo! Mr Graves! Come and look at this!"),
    },
    "tex": {
        Occasion.WON_SMALL: translatable("Small well, but it’s pumping."),
        Occasion.RAISES: translatable("Let her ride!"),
        Occasion.TAKEN_BIG: translatable("Well, I’ll be. Dry hole."),
        Occasion.GROWS_WARY: translatable("Back home we count the cards after supper."),
        Occasion.CALLS_THE_BOSS: translatable("Boss man! You’ve got a rustler here."),
    },
    "contessa": {
        Occasion.WON_SMALL: translatable("How sweet. A souvenir."),
        Occasion.RAISES: translatable("One does not pick money up, darling."),
        Occasion.TAKEN_BIG: translatable("That was a vineyard, you know."),
        Occasion.GROWS_WARY: translatable("My third husband had hands like yours."),
        Occasion.CALLS_THE_BOSS: translatable("Graves. Have this person removed."),
    },
    "benny": {
        Occasion.WON_SMALL: translatable("See? I’m practically even."),
        Occasion.RAISES: translatable("I’m due. A man can’t not be due."),
        Occasion.TAKEN_BIG: translatable("Oh, no. That wasn’t all mine."),
        Occasion.GROWS_WARY: translatable("Nobody’s this unlucky. Not even me."),
        Occasion.CALLS_THE_BOSS: translatable("I’ve been robbed! For once I really have!"),
    },
    "major": {
        Occasion.WON_SMALL: translatable("Ground regained. Carry on."),
        Occasion.RAISES: translatable("Send in the reserves!"),
        Occasion.TAKEN_BIG: translatable("Ambushed, by thunder!"),
        Occasion.GROWS_WARY: translatable("I smell a flanking movement."),
        Occasion.CALLS_THE_BOSS: translatable("Guard! Arrest that dealer!"),
    },
    "prudence": {
        Occasion.WON_SMALL: translatable("That goes straight in the book."),
        Occasion.TAKEN_BIG: translatable("That is not what I budgeted for."),
        Occasion.GROWS_WARY: translatable("These figures do not add up."),
        Occasion.CALLS_THE_BOSS: translatable("I wish to report an irregularity."),
        Occasion.LEAVES: translatable("Three losses. The account is closed."),
    },
    "wendell": {
        Occasion.WON_SMALL: translatable("Oh! Should I stop now?"),
        Occasion.TAKEN_BIG: translatable("I knew I ought to have gone home."),
        Occasion.GROWS_WARY: translatable("I don’t like to make a fuss, but…"),
        Occasion.CALLS_THE_BOSS: translatable("Excuse me? Sorry. I think it’s cheating."),
        Occasion.LEAVES: translatable("Is that the time? I have a bus."),
    },
    "kiki": {
        Occasion.WON_SMALL: translatable("We won! Did we win? We won!"),
        Occasion.RAISES: translatable("Everybody’s winning! Count me in!"),
        Occasion.TAKEN_BIG: translatable("Hey! Who stopped the party?"),
        Occasion.GROWS_WARY: translatable("Is it me, or has it gone chilly?"),
        Occasion.CALLS_THE_BOSS: translatable("Everybody, look! Look at the dealer’s cuff!"),
    },
    "sal": {
        Occasion.WON_SMALL: translatable("I hear this table’s soft."),
        Occasion.RAISES: translatable("When a table’s hot, you don’t ask why."),
        Occasion.TAKEN_BIG: translatable("Cute. Real cute."),
        Occasion.GROWS_WARY: translatable("I knew a dealer like you. Past tense."),
        Occasion.CALLS_THE_BOSS: translatable("Graves, old pal. A word about your staff."),
    },
    "zenobia": {
        Occasion.WON_SMALL: translatable("As it was foretold."),
        Occasion.RAISES: translatable("The third draws near. The stars insist."),
        Occasion.TAKEN_BIG: translatable("That card was not in my vision."),
        Occasion.GROWS_WARY: translatable("Your aura has gone a nasty colour."),
        Occasion.CALLS_THE_BOSS: translatable("The spirits say: look up the left sleeve!"),
    },
    "professor": {
        Occasion.WON_SMALL: translatable("Well within the model."),
        Occasion.RAISES: translatable("By my theory, the next one is significant."),
        Occasion.TAKEN_BIG: translatable("An outlier. A most convenient outlier."),
        Occasion.GROWS_WARY: translatable("I am close to rejecting chance."),
        Occasion.CALLS_THE_BOSS: translatable("I have a proof, and Mr Graves shall see it."),
    },
    "duke": {
        Occasion.WON_SMALL: translatable("Just tuning up."),
        Occasion.RAISES: translatable("And now, the big finish."),
        Occasion.TAKEN_BIG: translatable("Man, you stepped on my solo."),
        Occasion.GROWS_WARY: translatable("Somebody here is playing off the beat."),
        Occasion.CALLS_THE_BOSS: translatable("Stop the music. Get the boss."),
    },
    "ida": {
        Occasion.WON_SMALL: translatable("Mm. I can wait."),
        Occasion.RAISES: translatable("I didn’t stay up this late for pennies."),
        Occasion.TAKEN_BIG: translatable("Forty years I dealt, and never drew like that."),
        Occasion.GROWS_WARY: translatable("I used to hold my wrist just so, dear."),
        Occasion.CALLS_THE_BOSS: translatable("Graves! I taught you better than to hire this."),
    },
    "judge": {
        Occasion.WON_SMALL: translatable("So ordered."),
        Occasion.TAKEN_BIG: translatable("I should like that card entered in evidence."),
        Occasion.GROWS_WARY: translatable("The court is losing its patience."),
        Occasion.CALLS_THE_BOSS: translatable("Guilty. Bailiff!"),
    },
}


def guest_line(remark: GuestRemark) -> str:
    """A guest who has a line of their own says it the first time."""
    own, shared = _OWN[remark.guest].get(remark.occasion), _SHARED.get(remark.occasion, ())
    if own and (remark.is_first or not shared):
        return tr(own)
    return tr(shared[remark.variety % len(shared)])
