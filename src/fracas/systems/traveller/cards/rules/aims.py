"""Rule 11: what may be struck, and all about an attack but its cards."""

from typing import Final, final

from mypy_extensions import i64

from fracas.kit import Menu, Move
from fracas.kit.cards import Cards
from fracas.kit.provisional import Who
from fracas.systems.traveller.cards.rules.state import TravellerState
from fracas.systems.traveller.cards.rules.verbs import DISARM_FOE, STRIKE, STRIKE_TO_STUN
from fracas.systems.traveller.rules.arms import FISTS, MELEE
from fracas.systems.traveller.rules.traveller import Traveller


def offer_strikes(
    game: TravellerState, me: Traveller, menu: Menu, foes: list[Who], cards: Cards
) -> None:
    game.offer_cards(me, menu, STRIKE, cards, foes)
    if me.weapon.stuns:
        game.offer_cards(me, menu, STRIKE_TO_STUN, cards, foes)


def stuns(me: Traveller, strike: Move) -> bool:
    return strike.verb is STRIKE_TO_STUN or me.weapon.mode == FISTS


@final
class Aim:
    def __init__(self, game: TravellerState, me: Traveller, move: Move, dodgeable: bool) -> None:
        self.attacker: Final = me.who
        self.target: Final = move.target
        self.disarms: Final = move.verb is DISARM_FOE
        self.mode: Final[i64] = MELEE if self.disarms else me.weapon.mode
        self.stuns: Final = stuns(me, move)
        self.dodgeable: Final = dodgeable
        # Whether the target held no cards beforehand.
        self.bare: Final = game.hand(game.fighters[move.target]).size == 0
