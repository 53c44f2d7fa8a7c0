"""What the duellist looks at before a choice. Any change here needs a new `leanings.gz`."""

from typing import Final

from mypy_extensions import i64

from fracas.kit import Window
from fracas.kit.cards import ACES, HEARTS, WILD, Card, count, lowest, only
from fracas.kit.provisional import Looks, Options, look, within
from fracas.systems.traveller.cards.rules.state import CardRules
from fracas.systems.traveller.cards.tactics import weakest_stat
from fracas.systems.traveller.rules.traveller import Traveller

_SUIT: Final = 13
# The last fact of every look at a defence, which keeps its rows apart from the others.
_STRUCK: Final = 99


def _kind(fighter: Traveller, draws: i64) -> i64:
    """Its draws on a pass, its combos (in no suit, one or more), and whether it is armed."""
    training = fighter.training
    breadth = min(count(training.combo_leads) // _SUIT, 2)
    extras = 4 * min(training.attack_extras, 3) + min(training.defence_extras, 3)
    return 3 * (7 * (3 * extras + breadth) + min(draws, 6)) + fighter.weapon.mode


def _band(cards: i64) -> i64:
    """The more cards there are, the less one more matters."""
    return cards if cards < 6 else 3 + cards // 2 if cards < 18 else min(9 + cards // 6, 16)


def at_a_choice(
    rules: CardRules,
    window: Window[Traveller],
    foe: Traveller,
    options: Options,
    lead: Card,
    total: i64,
) -> Looks:
    """`total` is what its own attack would come to."""
    me, hand, total = window.me, window.hand, min(total, 30)
    cards, their_cards = window.size(me.hand), window.size(foe.hand)
    held, theirs, ahead = _band(cards), _band(their_cards), within(cards - their_cards, -9, 9)
    deck, their_deck = _band(window.size(me.deck)), _band(window.size(foe.deck))
    draws, their_draws = rules.passing_draws(me), rules.passing_draws(foe)
    mine, others, wall = _kind(me, draws), _kind(foe, their_draws), foe.training.defence_extras
    draws, outdraws = min(draws, 4), within(draws - their_draws, -1, 1)
    # What a hand of that size is likely to stop, and so how many cards the blow costs it.
    harm = max(total - (10 + 6 * wall) * their_cards // (their_cards + 3), 0)
    high, hearts = min(count(hand & ~HEARTS & ~rules.worth_under(9)), 5), count(hand & HEARTS)
    threat, combos = min(foe.training.attack_extras, 2), min(me.training.attack_extras, 2)
    ace = i64(lead < WILD and only(lead) & ACES != 0)
    room = 1 + within(rules.opening_hand(me) - cards, 0, 2) if rules.hand_limit else 0
    switches, case = 2 * room + i64(rules.spared), lowest(options)
    return (
        look(mine, held, switches, outdraws),
        look(held, theirs, wall, combos, i64(draws > 1)),
        look(mine, ahead, i64(foe.idle), held // 6, i64(room > 0)),
        look(mine, case, total // 3, wall, theirs // 3),
        look(case, within(harm - their_cards, -8, 4), held // 3, draws, threat),
        look(case, ace, min(theirs, 8), min(held, 5), combos, min(total // 3, 4)),
        look(deck // 2, their_deck // 4, held // 4, draws, combos, ahead // 5),
        look(high, min(hearts, 3), held // 2, threat, combos),
        look(mine, others, min(window.round, 4), i64(room > 0)),
        look(me.weapon.mode, min(weakest_stat(foe) // 2, 5), theirs // 2, total // 4, switches),
    )


def at_a_defence(
    rules: CardRules,
    window: Window[Traveller],
    foe: Traveller,
    usual: Card,
    total: i64,
    costs: tuple[i64, i64, i64],
) -> Looks:
    """`costs` are the cards lost by the usual defence, by the cheap one and by the other kind."""
    me, hand, (cost, cheap, other) = window.me, window.hand, costs
    cards, their_cards = window.size(me.hand), window.size(foe.hand)
    held, theirs, draws = _band(cards), _band(their_cards), rules.passing_draws(me)
    mine, outdraws = _kind(me, draws), within(draws - rules.passing_draws(foe), -1, 1)
    left, ahead = _band(max(cards - total, 0)), within(cards - their_cards, -9, 9)
    decks = 5 * (_band(window.size(me.deck)) // 4) + _band(window.size(foe.deck)) // 4
    dross, hearts = count(hand & rules.worth_under(6)), min(count(hand & HEARTS), 4)
    threat, total = min(foe.training.attack_extras, 2), min(total, 20)
    # How fast a hand comes back decides what a card is worth.
    flow, room = min(draws, 4), within(rules.opening_hand(me) - cards, 0, 4)
    dodges = i64(only(usual) & HEARTS != 0)
    return (
        look(mine, held, room, outdraws, dodges, _STRUCK),
        look(flow, held, theirs, threat, 0, _STRUCK),
        look(flow, total // 2, min(cost, 8), held // 3, dodges, _STRUCK),
        look(flow, left, theirs // 2, threat, 0, _STRUCK),
        look(flow, rules.value(usual) // 2, min(total - cost, 8), hearts, dodges, _STRUCK),
        look(flow, within(dross - total, -6, 2), held // 3, threat, 0, _STRUCK),
        look(
            flow, within(cheap - cost, 0, 8), _band(max(cards - cheap, 0)), hearts, dodges, _STRUCK
        ),
        look(flow, within(other - cost, 0, 8), held // 3, hearts, dodges, _STRUCK),
        look(mine, ahead, i64(foe.idle), min(total // 4, 3), 0, _STRUCK),
        look(flow, decks, held // 4, ahead // 5, threat, _STRUCK),
    )
