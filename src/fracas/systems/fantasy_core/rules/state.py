"""The table: one deck, the Round's cards, the Trumps, and who can still be named."""

from typing import ClassVar, Final, final

from mypy_extensions import i64, mypyc_attr

from fracas.kit import DEAD, FACE_UP, OUT, Entry, Game, Lineup
from fracas.kit.cards import JOKERS, NO_CARD, PACK, Card
from fracas.kit.provisional import BadEncounter, Who, among, card_text
from fracas.systems.fantasy_core.rules import rulebook
from fracas.systems.fantasy_core.rules.combatant import Combatant

SIX: Final = 6
# Rows of the Suit Table other than so many Heart.
HALF: Final = -1
ALL: Final = -2


@final
class FantasyRules:
    """The switches as the rules read them. `suit_table` has a row for each suit and the Joker."""

    def __init__(
        self, any_win: bool, trump_redraw: bool, fate_per_round: i64, suit_table: dict[int, int]
    ) -> None:
        self.any_win: Final = any_win
        self.trump_redraw: Final = trump_redraw
        self.fate_per_round: Final = fate_per_round
        self.suit_table: Final = suit_table


@final
class Reach:
    """Whom one side may name. It is worked out once, so that a Round's work stays linear."""

    def __init__(self, fighters: list[Combatant], side: i64, foes: list[Who]) -> None:
        self.foes: Final = foes
        fronts = {fighters[who].side for who in foes if not fighters[who].sheet.back}
        self.at_range: Final = [who for who in foes if len(fighters[who].named_by) < SIX]
        self.in_melee: Final = [
            who
            for who in self.at_range
            if not (fighters[who].sheet.back and fighters[who].side in fronts)
        ]
        self.undead: Final = [who for who in self.at_range if fighters[who].sheet.undead]
        self.dead: Final = [me.who for me in fighters if me.status == DEAD and me.side == side]

    def strike_off(self, who: Who) -> None:
        for targets in (self.at_range, self.in_melee, self.undead):
            if among(who, targets):
                targets.remove(who)


@mypyc_attr(allow_interpreted_subclasses=True)
class FantasyState(Game[Combatant]):
    MARKS: ClassVar[tuple[str, ...]] = ("spent",)

    def __init__(self, lineup: Lineup) -> None:
        super().__init__(lineup)
        self.rules: Final[FantasyRules] = lineup.rules
        self.stock: Final = self.new_deck()
        self.discarded: Final = self.new_pile(self.stock, FACE_UP)
        self.table: Final = self.new_pile(self.stock, FACE_UP)
        self.trumps: Final = self.new_pile(self.stock, FACE_UP)
        self.piles[self.stock].add_all(PACK | JOKERS)
        # Whether anyone has spent a Fate or a Trump in this pass round the table.
        self.spent = False
        self._reach: list[Reach | None] = [None] * len(lineup.sides)

    def enlist(self, entry: Entry) -> Combatant:
        me = Combatant(entry)
        me.deck = self.stock
        me.discards = self.discarded
        return me

    def equip(self, me: Combatant) -> None:
        if me.sheet.trump != NO_CARD:
            self.hand_trump(me, me.sheet.trump)
        if me.sheet.out_minutes:
            self.set_status(me, OUT)
            self.tell(rulebook.DROPPING, "still out", me.who)
        elif me.surprised:
            self.tell(rulebook.SURPRISE, "surprised", me.who)

    def hand_trump(self, me: Combatant, card: Card) -> None:
        source = self.deck(me) if self.deck(me).copies(card) else self.discards(me)
        if not source.copies(card):
            raise BadEncounter(
                f"{me.name}, trump: the deck has one {card_text(card)}, and it is already in play."
            )
        source.give(card, self.piles[self.trumps])
        me.trump = card
        self.tell(rulebook.KEEPING, "holds trump", me.who, card=card)

    def lay(self, card: Card) -> None:
        if card != NO_CARD:
            self.piles[self.table].add(card)

    def play_trump(self, me: Combatant) -> Card:
        card = me.trump
        me.trump = NO_CARD
        self.piles[self.trumps].give(card, self.piles[self.table])
        return card

    def reach(self, me: Combatant) -> Reach:
        # The engine makes a new list of foes whenever anyone's status changes.
        foes = self.foes(me)
        if len(self._reach) < len(self.lineup.sides):
            self._reach = [None] * len(self.lineup.sides)
        reach = self._reach[me.side]
        if reach is None or reach.foes is not foes:
            reach = self._reach[me.side] = Reach(self.fighters, me.side, foes)
        return reach

    def name(self, me: Combatant, foe: Combatant) -> None:
        me.named = me.targets = [*me.named, foe.who]
        foe.named_by = [*foe.named_by, me.who]
        if len(foe.named_by) == SIX:
            self.cite(rulebook.SIX)
            for reach in self._reach:
                if reach is not None:
                    reach.strike_off(foe.who)

    def clear_names(self) -> None:
        for me in self.fighters:
            if len(me.named_by) >= SIX:
                self._reach = [None] * len(self.lineup.sides)
            me.forget_round()
