"""Rules 11 to 13, 26 and 27: what an attack does once its defence is known."""

from typing import Final, final

from mypy_extensions import i64

from fracas.kit import Menu, Move, Rule, Step
from fracas.kit.cards import ACE, HEART, Cards, face, rank, suit
from fracas.kit.provisional import Who
from fracas.systems.traveller.cards.rules.combos import Play
from fracas.systems.traveller.cards.rules.match import Match
from fracas.systems.traveller.cards.rules.paying import pay
from fracas.systems.traveller.cards.rules.rulebook import (
    ACE_DISARM,
    BARE_HAND,
    BLOCKED_SHOT,
    DAZED,
    STRAIGHT_THROUGH,
    STRIKING,
    UNMET_ACE,
)
from fracas.systems.traveller.cards.rules.verbs import STRIKE, STRIKE_TO_STUN
from fracas.systems.traveller.rules.arms import FIRE, FISTS, MELEE
from fracas.systems.traveller.rules.damage import WHOLE_STAT, NameStat, Settle, harm, harm_stat
from fracas.systems.traveller.rules.rulebook import DISARM
from fracas.systems.traveller.rules.traveller import Traveller
from fracas.systems.traveller.rules.turns import knock_weapon_away


def offer_strikes(game: Match, me: Traveller, menu: Menu, foes: list[Who], cards: Cards) -> None:
    game.offer_cards(me, menu, STRIKE, cards, foes)
    if me.weapon.stuns:
        game.offer_cards(me, menu, STRIKE_TO_STUN, cards, foes)


def stuns(me: Traveller, strike: Move) -> bool:
    return strike.verb is STRIKE_TO_STUN or me.weapon.mode == FISTS


@final
class Aim:
    """All about an attack but its cards. `bare` is whether the target held none beforehand."""

    def __init__(
        self,
        attacker: Who,
        target: Who,
        mode: i64,
        stuns: bool,
        disarms: bool,
        dodgeable: bool,
        bare: bool,
    ) -> None:
        self.attacker: Final = attacker
        self.target: Final = target
        self.mode: Final = mode
        self.stuns: Final = stuns
        self.disarms: Final = disarms
        self.dodgeable: Final = dodgeable
        self.bare: Final = bare


@final
class Blow(Step[Match]):
    """An attack and its defence. As a step, it lands."""

    def __init__(self, aim: Aim, attack: Play, defence: Play | None) -> None:
        self.aim: Final = aim
        self.attack: Final = attack
        self.defence: Final = defence

    def margin(self) -> i64:
        met = 0 if self.defence is None else self.defence.total
        return self.attack.total - met if self.attack.total > met else 0

    def blocked(self) -> bool:
        return self.defence is not None and suit(self.defence.lead) != HEART

    def twinned(self) -> bool:
        return self.defence is not None and face(self.defence.lead) == face(self.attack.lead)

    def knockout(self) -> Rule | None:
        """The rule, if any, by which this is a knockout whatever its damage."""
        if self.aim.disarms or self.defence is not None:
            return None
        if self.aim.bare:
            return BARE_HAND
        return UNMET_ACE if rank(self.attack.lead) == ACE else None

    def straight_to_stat(self, game: Match) -> Rule | None:
        """The rule, if any, by which its damage is not paid in cards."""
        if self.aim.mode == FIRE and self.blocked():
            return BLOCKED_SHOT
        if self.aim.mode == FIRE and self.defence is None and game.rules.open_shot_wounds:
            return STRAIGHT_THROUGH
        if self.aim.mode == MELEE and self.blocked() and game.rules.melee_block_wounds:
            return STRAIGHT_THROUGH
        return None

    def run(self, game: Match) -> None:
        victim = game.fighters[self.aim.target]
        if not victim.standing:
            return
        if self.aim.disarms:
            self.disarm(game, victim)
            return
        zeroed = victim.zeroed()
        self.strike(game, victim)
        if game.rules.knockouts == 2 and self.knockout() is not None:
            game.then(Daze(victim.who, zeroed))

    def tell(self, game: Match, why: Rule, kind: str) -> None:
        if game.witness is not None:
            met = [] if self.defence is None else self.defence.cards()
            aim = self.aim
            game.tell(why, kind, aim.target, aim.attacker, cards=met, detail=self)

    def strike(self, game: Match, victim: Traveller) -> None:
        aim, damage, lead = self.aim, self.margin(), self.attack.lead
        straight = self.straight_to_stat(game)
        if damage == 0:
            self.tell(game, STRIKING, "stopped")
        elif straight is None:
            self.tell(game, STRIKING, "landed")
            pay(game, victim, damage, aim.stuns, lead)
        else:
            self.tell(game, straight, "got through")
            if aim.mode == MELEE:
                harm(game, victim, damage, aim.stuns, suit(lead))
            elif self.defence is not None and suit(self.defence.lead) == suit(lead):
                harm_stat(game, victim, victim.sheet.stat_of_suit[suit(lead)], damage, aim.stuns)
            else:
                game.then(NameStat(aim.attacker, victim.who, damage, aim.stuns))

    def disarm(self, game: Match, victim: Traveller) -> None:
        if self.margin() == 0 or not victim.weapon.loose:
            self.tell(game, DISARM, "kept weapon")
            return
        self.tell(game, DISARM, "beaten")
        knock_weapon_away(game, self.aim.attacker, victim)
        if rank(self.attack.lead) == ACE:
            held = game.hand(victim).size > 0
            game.tell(ACE_DISARM, "cut", victim.who, number=1 if held else 2)
            if held:
                pay(game, victim, 1, False, self.attack.lead)
            game.then(Cut(victim.who, 1 if held else 2, suit(self.attack.lead)))

    def settling(self, game: Match) -> Settle:
        return Settle(self.aim.target, self.knockout() if game.rules.knockouts == 1 else None)


class Cut(Step[Match]):
    """The wounds of an Ace disarm."""

    def __init__(self, who: Who, points: i64, suit: i64) -> None:
        self.who: Final = who
        self.points: Final = points
        self.suit: Final = suit

    def run(self, game: Match) -> None:
        harm(game, game.fighters[self.who], self.points, False, self.suit)


class Daze(Step[Match]):
    """Where it takes two knockouts, one by rule 12 or 13 zeroes a stat if its damage did not."""

    def __init__(self, who: Who, zeroed_before: i64) -> None:
        self.who: Final = who
        self.zeroed_before: Final = zeroed_before

    def run(self, game: Match) -> None:
        if game.fighters[self.who].zeroed() == self.zeroed_before:
            game.tell(DAZED, "dazed", self.who)
            game.then(NameStat(self.who, self.who, WHOLE_STAT, True))
