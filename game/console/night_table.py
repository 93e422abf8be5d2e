"""A night's table in the terminal: the room, each decision, each score and the deck."""

from collections.abc import Iterator

from game.console.columns import columns, entries
from game.engine.cards import RANKS
from game.engine.money import DOLLAR, dollars
from game.engine.view import View
from game.i18n import tr, tr_context, tr_plural
from game.modes.night import outlook
from game.modes.night.charms.charm import Charm
from game.modes.night.charms.hooks import Firing
from game.modes.night.content import Room
from game.modes.night.hands import live_marks
from game.modes.night.judge import rule_on
from game.modes.night.moves import Swap
from game.modes.night.preview import preview
from game.modes.night.scoring import SOUND_BONUS, HandScore
from game.modes.night.state import NightState, Stage
from game.text.figures import short_points
from game.text.names import show_cards
from game.text.night import firing_name, mark_name, mark_text, twist_note
from game.text.night_bar import held_text
from game.text.night_sleeve import read_offer, strength
from game.text.terms import action_gerund, short_total
from game.text.wording import labelled, listing, on_one_line


def room_lines(night: NightState) -> list[str]:
    """The room's terms, and the build that meets them."""
    lowest, highest = dollars(night.rules.lowest_bet), dollars(night.rules.max_bet * DOLLAR)
    terms = on_one_line(
        tr_plural(
            "{target} points in {count} hand",
            "{target} points in {count} hands",
            night.terms.hands,
            target=short_points(night.target),
        ),
        tr("bets of {amount}", amount=lowest)
        if lowest == highest
        else tr("bets of {lowest} to {highest}", lowest=lowest, highest=highest),
    )
    facts = [*twist_lines(night.room, night), terms]
    held = [(charm_name(charm), held_text(night, charm)) for charm in night.charms]
    return [*entries([(fact,) for fact in facts]), *entries([*held, *_marks(night)])]


def twist_lines(room: Room, night: NightState) -> list[str]:
    """What a room changes, what its boss does, and which of the player's charms it meets."""
    boss = labelled(tr(room.boss.name), room.boss.acts.describe()) if room.boss else None
    twist = room.describe() if room.effects or not boss else None
    return [line for line in (twist, boss, twist_note(room, night.build)) if line]


def charm_name(charm: Charm) -> str:
    name = tr(charm.name)
    return name if charm.level == 1 else tr("{charm}, level {level}", charm=name, level=charm.level)


def deck_lines(night: NightState) -> list[str]:
    """How many of each rank the deck has, and what its marks do. Between rooms no twist is in it."""
    rules = night.rules if night.stage is Stage.TABLE else night.next_terms.rules
    counts = {rank: 0 if rank in rules.without else 4 + 4 * rules.extra.count(rank) for rank in RANKS}
    figures = [str(count or "-") for count in counts.values()]
    rows = [(tr_context("of a card", "Rank"), *counts), (tr_context("how many", "Cards"), *figures)]
    heading = tr("The shoe is endless copies of these {count} cards", count=sum(counts.values()))
    return [heading, *columns(rows, "<" + ">" * len(RANKS)), *entries(_marks(night))]


def _marks(night: NightState) -> list[tuple[str, str]]:
    live = live_marks(night)
    return [
        (
            f"{mark_name(mark)} {rank}",
            mark_text(mark, [rank]) if rank in live else tr("Washed off for this room"),
        )
        for rank, mark in night.marks.items()
    ]


# Between hands


def before_the_bet(night: NightState, view: View) -> list[str]:
    points, target = short_points(night.attempt.points), short_points(night.target)
    progress = on_one_line(
        tr("{points} of {target} points", points=points, target=target),
        tr_plural("{count} hand left", "{count} hands left", night.hands_left),
        multiplier_line(night),
    )
    _, word = strength(outlook.edge_with_sleeve(night))
    return [progress, holdings(night, view), on_one_line(sleeve_line(night), labelled(tr("Next hand"), word))]


def multiplier_line(night: NightState) -> str:
    return tr(
        "multiplier ×{multiplier}, ceiling ×{ceiling}", multiplier=night.multiplier, ceiling=night.ceiling
    )


