"""The card game's switches."""

from typing import Literal

from fracas.kit import AUTHOR, HOUSE, READING, switch
from fracas.systems.traveller.cards.rules.state import CardRules
from fracas.systems.traveller.switches import SharedSwitches


class CardSwitches(SharedSwitches):
    match: Literal["open", "boxing", "kickboxing"] = switch(
        "open", AUTHOR, "A boxing match is played without Spades, and kickboxing without Clubs."
    )
    face_cards: bool = switch(True, AUTHOR, "Whether the decks keep their Jacks, Queens and Kings.")
    jokers: bool = switch(False, AUTHOR, "Each deck gets two Jokers: wild, or a dirty trick.")
    low_dodge: bool = switch(
        True, READING, "Whether a dodge may lead with a Heart lower than the attack's total."
    )
    melee_block: Literal["cards", "wounds"] = switch(
        "cards", READING, "What gets past a block in melee costs cards, or goes straight to a stat."
    )
    open_shot: Literal["cards", "wounds"] = switch(
        "cards",
        READING,
        "An undefended shot costs cards, or wounds a stat that the attacker names.",
    )
    wounds: Literal["victim", "first-blood", "suit"] = switch(
        "victim",
        READING,
        "Damage goes first to the stat that the victim names; or the first of the fight to a "
        "random stat, as in Classic Traveller; or to the lead suit's stat.",
    )
    hand_limit: bool = switch(False, HOUSE, "A pass never draws past the size of the opening hand.")

    def rules(self) -> CardRules:
        return CardRules(self)
