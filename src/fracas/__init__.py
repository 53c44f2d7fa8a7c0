"""Fracas: an engine, table and playtest lab for tabletop combat fought with playing cards.

The names in `__all__` are public. They load on first use, so that the command starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fracas.bots import bot_move
    from fracas.campaign.carrying import next_encounter
    from fracas.encounters import load, loads, resume
    from fracas.engine.errors import FracasError, IllegalMove
    from fracas.engine.history.fight import Encounter, Fight
    from fracas.engine.history.views import REFEREE

__version__ = "0.1.0"

__all__ = [
    "REFEREE",
    "Encounter",
    "Fight",
    "FracasError",
    "IllegalMove",
    "bot_move",
    "load",
    "loads",
    "next_encounter",
    "resume",
]

_HOMES = {
    "REFEREE": "engine.history.views",
    "Encounter": "engine.history.fight",
    "Fight": "engine.history.fight",
    "FracasError": "engine.errors",
    "IllegalMove": "engine.errors",
    "bot_move": "bots",
    "load": "files.encounters",
    "loads": "encounters",
    "next_encounter": "campaign.carrying",
    "resume": "files.encounters",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'fracas' has no attribute {name!r}")
    value = globals()[name] = getattr(import_module(f"fracas.{_HOMES[name]}"), name)
    return value


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
