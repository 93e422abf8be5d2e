"""How a match or a dealer's quota stands, in words."""

from game.engine.money import dollars
from game.i18n import tr, tr_plural
from game.modes.quota import STARS, Quota
from game.modes.shift import SHIFT_ROUNDS
from game.modes.summary import Summary
from game.text.wording import listing, sentences


def match_result(summary: Summary) -> str:
    if len(summary.leaders) > 1:
        return tr("The match is tied: {names}", names=listing(summary.leaders))
    return tr("{name} wins the match", name=summary.leaders[0])


def match_line(summary: Summary) -> str:
    if not summary.rounds:
        return tr_plural(
            "A match of {count:,} round", "A match of {count:,} rounds", summary.match_rounds or 0
        )
    places = [
        tr(
            "{rank}. {name} {net}",
            rank=placing.rank,
            name=placing.name,
            net=dollars(placing.net, signed=True),
        )
        for placing in summary.placings
    ]
    return tr(
        "After {round:,} of {rounds:,}: {places}",
        round=summary.rounds,
        rounds=summary.match_rounds,
        places=listing(places),
    )


def lead_line(summary: Summary) -> str:
    """Say who is ahead among several, and how long the others have to catch up."""
    first, second, *_ = summary.placings
    if first.net == second.net:
        lead = tr("The lead is shared")
    else:
        lead = tr("{name} leads by {amount}", name=first.name, amount=dollars(first.net - second.net))
    if summary.match_rounds is None:
        return lead
    left = summary.match_rounds - summary.rounds
    return sentences(
        tr("{sentence}.", sentence=lead), tr_plural("{count:,} round to go", "{count:,} rounds to go", left)
    )


def shift_explanation() -> str:
    return tr("Every {rounds} rounds make a shift. Win its quota for a star.", rounds=SHIFT_ROUNDS)


def quota_verdict(quota: Quota) -> str:
    if not quota.stars:
        return tr("{amount} short of the quota", amount=dollars(quota.targets[0] - quota.net))
    return (tr("Quota met"), tr("A fine shift"), tr("A shift to remember"))[quota.stars - 1]


def quota_line(quota: Quota) -> str:
    return tr_plural(
        "Shift {shift}: {net}, {count} star of {most} (at {targets})",
        "Shift {shift}: {net}, {count} stars of {most} (at {targets})",
        quota.stars,
        shift=quota.shift,
        net=dollars(quota.net, signed=True),
        most=STARS,
        targets=listing([dollars(target, signed=True) for target in quota.targets]),
    )
