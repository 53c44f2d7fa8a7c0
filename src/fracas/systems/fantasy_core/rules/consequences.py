"""Rule 16: the Consequence Table."""

from typing import Final, final

from mypy_extensions import i64

from fracas.kit import DECLINE, Draw, Menu, Move, Question
from fracas.kit.cards import DIAMOND, HEART, JOKER, NO_CARD, SPADE, Card, suit
from fracas.kit.provisional import Who
from fracas.systems.fantasy_core.rules import rulebook, verbs
from fracas.systems.fantasy_core.rules.combat import Combat
from fracas.systems.fantasy_core.rules.combatant import Combatant
from fracas.systems.fantasy_core.rules.harm import lose, lose_heart, lose_to_ace


class TableCard(Question[Combat, Combatant]):
    """Rule 7: a card drawn on either table stands, unless a Trump replaces it."""

    def __init__(self, who: Who, winner: Who, card: Card) -> None:
        super().__init__(who)
        self.winner: Final = winner
        self.card: Final = card

    def asked(self, game: Combat, me: Combatant) -> bool:
        return me.up and me.trump_ready

    def offer(self, game: Combat, me: Combatant, menu: Menu) -> None:
        menu.add(verbs.TRUMP)
        menu.add(DECLINE)

    def answer(self, game: Combat, me: Combatant, move: Move) -> None:
        card = self.card
        if move.verb is verbs.TRUMP:
            card = game.play_trump(me)
            game.tell(rulebook.PLAYING_TRUMP, "replaced", me.who, card=card)
        self.suffer(game, me, game.fighters[self.winner], card)

    def skip(self, game: Combat, me: Combatant) -> None:
        if me.up:
            self.suffer(game, me, game.fighters[self.winner], self.card)

    def suffer(self, game: Combat, me: Combatant, winner: Combatant, card: Card) -> None:
        raise NotImplementedError


@final
class DrawConsequence(Draw[Combat, Combatant]):
    def __init__(self, who: Who, winner: Who) -> None:
        super().__init__(who)
        self.winner: Final = winner

    def due(self, game: Combat, me: Combatant) -> bool:
        return me.up

    def drawn(self, game: Combat, me: Combatant, card: Card) -> None:
        game.lay(card)
        game.tell(rulebook.CONSEQUENCES, "consequence", me.who, card=card)
        game.then(Consequence(me.who, self.winner, card))


@final
class Consequence(TableCard):
    def suffer(self, game: Combat, me: Combatant, winner: Combatant, card: Card) -> None:
        why = rulebook.CONSEQUENCES
        if card == NO_CARD:
            lose_heart(game, me, winner, 1, rulebook.FACE)
        elif card == JOKER or suit(card) == HEART:
            lose_to_ace(game, me, winner, why)
        elif not _loses_gear(game, me, suit(card)):
            game.then(Diamond(me.who, winner.who))


def _loses_gear(game: Combat, me: Combatant, row: i64) -> bool:
    """A Spade takes wealth, or moves up to the Club, which takes the weapon."""
    if row == SPADE and lose(game, me, "wealth", rulebook.CONSEQUENCES):
        return True
    return row != DIAMOND and lose(game, me, "weapon", rulebook.CONSEQUENCES)


def diamond_choices(me: Combatant) -> i64:
    return int(me.armor) + int(me.magic > 0) + int(me.backstabs > 0)


@final
class Diamond(Question[Combat, Combatant]):
    def __init__(self, who: Who, winner: Who) -> None:
        super().__init__(who)
        self.winner: Final = winner

    def asked(self, game: Combat, me: Combatant) -> bool:
        return me.up and diamond_choices(me) > 1

    def offer(self, game: Combat, me: Combatant, menu: Menu) -> None:
        if me.armor:
            menu.add(verbs.LOSE_ARMOR)
        if me.magic:
            menu.add(verbs.LOSE_MAGIC)
        if me.backstabs:
            menu.add(verbs.LOSE_BACKSTAB)

    def answer(self, game: Combat, me: Combatant, move: Move) -> None:
        lose(game, me, move.verb.form.split()[1], rulebook.CONSEQUENCES)

    def skip(self, game: Combat, me: Combatant) -> None:
        if not me.up:
            return
        for thing in ("armor", "magic", "backstab"):
            if lose(game, me, thing, rulebook.CONSEQUENCES):
                return
        lose_to_ace(game, me, game.fighters[self.winner], rulebook.CONSEQUENCES)
