"""Tables and their rules in words."""

from game.engine.enums import EarlySurrender, HoleCard
from game.engine.money import DOLLAR, dollars
from game.engine.rule_book import RULE_BOOK
from game.engine.rules import Rules
from game.i18n import tr, tr_context, translatable

_DECKS = (
    translatable("Unlimited deck"),
    translatable("One deck"),
    translatable("Two decks"),
    translatable("Three decks"),
    translatable("Four decks"),
    translatable("Five decks"),
    translatable("Six decks"),
    translatable("Seven decks"),
    translatable("Eight decks"),
)
_CAPS = {
    4: translatable("Four cards at most"),
    5: translatable("Five cards at most"),
    6: translatable("Six cards at most"),
    7: translatable("Seven cards at most"),
}
_CHARLIES = {
    4: translatable("Four-card Charlie wins"),
    5: translatable("Five-card Charlie wins"),
    6: translatable("Six-card Charlie wins"),
    7: translatable("Seven-card Charlie wins"),
}
_DOUBLES = {
    "any": translatable("Double any two cards"),
    "9-11": translatable("Double on hard 9 to 11"),
    "10-11": translatable("Double on hard 10 or 11"),
}
_SURRENDERS = {
    EarlySurrender.NO: translatable("Late surrender"),
    EarlySurrender.TEN: translatable("Early surrender against a ten"),
    EarlySurrender.ALL: translatable("Early surrender"),
}
_SPLITS = {
    2: translatable("Split once"),
    3: translatable("Split to three hands"),
    4: translatable("Split to four hands"),
}


def table_name(table: str, custom_name: str | None = None) -> str:
    """Name a table by its id, `Classic`, unless it is kept under a name of its own."""
    names = {
        "classic": tr("Classic"),
        "endless": tr("Endless"),
        "casino": tr("Casino"),
        "night": tr("Night"),
        "hustle": tr("Hustle"),
        "pot": tr("Pot"),
        "downtown": tr("Downtown"),
        "european": tr("European"),
        "exposure": tr("Exposure"),
    }
    return custom_name or names.get(table, tr("Custom"))


def table_title(table: str, custom_name: str | None = None) -> str:
    """Name a table in full: `Classic table`."""
    return custom_name or tr("{name} table", name=table_name(table))


def describe_rules(rules: Rules) -> list[str]:
    """Short phrases, with those that tell the tables apart first.

    Rules that are worded together are worded here. Every other phrase comes from the rule book.
    """
    payout = RULE_BOOK["blackjack_pays"].show(rules.blackjack_pays)
    phrases = [
        _shoe_phrase(rules),
        pot_phrase(rules) if rules.pot else tr("Blackjack pays {payout}", payout=payout),
        tr((_CHARLIES if rules.charlie else _CAPS)[rules.max_cards]) if rules.max_cards else None,
        *(_describe_choices(rules) or [tr("Hit or stand only")]),
        tr("A push carries the bet") if rules.push_carries else None,
        *(rule.phrase(getattr(rules, key)) for key, rule in RULE_BOOK.items()),
        tr("Bets {least} to {most}", least=dollars(rules.lowest_bet), most=dollars(rules.max_bet * DOLLAR)),
    ]
    return [phrase for phrase in phrases if phrase]


def pot_phrase(rules: Rules) -> str:
    return tr("Best hand takes the pot") if rules.best_takes_pot else tr("Winners share the pot")


def house_phrases(rules: Rules) -> list[str]:
    """The phrases for what a blackjack player would not expect of this table, the weightiest first."""
    keys = ("ties", "push_22", "hole_card", "twenty_one_pays", "without", "extra")
    phrases = [RULE_BOOK[key].phrase(getattr(rules, key)) for key in keys]
    if rules.surrender and rules.hole_card is HoleCard.NONE:
        phrases.append(_surrender_phrase(rules))
    if rules.double and rules.double_on != "any":
        phrases.append(tr(_DOUBLES[rules.double_on]))
    if rules.hit_split_aces and rules.max_hands > 1:
        phrases.append(tr("Split aces play on"))
    return [phrase for phrase in phrases if phrase]


def _shoe_phrase(rules: Rules) -> str:
    decks = tr(_DECKS[rules.decks])
    if not rules.decks:
        return decks
    if not rules.penetration:
        return tr("{decks}, shuffled every round", decks=decks)
    return tr("{decks}, {percent:g}% dealt", decks=decks, percent=round(100 * rules.penetration, 1))


def _describe_choices(rules: Rules) -> list[str]:
    splits = rules.max_hands > 1
    phrases = []
    if rules.double:
        phrases.append(tr(_DOUBLES[rules.double_on]))
    if splits:
        phrases.append(tr(_SPLITS[rules.max_hands]))
    if rules.double and splits:
        phrases.append(
            tr("Double after a split") if rules.double_after_split else tr("No double after a split")
        )
    if rules.resplit_aces and rules.max_hands > 2:
        phrases.append(tr("Aces split again"))
    if rules.hit_split_aces and splits:
        phrases.append(tr("Split aces play on"))
    if rules.surrender or rules.double or splits:
        phrases.append(_surrender_phrase(rules))
    if rules.offers_insurance:
        phrases.append(tr_context("a rule", "Insurance"))
    return phrases


def _surrender_phrase(rules: Rules) -> str:
    """Where the dealer's blackjack shows first, a surrender can only be late."""
    if not rules.surrender:
        return tr("No surrender")
    return tr(_SURRENDERS[rules.early_surrender if rules.hole_card is HoleCard.NONE else EarlySurrender.NO])
