"""The court table at work: playing an effect, and the three ways in which one ends."""

from mypy_extensions import i64

from fracas.kit import DEAD, Deal, Rule
from fracas.kit.cards import Card
from fracas.systems.odnd.rules.fighters import PLAYER, ROW, TURNS, Combatant
from fracas.systems.odnd.rules.rulebook import COURT_CARDS, EFFECTS, RECOVERING, RESTING
from fracas.systems.odnd.rules.state import OdndState


def play_court(game: OdndState, me: Combatant, bearer: Combatant, card: Card) -> None:
    row = game.rules.row_of(card)
    effect = game.rules.effects[row]
    game.lay(me, card)
    game.tell(COURT_CARDS, "courted", me.who, bearer.who, card, detail=effect)
    game.cite(EFFECTS)
    if effect.lasts:
        others = [held for held in bearer.effects if held[ROW] != row or held[PLAYER] != me.who]
        # The turn in which it is played is counted too.
        bearer.effects = [*others, [row, me.who, 1 + game.rules.effect_turns]]
        if not effect.until_recovered and bearer.who not in me.affecting:
            me.affecting.append(bearer.who)
    if effect.draws > 0:
        game.then(Deal(me.who, effect.draws, EFFECTS))


def wear_off(game: OdndState, me: Combatant, turns: i64 = 1) -> None:
    """Count down the effects that this fighter played."""
    affected, me.affecting = me.affecting, []
    for who in affected:
        bearer = game.fighters[who]
        before = bearer.borne()
        for held in bearer.effects:
            if held[PLAYER] == me.who and not game.rules.effects[held[ROW]].until_recovered:
                held[TURNS] -= turns
                if held[TURNS] > 0 and who not in me.affecting:
                    me.affecting.append(who)
        bearer.effects = [held for held in bearer.effects if held[TURNS] > 0]
        after = bearer.borne()
        for effect in before:
            if effect not in after:
                game.tell(EFFECTS, "wore off", who, detail=effect)


def recover(game: OdndState, me: Combatant) -> None:
    game.tell(RECOVERING, "recovered", me.who)
    me.effects = [held for held in me.effects if not game.rules.effects[held[ROW]].until_recovered]


def put_down(game: OdndState, me: Combatant, status: i64, why: Rule, kind: str) -> None:
    game.set_status(me, status)
    if status == DEAD:
        me.hp = 0
    game.tell(why, kind, me.who)
    game.cite(RESTING)
    leave_fight(game, me)


def leave_fight(game: OdndState, me: Combatant) -> None:
    if me.fallen:
        return
    me.fallen = True
    me.effects = []
    game.give_up_hand(me)
    wear_off(game, me, 1 + game.rules.effect_turns)
