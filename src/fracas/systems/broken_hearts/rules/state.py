"""The fight's own state: its switches, and the step that the turn has reached."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from fracas.kit import OUT, Entry, Game, Lineup
from fracas.systems.broken_hearts.rules.fighters import Combatant
from fracas.systems.broken_hearts.rules.rulebook import DOWN


@final
class BrokenHeartsRules:
    def __init__(self, defence_die: bool, shields_return: bool) -> None:
        self.defence_die: Final = defence_die
        self.shields_return: Final = shields_return


class BrokenHeartsState(Game[Combatant]):
    MARKS: ClassVar[tuple[str, ...]] = ("step",)

    def __init__(self, lineup: Lineup) -> None:
        super().__init__(lineup)
        self.rules: Final[BrokenHeartsRules] = lineup.rules
        self.step: i64 = 1

    def enlist(self, entry: Entry) -> Combatant:
        return Combatant(entry)

    def equip(self, me: Combatant) -> None:
        self.fell_if_heartless(me)

    def fell_if_heartless(self, me: Combatant) -> None:
        if me.standing and me.hearts == 0:
            self.set_status(me, OUT)
            self.tell(DOWN, "down", me.who)

    def overruled(self, me: Combatant) -> None:
        if me.standing and me.hearts == 0:
            me.hearts = 1
