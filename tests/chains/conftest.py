from terminal.conftest import run

__all__ = ["run"]
