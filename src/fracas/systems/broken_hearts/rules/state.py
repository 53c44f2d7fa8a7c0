"""The fight's own state: its switches, and the step that the turn has reached."""

from typing import Any, ClassVar, Final, final

from mypy_extensions import i64

from fracas.kit import OUT, Entry, Game, Lineup
from fracas.systems.broken_hearts.rules.fighters import Combatant
from fracas.systems.broken_hearts.rules.rulebook import CREATION, DOWN


@final
class BrokenHeartsRules:
    """`switches.py` says what each means, and `chances.py` how the table is laid out."""

    def __init__(self, switches: Any, at_or_under: list[list[int]]) -> None:
        self._at_or_under: Final = at_or_under
        self.defence_die: Final[bool] = switches.defence == "die"
        self.deep: Final[bool] = switches.risk == "deep"
        self.answering: Final[bool] = switches.defend == "answer"
        self.restored: Final[i64] = switches.shields_restored if switches.shields == "turn" else 0
        self.steps: Final[i64] = switches.steps
        self.first_dice: Final[i64] = switches.first_dice
        self.tiring_dice: Final[i64] = switches.tiring_dice
        self.die_sides: Final[i64] = switches.die_sides
        self.defence_bonus: Final[i64] = switches.defence_bonus

    def chance(self, dice: i64, number: i64, namings: i64 = 0) -> i64:
        """That a swing hits, against a defence that names the attacker so many times."""
        if self.defence_die:
            dice += namings
        else:
            number -= namings * self.defence_bonus
        row = self._at_or_under[min(dice, len(self._at_or_under) - 1)]
        return 0 if number < 0 else row[min(number, len(row) - 1)]


class BrokenHeartsState(Game[Combatant]):
    MARKS: ClassVar[tuple[str, ...]] = ("step",)

    def __init__(self, lineup: Lineup) -> None:
        super().__init__(lineup)
        self.rules: Final[BrokenHeartsRules] = lineup.rules
        self.step: i64 = 1

    def enlist(self, entry: Entry) -> Combatant:
        return Combatant(entry, self.rules.first_dice)

    def equip(self, me: Combatant) -> None:
        self.cite(CREATION)
        self.fell_if_heartless(me)

    def fell_if_heartless(self, me: Combatant) -> None:
        if me.standing and me.hearts == 0:
            self.set_status(me, OUT)
            self.tell(DOWN, "down", me.who)

    def overruled(self, me: Combatant) -> None:
        if me.standing and me.hearts == 0:
            me.hearts = 1
