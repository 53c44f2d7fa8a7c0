"""The clauses of Fantasy Core, each with one origin. Those numbered S are about the sheet."""

from typing import Final

from fracas.kit import AUTHOR, HOUSE, READING, Rule

_OTHER_PARTS: Final = "parts 1 and 3 of the author's game"

CLASSES: Final = Rule(
    "S1",
    "classes",
    AUTHOR,
    "A fighter starts with {fighter_heart} Heart (up to {fighter_heart_cap}) and Armor. A wizard "
    "starts with {wizard_heart} Heart (up to {wizard_heart_cap}) and {wizard_magic} Magic (up to "
    "{wizard_magic_cap}). A cleric starts with {cleric_heart} Heart (up to {cleric_heart_cap}), "
    "{cleric_magic} Magic (up to {cleric_magic_cap}), {cleric_turns:Turn} (up to "
    "{cleric_turns_cap}), {cleric_resurrects:Resurrect} and Armor.",
    _OTHER_PARTS,
)
THIEF: Final = Rule(
    "S1",
    "the thief",
    HOUSE,
    "A thief starts with {thief_heart} Heart (up to {thief_heart_cap}) and "
    "{thief_backstabs:Backstab} (up to {thief_backstabs_cap}).",
)
CREATION: Final = Rule(
    "S2",
    "a new character",
    AUTHOR,
    "A new character draws a card for points: its number, {face_points} for a face, or "
    "{ace_points} for an Ace or Joker. Each point raises a stat toward its cap or is banked as "
    "Fate.",
    _OTHER_PARTS,
)
MAJORS: Final = Rule(
    "S3",
    "Majors",
    AUTHOR,
    "A Major has {major_heart} Heart or more, up to {major_heart_cap} or, if it is large, "
    "{large_heart_cap}. It may have up to {major_fate_cap} Fate.",
)
MAJOR_MAGIC: Final = Rule(
    "S3", "a Major's spells", HOUSE, "A Major with Magic casts as a wizard does."
)
THE_DECK: Final = Rule(
    "1",
    "the deck",
    AUTHOR,
    "All draw from one deck of 52 cards and {deck_jokers:Joker}, whole again for each fight. The "
    "Joker is highest, then Ace down to 2.",
    _OTHER_PARTS,
)
RANK: Final = Rule(
    "1",
    "card rank",
    READING,
    "Equal ranks go Hearts, Diamonds, Clubs, Spades, so no two Draws tie.",
)
DECLARING: Final = Rule(
    "2",
    "declaring",
    HOUSE,
    "Everyone standing declares in the open: opponents in order, then characters.",
)
MOST_ATTACKERS: Final = Rule(
    "2", "six on one", AUTHOR, "At most {most_attackers:attacker} may name one fighter."
)
REAR_RANK: Final = Rule(
    "2",
    "rear rank",
    HOUSE,
    "Nobody may name a `back` fighter in melee while an ally of it stands in front.",
)
ENGAGED: Final = Rule("3", "engaged", AUTHOR, "One who is named in melee cannot act at range.")
CLOSE_CASTING: Final = Rule(
    "3",
    "casting in melee",
    READING,
    "One who is named in melee loses its shot. Its spell, Turn or ranged special keeps only the "
    "targets that closed with it, and is free if none did.",
)
PAYING: Final = Rule(
    "3",
    "paying",
    READING,
    "Magic, Turns, Backstabs and uses are paid before the Draw, win or lose.",
)
ONE_DRAW: Final = Rule(
    "4",
    "one Draw",
    AUTHOR,
    "Two are paired if either names the other. Everyone in a pair makes {round_draws:Draw} for "
    "the whole Round, however many foes it faces.",
)
TWO_DRAWS: Final = Rule(
    "4",
    "two Draws",
    AUTHOR,
    "A fighter in melee makes {fighter_draws:Draw}, and a cleric against the undead "
    "{cleric_draws:Draw}.",
    _OTHER_PARTS,
)
BEST_DRAW: Final = Rule("4", "the better Draw", READING, "Of several Draws, the best counts.")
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
    "A character with no Trump may keep a drawn Ace or Joker for later in the sitting, and fight "
    "with its other Draw. Opponents keep none.",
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
    "Characters first, and round again until all decline, anyone behind in a pair may spend "
    "{fate_cost} Fate on a new Draw, which counts if it is better. Each may buy "
    "{fate_per_round:Draw} a Round.",
)
PLAYING_TRUMP: Final = Rule(
    "7",
    "playing a Trump",
    AUTHOR,
    "A Trump may be played at any time: by anyone paired, behind or not, or in place of a "
    "Consequence or Suit Table card.",
)
EARLIER_TRUMP: Final = Rule(
    "7",
    "a Trump waits a Round",
    READING,
    "A Trump must have been held since an earlier Round. In a pair, it counts if it is better "
    "than the Draw.",
)
TRUMP_BEHIND: Final = Rule(
    "7",
    "a Trump when behind",
    READING,
    "With `trump = behind`, only one who is behind in a pair may play a Trump on its Draw.",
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
    "10", "surprise", AUTHOR, "The surprised are Disadvantaged for {surprise_rounds:Round}."
)
ONLY_DISADVANTAGED: Final = Rule(
    "10",
    "the surprised fight back",
    READING,
    "With `surprise = disadvantage`, the surprised otherwise act as usual.",
)
HELPLESS: Final = Rule(
    "10", "helpless", READING, "With `surprise = helpless`, the surprised also inflict nothing."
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
    "One who faces more than {even_attackers:attacker} is Disadvantaged toward the extra ones.",
)
EXTRA_ATTACKERS: Final = Rule(
    "10",
    "the extra attackers",
    HOUSE,
    "The extra attackers are the last to name it, and snipers are not counted.",
)
MINORS: Final = Rule("11", "Minors", AUTHOR, "A Minor is out after any loss or damage.")
RISING: Final = Rule(
    "11",
    "rising",
    AUTHOR,
    "A Minor that `rises` misses {rising_rounds:Round} and stands again, unless the winner "
    "`deals` its `bane`.",
)
TOO_LATE: Final = Rule("11", "too late to rise", HOUSE, "Nothing rises once the fight is over.")
NUMBER: Final = Rule(
    "12",
    "loss to a number",
    AUTHOR,
    "Armor absorbs a loss to a number. Without Armor it costs {number_loss:point}: of Fate, else "
    "of Magic, else of Heart.",
)
ARMOR: Final = Rule("12", "Armor", READING, "Armor that absorbs a loss stays whole.")
FACE: Final = Rule(
    "13",
    "loss to a face",
    AUTHOR,
    "A loss to a face costs {face_loss} Heart. A character may draw a Consequence instead.",
)
RUN: Final = Rule(
    "13",
    "two numbers running",
    AUTHOR,
    "Losing to a number for {run_rounds:Round} running, with a winner in common, is as losing to "
    "a face.",
)
RUN_COUNT: Final = Rule(
    "13",
    "counting a run",
    READING,
    "Absorbed losses count toward a run, and a run that has told starts afresh.",
)
ACE_LOSS: Final = Rule(
    "14",
    "loss to an Ace",
    AUTHOR,
    "An Ace or Joker costs {ace_loss} Heart and {ace_fate} Fate. A Heart stands in for each "
    "missing Fate.",
)
HARD_LOSS: Final = Rule(
    "15",
    "Disadvantaged loss",
    AUTHOR,
    "The Disadvantaged lose {disadvantaged_loss} Heart where they would have lost none, and "
    "{disadvantaged_wound} where they would have lost any, with an Ace's Fate too. A spell or "
    "special that deals 1 Heart deals them {disadvantaged_special}.",
)
NO_WAY_OUT: Final = Rule(
    "15", "no Consequence", READING, "The Disadvantaged are offered no Consequence."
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
    "A wizard pays {lethal_cost} Magic for {lethal_damage} Heart on one target, or "
    "{lethal_group_cost} for {group_damage} Heart on each of a group.",
    _OTHER_PARTS,
)
HINDERING: Final = Rule(
    "17",
    "hindering magic",
    AUTHOR,
    "For {hinder_cost} Magic, or {hinder_group_cost} for a group, those beaten are Disadvantaged "
    "for the rest of the fight. A cleric casts only this, at one target.",
    _OTHER_PARTS,
)
TURNING: Final = Rule(
    "17", "Turning", AUTHOR, "Each of the undead that a Turn beats flees.", _OTHER_PARTS
)
SPECIALS: Final = Rule(
    "17", "specials", AUTHOR, "A special inflicts its own damage or effect in place of a loss."
)
NOTHING_TO_TAKE: Final = Rule(
    "17",
    "nothing to take",
    READING,
    "A special that takes something costs {missing_loss} Heart if there is none to lose.",
)
GROUPS: Final = Rule(
    "17",
    "groups",
    HOUSE,
    "A group spell names up to {group_targets:target}, and a Turn up to {turn_targets:target}. A "
    "Turn acts at range, and damage is always dealt in full.",
)
SAVING: Final = Rule(
    "18",
    "saving Draw",
    AUTHOR,
    "A character or Major facing death, paralysis or {save_at} or more Heart first draws on the "
    "Suit Table.",
)
SUIT_TABLE: Final = Rule(
    "18",
    "Suit Table",
    HOUSE,
    "A Heart lets through {suit_table.hearts} of the harm, a Diamond {suit_table.diamonds}, a "
    "Club {suit_table.clubs}, a Spade {suit_table.spades} and the Joker {suit_table.joker}. Half "
    "is rounded up, and paralysis takes hold on half or all.",
)
EARNING: Final = Rule(
    "19",
    "earning Fate",
    AUTHOR,
    "Once a Round, a character earns {fall_fate} Fate when its side puts down, with a face, Ace "
    "or Joker, a foe that it named that Round or has hindered. A task done earns everyone "
    "{task_fate}.",
    _OTHER_PARTS,
)
LUCKY_SAVE: Final = Rule(
    "19",
    "Fate from a save",
    AUTHOR,
    "A character earns {save_fate} Fate for an Ace or Joker on the Suit Table.",
    _OTHER_PARTS,
)
DEATH: Final = Rule("20", "death", AUTHOR, "At 0 Heart a fighter is dead, and may have last words.")
DROPPING: Final = Rule(
    "20",
    "Drop",
    AUTHOR,
    "Unless a standing ally has a Resurrect, a character or Major may take a Drop instead of "
    "dying: out, with {drop_heart} Heart, for the fight and {drop_minutes:minute}.",
)
RAISING: Final = Rule(
    "21",
    "raising the dead",
    AUTHOR,
    "A Resurrect restores a dead character, up to {resurrect_hours:hour} after the death.",
)
RESURRECTION: Final = Rule(
    "21", "Resurrect", HOUSE, "A Resurrect stands a dead ally up with {resurrect_heart} Heart."
)
RESTING: Final = Rule(
    "22",
    "Rest",
    AUTHOR,
    "Between fights a Rest gives back Heart, Magic, Backstabs and Turns, and a Major's Fate and "
    "specials. Resurrects wait for a new sitting, which also ends Trumps.",
)

A_ROUND: Final = (
    "Everyone declares in the open, opponents first.",
    "Everyone in a pair makes {round_draws:Draw}; a fighter in melee takes the best of "
    "{fighter_draws}.",
    "If you are behind, {fate_cost} Fate buys a new Draw. A kept Ace or Joker is a Trump to play.",
    "The high card wins. A number costs little, a face {face_loss} Heart, and an Ace "
    "{ace_loss} Heart and {ace_fate} Fate. A Minor falls to any loss.",
)
