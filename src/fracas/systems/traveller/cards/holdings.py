"""What a hand is good for: its least and best cards, and the combos in it."""

from typing import Final

from mypy_extensions import i64

from fracas.kit.cards import HEARTS, NO_CARD, WILD, Card, Cards, count, lowest, of_suit, only
from fracas.kit.provisional import Offer, best_valued, least_valued
from fracas.systems.traveller.cards.rules.state import CardRules
from fracas.systems.traveller.rules.traveller import Traveller

_WORTH_KEEPING: Final = 5


def least_of(rules: CardRules, cards: Cards) -> Card:
    return least_valued(cards, rules.face_value, rules.ace_value)


def best_of(rules: CardRules, cards: Cards) -> Card:
    return best_valued(cards, rules.face_value, rules.ace_value)


def weakest(rules: CardRules, offer: Offer) -> Card:
    return least_of(rules, offer.cards) if offer.cards else WILD + lowest(offer.wild)


def strongest(rules: CardRules, offer: Offer) -> Card:
    """A Joker is kept back while a real card is worth as much."""
    best = best_of(rules, offer.cards)
    if offer.wild:
        wild = best_of(rules, offer.wild)
        if best == NO_CARD or rules.value(best) < rules.value(wild):
            return WILD + wild
    return best


def just_enough(rules: CardRules, offer: Offer, needed: i64) -> Card:
    """The least card that is worth `needed`, or else the strongest."""
    enough = offer.cards & ~rules.worth_under(needed)
    return least_of(rules, enough) if enough else strongest(rules, offer)


def combo(
    rules: CardRules, me: Traveller, hand: Cards, lead: Card, attacking: bool
) -> tuple[i64, Cards]:
    """What the lead card comes to with the best extras behind it, and those extras."""
    worth = rules.value(lead)
    best = worth
    backing: Cards = 0
    lower = hand & rules.worth_under(worth) & (~HEARTS if attacking else hand)
    for skill in me.training.skills:
        most, suits = skill.extras(attacking), skill.suits_for(lead)
        if most == 0 or lead >= WILD or not suits & only(lead):
            continue
        total = worth
        extras: Cards = 0
        for _ in range(most):
            may_break = skill.level >= rules.off_suit_level and not extras & ~suits
            left = (lower if may_break else lower & suits) & ~extras
            if left:
                extra = best_of(rules, left)
                total, extras = total + rules.value(extra), extras | only(extra)
        if total > best:
            best, backing = total, extras
    return best, backing


def best_combo(rules: CardRules, me: Traveller, hand: Cards, single: Card) -> tuple[Card, Cards]:
    """The lead and extras of the strongest attack, or `single` if no combo beats it."""
    best, most = single, rules.value(single)
    backing: Cards = 0
    leads = hand & me.training.combo_leads
    for suit in range(4 if leads else 0):
        if leads & of_suit(suit):
            lead = best_of(rules, leads & of_suit(suit))
            total, extras = combo(rules, me, hand, lead, True)
            if total > most or (total == most and extras != 0 and lead > best):
                best, most, backing = lead, total, extras
    return best, backing


def best_lead(rules: CardRules, offer: Offer, me: Traveller) -> Card:
    """The lead of the strongest combo, or else an Ace, which must be met."""
    best = strongest(rules, offer)
    return best if best >= WILD else best_combo(rules, me, offer.cards, best)[0]


def least_needed(rules: CardRules, me: Traveller, hand: Cards) -> Card:
    """Extras must be lower than their lead, so a hand of nothing but tens has no combo."""
    least = least_of(rules, hand)
    if me.training.attack_extras > 1:
        # A long combo needs low cards more than a suit needs a second lead.
        leads = hand & ~rules.worth_under(rules.value(best_of(rules, hand)))
        longest: Cards = 0
        for suit in range(4):
            if count(leads & of_suit(suit)) > max(count(longest), 1):
                longest = leads & of_suit(suit)
        if longest:
            return lowest(longest)
    if me.training.attack_extras == 0 or rules.value(least) < _WORTH_KEEPING:
        return least
    lead, extras = best_combo(rules, me, hand, least)
    spare = hand & ~extras & ~only(lead)
    return least_of(rules, spare) if spare else least
