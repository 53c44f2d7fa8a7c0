"""The `fracas` command."""

from fracas.cli.app import main

__all__ = ["main"]
