from fracas.importing.rosters import read_roster

__all__ = ["read_roster"]
