"""The steps at which dice are rolled and cards drawn. Each belongs to one fighter."""

from typing import Any, Final, Generic, TypeVar

from mypy_extensions import i64, mypyc_attr

from fracas.engine.core.cards import NO_CARD, Card
from fracas.engine.core.fighter import Fighter
from fracas.engine.core.game import Game, Step
from fracas.engine.core.luck import NOT_YET
from fracas.engine.core.moves import Who
from fracas.engine.core.piles import NO_PILE, PileId
from fracas.engine.core.rule import Rule

G = TypeVar("G", bound=Game[Any])
F = TypeVar("F", bound=Fighter)


@mypyc_attr(allow_interpreted_subclasses=True)
class Chance(Step[G], Generic[G, F]):
    def __init__(self, who: Who, count: i64) -> None:
        self.who: Final = who
        self.count: Final = count

    def due(self, game: G, me: F) -> bool:
        """Whether it still happens, now that its time has come."""
        return True


@mypyc_attr(allow_interpreted_subclasses=True)
class Roll(Chance[G, F]):
    """Dice of which only the total matters, so exact odds can weigh totals."""

    def __init__(self, who: Who, count: i64, sides: i64 = 6) -> None:
        super().__init__(who, count)
        self.sides: Final = sides

    def rolled(self, game: G, me: F, total: i64) -> None:
        raise NotImplementedError

    def pauses(self, game: G) -> bool:
        me: F = game.fighters[self.who]
        if game.taken == 0 and not self.due(game, me):
            return False
        while game.taken < self.count:
            die = game.luck.die(game, self.who, self.sides)
            if die == NOT_YET:
                return True
            game.note_outcome(die)
        game.throws_made += 1
        self.rolled(game, me, game.pips)
        game.forget_outcomes()
        return False


@mypyc_attr(allow_interpreted_subclasses=True)
class Draw(Chance[G, F]):
    """One card off the fighter's deck. `drawn` must put it in a pile."""

    def __init__(self, who: Who) -> None:
        super().__init__(who, 1)

    def drawn(self, game: G, me: F, card: Card) -> None:
        """`card` is `NO_CARD` if the deck and its discards were both empty."""
        raise NotImplementedError

    def pauses(self, game: G) -> bool:
        me: F = game.fighters[self.who]
        if not self.due(game, me):
            return False
        deck = game.piles[me.deck]
        card: Card = NO_CARD
        if deck.size > 0 or game.refill(me):
            card = game.luck.card(game, self.who, deck, True)
            if card == NOT_YET:
                return True
            deck.remove(card)
            game.cards_drawn += 1
        self.drawn(game, me, card)
        return False


class Deal(Chance[Any, Fighter]):
    """Cards off the fighter's deck into its hand or another pile, told as an event of `kind`.

    The event's `number` is how many came. Cards that are not `fixable` ignore a `draws` list.
    """

    def __init__(
        self,
        who: Who,
        count: i64,
        rule: Rule,
        kind: str = "drew",
        into: PileId = NO_PILE,
        fixable: bool = True,
    ) -> None:
        super().__init__(who, count)
        self.rule: Final = rule
        self.kind: Final = kind
        self.into: Final = into
        self.fixable: Final = fixable

    def pauses(self, game: Game[Any]) -> bool:
        me: Fighter = game.fighters[self.who]
        into = me.hand if self.into == NO_PILE else self.into
        deck = game.piles[me.deck]
        pile = game.piles[into]
        while game.taken < self.count and (deck.size > 0 or game.refill(me)):
            card = game.luck.card(game, self.who, deck, self.fixable)
            if card == NOT_YET:
                return True
            deck.give(card, pile)
            game.note_outcome(card)
        if game.taken > 0:
            game.cards_drawn += game.taken
            game.tell(
                self.rule, self.kind, me.who, cards=game.came_up, number=game.taken, secret=into
            )
        game.forget_outcomes()
        return False
