"""What an opening hand is likely to hold."""

from fracas.kit import OddsTable
from fracas.kit.cards import ACES, COURTS, DIAMONDS, HEARTS, count, each
from fracas.kit.odds import holds_at_least
from fracas.systems.traveller.cards.switches import CardSwitches

_LEVELS = (0, 1, 2, 4, 6)


def odds_under(switches: CardSwitches) -> list[OddsTable]:
    rules = switches.rules()
    pack, deck = rules.pack, count(rules.pack)
    best = max(map(rules.value, each(pack)))
    tops, answers = pack & ~rules.worth_under(best), pack & (DIAMONDS | HEARTS)
    holdings = [
        ("an Ace", 1, pack & ACES, deck),
        ("an Ace, with no face cards", 1, pack & ACES, count(pack & ~COURTS)),
        ("the twin of a given card", 1, 1, deck),
        ("a block or a dodge for a strike", 1, answers, deck),
        (f"a block or a dodge worth {best}", 1, answers & tops, deck),
        (f"three strikes worth {best}", 3, tops & ~HEARTS, deck),
        ("a Heart", 1, pack & HEARTS, deck),
    ]
    hands = sorted({switches.opening_cards + switches.cards_per_level * n for n in _LEVELS})
    rows = [
        (label, [holds_at_least(wanted, count(kind), size, min(hand, size)) for hand in hands])
        for label, wanted, kind, size in holdings
    ]
    columns = ["holds", *(f"{hand} cards" for hand in hands)]
    note = f"A hand is {switches.opening_cards} cards and more for skill. Jokers are left out."
    return [OddsTable("What an opening hand holds", columns, rows, note)]
