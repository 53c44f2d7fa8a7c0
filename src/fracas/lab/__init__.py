"""The playtest lab: simulation, statistics, exact odds and reports.

The names in `__all__` are public. They load on first use, so that a worker starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fracas.lab.auditing import audit
    from fracas.lab.balancing import balance
    from fracas.lab.campaigns import campaign
    from fracas.lab.comparison import compare
    from fracas.lab.jobs import Progress, Stopped
    from fracas.lab.reckoning import odds
    from fracas.lab.report import Report
    from fracas.lab.simulation import sim
    from fracas.lab.sweeping import sweep

__all__ = [
    "Progress",
    "Report",
    "Stopped",
    "audit",
    "balance",
    "campaign",
    "compare",
    "odds",
    "sim",
    "sweep",
]

_HOMES = {
    "Progress": "jobs",
    "Report": "report",
    "Stopped": "jobs",
    "audit": "auditing",
    "balance": "balancing",
    "campaign": "campaigns",
    "compare": "comparison",
    "odds": "reckoning",
    "sim": "simulation",
    "sweep": "sweeping",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'fracas.lab' has no attribute {name!r}")
    return getattr(import_module(f"fracas.lab.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
