"""Weapons and fighting skills, as the rules read them."""

from typing import Any, Final, final

from mypy_extensions import i64

from fracas.kit.cards import HEARTS, Card, Cards, of_suit, suit

FISTS: Final = 0
MELEE: Final = 1
FIRE: Final = 2
MODES: Final = ("fists", "melee", "fire")

# In place of a skill's suits: whichever suit leads the combo.
LEAD_SUIT: Final = 0


@final
class Weapon:
    def __init__(self, name: str, mode: i64, reach: i64, stuns: bool, loose: bool) -> None:
        self.name: Final = name
        self.mode: Final = mode
        self.reach: Final = reach
        # Whether its wielder may choose Stun, and whether it can be knocked away.
        self.stuns: Final = stuns
        self.loose: Final = loose


def _extras(level: i64, for_one: i64, for_two: i64) -> i64:
    """Rule 18."""
    return 2 if level >= for_two else 1 if level >= for_one else 0


@final
class Skill:
    """A fighting skill at one fighter's level."""

    def __init__(self, name: str, level: i64, suits: Cards, switches: Any) -> None:
        self.name: Final = name
        self.level: Final = level
        self.suits: Final = suits
        self._attack: Final = _extras(
            level, switches.attack_extra_level, switches.attack_extras_level
        )
        self._defence: Final = _extras(
            level, switches.defence_extra_level, switches.defence_extras_level
        )

    def extras(self, attacking: bool) -> i64:
        return self._attack if attacking else self._defence

    def suits_for(self, lead: Card) -> Cards:
        return of_suit(suit(lead)) if self.suits == LEAD_SUIT else self.suits


@final
class Training:
    """A fighter's skills in one mode."""

    def __init__(self, skills: list[Skill]) -> None:
        self.skills: Final = skills
        self.levels: Final[i64] = sum([skill.level for skill in skills])
        self.attack_extras: Final[i64] = max([0] + [skill.extras(True) for skill in skills])
        self.defence_extras: Final[i64] = max([0] + [skill.extras(False) for skill in skills])
        # The cards that can lead an attack of more than one card.
        self.combo_leads: Cards = 0
        for skill in skills:
            for lead in range(4 if skill.extras(True) else 0):
                self.combo_leads |= skill.suits_for(lead) & of_suit(lead) & ~HEARTS
