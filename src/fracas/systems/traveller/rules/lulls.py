"""Rules 28 and 29: a Lull, as far as both games share it."""

from typing import Final

from fracas.kit import Menu, Rule, Sealed, Step
from fracas.kit.provisional import DRAW, NO_SIDE
from fracas.systems.traveller.rules.rulebook import BREATHER, WALKING
from fracas.systems.traveller.rules.state import EitherState
from fracas.systems.traveller.rules.traveller import NO_STAT, STATS, Traveller
from fracas.systems.traveller.rules.verbs import DRAW_AGAIN, WALK


def begin_lull(game: EitherState, why: Rule) -> None:
    """Everyone catches breath, then says whether to go on. The rest of the round is dropped."""
    game.end_round()
    game.break_run_of_passes()
    game.tell(why, "lull")
    for who in game.standing():
        catch_breath(game, game.fighters[who])
    game.then(DRAW_OR_WALK)


def catch_breath(game: EitherState, me: Traveller) -> None:
    stat = me.lowest_stunned()
    if stat != NO_STAT:
        regained = min(me.stun[stat], (me.full[stat] * game.rules.breath_percent + 99) // 100)
        me.add_stun(stat, -regained)
        game.tell(BREATHER, "breathed", me.who, number=regained, detail=STATS[stat])


class DrawOrWalk(Sealed[EitherState, Traveller]):
    def offer(self, game: EitherState, me: Traveller, menu: Menu) -> None:
        menu.add(DRAW_AGAIN)
        menu.add(WALK)

    def reveal(self, game: EitherState) -> None:
        keen = [w for w in game.standing() if game.chosen(game.fighters[w])[0].verb is DRAW_AGAIN]
        if keen:
            game.tell(WALKING, "fought on", detail=keen)
        else:
            game.finish(DRAW, NO_SIDE, WALKING, "walked")


DRAW_OR_WALK: Final[Step[EitherState]] = DrawOrWalk()
