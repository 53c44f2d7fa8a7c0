"""Where Fracas keeps things on this computer."""

from pathlib import Path


def data_folder(given: Path | None = None) -> Path:
    from platformdirs import user_data_path

    return given.expanduser() if given else user_data_path("fracas", appauthor=False)
