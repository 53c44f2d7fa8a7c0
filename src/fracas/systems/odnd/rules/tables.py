"""The switches and the court table, as the rules read them."""

from typing import Final, final

from mypy_extensions import i64

from fracas.kit.cards import COURTS, PACK, Card, Cards, only

NUMBERS: Final[Cards] = PACK & ~COURTS


@final
class Effect:
    """A row of the court table. `deals` is 0 where hits are rolled as usual."""

    def __init__(
        self,
        name: str,
        cards: Cards,
        on_foe: bool,
        blows_at: i64,
        own_blows: i64,
        no_parry: bool,
        deals: i64,
        times: i64,
        draws: i64,
        until_recovered: bool,
    ) -> None:
        self.name: Final = name
        self.cards: Final = cards
        self.on_foe: Final = on_foe
        self.blows_at: Final = blows_at
        self.own_blows: Final = own_blows
        self.no_parry: Final = no_parry
        self.deals: Final = deals
        self.times: Final = times
        self.draws: Final = draws
        self.until_recovered: Final = until_recovered
        # A row with nothing but a name lasts too, for the referee to give a meaning.
        self.lasts: Final[bool] = (
            draws == 0 or blows_at != 0 or own_blows != 0 or no_parry or deals > 0 or times != 1
        )


@final
class OdndRules:
    """`numbers` is the number cards that each player brings to the deck."""

    def __init__(self, shared: bool, numbers: Cards, passing: bool, effects: list[Effect]) -> None:
        self.shared: Final = shared
        self.numbers: Final = numbers
        self.passing: Final = passing
        self.effects: Final = effects
        at_foes: Cards = 0
        for effect in effects:
            if effect.on_foe:
                at_foes |= effect.cards
        self.at_foes: Final = at_foes

    def row_of(self, court: Card) -> i64:
        row: i64 = 0
        while not self.effects[row].cards & only(court):
            row += 1
        return row
