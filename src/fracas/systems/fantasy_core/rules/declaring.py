"""Rule 2: everyone says what they do, and to whom."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from fracas.kit import DECLINE, Menu, Move, Question, Verb
from fracas.kit.provisional import Who, among
from fracas.systems.fantasy_core.rules import combatant as acts
from fracas.systems.fantasy_core.rules import rulebook, verbs
from fracas.systems.fantasy_core.rules.combatant import Combatant
from fracas.systems.fantasy_core.rules.in_force import FantasyRules
from fracas.systems.fantasy_core.rules.state import FantasyState

DECLARATIONS: Final[dict[Verb, int]] = {
    verbs.PASS: acts.WAITING,
    verbs.ATTACK: acts.ATTACKING,
    verbs.BACKSTAB: acts.BACKSTABBING,
    verbs.SHOOT: acts.SHOOTING,
    verbs.CAST_LETHAL: acts.LETHAL,
    verbs.CAST_HINDER: acts.HINDER,
    verbs.USE: acts.SPECIAL,
    verbs.TURN: acts.TURNING,
    verbs.RESURRECT: acts.RESURRECTING,
    verbs.RECOVER: acts.RECOVERING,
    verbs.FLEE: acts.FLEEING,
}


def spell_cost(rules: FantasyRules, act: i64, group: bool) -> i64:
    if act == acts.LETHAL:
        return rules.lethal_group_cost if group else rules.lethal_cost
    return rules.hinder_group_cost if group else rules.hinder_cost


def special_named(me: Combatant, name: str) -> i64:
    for place in range(len(me.uses)):
        if me.sheet.specials[place].name == name:
            return place
    return -1


@final
class Declare(Question[FantasyState, Combatant]):
    def is_turn(self, game: FantasyState, me: Combatant) -> bool:
        return True

    def offer(self, game: FantasyState, me: Combatant, menu: Menu) -> None:
        reach, sheet = game.reach(me), me.sheet
        menu.add(verbs.ATTACK, reach.in_melee)
        if sheet.ranged:
            menu.add(verbs.SHOOT, reach.at_range)
        if me.backstabs:
            menu.add(verbs.BACKSTAB, reach.in_melee)
        if sheet.all_spells and me.magic >= game.rules.lethal_cost:
            menu.add(verbs.CAST_LETHAL, reach.at_range)
        if me.magic >= game.rules.hinder_cost and (sheet.all_spells or sheet.cleric):
            menu.add(verbs.CAST_HINDER, reach.at_range)
        for place in range(len(me.uses)):
            if me.uses[place] != 0:
                special = sheet.specials[place]
                targets = reach.at_range if special.ranged else reach.in_melee
                menu.add(verbs.USE, targets, word=special.name)
        if me.turns:
            menu.add(verbs.TURN, reach.undead)
        if me.resurrects:
            menu.add(verbs.RESURRECT, reach.dead)
        if not me.armed:
            menu.add(verbs.RECOVER)
        menu.add(verbs.FLEE)
        menu.add(verbs.PASS)

    def answer(self, game: FantasyState, me: Combatant, move: Move) -> None:
        act: i64 = DECLARATIONS[move.verb]
        me.act = act
        me.at_range = act == acts.SHOOTING or me.casting
        if act == acts.SPECIAL:
            me.special = special_named(me, move.word)
            me.at_range = me.sheet.specials[me.special].ranged
        if act == acts.RESURRECTING:
            me.named = [move.target]
        elif move.verb.takes_target:
            if game.witness is not None and not me.at_range:
                reach = game.reach(me)
                if len(reach.in_melee) < len(reach.at_range):
                    game.cite(rulebook.REAR_RANK)
            game.name(me, game.fighters[move.target])
        game.tell(rulebook.DECLARING, "declared", me.who, move.target)
        if me.casting:
            game.then(AddTarget(me.who))


def most_targets(rules: FantasyRules, me: Combatant) -> i64:
    if me.act == acts.SPECIAL:
        return me.sheet.specials[me.special].targets
    if me.act == acts.TURNING:
        return rules.turn_targets
    if me.casting and me.sheet.all_spells and me.magic >= spell_cost(rules, me.act, True):
        return rules.group_targets
    return 1


def _in_reach(game: FantasyState, me: Combatant) -> list[Who]:
    reach = game.reach(me)
    if me.act == acts.TURNING:
        return reach.undead
    return reach.at_range if me.at_range else reach.in_melee


@final
class AddTarget(Question[FantasyState, Combatant]):
    GATHERS: ClassVar[bool] = True

    def asked(self, game: FantasyState, me: Combatant) -> bool:
        if me.standing and len(me.named) < most_targets(game.rules, me):
            for who in _in_reach(game, me):
                if not among(who, me.named):
                    return True
        return False

    def offer(self, game: FantasyState, me: Combatant, menu: Menu) -> None:
        others = _in_reach(game, me).copy()
        for who in me.named:
            if among(who, others):
                others.remove(who)
        menu.add(verbs.ADD, others)
        menu.add(DECLINE)

    def answer(self, game: FantasyState, me: Combatant, move: Move) -> None:
        if move.verb is verbs.ADD:
            game.name(me, game.fighters[move.target])
            why = rulebook.SPECIALS if me.act == acts.SPECIAL else rulebook.GROUPS
            game.tell(why, "added", me.who, move.target)
            game.then(self)
