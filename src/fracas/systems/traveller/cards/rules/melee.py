"""Rules 25 and 26: what a disarm that works does."""

from typing import Final

from mypy_extensions import i64

from fracas.kit import Step
from fracas.kit.cards import ACE, Card, rank, suit
from fracas.kit.provisional import Who
from fracas.systems.traveller.cards.rules.paying import pay
from fracas.systems.traveller.cards.rules.rulebook import ACE_DISARM, ACE_MUST_WORK
from fracas.systems.traveller.cards.rules.state import TravellerState
from fracas.systems.traveller.rules.damage import harm
from fracas.systems.traveller.rules.traveller import Traveller
from fracas.systems.traveller.rules.turns import knock_weapon_away


def disarm(game: TravellerState, attacker: Who, victim: Traveller, lead: Card) -> None:
    knock_weapon_away(game, attacker, victim)
    if rank(lead) == ACE:
        cards = min(game.rules.ace_disarm_cards, game.hand(victim).size)
        wounds = game.rules.ace_disarm_wounds + game.rules.ace_disarm_cards - cards
        game.cite(ACE_MUST_WORK)
        game.tell(ACE_DISARM, "cut", victim.who, number=wounds, detail=cards)
        pay(game, victim, cards, False, lead, True)
        if wounds > 0:
            game.then(Cut(victim.who, wounds, suit(lead)))


class Cut(Step[TravellerState]):
    """The wounds of an Ace disarm."""

    def __init__(self, who: Who, points: i64, suit: i64) -> None:
        self.who: Final = who
        self.points: Final = points
        self.suit: Final = suit

    def run(self, game: TravellerState) -> None:
        harm(game, game.fighters[self.who], self.points, False, self.suit)
