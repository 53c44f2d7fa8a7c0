"""Refusals as HTTP tells them: a status, a stable code and a sentence."""

import logging

from fracas.engine.errors import FracasError, IllegalMove

log = logging.getLogger("fracas.server")

_STATUSES = {
    "bad_host": 400,
    "bad_token": 401,
    "forbidden": 403,
    "not_found": 404,
    "bad_method": 405,
    "too_slow": 408,
    "stale": 409,
    "conflict": 409,
    "too_large": 413,
    "illegal": 422,
    "invalid": 422,
    "too_fast": 429,
    "damaged": 500,
    "fault": 500,
    "not_saved": 507,
}


class Refused(FracasError):
    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code
        self.status = _STATUSES[code]

    def told(self) -> dict[str, str]:
        return {"error": self.code, "detail": str(self)}


def refusal_for(error: Exception) -> Refused:
    """What a client is told. A bug's own words could hold a secret, so they go only to the log."""
    if isinstance(error, Refused):
        return error
    if isinstance(error, FracasError):
        return Refused("illegal" if isinstance(error, IllegalMove) else "invalid", str(error))
    log.error("Fracas met a fault.", exc_info=error)
    return Refused("fault", "Fracas met a fault, and nothing was changed. Its terminal has more.")
