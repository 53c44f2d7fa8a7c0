"""The switches, the Suit Table among them."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from fracas.kit import HOUSE, READING, Switches, switch
from fracas.kit.cards import CLUB, DIAMOND, HEART, JOKER, SPADE
from fracas.kit.provisional import Form, Stat, Whole, limits, nearest
from fracas.systems.fantasy_core.rules.state import ALL, HALF, FantasyRules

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
    )
    trump_redraw: bool = switch(False, READING, "Keeping a Trump gives a free new Draw.")
    fate_per_round: Whole = switch(
        1, HOUSE, "How much Fate each fighter may spend in a Round.", ge=1, le=limits.STAT
    )
    suit_table: SuitTable = switch(
        SuitTable(),
        HOUSE,
        "What each suit, and the Joker, lets through: none, half, all, or so many Heart.",
    )

    def rules(self) -> FantasyRules:
        table = self.suit_table
        rows = {HEART: table.hearts, DIAMOND: table.diamonds, CLUB: table.clubs}
        rows |= {SPADE: table.spades, JOKER: table.joker}
        shares = {key: _SHARES[row] if isinstance(row, str) else row for key, row in rows.items()}
        return FantasyRules(self.swarm == "any-win", self.trump_redraw, self.fate_per_round, shares)
