"""A night in a save of version 2, which had no sleeve, ceiling or banking, as one of version 3."""

from collections import Counter
from typing import Any

_TARGETS = {
    "tourist": [250, 700, 2500, 6000, 11000, 18500, 28000, 40000],
    "regular": [500, 1600, 4300, 8500, 15500, 26000, 41000, 60000],
    "shark": [700, 2500, 6200, 13000, 25000, 45000, 76000, 120000],
}
_CEILING = 999  # Those targets were set for a multiplier that never stopped rising.
_SLEEVE = "Ks"
_HANDS = 12


def upgrade_night(night: dict[str, Any], state: dict[str, Any]) -> None:
    attempt, [seat] = night["attempt"], state["seats"]
    at_stake = sum(hand["stake"] for hand in seat.get("hands", []) if hand.get("net") is None)
    attempt["entry"] = {
        "chips": seat["chips"] + at_stake,  # What the player came in with was not kept.
        "multiplier": attempt.pop("entry_multiplier", 1),
        "sleeve": _SLEEVE,
        "growth": night.get("growth", {}),
    }
    night["growth"] = dict(Counter(night.get("growth", {})) + Counter(attempt.pop("growth", {})))
    night["targets"], night["sleeve"] = _TARGETS[night["code"]["tier"]], _SLEEVE
    night["base_ceiling"] = max(_CEILING, night.get("multiplier", 1))
    for room in night.get("cleared", []):
        room["banked"], room["hands"] = room["points"], max(1, _HANDS - room["spare_hands"])
    if prize := night.pop("prize", 0):
        night["cleared"][-1]["banked"] += prize
