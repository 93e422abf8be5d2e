"""Tables with a random mix of house rules."""

from game.engine.rules import TABLES

CHOICES = {
    "hit_soft_17": [True],
    "double_after_split": [False],
    "resplit_aces": [True],
    "blackjack_pays": ["6:5", "2:1"],
    "max_cards": [4, 5, 6, 7],
    "double_on": ["9-11", "10-11"],
    "hit_split_aces": [True],
    "hole_card": ["none", "open"],
    "ties": ["win", "lose"],
    "push_22": [True],
    "twenty_one_pays": ["3:2", "2:1"],
    "without": ["10", "5,6", "A", "2,3,4", "6,8,9"],
    "extra": ["7", "7,K", "J,Q,K"],
}


def house_rules(random, **fixed):
    changes = {key: random.choice(values) for key, values in CHOICES.items() if random.random() < 0.5}
    charlie = "max_cards" in changes and random.random() < 0.6
    if (changes | fixed).get("hole_card") == "none":
        changes["early_surrender"] = random.choice(["no", "ten", "all"])
    return TABLES["casino"].changed(changes | {"charlie": charlie} | fixed)
