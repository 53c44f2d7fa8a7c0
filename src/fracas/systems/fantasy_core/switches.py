"""The switches: the readings, the Suit Table, and every number in the rules."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from fracas.kit import AUTHOR, HOUSE, READING, Switches, number, switch
from fracas.kit.cards import CLUB, DIAMOND, HEART, JOKER, SPADE
from fracas.kit.provisional import Form, Stat, Whole, limits, nearest
from fracas.systems.fantasy_core.rules import rulebook as book
from fracas.systems.fantasy_core.rules.in_force import ALL, HALF, FantasyRules

_SHARES = {"none": 0, "half": HALF, "all": ALL}


def _row(row: object) -> object:
    if isinstance(row, str) and row in _SHARES:
        return row
    if type(row) is int and 0 <= row <= limits.STAT:
        return row
    raise ValueError(f"a row is a number of Heart or a word. {nearest(str(row), _SHARES)}")


Row = Annotated[Literal["none", "half", "all"] | Stat, BeforeValidator(_row)]


class SuitTable(Form):
    hearts: Row = Field("none", description="How much of the harm a Heart lets through.")
    diamonds: Row = Field(1, description="How much a Diamond lets through.")
    clubs: Row = Field("half", description="How much a Club lets through.")
    spades: Row = Field("all", description="How much a Spade lets through.")
    joker: Row = Field("none", description="How much the Joker lets through.")


class FantasySwitches(Switches):
    swarm: Literal["any-win", "each"] = switch(
        "any-win",
        READING,
        "Against several foes, any win spares a fighter and otherwise it takes one loss; or each "
        "lost pair is a loss.",
        rule=book.ANY_WIN,
    )
    trump: Literal["any-time", "behind"] = switch(
        "any-time",
        AUTHOR,
        "A Trump is played at any time or, by our other reading, only when behind in a pair.",
        rule=book.PLAYING_TRUMP,
    )
    trump_redraw: bool = switch(
        False, READING, "Keeping a Trump gives a free new Draw.", rule=book.REDRAW
    )
    surprise: Literal["disadvantage", "helpless"] = switch(
        "disadvantage",
        READING,
        "The surprised are only Disadvantaged, or they also inflict nothing.",
        rule=book.HELPLESS,
    )
    suit_table: SuitTable = switch(
        SuitTable(),
        HOUSE,
        "What each suit, and the Joker, lets through: none, half, all, or so many Heart.",
        rule=book.SUIT_TABLE,
    )

    fighter_heart: Whole = number(5, book.CLASSES, "A fighter's Heart.", ge=1, le=99)
    fighter_heart_cap: Whole = number(8, book.CLASSES, "The cap on a fighter's Heart.", ge=1, le=99)
    wizard_heart: Whole = number(5, book.CLASSES, "A wizard's Heart.", ge=1, le=99)
    wizard_heart_cap: Whole = number(5, book.CLASSES, "The cap on a wizard's Heart.", ge=1, le=99)
    wizard_magic: Whole = number(5, book.CLASSES, "A wizard's Magic.", ge=0, le=99)
    wizard_magic_cap: Whole = number(8, book.CLASSES, "The cap on a wizard's Magic.", ge=0, le=99)
    cleric_heart: Whole = number(5, book.CLASSES, "A cleric's Heart.", ge=1, le=99)
    cleric_heart_cap: Whole = number(7, book.CLASSES, "The cap on a cleric's Heart.", ge=1, le=99)
    cleric_magic: Whole = number(2, book.CLASSES, "A cleric's Magic.", ge=0, le=99)
    cleric_magic_cap: Whole = number(5, book.CLASSES, "The cap on a cleric's Magic.", ge=0, le=99)
    cleric_turns: Whole = number(1, book.CLASSES, "A cleric's Turns.", ge=0, le=99)
    cleric_turns_cap: Whole = number(2, book.CLASSES, "The cap on a cleric's Turns.", ge=0, le=99)
    cleric_resurrects: Whole = number(1, book.CLASSES, "A cleric's Resurrects.", ge=0, le=99)
    thief_heart: Whole = number(5, book.THIEF, "A thief's Heart.", ge=1, le=99)
    thief_heart_cap: Whole = number(6, book.THIEF, "The cap on a thief's Heart.", ge=1, le=99)
    thief_backstabs: Whole = number(1, book.THIEF, "A thief's Backstabs.", ge=0, le=99)
    thief_backstabs_cap: Whole = number(
        3, book.THIEF, "The cap on a thief's Backstabs.", ge=0, le=99
    )
    face_points: Whole = number(11, book.CREATION, "The points for a face.", ge=0, le=99)
    ace_points: Whole = number(12, book.CREATION, "The points for an Ace or Joker.", ge=0, le=99)
    major_heart: Whole = number(2, book.MAJORS, "A Major's Heart, unless given more.", ge=1, le=99)
    major_heart_cap: Whole = number(8, book.MAJORS, "The cap on a Major's Heart.", ge=1, le=99)
    large_heart_cap: Whole = number(
        16, book.MAJORS, "The cap on a large Major's Heart.", ge=1, le=99
    )
    major_fate_cap: Whole = number(5, book.MAJORS, "The cap on a Major's Fate.", ge=0, le=99)
    deck_jokers: Whole = number(
        1, book.THE_DECK, "The Jokers in the deck. Two could tie.", ge=0, le=1
    )
    most_attackers: Whole = number(
        6, book.MOST_ATTACKERS, "How many may name one fighter.", ge=1, le=50
    )
    round_draws: Whole = number(1, book.ONE_DRAW, "Everyone's Draws in a Round.", ge=1, le=5)
    fighter_draws: Whole = number(2, book.TWO_DRAWS, "A fighter's Draws in melee.", ge=1, le=10)
    cleric_draws: Whole = number(2, book.TWO_DRAWS, "A cleric's Draws against undead.", ge=1, le=10)
    fate_cost: Whole = number(1, book.SPENDING_FATE, "The Fate that a new Draw costs.", ge=1, le=10)
    fate_per_round: Whole = number(
        1,
        book.SPENDING_FATE,
        "The Draws that each may buy with Fate in a Round.",
        ge=1,
        le=limits.STAT,
    )
    surprise_rounds: Whole = number(
        1, book.SURPRISE, "The Rounds that surprise lasts.", ge=1, le=20
    )
    even_attackers: Whole = number(
        3, book.SWARMED, "Attackers faced without Disadvantage.", ge=0, le=50
    )
    rising_rounds: Whole = number(1, book.RISING, "The Rounds missed before rising.", ge=0, le=20)
    number_loss: Whole = number(1, book.NUMBER, "The points that a number costs.", ge=0, le=20)
    face_loss: Whole = number(1, book.FACE, "The Heart that a face costs.", ge=1, le=20)
    run_rounds: Whole = number(2, book.RUN, "The numbers running that are as a face.", ge=1, le=20)
    ace_loss: Whole = number(1, book.ACE_LOSS, "The Heart that an Ace or Joker costs.", ge=1, le=20)
    ace_fate: Whole = number(1, book.ACE_LOSS, "The Fate that an Ace or Joker costs.", ge=0, le=20)
    disadvantaged_loss: Whole = number(
        1, book.HARD_LOSS, "Heart lost at a Disadvantage, in place of none.", ge=0, le=20
    )
    disadvantaged_wound: Whole = number(
        2, book.HARD_LOSS, "Heart lost at a Disadvantage, in place of any.", ge=1, le=20
    )
    disadvantaged_special: Whole = number(
        2,
        book.HARD_LOSS,
        "What a spell or special of 1 Heart deals to the Disadvantaged.",
        ge=1,
        le=20,
    )
    lethal_cost: Whole = number(2, book.LETHAL_MAGIC, "The Magic for a lethal spell.", ge=1, le=20)
    lethal_damage: Whole = number(
        5, book.LETHAL_MAGIC, "The Heart that a lethal spell takes.", ge=1, le=99
    )
    lethal_group_cost: Whole = number(
        3, book.LETHAL_MAGIC, "The Magic for a lethal group spell.", ge=1, le=20
    )
    group_damage: Whole = number(
        2, book.LETHAL_MAGIC, "The Heart that it takes from each.", ge=1, le=99
    )
    hinder_cost: Whole = number(1, book.HINDERING, "The Magic for a hindering spell.", ge=1, le=20)
    hinder_group_cost: Whole = number(
        2, book.HINDERING, "The Magic to hinder a group.", ge=1, le=20
    )
    missing_loss: Whole = number(
        1, book.NOTHING_TO_TAKE, "Heart lost with nothing to take.", ge=0, le=20
    )
    group_targets: Whole = number(6, book.GROUPS, "The most targets of a group spell.", ge=1, le=50)
    turn_targets: Whole = number(6, book.GROUPS, "The most targets of a Turn.", ge=1, le=50)
    save_at: Whole = number(
        5, book.SAVING, "The Heart that earns a draw on the Suit Table.", ge=1, le=99
    )
    fall_fate: Whole = number(1, book.EARNING, "The Fate earned by a foe's fall.", ge=0, le=20)
    task_fate: Whole = number(1, book.EARNING, "The Fate earned by a task done.", ge=0, le=20)
    save_fate: Whole = number(1, book.LUCKY_SAVE, "The Fate earned on the Suit Table.", ge=0, le=20)
    drop_heart: Whole = number(1, book.DROPPING, "The Heart kept in a Drop.", ge=1, le=20)
    drop_minutes: Whole = number(
        60, book.DROPPING, "How long a Drop outlasts the fight.", ge=0, le=10000
    )
    resurrect_hours: Whole = number(
        24, book.RAISING, "How long the dead can be raised.", ge=0, le=1000
    )
    resurrect_heart: Whole = number(
        1, book.RESURRECTION, "The Heart that the raised have.", ge=1, le=20
    )

    def rules(self) -> FantasyRules:
        table = self.suit_table
        rows = {HEART: table.hearts, DIAMOND: table.diamonds, CLUB: table.clubs}
        rows |= {SPADE: table.spades, JOKER: table.joker}
        shares = {key: _SHARES[row] if isinstance(row, str) else row for key, row in rows.items()}
        return FantasyRules(self, shares)
