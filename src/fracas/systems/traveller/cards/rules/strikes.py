"""Rule 11: an attack from its lead card, through the defence, to any twin's answer."""

from typing import ClassVar, Final

from fracas.kit import DECLINE, Menu, Move, Question
from fracas.kit.cards import HEARTS, NO_CARD, PACK, Cards, of_suit, suit
from fracas.kit.provisional import Who
from fracas.systems.traveller.cards.rules import combos
from fracas.systems.traveller.cards.rules.aims import Aim
from fracas.systems.traveller.cards.rules.blows import Blow
from fracas.systems.traveller.cards.rules.combos import Play
from fracas.systems.traveller.cards.rules.maneuvers import follow_through
from fracas.systems.traveller.cards.rules.rulebook import COMBO, STRIKING, TWIN, TWINS_ANSWER
from fracas.systems.traveller.cards.rules.state import TravellerState
from fracas.systems.traveller.cards.rules.twins import can_answer, offer_answers
from fracas.systems.traveller.cards.rules.verbs import BLOCK, DODGE
from fracas.systems.traveller.rules.arms import FIRE
from fracas.systems.traveller.rules.rulebook import DISARM
from fracas.systems.traveller.rules.traveller import Traveller


def lead(game: TravellerState, me: Traveller, aim: Aim, move: Move, kind: str = "attacked") -> Play:
    game.lay(me, move.card)
    game.tell(DISARM if aim.disarms else STRIKING, kind, me.who, aim.target, move.card, detail=aim)
    return combos.lead_with(game, move.card)


def extend(game: TravellerState, me: Traveller, attack: Play, move: Move) -> Play:
    game.lay(me, move.card)
    game.tell(COMBO, "added", me.who, card=move.card, detail=move.verb)
    return attack.plus(game, move)


def attack(game: TravellerState, me: Traveller, move: Move) -> None:
    aim = Aim(game, me, move, dodgeable=True)
    game.then(AttackCombo(aim, lead(game, me, aim, move)))


class AttackCombo(Question[TravellerState, Traveller]):
    GATHERS: ClassVar[bool] = True

    def __init__(self, aim: Aim, attack: Play) -> None:
        super().__init__(aim.attacker)
        self.aim: Final = aim
        self.attack: Final = attack

    def asked(self, game: TravellerState, me: Traveller) -> bool:
        at_odds = game.at_odds(me.who, self.aim.target)
        return at_odds and combos.may_extend(game, me, self.attack, True)

    def skip(self, game: TravellerState, me: Traveller) -> None:
        combos.declare(game, me, self.attack, True)
        game.then(Defend(self.aim, self.attack))

    def offer(self, game: TravellerState, me: Traveller, menu: Menu) -> None:
        combos.offer_attack_extras(game, me, game.fighters[self.aim.target], self.attack, menu)

    def answer(self, game: TravellerState, me: Traveller, move: Move) -> None:
        if move.verb is DECLINE:
            self.skip(game, me)
        else:
            game.then(AttackCombo(self.aim, extend(game, me, self.attack, move)))


def dodges(game: TravellerState, aim: Aim, attack: Play) -> Cards:
    if not aim.dodgeable:
        return 0
    if game.rules.low_dodge:
        return HEARTS
    return HEARTS & ~game.rules.worth_under(attack.total)


def offer_defences(game: TravellerState, me: Traveller, aim: Aim, attack: Play, menu: Menu) -> None:
    blocks = of_suit(suit(attack.lead))
    if aim.mode == FIRE:
        blocks = PACK & ~HEARTS
    game.offer_cards(me, menu, BLOCK, blocks)
    game.offer_cards(me, menu, DODGE, dodges(game, aim, attack))
    menu.add(DECLINE)


class Defend(Question[TravellerState, Traveller]):
    def __init__(self, aim: Aim, attack: Play) -> None:
        super().__init__(aim.target)
        self.aim: Final = aim
        self.attack: Final = attack

    def asked(self, game: TravellerState, me: Traveller) -> bool:
        return game.at_odds(self.aim.attacker, me.who) and game.hand(me).size > 0

    def skip(self, game: TravellerState, me: Traveller) -> None:
        resolve(game, Blow(self.aim, self.attack, None))

    def offer(self, game: TravellerState, me: Traveller, menu: Menu) -> None:
        offer_defences(game, me, self.aim, self.attack, menu)

    def answer(self, game: TravellerState, me: Traveller, move: Move) -> None:
        if move.verb is DECLINE:
            self.skip(game, me)
        else:
            game.lay(me, move.card)
            game.then(DefenceCombo(self.aim, self.attack, combos.lead_with(game, move.card)))


class DefenceCombo(Question[TravellerState, Traveller]):
    GATHERS: ClassVar[bool] = True

    def __init__(self, aim: Aim, attack: Play, defence: Play) -> None:
        super().__init__(aim.target)
        self.aim: Final = aim
        self.attack: Final = attack
        self.defence: Final = defence

    def asked(self, game: TravellerState, me: Traveller) -> bool:
        at_odds = game.at_odds(self.aim.attacker, me.who)
        return at_odds and combos.may_extend(game, me, self.defence, False)

    def skip(self, game: TravellerState, me: Traveller) -> None:
        combos.declare(game, me, self.defence, False)
        resolve(game, Blow(self.aim, self.attack, self.defence))

    def offer(self, game: TravellerState, me: Traveller, menu: Menu) -> None:
        combos.offer_defence_extras(game, me, self.defence, menu)

    def answer(self, game: TravellerState, me: Traveller, move: Move) -> None:
        if move.verb is DECLINE:
            self.skip(game, me)
        else:
            game.lay(me, move.card)
            game.then(DefenceCombo(self.aim, self.attack, self.defence.plus(game, move)))


def resolve(game: TravellerState, blow: Blow) -> None:
    """The damage, then who falls, then any twin, then any added Heart."""
    if not game.at_odds(blow.aim.attacker, blow.aim.target):
        return
    game.then(blow)
    game.then(blow.settling(game))
    if blow.twinned():
        game.then(Twin(blow.aim))
    if blow.attack.heart != NO_CARD:
        follow_through(game, blow)


class Twin(Question[TravellerState, Traveller]):
    """The free answer to an attack that was met with its twin."""

    def __init__(self, aim: Aim) -> None:
        super().__init__(aim.target)
        self.foe: Final[Who] = aim.attacker
        self.against: Final = aim.mode

    def asked(self, game: TravellerState, me: Traveller) -> bool:
        return can_answer(game, me, game.fighters[self.foe], self.against)

    def offer(self, game: TravellerState, me: Traveller, menu: Menu) -> None:
        offer_answers(game, me, self.foe, self.against, menu)
        menu.add(DECLINE)

    def answer(self, game: TravellerState, me: Traveller, move: Move) -> None:
        if move.verb is not DECLINE:
            game.cite(TWINS_ANSWER)
            game.tell(TWIN, "twinned", me.who, self.foe)
            aim = Aim(game, me, move, dodgeable=self.against == FIRE)
            game.then(Defend(aim, lead(game, me, aim, move)))
