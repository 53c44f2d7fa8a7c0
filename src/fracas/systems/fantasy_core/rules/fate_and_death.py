"""Rules 19 to 21: dying, cheating death, coming back, and the Fate that a fall earns."""

from typing import final

from fracas.kit import CHECK_END, DEAD, DECLINE, OUT, STANDING, Menu, Move, Question
from fracas.kit.provisional import NO_ONE, Who, among
from fracas.systems.fantasy_core.rules import rulebook, verbs
from fracas.systems.fantasy_core.rules.combatant import NOBODY, Combatant
from fracas.systems.fantasy_core.rules.marking_off import knock_down
from fracas.systems.fantasy_core.rules.state import FantasyState


@final
class LastHeart(Question[FantasyState, Combatant]):
    def asked(self, game: FantasyState, me: Combatant) -> bool:
        return me.standing and me.heart == 0 and _could_resurrect(game, me) == NO_ONE

    def offer(self, game: FantasyState, me: Combatant, menu: Menu) -> None:
        menu.add(verbs.DROP)
        menu.add(DECLINE)

    def answer(self, game: FantasyState, me: Combatant, move: Move) -> None:
        if move.verb is DECLINE:
            die(game, me)
            return
        me.heart = min(game.rules.drop_heart, me.sheet.full.heart)
        me.dropped = True
        game.put_down(me, OUT)
        game.tell(rulebook.DROPPING, "dropped", me.who)

    def skip(self, game: FantasyState, me: Combatant) -> None:
        if me.standing and me.heart == 0:
            game.tell(rulebook.DROPPING, "no drop", me.who, _could_resurrect(game, me))
            die(game, me)


def _could_resurrect(game: FantasyState, me: Combatant) -> Who:
    for ally in game.fighters:
        if ally.resurrects and ally.side == me.side and ally.up:
            return ally.who
    return NO_ONE


def die(game: FantasyState, me: Combatant) -> None:
    game.put_down(me, DEAD)
    game.tell(rulebook.DEATH, "died", me.who)


def run_out_of_heart(game: FantasyState, me: Combatant) -> None:
    """A ruling has taken the last Heart: a Minor falls, and another may still take a Drop."""
    me.heart = 0
    me.ruled_out = True
    if me.sheet.minor:
        knock_down(game, me)
    elif me.standing:
        game.then(LastHeart(me.who))
    else:
        die(game, me)
    game.then(CHECK_END)


def resurrect(game: FantasyState, me: Combatant, ally: Combatant) -> None:
    if me.resurrects and ally.status == DEAD and ally.side == me.side:
        me.resurrects -= 1
        ally.heart = min(game.rules.resurrect_heart, ally.sheet.full.heart)
        game.cite(rulebook.RAISING)
        game.set_status(ally, STANDING)
        game.tell(rulebook.RESURRECTION, "resurrected", me.who, ally.who)


def earn_fate(game: FantasyState) -> None:
    fighters = game.fighters
    paid: list[Who] = NOBODY
    for me in fighters:
        if me.earned and not me.withdrawn:
            me.fate += me.earned
            game.tell(rulebook.LUCKY_SAVE, "earned", me.who, number=me.earned)
        if me.felled_by == NO_ONE or me.standing or game.rules.fall_fate == 0:
            continue
        for who in me.named_by + me.hindered_by:
            hero = fighters[who]
            ours = hero.side == fighters[me.felled_by].side and not hero.withdrawn
            if hero.sheet.character and ours and not among(who, paid):
                paid = [*paid, who]
                hero.fate += game.rules.fall_fate
                game.tell(rulebook.EARNING, "earned", who, me.who, number=game.rules.fall_fate)
