"""Rules 17 and 18: spells, specials and Turns, and the Suit Table that may soften them."""

from typing import Final, final

from mypy_extensions import i64

from fracas.kit import FLED, OUT, Draw, Rule, Step
from fracas.kit.cards import JOKER, NO_CARD, Card, suit
from fracas.kit.provisional import Who, among
from fracas.systems.fantasy_core.rules import combatant as acts
from fracas.systems.fantasy_core.rules import rulebook
from fracas.systems.fantasy_core.rules.combatant import Combatant, joined
from fracas.systems.fantasy_core.rules.deck import is_ace_or_joker
from fracas.systems.fantasy_core.rules.in_force import ALL, HALF, FantasyRules
from fracas.systems.fantasy_core.rules.losses import TableCard, still_lands, tell_disadvantage
from fracas.systems.fantasy_core.rules.marking_off import credit, fell_minor, lose, lose_heart
from fracas.systems.fantasy_core.rules.state import FantasyState


def damage_of(rules: FantasyRules, caster: Combatant) -> i64:
    if caster.act == acts.SPECIAL:
        return caster.sheet.specials[caster.special].damage
    return rules.group_damage if len(caster.named) > 1 else rules.lethal_damage


def effect_of(caster: Combatant) -> str:
    return caster.sheet.specials[caster.special].effect if caster.act == acts.SPECIAL else ""


@final
class Spell(Step[FantasyState]):
    """A spell, special or Turn has won its pair. Disadvantage is as it was before any loss."""

    def __init__(self, caster: Who, target: Who, disadvantage: Rule | None) -> None:
        self.caster: Final = caster
        self.target: Final = target
        self.disadvantage: Final = disadvantage

    def run(self, game: FantasyState) -> None:
        caster, me = game.fighters[self.caster], game.fighters[self.target]
        if not (still_lands(caster, me) and caster.casting):
            return
        me.hit = True
        game.tell(rulebook.HIGH_CARD, "lands", caster.who, me.who)
        if caster.act == acts.HINDER:
            if not among(caster.who, me.hindered_by):
                me.hindered_by = joined(me.hindered_by, caster.who)
            game.tell(rulebook.HINDERING, "hindered", me.who)
        elif caster.act != acts.TURNING:
            self._harm(game, me, caster)
        elif me.up:
            game.put_down(me, FLED)
            game.tell(rulebook.TURNING, "turned", me.who)

    def _harm(self, game: FantasyState, me: Combatant, caster: Combatant) -> None:
        rules = game.rules
        why = rulebook.LETHAL_MAGIC if caster.act == acts.LETHAL else rulebook.SPECIALS
        effect, damage = effect_of(caster), damage_of(rules, caster)
        game.cite(why)
        if me.sheet.minor:
            fell_minor(game, me, caster)
            return
        deadly = effect in ("death", "paralysis")
        if effect and not deadly:
            if lose(game, me, effect, why):
                return
            why, damage = rulebook.NOTHING_TO_TAKE, rules.missing_loss
        if damage == 1 and self.disadvantage is not None:
            tell_disadvantage(game, me, caster, self.disadvantage)
            why, damage = rulebook.HARD_LOSS, rules.disadvantaged_special
        if deadly or damage >= rules.save_at:
            game.then(DrawSave(me.who, caster.who, Threat(damage, effect)))
        else:
            lose_heart(game, me, caster, damage, why)


@final
class Threat:
    """What the Suit Table may soften: so much Heart, or the `effect` of death or paralysis."""

    def __init__(self, damage: i64, effect: str) -> None:
        self.damage: Final = damage
        self.kills: Final = effect == "death"
        self.paralyses: Final = effect == "paralysis"

    def let_through(self, rules: FantasyRules, me: Combatant, card: Card) -> i64:
        """The Heart lost with this card. For paralysis, anything but 0 means that it holds."""
        row: i64 = ALL
        if card != NO_CARD:
            row = rules.suit_table[JOKER if card == JOKER else suit(card)]
        if self.paralyses:
            return 1 if row in (HALF, ALL) else 0
        whole = me.heart if self.kills else self.damage
        if row == HALF:
            return (whole + 1) // 2
        return whole if row == ALL else min(row, whole)


@final
class DrawSave(Draw[FantasyState, Combatant]):
    def __init__(self, who: Who, caster: Who, threat: Threat) -> None:
        super().__init__(who)
        self.caster: Final = caster
        self.threat: Final = threat

    def due(self, game: FantasyState, me: Combatant) -> bool:
        return me.up

    def drawn(self, game: FantasyState, me: Combatant, card: Card) -> None:
        game.lay(card)
        game.tell(rulebook.SAVING, "save", me.who, card=card)
        game.then(Save(me.who, self.caster, card, self.threat))


@final
class Save(TableCard):
    def __init__(self, who: Who, caster: Who, card: Card, threat: Threat) -> None:
        super().__init__(who, caster, card)
        self.threat: Final = threat

    def suffer(self, game: FantasyState, me: Combatant, winner: Combatant, card: Card) -> None:
        if me.sheet.character and is_ace_or_joker(card):
            me.earned += game.rules.save_fate
        hearts = self.threat.let_through(game.rules, me, card)
        if hearts == 0:
            game.tell(rulebook.SUIT_TABLE, "unharmed", me.who)
        elif self.threat.paralyses:
            game.put_down(me, OUT)
            credit(me, winner)
            game.tell(rulebook.SUIT_TABLE, "paralysed", me.who)
        else:
            lose_heart(game, me, winner, hearts, rulebook.SUIT_TABLE)
