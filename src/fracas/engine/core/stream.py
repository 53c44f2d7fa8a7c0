"""Our own random numbers, the same in every build and Python version."""

from typing import Final, final

from mypy_extensions import i64

CHANCE_STREAM: Final = 1
BOT_STREAM: Final = 2
REFEREE_STREAM: Final = 3
SEED_LIMIT: Final = 0x7FFFFFFFFFFFFFFF

_WORD: Final = 0xFFFFFFFF


def _mix(word: i64) -> i64:
    # Both factors are under 2**31, so that a compiled product cannot overflow.
    word = ((word ^ (word >> 16)) * 0x21F0AAAD) & _WORD
    word = ((word ^ (word >> 15)) * 0x735A2D97) & _WORD
    return word ^ (word >> 15)


def spawn(seed: i64, number: i64) -> i64:
    """The seed of one of many fights, so that no result depends on who plays which."""
    low = _mix((_mix(seed & _WORD) + number) & _WORD)
    high = _mix(low ^ _mix(((seed >> 32) + (number >> 32) + 0x9E3779B9) & _WORD))
    return ((high >> 1) << 32) | low


@final
class Stream:
    """Each number is a hash of the seed and its place, so a record need only note the place."""

    def __init__(self, seed: i64, purpose: i64 = 0, place: i64 = 0) -> None:
        key = spawn(seed, purpose)
        self._seed: Final = seed
        self._purpose: Final = purpose
        self._low: Final[i64] = key & _WORD
        self._high: Final[i64] = key >> 32
        self.place = place

    def below(self, limit: i64) -> i64:
        """A number from 0 to `limit` - 1, for a limit under 2**31."""
        self.place += 1
        word = _mix(_mix((self.place + self._low) & _WORD) ^ self._high)
        return (word * limit) >> 32

    def copy(self) -> "Stream":
        return Stream(self._seed, self._purpose, self.place)
