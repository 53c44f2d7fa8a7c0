"""Bots by name."""

from collections.abc import Mapping
from typing import Any

from fracas.bots.random_bot import RandomBot
from fracas.engine.encounter import Encounter
from fracas.engine.errors import FracasError, nearest
from fracas.engine.fight import Fight
from fracas.engine.roster import BOT_NAMES
from fracas.engine.window import Bot


def make_bot(name: str, encounter: Encounter) -> Bot[Any]:
    if name == "tactician":
        return encounter.system.tactician(encounter.lineup.rules)
    if name == "random":
        return RandomBot()
    raise FracasError(f"There is no bot {name[:40]!r}. {nearest(name, BOT_NAMES)}")


def bots_for(encounter: Encounter, by_side: Mapping[str, str] | None = None) -> list[Bot[Any]]:
    """A bot for each fighter: the one named for its side, or else its own."""
    names = [(by_side or {}).get(member.side, member.billing.bot) for member in encounter.members]
    made = {name: make_bot(name, encounter) for name in dict.fromkeys(names)}
    return [made[name] for name in names]


def bot_move(fight: Fight, name: str, bot: str | None = None) -> str:
    """The move that a bot, by default the fighter's own, would make. Nothing is played."""
    member = fight.encounter.members[fight.bout.who(name)]
    return fight.ask(name, make_bot(bot or member.billing.bot, fight.encounter))
