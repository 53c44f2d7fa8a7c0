"""Names that the manual has shown under this package. They are public, and live elsewhere."""

from fracas.files.encounters import from_data, load, loads, resume, system_called, with_rules
from fracas.files.toml_text import dumps

__all__ = ["dumps", "from_data", "load", "loads", "resume", "system_called", "with_rules"]
