"""Hints, reviews and chances of winning. Each rests only on what its viewer knows."""
