"""Tables and their rules in words."""

from game.engine.money import DOLLAR, dollars
from game.engine.rules import Rules
from game.i18n import tr
from game.text.wording import _NUMBERS, _plural, capitalise


def table_name(table: str) -> str:
    """`Classic`."""
    names = {"classic": tr("Classic"), "endless": tr("Endless"), "casino": tr("Casino"), "pot": tr("Pot")}
    return names.get(table, tr("Custom"))


def table_title(table: str) -> str:
    """`Classic table`."""
    return tr("{name} table", name=table_name(table))


def describe_rules(rules: Rules) -> list[str]:
    """Short phrases, with those that tell the tables apart first."""
    decks = f"{_NUMBERS[rules.decks]} {_plural('deck', rules.decks)}" if rules.decks else "unlimited deck"
    pays = "blackjack pays " + rules.blackjack_pays.replace(":", " to ")
    phrases = [decks, "winners share the pot" if rules.pot else pays]
    if rules.max_cards:
        cap = _NUMBERS[rules.max_cards]
        phrases.append(f"{cap}-card Charlie wins" if rules.charlie else f"{cap} cards at most")
    phrases += _describe_choices(rules)
    if rules.push_carries:
        phrases.append("a push carries the bet")
    phrases.append("dealer hits soft 17" if rules.hit_soft_17 else "dealer stands on 17")
    phrases.append(f"bets {dollars(rules.lowest_bet)} to {dollars(rules.max_bet * DOLLAR)}")
    return [capitalise(phrase) for phrase in phrases]


def _describe_choices(rules: Rules) -> list[str]:
    splits = rules.max_hands > 1
    phrases = []
    if rules.double:
        barred = splits and not rules.double_after_split
        phrases.append("double, but not after a split" if barred else "double any two cards")
    if splits:
        hands = _NUMBERS[rules.max_hands]
        phrases.append("split once" if rules.max_hands == 2 else f"split to {hands} hands")
    if rules.resplit_aces and rules.max_hands > 2:
        phrases.append("aces split again")
    offers = ["surrender"] * rules.surrender + ["insurance"] * rules.insurance
    if offers:
        phrases.append(" and ".join(offers))
    return phrases or ["hit or stand only"]
