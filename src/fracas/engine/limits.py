"""The most that Fracas takes. Each is well above what people bring."""

from typing import Final

FILE_BYTES: Final = 5_000_000
TOML_BYTES: Final = 1_000_000
NESTING: Final = 20
UNPACKED_BYTES: Final = 25_000_000
ROSTER_ROWS: Final = 20_000
ROSTER_COLUMNS: Final = 200
STAT_LINE_LENGTH: Final = 4_000
FIGHTERS: Final = 1_000
NAME_LENGTH: Final = 80
NOTE_LENGTH: Final = 1_000
NOTES_LENGTH: Final = 10_000
THINGS: Final = 200
CONDITIONS: Final = 20
MOVE_LENGTH: Final = 300
DICE: Final = 100
DIE_SIDES: Final = 1_000
STAT: Final = 100_000
FIXED_OUTCOMES: Final = 10_000
ROUNDS: Final = 10_000
RECORD_BYTES: Final = 100_000_000
RECORD_ENTRIES: Final = 1_000_000
