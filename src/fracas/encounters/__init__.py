"""Public names for reading encounters. The work is done in `fracas.files`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from fracas.engine.history.fight import Encounter
from fracas.files import encounters
from fracas.files.encounters import from_data, load, resume, system_called, with_rules
from fracas.files.toml_text import dumps
from fracas.files.variants import GivenVariant

__all__ = ["dumps", "from_data", "load", "loads", "resume", "system_called", "with_rules"]


def loads(
    text: str | bytes,
    rules: Mapping[str, Any] | None = None,
    *,
    variant: GivenVariant | None = None,
    folder: Path | None = Path(),
) -> Encounter:
    """An encounter from TOML text or bytes. With `folder=None`, it can name no variant file."""
    return encounters.loads(text, rules, variant=variant, folder=folder)
