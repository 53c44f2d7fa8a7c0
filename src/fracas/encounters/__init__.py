"""Reads encounter files, rosters and records."""

from fracas.encounters.files import from_data, load, loads, resume, system_called, with_rules
from fracas.encounters.toml_text import dumps

__all__ = ["dumps", "from_data", "load", "loads", "resume", "system_called", "with_rules"]
