"""Rules 17 and 18: spells, specials and Turns, and the Suit Table that may soften them."""

from typing import Final, final

from mypy_extensions import i64

from fracas.kit import FLED, OUT, Draw, Step
from fracas.kit.cards import JOKER, NO_CARD, Card, suit
from fracas.kit.provisional import Who, among
from fracas.systems.fantasy_core.rules import combatant as acts
from fracas.systems.fantasy_core.rules import rulebook
from fracas.systems.fantasy_core.rules.combatant import Combatant
from fracas.systems.fantasy_core.rules.deck import is_ace_or_joker
from fracas.systems.fantasy_core.rules.losses import TableCard, credit, fell_minor, lose, lose_heart
from fracas.systems.fantasy_core.rules.state import ALL, HALF, FantasyRules, FantasyState

_ALLOWS_A_SAVE: Final = 5


def damage_of(caster: Combatant) -> i64:
    if caster.act == acts.SPECIAL:
        return caster.sheet.specials[caster.special].damage
    return 2 if len(caster.named) > 1 else 5


def effect_of(caster: Combatant) -> str:
    return caster.sheet.specials[caster.special].effect if caster.act == acts.SPECIAL else ""


@final
class Spell(Step[FantasyState]):
    """A spell, special or Turn has won its pair."""

    def __init__(self, caster: Who, target: Who) -> None:
        self.caster: Final = caster
        self.target: Final = target

    def run(self, game: FantasyState) -> None:
        caster, me = game.fighters[self.caster], game.fighters[self.target]
        if not me.up and not me.rising:
            return
        me.hit = True
        game.tell(rulebook.HIGH_CARD, "lands", caster.who, me.who)
        if caster.act == acts.HINDER:
            if not among(caster.who, me.hindered_by):
                me.hindered_by = [*me.hindered_by, caster.who]
            game.tell(rulebook.HINDERING, "hindered", me.who)
        elif caster.act != acts.TURNING:
            _harm(game, me, caster)
        elif me.up:
            game.set_status(me, FLED)
            game.tell(rulebook.TURNING, "turned", me.who)


def _harm(game: FantasyState, me: Combatant, caster: Combatant) -> None:
    why = rulebook.LETHAL_MAGIC if caster.act == acts.LETHAL else rulebook.SPECIALS
    effect, damage = effect_of(caster), damage_of(caster)
    if me.sheet.minor:
        game.cite(why)
        fell_minor(game, me, caster)
    elif effect == "death" or effect == "paralysis" or damage >= _ALLOWS_A_SAVE:
        game.cite(why)
        game.then(DrawSave(me.who, caster.who))
    elif damage:
        lose_heart(game, me, caster, damage, why)
    elif not lose(game, me, effect, why):
        lose_heart(game, me, caster, 1, why)


@final
class DrawSave(Draw[FantasyState, Combatant]):
    def __init__(self, who: Who, caster: Who) -> None:
        super().__init__(who)
        self.caster: Final = caster

    def due(self, game: FantasyState, me: Combatant) -> bool:
        return me.up

    def drawn(self, game: FantasyState, me: Combatant, card: Card) -> None:
        game.lay(card)
        game.tell(rulebook.SAVING, "save", me.who, card=card)
        game.then(Save(me.who, self.caster, card))


def heart_lost(rules: FantasyRules, me: Combatant, caster: Combatant, card: Card) -> i64:
    """What the Suit Table leaves of the harm. For paralysis, anything but 0 means that it holds."""
    row: i64 = ALL if card == NO_CARD else rules.suit_table[JOKER if card == JOKER else suit(card)]
    effect = effect_of(caster)
    if effect == "paralysis":
        return 1 if row in (HALF, ALL) else 0
    whole = me.heart if effect == "death" else damage_of(caster)
    if row == HALF:
        return (whole + 1) // 2
    return whole if row == ALL or row > whole else row


@final
class Save(TableCard):
    def suffer(self, game: FantasyState, me: Combatant, winner: Combatant, card: Card) -> None:
        if me.sheet.character and is_ace_or_joker(card):
            me.earned += 1
        hearts = heart_lost(game.rules, me, winner, card)
        if hearts == 0:
            game.tell(rulebook.SUIT_TABLE, "unharmed", me.who)
        elif effect_of(winner) == "paralysis":
            game.set_status(me, OUT)
            credit(me, winner)
            game.tell(rulebook.SUIT_TABLE, "paralysed", me.who)
        else:
            lose_heart(game, me, winner, hearts, rulebook.SUIT_TABLE)
