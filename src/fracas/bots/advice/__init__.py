"""Hints and reviews. Each rests only on what its viewer knows."""
