"""The words on the felt: the printed rules, totals and results."""

from game.engine.cards import HIDDEN, rank_of
from game.engine.enums import Result
from game.engine.money import dollars
from game.engine.rules import Rules
from game.engine.settlement import is_outscored
from game.engine.view import SeatView, View
from game.i18n import tr
from game.text.rules import house_phrases, pot_phrase
from game.text.terms import result_name


def headline(rules: Rules) -> str:
    if rules.pot:
        return pot_phrase(rules)
    win, stake = rules.blackjack_pays.split(":")
    return tr("Blackjack pays {win} to {stake}", win=win, stake=stake)


def small_print(view: View) -> str:
    """List the three rules that matter most after the payout."""
    rules = view.rules
    if view.human_dealer:
        terms = [tr("Dealer must hit soft 17") if rules.hit_soft_17 else tr("Dealer must draw to 17")]
    else:
        terms = [tr("Dealer hits soft 17") if rules.hit_soft_17 else tr("Dealer stands on 17")]
    if rules.max_cards:
        wins = {
            4: tr("Four cards win"),
            5: tr("Five cards win"),
            6: tr("Six cards win"),
            7: tr("Seven cards win"),
        }
        caps = {
            4: tr("Four cards at most"),
            5: tr("Five cards at most"),
            6: tr("Six cards at most"),
            7: tr("Seven cards at most"),
        }
        terms.append((wins if rules.charlie else caps)[rules.max_cards])
    if rules.offers_insurance:
        terms.append(tr("Insurance pays 2 to 1"))
    if rules.push_carries:
        terms.append(tr("Pushes carry over"))
    return " · ".join([*house_phrases(rules), *terms][:3])


def total(points: int, soft: bool) -> str:
    return tr("Soft {total}", total=points) if soft and points < 21 else str(points)


def dealer_total(view: View) -> str:
    dealer = view.dealer
    if len(dealer.cards) == 1 or HIDDEN in dealer.cards:
        is_ace = rank_of(dealer.cards[0]) == "A"
        return tr("Showing ace") if is_ace else tr("Showing {total}", total=dealer.total)
    if view.dealer_pushes:
        return tr("22 pushes")
    if view.dealer_busts:
        return tr("Bust {total}", total=dealer.total)
    return tr("Blackjack") if dealer.has_blackjack else total(dealer.total, dealer.soft)


def ribbon(result: Result, net: int | None) -> str:
    name = tr("Outscored") if is_outscored(result, net) else result_name(result)
    return tr("{result} {amount}", result=name, amount=dollars(net, signed=True)) if net else name


def stake_note(seat: SeatView) -> str:
    """Say what else lies in a betting circle, if anything."""
    if seat.insurance and seat.insurance_net is None:
        return tr("{amount} insured", amount=dollars(seat.insurance))
    return tr("carried") if seat.carried else ""
