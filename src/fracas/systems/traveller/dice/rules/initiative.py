"""Rule D2: rolling for the order of turns."""

from typing import Final

from mypy_extensions import i64

from fracas.kit import Step
from fracas.kit.provisional import Who
from fracas.systems.traveller.dice.rules.rolls import FOR_INITIATIVE, SkillRoll, wear
from fracas.systems.traveller.dice.rules.rulebook import INITIATIVE, ROLL_OFF
from fracas.systems.traveller.dice.rules.state import TravellerDiceState
from fracas.systems.traveller.rules.traveller import NO_INITIATIVE, Traveller


def roll_for_order(game: TravellerDiceState) -> None:
    game.order = game.standing().copy()
    roll_for_places(game, 0, len(game.order))
    game.then(OrderSettled())


def roll_for_places(game: TravellerDiceState, first: i64, end: i64) -> None:
    for place in range(first, end):
        game.then(InitiativeRoll(game, game.order[place]))
    game.then(TakePlaces(first, end))


class InitiativeRoll(SkillRoll):
    def __init__(self, game: TravellerDiceState, who: Who) -> None:
        super().__init__(game, who, FOR_INITIATIVE)

    def made(self, game: TravellerDiceState, me: Traveller, roll: i64) -> None:
        me.initiative = roll + game.head_start(me)


class TakePlaces(Step[TravellerDiceState]):
    """Sorts one stretch of the order. The tied roll again for the places that they tied for."""

    def __init__(self, first: i64, end: i64) -> None:
        self.first: Final = first
        self.end: Final = end

    def run(self, game: TravellerDiceState) -> None:
        ranked = game.sort_by_initiative(game.order[self.first : self.end])
        rolls = [game.fighters[who].initiative for who in ranked]
        for index in range(len(ranked)):
            game.order[self.first + index] = ranked[index]
            game.fighters[ranked[index]].initiative = NO_INITIATIVE
        start: i64 = 0
        for index in range(1, len(ranked) + 1):
            if index < len(ranked) and rolls[index] == rolls[start]:
                continue
            tie = index - start > 1 and rolls[start] != NO_INITIATIVE
            if tie and can_be_parted(game, ranked[start:index]):
                game.tell(ROLL_OFF, "tied", detail=ranked[start:index])
                roll_for_places(game, self.first + start, self.first + index)
            start = index


def can_be_parted(game: TravellerDiceState, tied: list[Who]) -> bool:
    """Those so worn down that every roll is 0 would tie for ever. They go in order."""
    for who in tied:
        me = game.fighters[who]
        if game.rules.dice * game.rules.die_sides + me.training.levels > wear(
            game.rules, me, FOR_INITIATIVE
        ):
            return True
    return False


class OrderSettled(Step[TravellerDiceState]):
    def run(self, game: TravellerDiceState) -> None:
        if not game.check_end():
            game.tell(INITIATIVE, "order")
