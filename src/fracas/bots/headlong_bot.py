"""A style of play unlike any tactician's, for checking what the lab finds."""

from typing import Any, Final

from fracas.bots.random_bot import RandomBot
from fracas.engine.core.moves import Move
from fracas.engine.core.window import Bot, Window

_AT_RANDOM: Final = RandomBot()


class HeadlongBot(Bot[Any]):
    """It attacks whenever it can, with any card and at any foe, and otherwise plays at random.

    An attack is the first kind of move on offer that is aimed at a foe.
    """

    def choose(self, window: Window[Any]) -> Move:
        for offer in window.menu.offers():
            if offer.verb.takes_target and not offer.verb.friendly:
                return offer.nth(window.pick(offer.size))
        return _AT_RANDOM.choose(window)
