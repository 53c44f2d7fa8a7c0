"""Every clause of the game, in our own words, with its origin."""

from typing import Final

from fracas.kit import AUTHOR, HOUSE, READING, Rule

_COMPANION: Final = "the author's companion posts"

CREATION: Final = Rule(
    "S1",
    "a new character",
    AUTHOR,
    "A new character is dealt {creation_cards:card}, may change any of them once, and gives five "
    "of their values to its stats.",
    _COMPANION,
)
DEAL: Final = Rule(
    "1",
    "Endurance cards",
    AUTHOR,
    "A fighter is dealt {cards_per_point:card} for each point of Endurance. A picture is worth "
    "{picture_value}.",
    _COMPANION,
)
PACKS: Final = Rule("1", "a pack each", HOUSE, "Each fighter has a pack, with {pack_jokers:Joker}.")
ACE_LOW: Final = Rule("1", "Aces are low", READING, "An Ace is worth {ace_value}.")
TALLY: Final = Rule(
    "1",
    "the Joker tally",
    AUTHOR,
    "A Joker that is dealt or turned is tallied, set aside and replaced.",
)
EXTRAS: Final = Rule(
    "1",
    "extras",
    READING,
    "A bit part gets no Jokers: one that turns up is only set aside and replaced.",
)
BLIND: Final = Rule(
    "1",
    "blind cards",
    AUTHOR,
    "With `cards = blind`, Endurance cards lie face down even to their owner.",
    _COMPANION,
)
OLDEST: Final = Rule(
    "1", "the card held longest", HOUSE, "A blind fighter plays the card held longest."
)
CARDS_BACK: Final = Rule(
    "2", "cards come back slowly", AUTHOR, "Cards come back only by resting or burning."
)
WOUNDS_KEEP: Final = Rule("2", "wounds take no cards", READING, "A wound takes no card away.")
TEST: Final = Rule(
    "3", "tests", AUTHOR, "A test is a stat plus a card: Speed to shoot or to dodge."
)
MUSCLE: Final = Rule(
    "3",
    "Strength in melee",
    READING,
    "A blow in melee tests Strength or, with `melee_stat`, Speed.",
)
READING_THE_FOE: Final = Rule(
    "3", "Empathy to dodge", HOUSE, "With `dodge_stat`, a dodge tests Empathy in place of Speed."
)
UNSKILLED_SHOT: Final = Rule(
    "3",
    "unskilled shooters",
    AUTHOR,
    "An unskilled shooter's stat is divided by {unskilled_divisor}.",
)
UNSKILLED: Final = Rule(
    "3",
    "other unskilled tests",
    READING,
    "The stat for an unskilled blow or dodge is divided by {unskilled_divisor}, as for a shot.",
)
HALVES: Final = Rule("3", "halves round down", HOUSE, "A divided stat is rounded down.")
RANGE: Final = Rule(
    "4",
    "range",
    AUTHOR,
    "A shot needs {base_target} at the weapon's effective range, 1 more for each {range_step} "
    "yards past it and 1 less for each {range_step} yards inside it.",
)
ROUNDING: Final = Rule(
    "4",
    "odd yards",
    HOUSE,
    "Only a full {range_step} yards past the range counts, but any part of {range_step} inside it "
    "does. No shot needs less than {least_target}.",
)
MELEE: Final = Rule(
    "4", "melee", READING, "A blow needs a foe at the same position, and needs {melee_target}."
)
HIT: Final = Rule(
    "4",
    "meet or exceed",
    READING,
    "A total that meets the number hits. With `hit = exceed` it must be higher.",
)
STREET: Final = Rule(
    "4", "the street", AUTHOR, "Unless placed, two sides start {opening_yards} yards apart."
)
ORDER: Final = Rule(
    "5", "order", AUTHOR, "Each turns a card and adds Speed. The highest acts first."
)
THINKING_AHEAD: Final = Rule(
    "5", "Logic for order", HOUSE, "With `order_stat`, Logic is added for order in place of Speed."
)
ORDER_HOLDS: Final = Rule(
    "5",
    "the order holds",
    HOUSE,
    "The order holds for the fight. Ties go in the order of the file, and latecomers go last.",
)
SHOWDOWN: Final = Rule(
    "6",
    "the showdown",
    AUTHOR,
    "With `showdown`, round 1 is a quick draw, in which Speed plus a card sets the order.",
)
ONE_CARD: Final = Rule(
    "6",
    "one card for draw and shot",
    READING,
    "Each seals an attack, a dodge or a pass, and passers go last. The card that sets the order is "
    "also the shot, or the dodge, which comes off every shot at the dodger that round and costs "
    "nothing more.",
)
NO_FIRING_ON: Final = Rule(
    "6", "one shot in a showdown", HOUSE, "Without `showdown_fire`, nobody fires on in a showdown."
)
FIRING_ON: Final = Rule(
    "6",
    "firing on in a showdown",
    READING,
    "With `showdown_fire`, a shot that misses may go on as continuous fire.",
)
TOO_SLOW: Final = Rule("6", "too slow", READING, "A slower fighter fires only if still standing.")
TOGETHER: Final = Rule("6", "firing together", AUTHOR, "Equal totals fire together.")
FACE_DOWN_CARD: Final = Rule(
    "7", "face down", HOUSE, "An attacker's card lies face down until the target has answered."
)
DODGING: Final = Rule(
    "7", "dodging", AUTHOR, "A dodge is a test whose total comes off the attacker's."
)
DODGE_COST: Final = Rule(
    "7",
    "a dodge costs an attack",
    READING,
    "A dodger may not attack on its next turn, however many attacks it dodges before then.",
)
CONTINUOUS: Final = Rule(
    "8",
    "continuous fire",
    AUTHOR,
    "After a miss the attacker may add a card to the running total, and a dodger may add one to "
    "theirs, until a hit. Stats count once. In melee this is open only against a dodger.",
)
DODGE_STANDS: Final = Rule(
    "8",
    "a dodge stands",
    READING,
    "A dodger who declines keeps the total so far, and is not asked again.",
)
SHOTS: Final = Rule("8", "shots", AUTHOR, "Each attack card uses a shot.")
WOUND: Final = Rule(
    "9",
    "wounds",
    AUTHOR,
    "A hit takes {number_wound} Endurance, or {picture_wound} with a picture. The next attack "
    "starts afresh.",
)
LAST_CARD: Final = Rule(
    "9", "the last card wounds", READING, "In continuous fire, the last card sets the wound."
)
KNOCKOUT: Final = Rule(
    "10",
    "Jokers",
    AUTHOR,
    "A Joker from the tally may be played in place of a card. If it hits, the target is out at "
    "0 Endurance, never dead. If it misses it is lost.",
)
JOKER_VALUE: Final = Rule(
    "10", "a Joker's value", READING, "A Joker keeps the value of the card that it replaces."
)
AFTER_HIT: Final = Rule(
    "10",
    "Jokers after the hit",
    AUTHOR,
    "With `jokers = after-hit`, a Joker is spent once a hit is known.",
    _COMPANION,
)
LAST_WOUND: Final = Rule(
    "11", "the last wound", AUTHOR, "At 0 Endurance the attacker chooses whether the wound kills."
)
RESTING: Final = Rule(
    "12",
    "resting",
    AUTHOR,
    "A rest takes the turn and reloads. The fighter cannot dodge until its next turn, which "
    "opens with {rest_cards:card} dealt.",
)
FULL_HAND: Final = Rule(
    "12",
    "a full hand",
    HOUSE,
    "No card comes to a fighter who already holds as many as its current Endurance deals.",
)
BURNING: Final = Rule(
    "13",
    "burning",
    AUTHOR,
    "A fighter with no cards may lose {burn_cost} Endurance for {burn_cards:card}, and answer "
    "again. With no cards on its turn it must rest or burn.",
)
LAST_POINT: Final = Rule(
    "13",
    "the last point",
    HOUSE,
    "The last point of Endurance cannot be burned.",
)
MOVING: Final = Rule(
    "14",
    "moving",
    HOUSE,
    "A move is up to {move_yards} yards and a rest up to {rest_yards}: to a multiple of "
    "{position_step}, a standing foe or an end of the line.",
)
EMPTY_GUN: Final = Rule(
    "14", "an empty gun", HOUSE, "A fighter with no shots left may still strike in melee."
)
FLEEING: Final = Rule(
    "15",
    "fleeing",
    HOUSE,
    "The line ends {outskirts} yards beyond the outermost opening positions. A fighter at "
    "either end may flee.",
)
READYING: Final = Rule(
    "16",
    "changing weapons",
    HOUSE,
    "It takes a turn to ready a carried weapon, or to grab one that lies at hand. What was held "
    "is carried, and each gun keeps its own shots.",
)

A_ROUND: Final = (
    "Your cards are your wind. On your turn attack, move, or rest for {rest_cards:card}.",
    "An attack is your stat plus a card laid face down. A shot needs {base_target} at its range, "
    "and a blow {melee_target}.",
    "The target may dodge with Speed plus a card, at the cost of its next attack. After a miss you "
    "may add another card.",
    "A hit takes {number_wound} Endurance, or {picture_wound} with a picture. With a Joker it is "
    "a knockout.",
)
