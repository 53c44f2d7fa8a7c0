"""An edited sheet, brought into a game that is under way. It knows no system."""

from collections.abc import Mapping
from typing import Any

from fracas.engine.core.fighter import Fighter, Lineup
from fracas.engine.core.game import Game, copy_of
from fracas.engine.core.steps import CHECK_END
from fracas.engine.history.rulings.fighters import hurt
from fracas.engine.history.rulings.form import refuse, tell, tell_of
from fracas.engine.model.changes import value_text
from fracas.engine.model.encounter import CheckedEncounter
from fracas.engine.model.roster import Member
from fracas.engine.model.sayings import listed


def recast(
    game: Game[Any], after: CheckedEncounter, who: int, fields: Mapping[str, Any]
) -> Game[Any]:
    """A game at the same pause, in which `who` has the sheet that `after` gives it."""
    was, now = _mustered(game, game.lineup), _mustered(game, after.lineup)
    if _layout(was) != _layout(now):
        refuse("sheet", "that would change whose cards are whose. Bring in a new fighter instead.")
    game.lineup = after.lineup
    twin = game.copy()
    twin.luck, twin.witness = game.luck, game.witness
    me = twin.fighters[who]
    meters = {gauge.key for gauge in after.system.gauges if gauge.kind == "meter"}
    for mark in me.MARKS:
        opening = getattr(now.fighters[who], mark)
        if mark in fields and mark not in meters:
            setattr(me, mark, copy_of(opening))
        else:
            setattr(me, mark, _moved(getattr(me, mark), getattr(was.fighters[who], mark), opening))
    twin.set_status(me, me.status)
    return twin


def follow_edit(game: Game[Any], after: CheckedEncounter, me: Fighter, before: Fighter) -> None:
    game.edited(me, before)
    if me.standing and me.health() <= 0 < before.health():
        hurt(after.system, game, me, 0, None)
    game.overruled(me)
    if (me.side, me.standing) != (before.side, before.standing):
        game.then(CHECK_END)


def _mustered(game: Game[Any], lineup: Lineup) -> Game[Any]:
    fresh = type(game)(lineup)
    fresh.muster()
    return fresh


def _layout(game: Game[Any]) -> list[tuple[int, ...]]:
    return [(pile.deck, pile.facing, pile.owner) for pile in game.piles]


def _moved(value: Any, was: Any, now: Any) -> Any:
    """A mark whose opening value went from `was` to `now`. What it has lost stays lost."""
    if was == now:
        return value
    if all(type(one) is int for one in (value, was, now)) and min(value, was, now) >= 0:
        return max(value + now - was, 0)
    if all(isinstance(one, list) and len(one) == len(value) for one in (value, was, now)):
        return list(map(_moved, value, was, now))
    return copy_of(now)


def tell_edit(game: Game[Any], me: Fighter, was: Member, now: Member) -> None:
    """Notes, bots and targeting are the referee's own business, and are not spelt out."""
    old, new = (one.sheet.model_dump(mode="json", by_alias=True) for one in (was, now))
    cells = [
        f"{key.replace('_', ' ')} {value_text(old[key])} → {value_text(new[key])}"
        for key in new
        if old[key] != new[key]
    ]
    public = []
    if now.name != was.name:
        public.append(f"{was.name} is now called {now.name}.")
    if now.side != was.side:
        public.append(f"{now.name} goes over to {now.side}.")
    if now.common.neutral != was.common.neutral:
        public.append(f"{now.name} {'stands aside' if now.common.neutral else 'joins the fight'}.")
    for text in public:
        tell(game, text)
    if cells or not public:
        plain = f"The referee changes {now.name}'s sheet"
        tell_of(game, me, f"{plain}: {listed(cells)}." if cells else f"{plain}.", f"{plain}.")
