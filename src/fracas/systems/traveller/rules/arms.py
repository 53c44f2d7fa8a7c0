"""Weapons and fighting skills, as the rules read them."""

from typing import Final, final

from mypy_extensions import i64

from fracas.kit.cards import Card, Cards, of_suit, suit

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


@final
class Skill:
    """A fighting skill at one fighter's level."""

    def __init__(self, name: str, level: i64, suits: Cards) -> None:
        self.name: Final = name
        self.level: Final = level
        self.suits: Final = suits

    def extras(self, attacking: bool) -> i64:
        """Rule 18: one extra at level 2 and two at 4 in attack, at 3 and 5 in defence."""
        first, second = (2, 4) if attacking else (3, 5)
        return 2 if self.level >= second else 1 if self.level >= first else 0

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
