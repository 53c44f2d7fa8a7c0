"""Rules 3 to 5: who ends up facing whom, and what it costs."""

from mypy_extensions import i64

from fracas.kit.provisional import among
from fracas.systems.fantasy_core.rules import combatant as acts
from fracas.systems.fantasy_core.rules import rulebook
from fracas.systems.fantasy_core.rules.combatant import NOBODY, Combatant, joined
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
                    me.paired = joined(me.paired, who)
        me.sniper = me.at_range and not named and len(me.targets) > 0


def at_odds(one: Combatant, other: Combatant) -> bool:
    """Whether both stand, on different sides. A ruling can end that in mid-Round."""
    return one.standing and other.standing and one.side != other.side


def in_melee(fighters: list[Combatant], me: Combatant) -> bool:
    """Whether anyone has named it in melee."""
    for who in me.named_by:  # noqa: SIM110
        if fighters[who].standing and fighters[who].closes_with(me):
            return True
    return False


def _keep_what_can_be_reached(game: FantasyState, me: Combatant) -> None:
    fighters = game.fighters
    for who in me.named:
        if not at_odds(me, fighters[who]):
            me.targets = [other for other in me.targets if other != who]
    if me.targets and me.at_range and in_melee(fighters, me):
        kept = NOBODY
        if me.act != acts.SHOOTING:
            kept = [who for who in me.targets if fighters[who].closes_with(me)]
        if len(kept) < len(me.targets):
            me.targets = kept
            game.cite(rulebook.CLOSE_CASTING)
            game.tell(rulebook.ENGAGED, "engaged", me.who)


def _pay(game: FantasyState, me: Combatant) -> bool:
    """False if the referee has since taken away the means."""
    cost: i64 = 1
    if me.act == acts.LETHAL or me.act == acts.HINDER:
        cost = spell_cost(game.rules, me.act, len(me.named) > 1)
        if me.magic < cost:
            return False
        me.magic -= cost
        if not me.sheet.character:
            game.cite(rulebook.MAJOR_MAGIC)
    elif me.act == acts.BACKSTABBING:
        if me.backstabs == 0:
            return False
        me.backstabs -= 1
    elif me.act == acts.TURNING:
        if me.turns == 0:
            return False
        me.turns -= 1
    elif me.act == acts.SPECIAL and me.uses[me.special] > 0:
        me.uses = me.uses.copy()
        me.uses[me.special] -= 1
    else:
        return True
    game.tell(rulebook.PAYING, "paid", me.who, number=cost)
    return True


def draws_due(game: FantasyState, me: Combatant) -> i64:
    rules = game.rules
    if me.sheet.fighter or me.sheet.cleric:
        for who in me.paired:
            foe = game.fighters[who]
            if me.sheet.cleric and foe.sheet.undead:
                return max(rules.cleric_draws, rules.round_draws)
            if me.sheet.fighter and (me.closes_with(foe) or foe.closes_with(me)):
                return max(rules.fighter_draws, rules.round_draws)
    return rules.round_draws
