"""What an opening hand is likely to hold."""

from fracas.kit import OddsTable
from fracas.kit.odds import holds_at_least

_HANDS = (10, 11, 12, 14, 16)


def odds_tables() -> list[OddsTable]:
    holdings = [
        ("an Ace", 1, 4, 52),
        ("an Ace, with no face cards", 1, 4, 40),
        ("the twin of a given card", 1, 1, 52),
        ("a block or a dodge for a strike", 1, 26, 52),
        ("a block or a dodge worth 10", 1, 10, 52),
        ("three strikes worth 10", 3, 15, 52),
        ("a Heart", 1, 13, 52),
    ]
    rows = [
        (label, [holds_at_least(wanted, of_kind, deck, hand) for hand in _HANDS])
        for label, wanted, of_kind, deck in holdings
    ]
    columns = ["holds", *(f"{hand} cards" for hand in _HANDS)]
    note = "A hand is 10 cards plus the fighter's skill levels, from a deck without Jokers."
    return [OddsTable("What an opening hand holds", columns, rows, note)]
