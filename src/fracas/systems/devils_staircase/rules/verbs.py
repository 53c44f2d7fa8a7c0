"""The moves. Each that plays a card has a blind twin that names none."""

from typing import Final

from fracas.kit import Verb

ATTACK: Final = Verb("attack T C", "Shoot or strike, with a card laid face down.")
ATTACK_JOKER: Final = Verb(
    "attack T C joker", "Attack with a Joker: a hit is a knockout.", label="Attack T with a Joker"
)
DODGE: Final = Verb(
    "dodge C", "Take your stat plus this card off the attack.", label="Dodge[ with C]"
)
ADD: Final = Verb("add C", "Add a card to your running total.", adds=True)
ADD_JOKER: Final = Verb(
    "add C joker",
    "Fire on with a Joker: a hit is a knockout.",
    label="Add[ C] with a Joker",
    adds=True,
)
BLIND_ATTACK: Final = Verb("attack T", "With blind cards: attack with the card held longest.")
BLIND_ATTACK_JOKER: Final = Verb(
    "attack T joker", "With blind cards: attack with a Joker.", label="Attack T with a Joker"
)
BLIND_DODGE: Final = Verb("dodge", "With blind cards: dodge with the card held longest.")
BLIND_ADD: Final = Verb("add", "With blind cards: add the card held longest.", label="Add a card")
BLIND_ADD_JOKER: Final = Verb(
    "add joker", "With blind cards: fire on with a Joker.", label="Add with a Joker", adds=True
)
SPEND_JOKER: Final = Verb(
    "joker", "Spend a Joker to make this hit a knockout.", label="Spend a Joker"
)
KILL: Final = Verb("kill", "Make the last wound a mortal one.")
MOVE: Final = Verb("move N", "Run to this position.", label="Move[ to N]")
REST: Final = Verb("rest", "Reload and catch your breath: no dodging, and a card next turn.")
REST_AT: Final = Verb(
    "rest N",
    "Rest while walking to this position.",
    label="Rest and walk[ to N]",
)
BURN: Final = Verb(
    "burn", "Lose Endurance for a card, and choose again.", label="Burn Endurance", aside=True
)
READY: Final = Verb("ready W", "Spend the turn taking up a weapon that you carry.")
GRAB: Final = Verb("grab W", "Spend the turn picking up a weapon that lies at hand.")
FLEE: Final = Verb("flee", "Leave the fight from an end of the line.", leaves=True)


def with_joker(verb: Verb) -> bool:
    return (
        verb is ATTACK_JOKER
        or verb is ADD_JOKER
        or verb is BLIND_ATTACK_JOKER
        or verb is BLIND_ADD_JOKER
    )
