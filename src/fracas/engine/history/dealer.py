"""Luck that keeps a history, and takes outcomes from a record, an encounter or a real table."""

from collections import deque
from collections.abc import Sequence
from typing import Any, NamedTuple

from fracas.engine.core.card_text import card_from, card_text, read_cards
from fracas.engine.core.game import Game
from fracas.engine.core.luck import NOT_YET, Luck
from fracas.engine.core.piles import Pile
from fracas.engine.core.stream import Stream
from fracas.engine.errors import BadEncounter, BadRecord
from fracas.engine.model.roster import Member

# What was done, by whom, and how: a "move", "card", "die" or "ruling".
Act = tuple[str, str, Any]


class Wanted(NamedTuple):
    """The outcome that a real table owes: a card of `deck`, or else a die of so many `sides`."""

    who: int
    deck: Pile | None
    sides: int


class Dealer(Luck):
    """Each new outcome uses one place in the stream, wherever it came from."""

    def __init__(self, stream: Stream, members: Sequence[Member], manual: bool = False) -> None:
        super().__init__(stream)
        self.manual = manual
        self.history: list[Act] = []
        # Acts of a record that are still to be replayed.
        self.past: deque[Act] = deque()
        self.wanted: Wanted | None = None
        self.entered = NOT_YET
        self.draws: list[deque[int]] = []
        self.rolls: list[deque[int]] = []
        self._holding: list[int] = []
        self.admit(members)

    def admit(self, members: Sequence[Member]) -> None:
        """Take up the fixed draws and rolls of those who are new."""
        for who in range(len(self.draws), len(members)):
            self.draws.append(deque(read_cards(members[who].common.draws)))
            self.rolls.append(deque(members[who].common.rolls))
            if self.draws[who]:
                self._holding.append(who)

    def fixed_luck(self) -> tuple[dict[int, list[int]], dict[int, list[int]]]:
        """The fixed draws and rolls that are left, by fighter."""
        draws = {who: list(left) for who, left in enumerate(self.draws) if left}
        return draws, {who: list(left) for who, left in enumerate(self.rolls) if left}

    def fix_luck(self, draws: dict[int, list[int]], rolls: dict[int, list[int]]) -> None:
        self.draws = [deque(draws.get(who, ())) for who in range(len(self.draws))]
        self.rolls = [deque(rolls.get(who, ())) for who in range(len(self.rolls))]

    def card(self, game: Game[Any], who: int, deck: Pile, fixable: bool) -> int:
        name = game.fighters[who].name
        if self.past and self.past[0][0] == "card":
            stored = card_from(str(self._replayed(name)))
            if stored is None or stored > 52 or not deck.copies(stored):
                raise BadRecord(f"that card was not there for {name} to draw")
            if fixable and self.draws[who]:
                self.draws[who].popleft()
            card = stored
        else:
            card = self._new_card(game, who, deck, fixable)
        if card != NOT_YET:
            self.history.append(("card", name, card_text(card)))
        return card

    def die(self, game: Game[Any], who: int, sides: int) -> int:
        name = game.fighters[who].name
        if self.past and self.past[0][0] == "die":
            die = self._replayed(name)
            if type(die) is not int or not 1 <= die <= sides:
                raise BadRecord(f"{name}'s d{sides} cannot have shown that")
            if self.rolls[who]:
                self.rolls[who].popleft()
        else:
            die = self._new_die(name, who, sides)
        if die != NOT_YET:
            self.history.append(("die", name, die))
        return int(die)

    def _replayed(self, name: str) -> Any:
        _, owner, outcome = self.past.popleft()
        if owner != name:
            raise BadRecord(f"the next card or die was {name}'s")
        self.wanted = None
        return outcome

    def _new_card(self, game: Game[Any], who: int, deck: Pile, fixable: bool) -> int:
        if fixable and self.draws[who]:
            card = self.draws[who].popleft()
            if not deck.copies(card):
                raise BadEncounter(
                    f"{game.fighters[who].name}, draws: the next fixed card is not in the deck "
                    f"when it is drawn in round {max(game.round, 1)}."
                    + ("" if game.decisions else f" It is {card_text(card)}.")
                )
            return self._used(card)
        if self.manual:
            return self._from_table(Wanted(who, deck, 0))
        return super().card(game, who, self._unreserved(game, deck), fixable)

    def _new_die(self, name: str, who: int, sides: int) -> int:
        if self.rolls[who]:
            die = self.rolls[who].popleft()
            if die > sides:
                raise BadEncounter(f"{name}, rolls: a d{sides} cannot show {die}.")
            return self._used(die)
        if self.manual:
            return self._from_table(Wanted(who, None, sides))
        return 1 + self.stream.below(sides)

    def _from_table(self, wanted: Wanted) -> int:
        outcome, self.entered = self.entered, NOT_YET
        self.wanted = wanted if outcome == NOT_YET else None
        return outcome if outcome == NOT_YET else self._used(outcome)

    def _used(self, outcome: int) -> int:
        self.stream.place += 1
        return outcome

    def _unreserved(self, game: Game[Any], deck: Pile) -> Pile:
        """The deck less the cards that `draws` lists still hold, unless those are all it has."""
        holders = [
            w for w in self._holding if self.draws[w] and game.deck(game.fighters[w]) is deck
        ]
        if not holders:
            return deck
        free = Pile(deck.deck, deck.facing, deck.owner, False)
        free.become(deck)
        for who in holders:
            for card in self.draws[who]:
                if free.copies(card):
                    free.remove(card)
        return free if free.size else deck
