"""A rule as the product quotes it, and the rules that every system shares."""

from typing import Final, final

AUTHOR: Final = "author"
READING: Final = "reading"
HOUSE: Final = "house"

ORIGINS: Final = {
    AUTHOR: "the author's rule",
    READING: "our reading of an unclear passage",
    HOUSE: "our house rule, where the author is silent",
}


@final
class Rule:
    """One clause with one origin. Clauses of the same rule share its number.

    `{switch}` in the text stands for that switch's value, and `{switch:card}` for so many cards.
    `source` names a companion post or another game, where the clause is not from the draft.
    """

    def __init__(self, number: str, name: str, origin: str, text: str, source: str = "") -> None:
        self.number: Final = number
        self.name: Final = name
        self.origin: Final = origin
        self.text: Final = text
        self.source: Final = source


def origin_of(rule: Rule) -> str:
    """Whose it is, in words."""
    if rule.source and rule.origin != AUTHOR:
        return f"not in the draft, but taken from {rule.source}"
    return ORIGINS[rule.origin] + (f", from {rule.source}" if rule.source else "")


SIDES: Final = Rule(
    "C1", "sides", HOUSE, "Nobody targets an ally with harm, or a fighter who is not standing."
)
ROUNDS: Final = Rule("C2", "rounds", HOUSE, "A fight is played in rounds, counted from 1.")
LAST_STANDING: Final = Rule(
    "C3",
    "last side standing",
    HOUSE,
    "When an exchange is over, the only side left standing wins. With none left it is a draw.",
)
STALEMATE: Final = Rule(
    "C3", "stalemate", HOUSE, "A fight still going after {max_rounds:round} is a stalemate."
)
EMPTY_PILE: Final = Rule(
    "C4",
    "empty pile",
    HOUSE,
    "A draw from an empty pile first makes a new pile of the discards. With none it is skipped.",
)
REFEREE_RULES: Final = Rule(
    "C5", "the referee rules", HOUSE, "The referee may overrule anything, and a player may yield."
)
BYSTANDERS: Final = Rule(
    "C6",
    "bystanders",
    HOUSE,
    "A neutral fighter is not asked, is no target and does not count toward the fight's end, "
    "until the referee rules otherwise.",
)
CONDITIONS: Final = Rule(
    "C7",
    "conditions",
    HOUSE,
    "A condition lasts until so many rounds have ended, or until it is lifted. One that costs a "
    "fighter its turns still lets it defend.",
)
