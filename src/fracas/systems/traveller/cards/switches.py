"""The card game's switches."""

from typing import Literal

from fracas.kit import AUTHOR, HOUSE, READING, BadField, Lineup, number, switch
from fracas.kit.cards import count
from fracas.kit.provisional import Whole
from fracas.systems.traveller.cards.rules import rulebook as book
from fracas.systems.traveller.cards.rules.cards import pack_for
from fracas.systems.traveller.cards.rules.state import CardRules
from fracas.systems.traveller.switches import SharedSwitches


class CardSwitches(SharedSwitches):
    match: Literal["open", "boxing", "kickboxing"] = switch(
        "open", AUTHOR, "A boxing match is played without Spades, and kickboxing without Clubs."
    )
    face_cards: bool = switch(True, AUTHOR, "Whether the decks keep their Jacks, Queens and Kings.")
    jokers: bool = switch(False, AUTHOR, "Each deck gets Jokers: wild, or a dirty trick.")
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
    short_hand: Literal["stun", "spared"] = switch(
        "stun",
        READING,
        "Stun that a hand cannot pay can knock out; or, as another sentence of the draft has it, "
        "it goes on one stat and stops at 1.",
    )
    ace_knockout: bool = switch(True, AUTHOR, "An Ace that is not met is a knockout.")
    empty_knockout: bool = switch(True, AUTHOR, "Being struck with no cards is a knockout.")
    hand_limit: bool = switch(False, HOUSE, "A pass never draws past the size of the opening hand.")

    opening_cards: Whole = number(
        10, book.OPENING_HAND, "The opening hand, before skills.", ge=1, le=54
    )
    cards_per_level: Whole = number(
        1, book.OPENING_HAND, "Cards added to it for each skill level.", ge=0, le=10
    )
    face_value: Whole = number(10, book.VALUES, "The value of a Jack, Queen or King.", ge=1, le=30)
    ace_value: Whole = number(10, book.VALUES, "The value of an Ace.", ge=1, le=30)
    pass_cards: Whole = number(0, book.PASSING, "Cards that any pass draws.", ge=0, le=20)
    pass_cards_per_level: Whole = number(
        1, book.PASSING, "Cards that a pass draws for each skill level.", ge=0, le=10
    )
    off_suit_level: Whole = number(
        6, book.COMBO, "The level at which an extra may break suit.", ge=1, le=100
    )
    ace_disarm_cards: Whole = number(
        1, book.ACE_DISARM, "The cards that an Ace disarm costs.", ge=0, le=20
    )
    ace_disarm_wounds: Whole = number(1, book.ACE_DISARM, "The wounds that it costs.", ge=0, le=20)
    deck_jokers: Whole = number(
        2, book.WILD_JOKER, "The Jokers in each deck, with `jokers`.", ge=1, le=8
    )
    trick_turns: Whole = number(1, book.DIRTY_TRICK, "The turns that a trick costs.", ge=1, le=10)

    def check_lineup(self, lineup: Lineup) -> None:
        # As written, a master of fifty levels is dealt what there is, and such files must open.
        if blamed := self.changed("opening_cards", "cards_per_level"):
            deck = count(pack_for(self.match, self.face_cards)) + self.deck_jokers * self.jokers
            best = max(lineup.entries, key=lambda entry: entry.profile.levels)
            hand = self.opening_cards + self.cards_per_level * best.profile.levels
            if hand > deck:
                raise BadField(
                    blamed,
                    f"{best.name}'s hand of {hand} ({self.opening_cards}, and "
                    f"{self.cards_per_level} for each skill level) is larger than this match's "
                    f"deck of {deck}.",
                )

    def rules(self) -> CardRules:
        return CardRules(self)
