"""Exact chances: of each swing, and of getting past Shields within a turn."""

from fractions import Fraction

from fracas.kit import OddsTable
from fracas.systems.broken_hearts.switches import HeartsSwitches

_NUMBERS = range(2, 14)
_SHIELDS = range(1, 6)
_MOST_SWINGS = 6


def odds_under(switches: HeartsSwitches) -> list[OddsTable]:
    from icepool import Die, d

    die, first, bonus = d(switches.die_sides), switches.first_dice, switches.defence_bonus
    swings = [first + switches.tiring_dice * n for n in range(switches.steps)]
    rolls = {dice: dice @ die for dice in {*swings, first + 1}}

    def hits(dice: int, number: int) -> Fraction:
        return Fraction(rolls[dice].probability("<=", number))

    def takes_a_heart(swords: int, shields: int) -> Fraction:
        number = swords * (1 + switches.rank_bonus) + switches.weapon_bonus
        landed: Die[int] = Die([0])
        for dice in swings[: swords * switches.attacks_per_sword]:
            landed += rolls[dice].map(lambda total: int(total <= number))
        return Fraction(landed.probability(">", shields))

    shown = swings[:_MOST_SWINGS]
    return [
        OddsTable(
            "Chance to hit, by swing",
            ["needing", *(f"swing {n} ({k}d{switches.die_sides})" for n, k in enumerate(shown, 1))],
            [(str(number), [hits(dice, number) for dice in shown]) for number in _NUMBERS],
            f"The number needed is Swords, plus {switches.weapon_bonus} for a weapon, plus ranks.",
        ),
        OddsTable(
            "Chance that a first swing hits a defender",
            ["needing", "undefended", "plus-one", "die"],
            [
                (str(n), [hits(first, n), hits(first, n - bonus), hits(first + 1, n)])
                for n in _NUMBERS
            ],
            "A hit on a defender takes a Heart instead of a Shield.",
        ),
        OddsTable(
            "Chance to take a Heart in one turn",
            ["attacker", *(f"Shields {shields}" for shields in _SHIELDS)],
            [
                (f"Swords {swords}", [takes_a_heart(swords, shields) for shields in _SHIELDS])
                for swords in range(1, _MOST_SWINGS + 1)
            ],
            "A lone attacker, armed and fully ranked, against a foe who never defends.",
        ),
    ]
