"""The lab's work for the pages. Each job runs in a worker, and yields news as it goes."""

import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from typing import Any

from fracas import lab
from fracas.campaign.kept.parts import PARTY
from fracas.engine.history.fight import Encounter
from fracas.files.encounters import from_data, system_called
from fracas.server.jobs.worker import enough

News = dict[str, Any]

_FIGHTS = 2_000
# A rough answer at once, and then a good one.
_LOOK_SECONDS = (0.4, 6)
# Always the same luck, so that the odds move only when the encounter does.
_SEED = 1
_NEWS_SECONDS = 0.1
_RISK_SECONDS = 2


class _Deadline:
    def __init__(self, seconds: float) -> None:
        self._at = time.monotonic() + seconds

    def is_set(self) -> bool:
        return time.monotonic() > self._at


def _odds(encounter: Encounter, seconds: float) -> News:
    report = lab.sim(encounter, _FIGHTS, seed=_SEED, cancel=_Deadline(seconds))
    wanted = ("fights", "wins", "draws", "stalemates", "intervals", "fighters", "rounds")
    more = {"left_out": encounter.left_out(), "wipes": report.figures["wipes"]}
    return {key: report.figures[key] for key in wanted} | more


def chances(draft: dict[str, Any]) -> Iterator[News]:
    encounter = from_data(draft)
    for seconds in _LOOK_SECONDS:
        with suppress(lab.Stopped):
            yield {"chances": (odds := _odds(encounter, seconds))}
            if odds["fights"] == _FIGHTS:
                return


def risk(data: dict[str, Any]) -> News:
    return _odds(from_data(data), _RISK_SECONDS)


def chain(encounters: list[dict[str, Any]], rest: dict[str, Any]) -> News:
    stop = _Deadline(_LOOK_SECONDS[-1])
    report = lab.campaign(encounters, _FIGHTS, rest=rest, side=PARTY, seed=_SEED, cancel=stop)
    return report.data()


def compare(
    draft: dict[str, Any], other: dict[str, Any] | None, rules: dict[str, Any], how: dict[str, Any]
) -> Iterator[News]:
    before, after = from_data(draft), None if other is None else from_data(other)
    return _reported(partial(lab.compare, before, after, rules=rules, **how))


def study(name: str, subject: dict[str, Any] | str, given: dict[str, Any]) -> Iterator[News]:
    """Any of the lab's studies of one encounter or system."""
    found = system_called(subject) if isinstance(subject, str) else from_data(subject)
    return _reported(partial(getattr(lab, name), found, **given))


def _reported(study: Callable[..., "lab.Report"]) -> Iterator[News]:
    """The lab tells its progress to a callback, so it takes a thread to yield it."""
    told: SimpleQueue[lab.Progress | None] = SimpleQueue()
    outcome: Future[lab.Report] = Future()

    def work() -> None:
        try:
            outcome.set_result(study(progress=told.put, cancel=enough))
        except Exception as error:
            outcome.set_exception(error)
        finally:
            told.put(None)

    threading.Thread(target=work, daemon=True).start()
    due = 0.0
    while (progress := told.get()) is not None:
        if time.monotonic() >= due:
            due = time.monotonic() + _NEWS_SECONDS
            yield {"progress": progress._asdict()}
    report = outcome.result()
    yield {"report": report.data(), "csv": report.csv()}
    # Last, since its charts take a while.
    from fracas.lab.reports.charts import charts_of
    from fracas.lab.reports.page import as_html

    charts = charts_of(report)
    yield {"charts": charts, "html": as_html(report, charts)}
