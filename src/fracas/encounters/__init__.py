"""Reads encounter files, rosters and records."""

from fracas.encounters.files import load, loads, resume

__all__ = ["load", "loads", "resume"]
