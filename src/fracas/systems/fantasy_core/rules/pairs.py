"""Rules 3 to 5: who ends up facing whom, and what it costs."""

from mypy_extensions import i64

from fracas.kit.provisional import among
from fracas.systems.fantasy_core.rules import combatant as acts
from fracas.systems.fantasy_core.rules import rulebook
from fracas.systems.fantasy_core.rules.combatant import NOBODY, Combatant
from fracas.systems.fantasy_core.rules.declaring import spell_cost
from fracas.systems.fantasy_core.rules.state import FantasyState


def pair_off(game: FantasyState) -> None:
    fighters = game.fighters
    for me in fighters:
        if me.targets:
            _keep_what_can_be_reached(game, me)
        if me.targets and not _pay(game, me):
            me.targets = NOBODY
    for me in fighters:
        me.paired = me.targets
        named = False
        for who in me.named_by:
            if among(me.who, fighters[who].targets):
                named = True
                if not among(who, me.paired):
                    me.paired = [*me.paired, who]
        me.sniper = me.at_range and not named and len(me.targets) > 0


def in_melee(fighters: list[Combatant], me: Combatant) -> bool:
    """Whether anyone has named it in melee."""
    for who in me.named_by:  # noqa: SIM110
        if fighters[who].standing and fighters[who].closes_with(me):
            return True
    return False


def _keep_what_can_be_reached(game: FantasyState, me: Combatant) -> None:
    fighters = game.fighters
    for who in me.named:
        if not (me.standing and fighters[who].standing):
            me.targets = [other for other in me.targets if other != who]
    if me.targets and me.at_range and in_melee(fighters, me):
        kept = NOBODY
        if me.act != acts.SHOOTING:
            kept = [who for who in me.targets if fighters[who].closes_with(me)]
        if len(kept) < len(me.targets):
            me.targets = kept
            game.tell(rulebook.ENGAGED, "engaged", me.who)


def _pay(game: FantasyState, me: Combatant) -> bool:
    """False if the referee has since taken away the means."""
    cost: i64 = 1
    if me.act == acts.LETHAL or me.act == acts.HINDER:
        cost = spell_cost(me.act, len(me.named) > 1)
        if me.magic < cost:
            return False
        me.magic -= cost
    elif me.act == acts.BACKSTABBING:
        if me.backstabs == 0:
            return False
        me.backstabs -= 1
    elif me.act == acts.TURNING:
        if me.turns == 0:
            return False
        me.turns -= 1
    elif me.act == acts.SPECIAL and me.uses[me.special] > 0:
        me.uses[me.special] -= 1
    else:
        return True
    game.tell(rulebook.PAYING, "paid", me.who, number=cost)
    return True


def draws_twice(game: FantasyState, me: Combatant) -> bool:
    if me.sheet.fighter or me.sheet.cleric:
        for who in me.paired:
            foe = game.fighters[who]
            if me.sheet.cleric:
                if foe.sheet.undead:
                    return True
            elif me.closes_with(foe) or foe.closes_with(me):
                return True
    return False
