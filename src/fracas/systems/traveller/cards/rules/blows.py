"""Rules 11 to 13: what an attack does once its defence is known."""

from typing import Final, final

from mypy_extensions import i64

from fracas.kit import Rule, Step
from fracas.kit.cards import ACE, HEART, face, rank, suit
from fracas.kit.provisional import Who
from fracas.systems.traveller.cards.rules import rulebook
from fracas.systems.traveller.cards.rules.aims import Aim
from fracas.systems.traveller.cards.rules.combos import Play
from fracas.systems.traveller.cards.rules.fire import shoot
from fracas.systems.traveller.cards.rules.melee import disarm
from fracas.systems.traveller.cards.rules.paying import pay
from fracas.systems.traveller.cards.rules.state import TravellerState
from fracas.systems.traveller.rules.arms import FIRE, MELEE
from fracas.systems.traveller.rules.damage import WHOLE_STAT, NameStat, Settle, harm
from fracas.systems.traveller.rules.rulebook import DISARM
from fracas.systems.traveller.rules.traveller import Traveller


@final
class Blow(Step[TravellerState]):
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

    def knockout(self, game: TravellerState) -> Rule | None:
        """The rule, if any, by which this is a knockout whatever its damage."""
        if self.aim.disarms or self.defence is not None:
            return None
        if self.aim.bare and game.rules.empty_knockout:
            return rulebook.BARE_HAND
        unmet = rank(self.attack.lead) == ACE and game.rules.ace_knockout
        return rulebook.UNMET_ACE if unmet else None

    def straight_to_stat(self, game: TravellerState) -> Rule | None:
        """The rule, if any, by which its damage is not paid in cards."""
        if self.aim.mode == FIRE and self.blocked():
            return rulebook.BLOCKED_SHOT
        if self.aim.mode == FIRE and self.defence is None and game.rules.open_shot_wounds:
            return rulebook.STRAIGHT_THROUGH
        if self.aim.mode == MELEE and self.blocked() and game.rules.melee_block_wounds:
            return rulebook.STRAIGHT_THROUGH
        return None

    def run(self, game: TravellerState) -> None:
        victim = game.fighters[self.aim.target]
        if not game.at_odds(self.aim.attacker, victim.who):
            return
        if self.aim.disarms:
            works = self.margin() > 0 and victim.weapon.loose
            self.tell(game, DISARM, "beaten" if works else "kept weapon")
            if works:
                disarm(game, self.aim.attacker, victim, self.attack.lead)
            return
        zeroed = victim.zeroed()
        self.strike(game, victim)
        if self.knockout(game) is not None:
            game.cite(rulebook.ON_TOP)
            if game.rules.knockouts == 2:
                game.then(Daze(victim.who, zeroed))

    def tell(self, game: TravellerState, why: Rule, kind: str) -> None:
        if game.witness is not None:
            met = [] if self.defence is None else self.defence.cards()
            aim = self.aim
            game.tell(why, kind, aim.target, aim.attacker, cards=met, detail=self)

    def strike(self, game: TravellerState, victim: Traveller) -> None:
        aim, damage, lead = self.aim, self.margin(), self.attack.lead
        straight = self.straight_to_stat(game)
        if damage == 0:
            self.tell(game, rulebook.STRIKING, "stopped")
        elif straight is None:
            self.tell(game, rulebook.STRIKING, "landed")
            pay(game, victim, damage, aim.stuns, lead, not aim.bare)
        else:
            self.tell(game, straight, "got through")
            if aim.mode == MELEE:
                harm(game, victim, damage, aim.stuns, suit(lead))
            else:
                shoot(game, aim, self.attack, self.defence, damage)

    def settling(self, game: TravellerState) -> Settle:
        return Settle(self.aim.target, self.knockout(game) if game.rules.knockouts == 1 else None)


class Daze(Step[TravellerState]):
    """Where it takes two knockouts, one by rule 12 or 13 zeroes a stat if its damage did not."""

    def __init__(self, who: Who, zeroed_before: i64) -> None:
        self.who: Final = who
        self.zeroed_before: Final = zeroed_before

    def run(self, game: TravellerState) -> None:
        if game.fighters[self.who].zeroed() == self.zeroed_before:
            game.tell(rulebook.DAZED, "dazed", self.who)
            game.then(NameStat(self.who, self.who, WHOLE_STAT, True))
