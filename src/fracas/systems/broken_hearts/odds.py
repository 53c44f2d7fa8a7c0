"""Exact chances: of each swing, and of getting past Shields within a turn."""

from fractions import Fraction

from fracas.kit import OddsTable
from fracas.systems.broken_hearts.rules.fighters import FIRST_DICE, STEPS

_DICE = range(FIRST_DICE, FIRST_DICE + STEPS)
_SHIELDS = range(1, 6)


def hit_chance(dice: int, number: int) -> Fraction:
    from icepool import d6

    return Fraction((dice @ d6).probability("<=", number))


def heart_chance(attacks: int, number: int, shields: int) -> Fraction:
    """That one turn's swings take at least one Heart from a foe who does not defend."""
    from icepool import Die, d6

    hits: Die[int] = Die([0])
    for dice in _DICE[:attacks]:
        hits += (dice @ d6).map(lambda total: int(total <= number))
    return Fraction(hits.probability(">", shields))


def odds_tables() -> list[OddsTable]:
    numbers = range(2, 14)
    return [
        OddsTable(
            "Chance to hit, by swing",
            ["needing", *(f"swing {dice - 1} ({dice}d6)" for dice in _DICE)],
            [(str(number), [hit_chance(dice, number) for dice in _DICE]) for number in numbers],
            "The number needed is Swords, plus 1 for a weapon, plus ranks.",
        ),
        OddsTable(
            "Chance that a first swing hits a defender",
            ["needing", "undefended", "plus-one", "die"],
            [(str(n), [hit_chance(2, n), hit_chance(2, n - 1), hit_chance(3, n)]) for n in numbers],
            "A hit on a defender takes a Heart instead of a Shield.",
        ),
        OddsTable(
            "Chance to take a Heart in one turn",
            ["attacker", *(f"Shields {shields}" for shields in _SHIELDS)],
            [
                (f"Swords {swords}", [heart_chance(swords, 2 * swords + 1, s) for s in _SHIELDS])
                for swords in range(1, STEPS + 1)
            ],
            "A lone attacker, armed and fully ranked, against a foe who never defends.",
        ),
    ]
