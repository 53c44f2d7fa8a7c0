"""The moves."""

from typing import Final

from fracas.kit import Verb

ATTACK: Final = Verb("attack T", "Close with a foe in melee.")
SHOOT: Final = Verb("shoot T", "Use a ranged weapon. The shot is lost if a foe closes with you.")
BACKSTAB: Final = Verb("backstab T", "Spend a Backstab: the foe is Disadvantaged toward you.")
CAST_LETHAL: Final = Verb(
    "cast lethal T",
    "Spend Magic to take Heart from one foe, or from each of a group.",
    label="Lethal spell[ at T]",
)
CAST_HINDER: Final = Verb(
    "cast hinder T",
    "Spend Magic to Disadvantage one foe, or a group.",
    label="Hindering spell[ at T]",
)
USE: Final = Verb(
    "use W T",
    "Use a special: a skill, a magic weapon or a monster's own attack.",
    label="Use W[ on T]",
)
TURN: Final = Verb(
    "turn T", "Spend a Turn on a group of undead. Each one beaten flees.", label="Turn undead[: T]"
)
RESURRECT: Final = Verb("resurrect T", "Stand a dead ally up, if you take no loss.", friendly=True)
RECOVER: Final = Verb(
    "recover", "Get your weapon back, if you take no loss.", label="Recover weapon"
)
FLEE: Final = Verb("flee", "Be Disadvantaged, and get away if you take no loss.", leaves=True)
PASS: Final = Verb("pass", "Name nobody. You still Draw against any who name you, and can win.")
ADD: Final = Verb("add T", "Name one more target.", adds=True)
KEEP: Final = Verb(
    "keep", "Keep the Ace or Joker as a Trump, and fight without it.", label="Keep as a Trump"
)
FATE: Final = Verb(
    "fate", "Spend Fate on a new Draw, which counts if it is better.", label="Spend Fate"
)
TRUMP: Final = Verb("trump", "Play your Trump in place of the card.", label="Play the Trump")
TAKE_HEART: Final = Verb("heart", "Pay for the loss with Heart.", label="Lose Heart")
CONSEQUENCE: Final = Verb(
    "consequence", "Draw on the Consequence Table instead.", label="Take a Consequence"
)
LOSE_ARMOR: Final = Verb("lose armor", "Give up your Armor.", label="Lose Armor")
LOSE_MAGIC: Final = Verb("lose magic", "Give up a Magic.", label="Lose a Magic")
LOSE_BACKSTAB: Final = Verb("lose backstab", "Give up a Backstab.", label="Lose a Backstab")
DROP: Final = Verb(
    "drop", "Stay alive, but be out for the fight and a while after it.", label="Take a Drop"
)
