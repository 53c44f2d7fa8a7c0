"""Rule 17: the free answer that a twin earns."""

from mypy_extensions import i64

from fracas.kit import Menu
from fracas.kit.cards import CLUBS, HEARTS
from fracas.systems.traveller.cards.rules.aims import offer_strikes
from fracas.systems.traveller.cards.rules.state import TravellerState
from fracas.systems.traveller.cards.rules.verbs import DISARM_FOE
from fracas.systems.traveller.rules.arms import FIRE, MELEE
from fracas.systems.traveller.rules.line import reaches
from fracas.systems.traveller.rules.traveller import Traveller


def can_answer(game: TravellerState, me: Traveller, foe: Traveller, against: i64) -> bool:
    if against == MELEE and not foe.weapon.loose:
        return False
    # A snapshot takes a gun, and a match that has Clubs.
    if against == FIRE and (me.weapon.mode != FIRE or game.rules.pack & CLUBS == 0):
        return False
    return game.at_odds(me.who, foe.who) and game.hand(me).size > 0 and reaches(game.rules, me, foe)


def offer_answers(game: TravellerState, me: Traveller, foe: i64, against: i64, menu: Menu) -> None:
    if against == MELEE:
        game.offer_cards(me, menu, DISARM_FOE, ~HEARTS, [foe])
    else:
        offer_strikes(game, me, menu, [foe], CLUBS if against == FIRE else ~HEARTS)
