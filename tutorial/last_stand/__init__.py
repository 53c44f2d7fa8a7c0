"""OD&D with one rule changed: a damage roll that would fell a fighter first leaves 1 hit point."""

from importlib.resources import files
from typing import Any

from fracas import kit

LAST_STAND = kit.Rule(
    "8a",
    "last stand",
    kit.HOUSE,
    "One damage roll leaves at least 1 hit point to whoever had more.",
)


class Damage(kit.Roll[Any, Any]):
    """Takes the place of OD&D's own step of that name."""

    def __init__(self, game: Any, usual: Any) -> None:
        super().__init__(usual.who, usual.count, usual.sides)
        self.usual = usual

    def due(self, game: Any, me: Any) -> bool:
        return bool(self.usual.due(game, me))

    def rolled(self, game: Any, me: Any, total: int) -> None:
        target = game.fighters[self.usual.target]
        if 1 < target.hp <= total:
            target.hp = 1
            game.tell(LAST_STAND, "held on", target.who)
        else:
            self.usual.rolled(game, me, total)


SYSTEM = kit.amended(
    "odnd",
    id="last-stand",
    title="OD&D with a last stand",
    examples=files(__name__) / "examples",
    rules=[LAST_STAND],
    sayings={"held on": kit.Saying("{who} reels, but holds on at 1 hit point.", tone="hit")},
    instead={"Damage": Damage},
)
