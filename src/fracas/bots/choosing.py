"""Bots by name."""

import re
from collections.abc import Mapping
from typing import Any

from fracas.bots.headlong_bot import HeadlongBot
from fracas.bots.random_bot import RandomBot
from fracas.bots.search_bot import SearchBot
from fracas.engine.core.window import Bot
from fracas.engine.errors import FracasError, nearest
from fracas.engine.history.fight import Encounter, Fight
from fracas.engine.model.roster import BOT_NAMES


def make_bot(name: str, encounter: Encounter) -> Bot[Any]:
    """`tactician`, `random`, `headlong` or `search`, with any budget: `search:500`."""
    tactician = encounter.system.tactician(encounter.lineup.rules)
    kind, colon, budget = name.partition(":")
    if kind == "search":
        return _search(tactician, budget) if colon else SearchBot(tactician)
    if name == "tactician":
        return tactician
    if name == "random":
        return RandomBot()
    if name == "headlong":
        return HeadlongBot()
    raise FracasError(f"There is no bot {name[:40]!r}. {nearest(name, [*BOT_NAMES, 'headlong'])}")


def _search(model: Bot[Any], budget: str) -> SearchBot:
    if re.fullmatch(r"[1-9][0-9]{0,6}", budget):
        return SearchBot(model, iterations=int(budget))
    if re.fullmatch(r"[0-9]{0,2}\.?[0-9]{1,3}s", budget) and float(budget[:-1]) > 0:
        return SearchBot(model, seconds=float(budget[:-1]))
    raise FracasError(
        f"{budget[:20]!r} is no budget for search. Give iterations, as in search:500, or seconds, "
        "as in search:0.2s."
    )


def bots_for(encounter: Encounter, by_side: Mapping[str, str] | None = None) -> list[Bot[Any]]:
    """A bot for each fighter: the one named for its side, or else its own."""
    names = [(by_side or {}).get(member.side, member.common.bot) for member in encounter.members]
    made = {name: make_bot(name, encounter) for name in dict.fromkeys(names)}
    return [made[name] for name in names]


def bot_move(fight: Fight, name: str, bot: str | None = None) -> str:
    """The move that a bot, by default the fighter's own, would make. Nothing is played."""
    member = fight.member(name)
    return fight.ask(name, make_bot(str(bot or member.common.bot), fight.encounter))
