"""The moves."""

from typing import Final

from fracas.kit import Verb

ATTACK: Final = Verb("attack T", "Close with a foe in melee.")
SHOOT: Final = Verb("shoot T", "Use a ranged weapon. The shot is lost if a foe closes with you.")
BACKSTAB: Final = Verb("backstab T", "Spend a Backstab: the foe is Disadvantaged toward you.")
CAST_LETHAL: Final = Verb(
    "cast lethal T",
    "2 Magic for 5 Heart, or 3 for 2 Heart on up to six.",
    label="Lethal spell[ at T]",
)
CAST_HINDER: Final = Verb(
    "cast hinder T",
    "1 Magic to Disadvantage a foe, or 2 for up to six.",
    label="Hindering spell[ at T]",
)
USE: Final = Verb(
    "use W T",
    "Use a special: a skill, a magic weapon or a monster's own attack.",
    label="Use W[ on T]",
)
TURN: Final = Verb(
    "turn T", "Spend a Turn on up to six undead. Each one beaten flees.", label="Turn undead[: T]"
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
    "fate", "Spend a Fate on a new Draw, which counts if it is better.", label="Spend a Fate"
)
TRUMP: Final = Verb("trump", "Play your Trump in place of the card.", label="Play the Trump")
TAKE_HEART: Final = Verb("heart", "Lose a Heart.", label="Lose a Heart")
CONSEQUENCE: Final = Verb(
    "consequence", "Draw on the Consequence Table instead.", label="Take a Consequence"
)
LOSE_ARMOR: Final = Verb("lose armor", "Give up your Armor.", label="Lose Armor")
LOSE_MAGIC: Final = Verb("lose magic", "Give up a Magic.", label="Lose a Magic")
LOSE_BACKSTAB: Final = Verb("lose backstab", "Give up a Backstab.", label="Lose a Backstab")
DROP: Final = Verb(
    "drop", "Cheat death: keep 1 Heart, and be out for the fight and an hour.", label="Cheat death"
)
