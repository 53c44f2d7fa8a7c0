"""What a fighter knows of a fight, as a game that can be played on."""

from collections.abc import Sequence
from typing import Any

from fracas.bots.advice.weighing import Position
from fracas.engine.core.game import Game
from fracas.engine.errors import FracasError
from fracas.engine.history.rulings.edits import recast
from fracas.engine.history.timeline import Timeline
from fracas.engine.history.veils import BLOODIED, NEAR_THE_END, UNHURT, health_word

_LEFT = {UNHURT: 1, BLOODIED: 2 / 3, NEAR_THE_END: 1 / 5}
IF_AS_STRONG = "If your foes are as strong as you: "


def position_of(timeline: Timeline, who: int, hidden: Sequence[int]) -> Position:
    known = timeline.known_to([who])
    if hidden:
        known = _mirrored(timeline, known, who, hidden)
    return Position(known, who, timeline.system.tactician(timeline.encounter.lineup.rules))


def _mirrored(timeline: Timeline, game: Game[Any], who: int, hidden: Sequence[int]) -> Game[Any]:
    """Every veiled fighter gets `who`'s own sheet, and is only as hurt as it is said to look."""
    system, encounter = timeline.system, timeline.encounter
    own = encounter.members[who].sheet.model_dump(mode="json", by_alias=True, exclude_unset=True)
    for one in [one for one in game.fighters if one.side in hidden and one.standing]:
        word = health_word(system, timeline.game, timeline.game.fighters[one.who])
        theirs = encounter.members[one.who].sheet.model_dump(by_alias=True, exclude_unset=True)
        fields = {k: v for k, v in (dict.fromkeys(theirs) | own).items() if k not in system.staging}
        before = game.fighters[one.who]
        try:
            encounter = encounter.with_edit(one.who, fields)
            game = recast(game, encounter, one.who, fields)
        except FracasError:
            raise FracasError("No advice can be given without lifting the veil.") from None
        me = game.fighters[one.who]
        for gauge in system.gauges:
            if gauge.kind == "meter" and gauge.editable:
                full = system.full(me).get(gauge.key, 0)
                left = max(round(full * _LEFT[word]), 1) if gauge in system.vitals else full
                system.set_stat(game, me, gauge.key, left)
        game.edited(me, before)
    return game
