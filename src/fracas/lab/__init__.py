"""The playtest lab: simulation, statistics, exact odds and reports.

The names in `__all__` are public. They load on first use, so that a worker starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fracas.lab.reports.report import Report
    from fracas.lab.running.jobs import Progress, Stopped
    from fracas.lab.studies.auditing import audit
    from fracas.lab.studies.balancing import balance
    from fracas.lab.studies.campaigns import campaign
    from fracas.lab.studies.comparison import compare
    from fracas.lab.studies.exact_odds import odds
    from fracas.lab.studies.mending import mend
    from fracas.lab.studies.ranking_builds import builds
    from fracas.lab.studies.simulation import sim
    from fracas.lab.studies.sweeping import sweep
    from fracas.lab.studies.tournaments import tournament

__all__ = [
    "Progress",
    "Report",
    "Stopped",
    "audit",
    "balance",
    "builds",
    "campaign",
    "compare",
    "mend",
    "odds",
    "sim",
    "sweep",
    "tournament",
]

_HOMES = {
    "Progress": "running.jobs",
    "Report": "reports.report",
    "Stopped": "running.jobs",
    "audit": "studies.auditing",
    "balance": "studies.balancing",
    "campaign": "studies.campaigns",
    "compare": "studies.comparison",
    "odds": "studies.exact_odds",
    "builds": "studies.ranking_builds",
    "mend": "studies.mending",
    "tournament": "studies.tournaments",
    "sim": "studies.simulation",
    "sweep": "studies.sweeping",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'fracas.lab' has no attribute {name!r}")
    return getattr(import_module(f"fracas.lab.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
