"""Cards as small integers, and sets of them as bits, so that `hand & HEARTS` is the Hearts held.

Cards count up by rank, 2 to Ace, then the Joker: the lowest of a set is its lowest rank.
"""

from typing import Final, TypeAlias

from mypy_extensions import i64

Card: TypeAlias = i64
Cards: TypeAlias = i64

CLUB: Final = 0
DIAMOND: Final = 1
HEART: Final = 2
SPADE: Final = 3

JACK: Final = 11
QUEEN: Final = 12
KING: Final = 13
ACE: Final = 14

NO_CARD: Final = -1
JOKER: Final = 52
# Added to a card to mean a Joker that stands for it.
WILD: Final = 64

PACK: Final = 0xFFFFFFFFFFFFF
CLUBS: Final = 0x1111111111111
DIAMONDS: Final = 0x2222222222222
HEARTS: Final = 0x4444444444444
SPADES: Final = 0x8888888888888
COURTS: Final = 0x0FFF000000000
ACES: Final = 0xF000000000000
JOKERS: Final = 0x10000000000000

# For each byte, the places of its bits, padded to eight.
_NTH_BIT: Final = b"".join(
    [bytes([bit for bit in range(8) if byte >> bit & 1]).ljust(8) for byte in range(256)]
)


def card_of(rank: i64, suit: i64) -> Card:
    return (rank - 2) * 4 + suit


def rank(card: Card) -> i64:
    """2 to 14 for the Ace. A Joker has the rank it stands for, or 15."""
    return ((card & 63) >> 2) + 2


def ace_low(card: Card) -> i64:
    """The rank, in a game where an Ace is 1."""
    return 1 if rank(card) == ACE else rank(card)


def suit(card: Card) -> i64:
    return card & 3


def face(card: Card) -> Card:
    """The card as it counts: for a Joker, the one it stands for."""
    return card & 63


def real(card: Card) -> Card:
    """The card as it is printed."""
    return JOKER if card >= WILD else card


def only(card: Card) -> Cards:
    one: Cards = 1
    return one << (card & 63)


def of_suit(suit: i64) -> Cards:
    clubs: Cards = CLUBS
    return clubs << suit


def of_rank(rank: i64) -> Cards:
    twos: Cards = 15
    return twos << ((rank - 2) * 4)


def below_rank(rank: i64) -> Cards:
    """Every card of a lower rank. Any whole number may be given."""
    if rank <= 2:
        return 0
    if rank > ACE:
        return PACK
    return only(card_of(rank, CLUB)) - 1


def _running_counts(cards: Cards) -> i64:
    """Each of seven bytes counts the cards in it and in the bytes below."""
    cards -= (cards >> 1) & 0x55555555555555
    cards = (cards & 0x33333333333333) + ((cards >> 2) & 0x33333333333333)
    cards = (cards + (cards >> 4)) & 0x0F0F0F0F0F0F0F
    cards += (cards & 0xFFFFFFFFFFFF) << 8
    cards += (cards & 0xFFFFFFFFFF) << 16
    return cards + ((cards & 0xFFFFFF) << 32)


def count(cards: Cards) -> i64:
    return _running_counts(cards) >> 48


def lowest(cards: Cards) -> Card:
    return highest(cards & -cards)


def highest(cards: Cards) -> Card:
    return int(cards).bit_length() - 1


def nth(cards: Cards, place: i64) -> Card:
    """The card with `place` others of the set below it. A loop would be mispredicted each time."""
    counts = _running_counts(cards)
    if place >= counts >> 48:
        return NO_CARD
    bytes_below = (((place * 0x01010101010101) | 0x80808080808080) - counts) & 0x80808080808080
    start = highest(bytes_below) + 1
    place -= ((counts << 8) >> start) & 0xFF
    return start + _NTH_BIT[((cards >> start) & 0xFF) * 8 + place]


def each(cards: Cards) -> list[Card]:
    listed: list[Card] = []
    while cards:
        listed.append(lowest(cards))
        cards &= cards - 1
    return listed
