"""Every rule, described once. Parsing, checking, the editor, the help and completion follow from here."""

from game.engine.cards import VALUE
from game.engine.enums import EarlySurrender, HoleCard, PotTo, Ties
from game.engine.errors import Refused
from game.engine.money import DOLLAR
from game.engine.rule_kinds import MAX_COPIES, MAX_RANKS, Amount, Conflict, Count, Flag, Ranks, Rule, Share
from game.i18n import listing, tr, translatable

_ODDS = {
    "1:1": translatable("1 to 1"),
    "6:5": translatable("6 to 5"),
    "3:2": translatable("3 to 2"),
    "2:1": translatable("2 to 1"),
    "3:1": translatable("3 to 1"),
}
_ODDS_ALIASES = {pays.replace(":", to): pays for pays in _ODDS for to in ("/", "-", "to", " to ", "-to-")}
_ODDS_ALIASES |= {"even": "1:1", "evens": "1:1", "1.2": "6:5", "1.5": "3:2"}
_DECKS = {f"{count}{unit}": count for count in range(1, 9) for unit in ("d", "deck", "decks")}
_DECKS |= {"sd": 1, "singledeck": 1, "dd": 2, "doubledeck": 2}
_NO_EXTRAS_IN_A_POT = translatable("a pot table allows no double, split, surrender or insurance")

_CARDS = (
    Count(
        "decks",
        translatable("Decks"),
        translatable("How many decks are shuffled together."),
        options={0: translatable("Unlimited")},
        numbers=tuple(range(9)),
        must_be=translatable("{rule} must be 1 to 8, or 0 for an unlimited deck"),
        value_aliases=_DECKS | {"single": 1, "double": 2, "unlimited": 0, "infinite": 0},
        shorthands={word: str(count) for word, count in _DECKS.items()},
    ),
    Share(
        "penetration",
        translatable("Reshuffle after"),
        translatable("How much of the shoe is dealt before it is shuffled again."),
        key_aliases=("pen",),
    ),
    Ranks(
        "without",
        translatable("Ranks taken out"),
        translatable("Every deck lacks these. Taking out 10 leaves J, Q and K."),
        listed_as=translatable("Decks without {ranks}"),
        must_be=translatable("{rule} must be none, or ranks such as 5,6"),
        conflicts=(
            Conflict(
                lambda rules: rules.decks and len(rules.without) > MAX_RANKS,
                translatable("only an unlimited deck can lack more than three ranks"),
            ),
            Conflict(
                lambda rules: len({VALUE[card] for card in rules.deck}) < 2,
                translatable("a deck needs cards of at least two values"),
            ),
        ),
    ),
    Ranks(
        "extra",
        translatable("Extra ranks"),
        translatable("Four more of each. In an unlimited deck, up to four times over."),
        listed_as=translatable("Decks with extra {ranks}"),
        must_be=translatable("{rule} must be none, or ranks such as A,7,7 with each at most four times"),
        most_copies=MAX_COPIES,
        conflicts=(
            Conflict(
                lambda rules: set(rules.extra) & set(rules.without),
                translatable("a rank cannot be both taken out and extra"),
            ),
            Conflict(
                lambda rules: rules.decks and len(set(rules.extra)) > MAX_RANKS,
                translatable("only an unlimited deck can have more than three extra ranks"),
            ),
            Conflict(
                lambda rules: rules.decks and len(set(rules.extra)) < len(rules.extra),
                translatable("only an unlimited deck can have an extra rank more than once"),
            ),
        ),
    ),
    Count(
        "max_cards",
        translatable("Card cap"),
        translatable("A hand stands at this many cards, the dealer’s too."),
        options={0: translatable("None")},
        numbers=(0, 4, 5, 6, 7),
        must_be=translatable("{rule} must be 4 to 7, or 0 for no cap"),
        value_aliases={"none": 0},
        conflicts=(
            Conflict(
                lambda rules: rules.charlie and not rules.max_cards, translatable("Charlie needs a card cap")
            ),
        ),
    ),
    Flag(
        "charlie", translatable("Charlie"), translatable("A hand that reaches the cap without busting wins.")
    ),
)

