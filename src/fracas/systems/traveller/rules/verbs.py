"""The moves that both games have."""

from typing import Final

from fracas.kit import Verb

READY: Final = Verb("ready W", "Spend the turn taking up a weapon, or bare fists.")
GRAB: Final = Verb("grab W", "Spend the turn picking up a weapon that lies at hand.")
WAIT: Final = Verb("wait", "Act after the others this round, and from now on.")
FLEE: Final = Verb("flee", "Leave the fight from beyond every foe's reach.", leaves=True)
WOUND: Final = Verb("wound W", "Name the stat that takes the damage.", label="Take it on W")
MOVE: Final = Verb("move N", "Go that many squares.")
DRAW_AGAIN: Final = Verb("draw", "Fight on after the Lull.", label="Fight on")
WALK: Final = Verb("walk", "Offer to walk away. It takes everyone.", label="Walk away", leaves=True)
