"""Finds systems by their `fracas.systems` entry points, and loads each only when wanted."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points

from fracas.engine.errors import BadEncounter, FracasError, nearest
from fracas.engine.model.system import System


@cache
def _entry_points() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group="fracas.systems")}


def system_ids() -> list[str]:
    return sorted(_entry_points())


@cache
def find_system(system_id: str) -> System:
    point = _entry_points().get(system_id)
    if point is None:
        raise BadEncounter(f"Unknown system {system_id[:40]!r}. {nearest(system_id, system_ids())}")
    try:
        system = point.load()
    except Exception as error:
        raise FracasError(f"The system {system_id!r} failed to load: {error}") from error
    if not isinstance(system, System) or system.id != system_id:
        raise FracasError(f"{point.value} is not a System whose id is {system_id!r}.")
    return system


def load_systems() -> tuple[list[System], list[str]]:
    """The systems that load, and why each of the others does not. One must not stop the rest."""
    systems, failures = [], []
    for system_id in system_ids():
        try:
            systems.append(find_system(system_id))
        except FracasError as error:
            failures.append(str(error))
    return systems, failures