_DEALER = (
    Rule(
        "hole_card",
        translatable("Hole card"),
        translatable("With none, a late blackjack takes doubled and split stakes too."),
        options={
            HoleCard.PEEK: translatable("Face down"),
            HoleCard.NONE: translatable("None"),
            HoleCard.OPEN: translatable("Face up"),
        },
        phrases={
            HoleCard.NONE: translatable("No hole card"),
            HoleCard.OPEN: translatable("Both dealer cards face up"),
        },
        value_aliases={"no": HoleCard.NONE, "enhc": HoleCard.NONE, "european": HoleCard.NONE},
        shorthands={"enhc": "none", "nhc": "none", "nopeek": "none", "peek": "peek"},
    ),
    Rule(
        "ties",
        translatable("Ties"),
        translatable("The result of equal totals. Two blackjacks always push."),
        options={
            Ties.PUSH: translatable("Are a push"),
            Ties.WIN: translatable("Player wins"),
            Ties.LOSE: translatable("Dealer wins"),
        },
        phrases={Ties.WIN: translatable("Player wins ties"), Ties.LOSE: translatable("Dealer wins ties")},
    ),
    Flag(
        "push_22",
        translatable("Dealer’s 22 pushes"),
        translatable("A dealer who ends on exactly 22 pushes instead of busting."),
        phrases={True: translatable("Dealer’s 22 pushes")},
    ),
    Flag(
        "hit_soft_17",
        translatable("Dealer hits soft 17"),
        translatable("The dealer draws on a 17 that counts an ace as 11."),
        phrases={False: translatable("Dealer stands on 17"), True: translatable("Dealer hits soft 17")},
        key_aliases=("h17",),
        shorthands={"h17": "yes", "s17": "no"},
    ),
)

_CHOICES = (
    Flag(
        "double",
        translatable("Double"),
        translatable("A second stake for exactly one more card."),
        conflicts=(Conflict(lambda rules: rules.pot and rules.double, _NO_EXTRAS_IN_A_POT),),
    ),
    Rule(
        "double_on",
        translatable("Double on"),
        translatable("The totals that may double, after a split too."),
        options={
            "any": translatable("Any two cards"),
            "9-11": translatable("Hard 9 to 11"),
            "10-11": translatable("Hard 10 or 11"),
        },
        value_aliases={"any2": "any", "9,10,11": "9-11", "10,11": "10-11"},
        shorthands={"doa": "any", "da2": "any", "d9": "9-11", "d10": "10-11"},
    ),
    Count(
        "max_hands",
        translatable("Split"),
        translatable("A pair becomes two hands."),
        options={
            1: translatable("No"),
            2: translatable("To 2 hands"),
            3: translatable("To 3 hands"),
            4: translatable("To 4 hands"),
        },
        numbers=(1, 2, 3, 4),
        must_be=translatable("{rule} must be 1 to 4"),
        conflicts=(Conflict(lambda rules: rules.pot and rules.max_hands > 1, _NO_EXTRAS_IN_A_POT),),
    ),
    Flag(
        "double_after_split",
        translatable("Double after a split"),
        translatable("Matters only where both doubling and splitting are allowed."),
        key_aliases=("das",),
        shorthands={"das": "yes", "ndas": "no"},
    ),
    Flag(
        "resplit_aces",
        translatable("Split aces again"),
        translatable("Matters only with three hands or more."),
        key_aliases=("rsa",),
        shorthands={"rsa": "yes", "nrsa": "no"},
    ),
    Flag(
        "hit_split_aces",
        translatable("Hit split aces"),
        translatable("Split aces play on, instead of getting one card each."),
        key_aliases=("hsa",),
        shorthands={"hsa": "yes", "nhsa": "no"},
    ),
    Flag(
        "surrender",
        translatable("Surrender"),
        translatable("Give up as the first decision, for half the stake."),
        value_aliases={"late": True, "none": False},
        shorthands={"ls": "yes", "latesurrender": "yes", "ns": "no"},
        conflicts=(Conflict(lambda rules: rules.pot and rules.surrender, _NO_EXTRAS_IN_A_POT),),
    ),
    Rule(
        "early_surrender",
        translatable("Early surrender"),
        translatable("With surrender and no hole card: a blackjack leaves you your half."),
        options={
            EarlySurrender.NO: translatable("No"),
            EarlySurrender.TEN: translatable("Against a ten"),
            EarlySurrender.ALL: translatable("Against any card"),
        },
        value_aliases=dict.fromkeys(("none", "n", "false", "off", "late"), EarlySurrender.NO)
        | dict.fromkeys(("10", "t", "tens"), EarlySurrender.TEN)
        | dict.fromkeys(("any", "yes", "y", "true", "on", "full"), EarlySurrender.ALL),
        shorthands={"es": "all", "earlysurrender": "all", "es10": "ten"},
        shorthands_also={"surrender": "yes"},
        conflicts=(
            Conflict(
                lambda rules: (
                    rules.early_surrender is not EarlySurrender.NO and rules.hole_card is not HoleCard.NONE
                ),
                translatable("early surrender needs a dealer with no hole card"),
            ),
        ),
    ),
    Flag(
        "insurance",
        translatable("Insurance"),
        translatable("A side bet under an ace, which pays 2 to 1."),
        conflicts=(Conflict(lambda rules: rules.pot and rules.insurance, _NO_EXTRAS_IN_A_POT),),
    ),
)

