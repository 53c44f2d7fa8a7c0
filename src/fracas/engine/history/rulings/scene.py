"""Rulings on the whole fight: who comes into it, and how it ends."""

from typing import Any

from fracas.engine.core.game import DRAW, NO_SIDE, WIN, Game
from fracas.engine.core.rule import REFEREE_RULES
from fracas.engine.errors import nearest
from fracas.engine.history.rulings.form import Ruling, refuse, tell
from fracas.engine.model.sayings import listed


def end_fight(game: Game[Any], ruling: Ruling) -> None:
    sides = game.lineup.sides
    if ruling.winner is None:
        game.finish(DRAW, NO_SIDE, REFEREE_RULES, "called off")
    elif ruling.winner in sides:
        tell(game, "The referee ends the fight.")
        game.finish(WIN, sides.index(ruling.winner), REFEREE_RULES, "won")
    else:
        refuse("winner", f"there is no side {ruling.winner!r}. {nearest(ruling.winner, sides)}")


def bring_in(game: Game[Any]) -> None:
    """Enlist and ready those whom the game's lineup has gained."""
    before = len(game.fighters)
    game.muster()
    newcomers = game.fighters[before:]
    tell(game, f"Reinforcements: {listed([me.name for me in newcomers])}.")
    for me in newcomers:
        if (cards := game.lineup.hands[me.who]) is not None:
            game.fix_hand(me, cards)
    for me in newcomers:
        game.equip(me)
