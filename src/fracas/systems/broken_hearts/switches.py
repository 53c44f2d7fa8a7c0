"""The switches."""

from typing import Literal

from fracas.kit import AUTHOR, HOUSE, READING, Switches, number, switch
from fracas.kit.provisional import Whole
from fracas.systems.broken_hearts.chances import at_or_under
from fracas.systems.broken_hearts.rules import rulebook as book
from fracas.systems.broken_hearts.rules.state import BrokenHeartsRules


class HeartsSwitches(Switches):
    defence: Literal["plus-one", "die"] = switch(
        "plus-one",
        HOUSE,
        "A defence adds a fixed amount to the attacker's roll, or a die that the defender rolls.",
    )
    risk: Literal["wide", "deep"] = switch(
        "wide", READING, "A defence names each foe once, or may risk several Hearts on one."
    )
    defend: Literal["sealed", "answer"] = switch(
        "sealed", READING, "A defence is sealed with the attacks, or made in answer to them."
    )
    shields: Literal["turn", "fight"] = switch(
        "turn",
        AUTHOR,
        "Shields come back every turn, as the author has it. With `fight`, our house rule to "
        "mend the stalemates, they never come back.",
    )

    creation_cards: Whole = number(
        4, book.CREATION, "The court cards that a new character places.", ge=0, le=20
    )
    steps: Whole = number(
        6, book.SIX_STEPS, "The steps in a turn, and so the most attacks.", ge=1, le=20
    )
    attacks_per_sword: Whole = number(
        1, book.ATTACKS, "The attacks a turn for each Sword.", ge=1, le=6
    )
    weapon_bonus: Whole = number(
        1, book.NUMBER, "What a weapon adds to the number to hit.", ge=0, le=20
    )
    rank_bonus: Whole = number(1, book.NUMBER, "What each rank adds.", ge=0, le=10)
    first_dice: Whole = number(2, book.TIRING, "The dice of a turn's first attack.", ge=1, le=10)
    tiring_dice: Whole = number(1, book.TIRING, "The dice added for each later attack.", ge=0, le=4)
    die_sides: Whole = number(6, book.TIRING, "The sides of every die.", ge=2, le=20)
    defence_bonus: Whole = number(
        1, book.DEFENCE_WORTH, "What a defence adds, with `plus-one`.", ge=0, le=20
    )
    shields_restored: Whole = number(
        99, book.RESET, "The most Shields that come back a turn.", ge=0, le=1000
    )

    def rules(self) -> BrokenHeartsRules:
        # One more swing than a turn holds is looked at, and a defence may add dice to it.
        most_dice = self.first_dice + self.tiring_dice * self.steps + 3
        return BrokenHeartsRules(self, at_or_under(most_dice, self.die_sides))
