"""Rules 19 to 21: dying, cheating death, coming back, and the Fate that a fall earns."""

from typing import final

from fracas.kit import DEAD, DECLINE, OUT, STANDING, Menu, Move, Question
from fracas.kit.provisional import NO_ONE, Who, among
from fracas.systems.fantasy_core.rules import rulebook, verbs
from fracas.systems.fantasy_core.rules.combat import Combat
from fracas.systems.fantasy_core.rules.combatant import NOBODY, Combatant


@final
class LastHeart(Question[Combat, Combatant]):
    def asked(self, game: Combat, me: Combatant) -> bool:
        return me.standing and me.heart == 0 and _could_resurrect(game, me) == NO_ONE

    def offer(self, game: Combat, me: Combatant, menu: Menu) -> None:
        menu.add(verbs.DROP)
        menu.add(DECLINE)

    def answer(self, game: Combat, me: Combatant, move: Move) -> None:
        if move.verb is DECLINE:
            die(game, me)
            return
        me.heart = 1
        me.dropped = True
        game.set_status(me, OUT)
        game.tell(rulebook.DROPPING, "dropped", me.who)

    def skip(self, game: Combat, me: Combatant) -> None:
        if me.standing and me.heart == 0:
            game.tell(rulebook.DROPPING, "no drop", me.who, _could_resurrect(game, me))
            die(game, me)


def _could_resurrect(game: Combat, me: Combatant) -> Who:
    for ally in game.fighters:
        if ally.resurrects and ally.side == me.side and ally.up:
            return ally.who
    return NO_ONE


def die(game: Combat, me: Combatant) -> None:
    game.set_status(me, DEAD)
    game.tell(rulebook.DEATH, "died", me.who)


def resurrect(game: Combat, me: Combatant, ally: Combatant) -> None:
    if me.resurrects and ally.status == DEAD:
        me.resurrects -= 1
        ally.heart = 1
        game.set_status(ally, STANDING)
        game.tell(rulebook.RESURRECTION, "resurrected", me.who, ally.who)


def earn_fate(game: Combat) -> None:
    fighters = game.fighters
    paid: list[Who] = NOBODY
    for me in fighters:
        if me.earned:
            me.fate += me.earned
            game.tell(rulebook.LUCKY_SAVE, "earned", me.who, number=me.earned)
        if me.felled_by == NO_ONE or me.standing:
            continue
        for who in me.named_by + me.hindered_by:
            hero = fighters[who]
            ours = hero.side == fighters[me.felled_by].side
            if hero.sheet.character and ours and not among(who, paid):
                paid = [*paid, who]
                hero.fate += 1
                game.tell(rulebook.EARNING, "earned", who, me.who, number=1)
