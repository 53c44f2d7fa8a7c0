"""Refusals as a client is told them: a stable code, a sentence, and the faults as data."""

import logging
from typing import Any

from fracas.engine.errors import Fault, FracasError, IllegalMove

log = logging.getLogger("fracas.server")
_OF_A_CAMPAIGN = ("not_found", "forbidden", "conflict", "stale")


class Refused(FracasError):
    def __init__(self, code: str, *faults: str | Fault) -> None:
        super().__init__(*faults)
        self.code = code

    def __reduce__(self) -> tuple[Any, ...]:
        return Refused, (self.code, *self.faults)

    def told(self) -> dict[str, Any]:
        lines = [str(fault) for fault in self.faults]
        return {
            "error": self.code,
            "detail": "\n".join(
                line[:1].upper() + line[1:] if fault.field and not fault.place else line
                for fault, line in zip(self.faults, lines, strict=True)
            ),
            "faults": [fault._asdict() for fault in self.faults],
        }


def refusal_for(error: Exception) -> Refused:
    """What a client is told. A bug's own words could hold a secret, so they go only to the log."""
    if isinstance(error, Refused):
        return error
    if isinstance(error, FracasError) and error.faults[0].code in _OF_A_CAMPAIGN:
        return Refused(error.faults[0].code, *error.faults)
    if isinstance(error, FracasError):
        return Refused("illegal" if isinstance(error, IllegalMove) else "invalid", *error.faults)
    log.error("Fracas met a fault.", exc_info=error)
    return Refused("fault", "Fracas met a fault, and nothing was changed. Its terminal has more.")
