"""The bot that plays any legal move."""

from typing import Any

from fracas.engine.core.moves import Move
from fracas.engine.core.window import Bot, Window


class RandomBot(Bot[Any]):
    """Uniform over the legal moves, but it never chooses to leave the fight."""

    def choose(self, window: Window[Any]) -> Move:
        menu = window.menu
        staying = menu.staying()
        if staying == 0:
            return menu.nth(window.pick(menu.size))
        return menu.nth_staying(window.pick(staying))
