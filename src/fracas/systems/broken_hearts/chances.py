"""How likely a swing is to hit, as a table quick enough for a bot."""

from typing import Final

from fracas.systems.broken_hearts.rules.fighters import FIRST_DICE, STEPS

# A seventh swing is never made, but it is looked at, and a defence may add a die to it.
MOST_DICE: Final = FIRST_DICE + STEPS + 1
HIGHEST: Final = 6 * MOST_DICE
CERTAIN: Final = 1_000_000


def _at_or_under() -> list[list[int]]:
    ways, table = [1] + [0] * HIGHEST, []
    for dice in range(MOST_DICE + 1):
        table.append([CERTAIN * sum(ways[: top + 1]) // 6**dice for top in range(HIGHEST + 1)])
        ways = [sum(ways[max(total - 6, 0) : total]) for total in range(HIGHEST + 1)]
    return table


# In parts of `CERTAIN`, by dice and then by the number to roll at or under.
AT_OR_UNDER: Final = _at_or_under()
