"""The encounters that come with each system, named `SYSTEM/FILE`."""

from importlib.resources.abc import Traversable

from fracas.engine.errors import FracasError, nearest
from fracas.engine.model.registry import find_system, load_systems, system_ids
from fracas.engine.model.system import System

_FIRST = ("duel", "party")


def examples_of(system: System) -> dict[str, Traversable]:
    folder = system.examples
    files = folder.iterdir() if folder is not None and folder.is_dir() else []
    stems = {file.name[:-5]: file for file in files if file.name.endswith(".toml")}
    order = sorted(stems, key=lambda stem: (stem not in _FIRST, stem))
    return {f"{system.id}/{stem}": stems[stem] for stem in order}


def example_names() -> list[str]:
    systems, _ = load_systems()
    return [name for system in systems for name in examples_of(system)]


def find_example(name: str) -> Traversable | None:
    name = name.casefold()
    system_id = name.partition("/")[0]
    return examples_of(find_system(system_id)).get(name) if system_id in system_ids() else None


def example_file(name: str) -> bytes:
    """For a name from a stranger, which `load` might take for a path."""
    if (file := find_example(name)) is None:
        raise FracasError(f"There is no example {name!r}. {nearest(name, example_names())}")
    return file.read_bytes()
