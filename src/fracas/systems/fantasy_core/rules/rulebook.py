"""The clauses of Fantasy Core's combat. `afterwards.py` carries out rule 22."""

from typing import Final

from fracas.kit import AUTHOR, HOUSE, READING, Rule

RANK: Final = Rule(
    "1",
    "card rank",
    READING,
    "One deck of 53. The Joker is highest, then Ace down to 2; equal ranks go Hearts, Diamonds, "
    "Clubs, Spades.",
)
DECLARING: Final = Rule(
    "2",
    "declaring",
    HOUSE,
    "Everyone standing declares in the open: opponents in order, then characters.",
)
SIX: Final = Rule("2", "six on one", AUTHOR, "At most six may name one fighter.")
REAR_RANK: Final = Rule(
    "2",
    "rear rank",
    HOUSE,
    "Nobody may name a `back` fighter in melee while an ally of it stands in front.",
)
ENGAGED: Final = Rule(
    "3",
    "engaged",
    AUTHOR,
    "One named in melee cannot act at range. A shot is lost; a spell, Turn or ranged special "
    "keeps only the targets that closed with its user, and is free if none did.",
)
PAYING: Final = Rule(
    "3", "paying", AUTHOR, "Magic, Turns, Backstabs and uses are paid before the Draw, win or lose."
)
ONE_DRAW: Final = Rule(
    "4",
    "one Draw",
    AUTHOR,
    "Two are paired if either names the other. Everyone in a pair makes one Draw for the whole "
    "Round.",
)
TWO_DRAWS: Final = Rule(
    "4",
    "two Draws",
    READING,
    "A fighter in melee, or a cleric paired with the undead, draws twice and the better card "
    "counts.",
)
SNIPING: Final = Rule(
    "5",
    "sniping",
    AUTHOR,
    "One who acts at range while nobody names it loses nothing by losing, and cannot spend Fate.",
)
KEEPING: Final = Rule(
    "6",
    "keeping a Trump",
    AUTHOR,
    "A character with no Trump may keep a drawn Ace or Joker, and fight with its other Draw. "
    "Opponents keep none.",
)
NO_CARD_LEFT: Final = Rule(
    "6", "no card", READING, "One who keeps its only Draw loses every pair, unless it spends Fate."
)
REDRAW: Final = Rule(
    "6",
    "a Draw for a Trump",
    READING,
    "With `trump_redraw`, keeping a Trump gives a free new Draw.",
)
SPENDING_FATE: Final = Rule(
    "7",
    "spending Fate",
    HOUSE,
    "Characters first, and round again until all decline, anyone behind in a pair may spend a "
    "Fate on a new Draw, which counts if better. The limit is `fate_per_round`.",
)
PLAYING_TRUMP: Final = Rule(
    "7",
    "playing a Trump",
    AUTHOR,
    "A Trump held since an earlier Round may be played when behind, or in place of a Consequence "
    "or Suit Table card.",
)
HIGH_CARD: Final = Rule(
    "8", "high card wins", AUTHOR, "The higher card wins each pair, and inflicts a loss."
)
BUSY: Final = Rule(
    "8",
    "otherwise engaged",
    HOUSE,
    "A winner who declared `flee`, `recover` or `resurrect` inflicts nothing.",
)
HARMLESS: Final = Rule(
    "8", "Disadvantaged Minor", AUTHOR, "A Disadvantaged Minor inflicts nothing."
)
ANY_WIN: Final = Rule(
    "9",
    "any win",
    READING,
    "With `swarm = any-win`, winning any pair, except over a sniper, spares a fighter all losses. "
    "Anyone else takes one, from the highest card.",
)
EACH_PAIR: Final = Rule(
    "9", "each pair", READING, "With `swarm = each`, every lost pair is a loss."
)
LANDS_ANYWAY: Final = Rule(
    "9",
    "spells land as well",
    HOUSE,
    "Spells, specials and Turns land whatever other pairs their target won or lost.",
)
DISADVANTAGE: Final = Rule(
    "10",
    "Disadvantage",
    AUTHOR,
    "The fleeing, the disarmed, the hindered and the trapped or cursed are Disadvantaged.",
)
SURPRISE: Final = Rule(
    "10",
    "surprise",
    READING,
    "The surprised are Disadvantaged in Round 1, and otherwise act as usual.",
)
BACKSTABBED: Final = Rule(
    "10",
    "backstab",
    HOUSE,
    "A backstab's target is Disadvantaged toward that thief. It costs a Backstab.",
)
SWARMED: Final = Rule(
    "10",
    "swarmed",
    AUTHOR,
    "Anyone is Disadvantaged toward the fourth and later to name them, snipers not counted.",
)
MINORS: Final = Rule("11", "Minors", AUTHOR, "A Minor is out after any loss or damage.")
RISING: Final = Rule(
    "11",
    "rising",
    AUTHOR,
    "A Minor that `rises` misses a Round and stands again, unless the winner `deals` its `bane` "
    "or the fight is over.",
)
ARMOR: Final = Rule("12", "Armor", READING, "Armor absorbs a loss to a number, and stays.")
NUMBER: Final = Rule(
    "12",
    "loss to a number",
    AUTHOR,
    "Without Armor, a loss to a number costs a Fate, else a Magic, else a Heart.",
)
FACE: Final = Rule(
    "13",
    "loss to a face",
    AUTHOR,
    "A loss to a face costs a Heart. A character may draw a Consequence instead.",
)
RUN: Final = Rule(
    "13",
    "two numbers running",
    READING,
    "A loss to a number for the second Round running, with a winner in common, is as to a face. "
    "Absorbed losses count, and the run then starts afresh.",
)
ACE_LOSS: Final = Rule(
    "14",
    "loss to an Ace",
    AUTHOR,
    "An Ace or Joker costs a Heart and a Fate, or two Hearts with no Fate.",
)
HARD_LOSS: Final = Rule(
    "15",
    "Disadvantaged loss",
    READING,
    "The Disadvantaged lose one Heart where they would have lost none, and two where they would "
    "have lost any, with an Ace's Fate too. No Consequence is offered.",
)
CONSEQUENCES: Final = Rule(
    "16",
    "Consequence Table",
    AUTHOR,
    "A Heart or Joker is as an Ace; a Diamond takes Armor, a Magic or a Backstab; a Club, the "
    "weapon; a Spade, wealth. With none to lose, move up: Spade, Club, Diamond, Heart.",
)
UNHURT: Final = Rule(
    "16",
    "a Round without loss",
    HOUSE,
    "`recover`, `flee` and `resurrect` succeed if no loss, spell, special or Turn lands that "
    "Round.",
)
LETHAL_MAGIC: Final = Rule(
    "17",
    "lethal magic",
    AUTHOR,
    "A wizard pays 2 Magic for 5 Heart on one target, or 3 for 2 Heart on each of a group.",
)
HINDERING: Final = Rule(
    "17",
    "hindering magic",
    AUTHOR,
    "For 1 Magic, or 2 for a group, those beaten are Disadvantaged for the rest of the fight. A "
    "cleric casts only this, at one target.",
)
TURNING: Final = Rule("17", "Turning", AUTHOR, "Each of the undead that a Turn beats flees.")
SPECIALS: Final = Rule(
    "17", "specials", AUTHOR, "A special inflicts its own damage or effect in place of a loss."
)
GROUPS: Final = Rule(
    "17",
    "groups",
    HOUSE,
    "A group spell or a Turn names up to six. A Turn acts at range, and damage is always dealt in "
    "full.",
)
SAVING: Final = Rule(
    "18",
    "saving Draw",
    AUTHOR,
    "A character or Major facing death, paralysis or 5 or more Heart first draws on the Suit "
    "Table.",
)
SUIT_TABLE: Final = Rule(
    "18",
    "Suit Table",
    HOUSE,
    "A Heart or Joker, unharmed; a Diamond, 1 Heart; a Club, half, rounded up; a Spade, all. "
    "Paralysis takes hold on half or all. `suit_table` changes the rows.",
)
EARNING: Final = Rule(
    "19",
    "earning Fate",
    AUTHOR,
    "Once a Round, a character earns a Fate when its side puts down, with a face, Ace or Joker, a "
    "foe that it named that Round or has hindered.",
)
LUCKY_SAVE: Final = Rule(
    "19",
    "Fate from a save",
    AUTHOR,
    "A character earns a Fate for an Ace or Joker on the Suit Table.",
)
DEATH: Final = Rule("20", "death", AUTHOR, "At 0 Heart a fighter is dead, and may have last words.")
DROPPING: Final = Rule(
    "20",
    "Drop",
    AUTHOR,
    "Unless a standing ally has a Resurrect, a character or Major may Drop instead of dying: out, "
    "with 1 Heart, for the fight and an hour.",
)
RESURRECTION: Final = Rule(
    "21", "Resurrect", HOUSE, "A Resurrect stands a dead ally up with 1 Heart."
)
RESTING: Final = Rule(
    "22",
    "Rest",
    AUTHOR,
    "Between fights a Rest gives back Heart, Magic, Backstabs and Turns, and a Major's Fate and "
    "specials. Resurrects wait for a new sitting, which also ends Trumps.",
)
