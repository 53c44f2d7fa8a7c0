"""How much each caller may ask. No two tokens share a limit, so none learns of another's."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from fracas.server import limits
from fracas.session.refusals import Refused


class RateLimit:
    def __init__(self) -> None:
        # When each caller's calls so far will have been worked off.
        self._rested: dict[str, float] = {}
        self._jobs: Counter[tuple[str, str]] = Counter()

    def spend(self, caller: str) -> None:
        now = time.monotonic()
        rested = max(self._rested.get(caller, now), now) + 1 / limits.CALLS_A_SECOND
        if rested - now > limits.CALLS_AT_ONCE / limits.CALLS_A_SECOND:
            raise Refused("too_fast", f"That is over {limits.CALLS_A_SECOND} calls a second.")
        self._rested[caller] = rested

    def join(self, campaign: str) -> None:
        """A join link is shown to a whole room, and may be passed on."""
        now, caller = time.monotonic(), f"joining {campaign}"
        rested = max(self._rested.get(caller, now), now) + 60 / limits.JOINS_A_MINUTE
        if rested - now > 60:
            raise Refused("too_fast", "Too many have joined at once. Try again in a minute.")
        self._rested[caller] = rested

    def reward(self, caller: str) -> None:
        """For a move played, so that a script may play whole fights as fast as it likes."""
        if caller in self._rested:
            self._rested[caller] -= limits.CALLS_A_MOVE / limits.CALLS_A_SECOND

    def forget_the_rested(self) -> None:
        now = time.monotonic()
        self._rested = {caller: at for caller, at in self._rested.items() if at > now}
        self._jobs = +self._jobs

    @contextmanager
    def slow_job(self, caller: str, kind: str) -> Iterator[None]:
        if self._jobs[caller, kind] >= limits.SLOW_JOBS_OF_A_KIND:
            raise Refused("too_fast", "What you asked before is still being worked out.")
        self._jobs[caller, kind] += 1
        try:
            yield
        finally:
            self._jobs[caller, kind] -= 1
