"""Exact chances: that a card hits, and what an opening hand holds."""

from fractions import Fraction
from math import comb

from fracas.kit import OddsTable
from fracas.kit.odds import holds_at_least
from fracas.systems.odnd.switches import OdndSwitches

_BONUSES = range(7)
_PLAYERS = 2


def _holds_a_set(size: int, hand: int, numbers: int, of_a_number: int, others: int) -> Fraction:
    """Counts the hands that hold fewer than `size` of every number."""
    # The ways to hold so many cards: of courts and Jokers alone, then with each number in turn.
    ways = [comb(others, cards) for cards in range(hand + 1)]
    for _number in range(numbers):
        ways = [
            sum(
                ways[cards - alike] * comb(of_a_number, alike)
                for alike in range(min(size, cards + 1))
            )
            for cards in range(hand + 1)
        ]
    return 1 - Fraction(ways[hand], comb(others + numbers * of_a_number, hand))


def odds_under(switches: OdndSwitches) -> list[OddsTable]:
    worths = [*range(2, 11), *[switches.ace_value] * (switches.aces == "low")]
    return [_hitting(switches, worths), _opening_hands(switches, worths)]


def _hitting(switches: OdndSwitches, worths: list[int]) -> OddsTable:
    def hits(number: int, bonus: int) -> Fraction:
        return Fraction(sum(worth + bonus >= number for worth in worths), len(worths))

    numbers = {ac: switches.number_for(ac) for ac in range(9, -3, -1)}
    return OddsTable(
        "Chance that a random number card hits",
        ["armor class", *(f"bonus +{bonus}" for bonus in _BONUSES)],
        [
            (f"AC {ac} (reach {number})", [hits(number, bonus) for bonus in _BONUSES])
            for ac, number in numbers.items()
        ],
        f"With Aces {'in' if switches.aces == 'low' else 'out'}.",
    )


def _opening_hands(switches: OdndSwitches, worths: list[int]) -> OddsTable:
    players = _PLAYERS if switches.referee_pack else 1
    alike, jokers = 4 * switches.packs_per_player * players, switches.jokers_per_player * players
    parries = 12 * switches.court_packs + jokers
    deck = alike * len(worths) + parries
    hands = range(switches.base_cards, switches.base_cards + 6)
    kinds = {"a parry": parries, "a Joker": jokers}
    kinds |= {f"a {n} or better": alike * sum(worth >= n for worth in worths) for n in (7, 9)}
    sets = {"a pair": 2, "three of a kind": 3, "four of a kind": 4}
    return OddsTable(
        "What an opening hand holds",
        ["holds", *(f"{hand} cards" for hand in hands)],
        [(kind, [holds_at_least(1, n, deck, hand) for hand in hands]) for kind, n in kinds.items()]
        + [
            (kind, [_holds_a_set(n, hand, len(worths), alike, parries) for hand in hands])
            for kind, n in sets.items()
        ],
        f"From the {deck} cards of a duel with a monster. More players thin out the court cards.",
    )
