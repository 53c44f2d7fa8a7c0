"""The most that the table's server takes. `docs/security.md` states them."""

from typing import Final

TABLES: Final = 1_000
# An encounter or a record comes in one body. Calls about a table that is open need far less.
UPLOAD_BYTES: Final = 20_000_000
CALL_BYTES: Final = 250_000
BODY_VALUES: Final = 100_000
# Reading JSON holds up every thread, so a longer body or record goes to a worker first.
SHORT_BYTES: Final = 30_000
SOCKET_MESSAGE_BYTES: Final = 4_096
SOCKETS: Final = 5_000
SOCKETS_A_TOKEN: Final = 50
GREETING_SECONDS: Final = 10
CALLS_AT_ONCE: Final = 1_000
CALLS_A_SECOND: Final = 100
CALLS_A_MOVE: Final = 5
SLOW_JOBS_OF_A_KIND: Final = 4
PIECES: Final = 100
PACE_SECONDS: Final = 10
CAMPAIGNS: Final = 200
CAMPAIGN_BYTES: Final = 300_000_000
JOINS_A_MINUTE: Final = 20
LESSONS: Final = 200
