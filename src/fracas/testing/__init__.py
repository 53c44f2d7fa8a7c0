"""Checks for any system, ours or yours. They need the `testing` extra."""

from fracas.testing.checks import check_fight
from fracas.testing.lessons import check_lessons
from fracas.testing.rosters import random_encounter, run_battery
from fracas.testing.scripts import play_script, playthrough

__all__ = [
    "check_fight",
    "check_lessons",
    "play_script",
    "playthrough",
    "random_encounter",
    "run_battery",
]
