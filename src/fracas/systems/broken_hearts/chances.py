"""How likely a swing is to hit, as a table quick enough for a bot."""

from functools import lru_cache
from itertools import accumulate
from typing import Final

CERTAIN: Final = 1_000_000


@lru_cache(maxsize=32)
def at_or_under(most_dice: int, sides: int) -> list[list[int]]:
    """In parts of `CERTAIN`, by dice and then by the number to roll at or under."""
    totals = range(most_dice * sides + 1)
    ways, table = [int(total == 0) for total in totals], []
    for dice in range(most_dice + 1):
        table.append([CERTAIN * up_to // sides**dice for up_to in accumulate(ways)])
        ways = [sum(ways[max(total - sides, 0) : total]) for total in totals]
    return table