_PAYOUTS = (
    Rule(
        "blackjack_pays",
        translatable("Blackjack pays"),
        translatable("What an ace with a ten wins."),
        options=_ODDS,
        key_aliases=("bj",),
        shorthands={pays: pays for pays in _ODDS},
        value_aliases=_ODDS_ALIASES,
        conflicts=(
            Conflict(
                lambda rules: rules.pot and rules.blackjack_pays != "1:1",
                translatable("a pot table must pay blackjack 1:1"),
            ),
        ),
    ),
    Rule(
        "twenty_one_pays",
        translatable("21 pays"),
        translatable("What any other winning 21 is paid, on its whole stake."),
        options={pays: _ODDS[pays] for pays in ("1:1", "3:2", "2:1")},
        phrases={"3:2": translatable("21 pays 3 to 2"), "2:1": translatable("21 pays 2 to 1")},
        value_aliases=_ODDS_ALIASES,
        conflicts=(
            Conflict(
                lambda rules: rules.pot and rules.twenty_one_pays != "1:1",
                translatable("a pot table must pay 21 at 1:1"),
            ),
        ),
    ),
    Flag(
        "push_carries",
        translatable("Pushes carry"),
        translatable("A pushed bet stays on the felt for the next round."),
        conflicts=(
            Conflict(
                lambda rules: rules.pot and rules.push_carries,
                translatable("a pot table does not carry pushes"),
            ),
        ),
    ),
    Flag(
        "pot",
        translatable("Shared pot"),
        translatable("Everyone stakes the same, and the winners share the losers’ stakes."),
    ),
    Rule(
        "pot_to",
        translatable("Pot goes to"),
        translatable("With a pot: all who beat the dealer, or only the highest of them."),
        options={PotTo.WINNERS: translatable("All winners"), PotTo.BEST: translatable("The best hand")},
        value_aliases=dict.fromkeys(("all", "share", "shared"), PotTo.WINNERS)
        | dict.fromkeys(("highest", "top"), PotTo.BEST),
    ),
)

_STAKES = (
    Amount(
        "start_chips",
        translatable("Starting chips"),
        translatable("The bank starts with five times as much."),
        conflicts=(
            Conflict(
                lambda rules: rules.lowest_bet > rules.start_chips * DOLLAR,
                translatable("the starting chips cannot cover a bet of {lowest_bet}"),
            ),
        ),
    ),
    Amount("min_bet", translatable("Minimum bet"), translatable("A seat with less sits out.")),
    Amount(
        "max_bet",
        translatable("Maximum bet"),
        translatable("The most for an opening bet."),
        conflicts=(
            Conflict(
                lambda rules: rules.lowest_bet > rules.max_bet * DOLLAR,
                translatable("the maximum bet is below the lowest possible bet of {lowest_bet}"),
            ),
        ),
    ),
    Amount("bet_step", translatable("Bet step"), translatable("Every bet is a multiple of this.")),
)

# Each group's id, with its title and its rules.
GROUPS: dict[str, tuple[str, tuple[Rule, ...]]] = {
    "cards": (translatable("Cards"), _CARDS),
    "dealer": (translatable("Dealer"), _DEALER),
    "choices": (translatable("Choices"), _CHOICES),
    "payouts": (translatable("Payouts"), _PAYOUTS),
    "stakes": (translatable("Stakes"), _STAKES),
}
RULE_BOOK = {rule.key: rule for _, rules in GROUPS.values() for rule in rules}
# Each word that stands by itself, such as `h17`, with the keys and typed values that it sets, its own first.
SHORTHANDS = {
    word: {key: value, **rule.shorthands_also}
    for key, rule in RULE_BOOK.items()
    for word, value in rule.shorthands.items()
}
RULES_BY_NAME = {name: rule for rule in RULE_BOOK.values() for name in (rule.key, *rule.key_aliases)}


def rule_named(typed: str) -> Rule:
    """The rule with this key or alias.

    >>> rule_named("DAS").key, rule_named("max-cards").key
    ('double_after_split', 'max_cards')
    """
    name = typed.strip().lower().replace("-", "_")
    if name not in RULES_BY_NAME:
        keys = listing(RULE_BOOK)
        raise Refused(tr("there is no rule {name!r}; the rules are {keys}", name=name, keys=keys))
    return RULES_BY_NAME[name]
