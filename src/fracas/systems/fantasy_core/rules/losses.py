"""Rules 11 to 15: the ladder of losses."""

from typing import Final, final

from mypy_extensions import i64

from fracas.kit import Menu, Move, Question, Rule, Step
from fracas.kit.provisional import Who
from fracas.systems.fantasy_core.rules import rulebook, verbs
from fracas.systems.fantasy_core.rules.combat import Combat
from fracas.systems.fantasy_core.rules.combatant import Combatant
from fracas.systems.fantasy_core.rules.consequences import DrawConsequence
from fracas.systems.fantasy_core.rules.deck import is_ace_or_joker, is_number
from fracas.systems.fantasy_core.rules.harm import fell_minor, lose, lose_heart, lose_to_ace


@final
class Loss(Step[Combat]):
    """Armor and Disadvantage are as they were before any of the Round's losses."""

    def __init__(
        self, winner: Who, loser: Who, armored: bool, running: bool, disadvantage: Rule | None
    ) -> None:
        self.winner: Final = winner
        self.loser: Final = loser
        self.armored: Final = armored
        self.running: Final = running
        self.disadvantage: Final = disadvantage

    def run(self, game: Combat) -> None:
        winner, me = game.fighters[self.winner], game.fighters[self.loser]
        if not me.up and not me.rising:
            return
        me.hit = True
        game.tell(rulebook.HIGH_CARD, "beats", winner.who, me.who)
        if me.sheet.minor:
            fell_minor(game, me, winner)
            return
        if self.running:
            game.tell(rulebook.RUN, "running", me.who)
        light = is_number(winner.card) and not self.running
        if self.disadvantage is not None:
            game.tell(self.disadvantage, "at a disadvantage", me.who, winner.who)
            hearts: i64 = 1 if light and (self.armored or me.fate > 0 or me.magic > 0) else 2
            if is_ace_or_joker(winner.card):
                lose(game, me, "fate", rulebook.ACE_LOSS)
            lose_heart(game, me, winner, hearts, rulebook.HARD_LOSS)
        elif is_ace_or_joker(winner.card):
            lose_to_ace(game, me, winner, rulebook.ACE_LOSS)
        elif not light:
            game.then(FaceLoss(me.who, winner.who))
        elif self.armored:
            game.tell(rulebook.ARMOR, "absorbed", me.who)
        elif not (
            lose(game, me, "fate", rulebook.NUMBER) or lose(game, me, "magic", rulebook.NUMBER)
        ):
            lose_heart(game, me, winner, 1, rulebook.NUMBER)


@final
class FaceLoss(Question[Combat, Combatant]):
    def __init__(self, who: Who, winner: Who) -> None:
        super().__init__(who)
        self.winner: Final = winner

    def asked(self, game: Combat, me: Combatant) -> bool:
        return me.up and me.sheet.character

    def offer(self, game: Combat, me: Combatant, menu: Menu) -> None:
        menu.add(verbs.TAKE_HEART)
        menu.add(verbs.CONSEQUENCE)

    def answer(self, game: Combat, me: Combatant, move: Move) -> None:
        if move.verb is verbs.CONSEQUENCE:
            game.then(DrawConsequence(me.who, self.winner))
        else:
            self.skip(game, me)

    def skip(self, game: Combat, me: Combatant) -> None:
        lose_heart(game, me, game.fighters[self.winner], 1, rulebook.FACE)