def holdings(night: NightState, view: View) -> str:
    lives = tr_plural("{count} life", "{count} lives", night.lives)
    return on_one_line(
        dollars(view.seats[0].chips),
        tr("no second try") if night.is_won else lives,
        tr_plural("{count} hint", "{count} hints", night.hints),
        tr("score {score}", score=short_points(night.score)),
    )


def sleeve_line(night: NightState) -> str:
    swaps = tr_plural("{count} swap left", "{count} swaps left", night.swaps)
    return on_one_line(tr("Up your sleeve: {card}", card=show_cards([night.sleeve])), swaps)


# A decision


def decision_lines(night: NightState, view: View) -> list[str]:
    """The mark, the licensed plays, and what each swap would make."""
    notes = (
        [on_one_line(tr("The book is wrong here"), read_offer())]
        if outlook.book_is_wrong(night, view)
        else []
    )
    for action, charm in rule_on(view, night.build).licensed.items():
        notes.append(
            tr("{charm} makes {action} sound", charm=firing_name(charm), action=action_gerund(action))
        )
    if not night.swaps:
        return [f"  {note}" for note in notes]
    places: list[int | None] = [*range(1, len(view.seats[0].hands[view.hand].cards) + 1)]
    places += [None] if night.reaches_the_dealer else []
    swaps = [_swap_row(night, view, place) for place in places if Swap(place).given_up(view) != night.sleeve]
    return [*(f"  {note}" for note in (*notes, sleeve_line(night))), *entries(swaps, indent=4)]


def _swap_row(night: NightState, view: View, place: int | None) -> tuple[str, str, str]:
    made = preview(night, view, place)
    total = short_total(made.total, made.soft)
    if place is None:
        outcome = tr("the dealer shows {card}", card=show_cards([night.sleeve]))
    else:
        outcome = (
            tr("busts with {total}", total=total) if made.total > 21 else tr("makes {total}", total=total)
        )
    gained, lost = (listing(map(firing_name, ids)) for ids in (made.sets_off, made.loses))
    gains = tr("sets off {charms}", charms=gained) if gained else ""
    losses = tr("loses {charms}", charms=lost) if lost else ""
    given_up = show_cards([Swap(place).given_up(view)])
    return f"swap {place or 'dealer'}", given_up, on_one_line(outcome, gains, losses)


# A hand's score


def score_lines(score: HandScore, night: NightState) -> list[str]:
    rows = [(tr("Sound play"), f"+{SOUND_BONUS}")] if score.sound else []
    rows += [(firing_name(each.charm), listing(_effects(each, night))) for each in score.firings]
    if score.won:
        rows.append((tr("Dollars won"), f"+{score.won:,}"))
    if score.points:
        factor = f" × {_factor(score.factor)}" if score.factor != 1 else ""
        rows.append(
            (tr("Points"), f"{score.bonus + score.won:,} × {score.multiplier}{factor} = {score.points:,}")
        )
    if night.multiplier != score.multiplier:
        rows.append((tr("Multiplier"), f"×{score.multiplier} → ×{night.multiplier}"))
    return columns(rows, "<<")


def _effects(firing: Firing, night: NightState) -> Iterator[str]:
    if firing.bonus:
        yield f"+{firing.bonus:,}"
    if firing.factor != 1:
        yield f"×{_factor(firing.factor)}"
    if firing.multiplier:
        yield tr("multiplier +{steps}", steps=firing.multiplier)
    if firing.chips:
        yield dollars(firing.chips, signed=True)
    if firing.swaps:
        yield tr_plural("{count} swap back", "{count} swaps back", firing.swaps)
    for charm in night.charms:
        if firing.grown and charm.id == firing.charm:
            yield tr("grows to {grown}", grown=night.describe_growth(charm))


def _factor(factor: float) -> str:
    """Write it with no more decimals than it needs.

    >>> _factor(2), _factor(1.25), _factor(1234.56789)
    ('2', '1.25', '1,234.5679')
    """
    return f"{factor:,.4f}".rstrip("0").rstrip(".")
