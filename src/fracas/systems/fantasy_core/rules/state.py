"""The table: one deck, the Round's cards, the Trumps, and who can still be named."""

from typing import ClassVar, Final, final

from mypy_extensions import i64, mypyc_attr

from fracas.kit import DEAD, FACE_UP, OUT, STANDING, Entry, Fighter, Game, Lineup
from fracas.kit.cards import NO_CARD, Card, only
from fracas.kit.provisional import BadEncounter, Who, among, card_text
from fracas.systems.fantasy_core.rules import rulebook
from fracas.systems.fantasy_core.rules.combatant import Combatant, joined
from fracas.systems.fantasy_core.rules.in_force import FantasyRules


def crowded(fighters: list[Combatant], me: Combatant, most: i64) -> bool:
    """Rule 2: whether as many have named it as may."""
    if len(me.named_by) < most:
        return False
    return len([who for who in me.named_by if fighters[who].standing]) >= most


@final
class Reach:
    """Whom one side may name. It is worked out once, so that a Round's work stays linear."""

    def __init__(self, fighters: list[Combatant], side: i64, foes: list[Who], most: i64) -> None:
        self.foes: Final = foes
        self.at_range: Final[list[Who]] = []
        self.in_melee: Final[list[Who]] = []
        self.undead: Final[list[Who]] = []
        self.dead: Final = [me.who for me in fighters if me.status == DEAD and me.side == side]
        for who in foes:
            foe = fighters[who]
            if not crowded(fighters, foe, most):
                self.at_range.append(who)
                if not _covered(fighters, foe):
                    self.in_melee.append(who)
                if foe.sheet.undead:
                    self.undead.append(who)

    def strike_off(self, who: Who) -> None:
        for targets in (self.at_range, self.in_melee, self.undead):
            if among(who, targets):
                targets.remove(who)


def _covered(fighters: list[Combatant], me: Combatant) -> bool:
    """Rule 2: whether it is in the rear rank, behind an ally who stands in front."""
    return me.sheet.back and any(
        ally.standing and ally.side == me.side and not ally.sheet.back for ally in fighters
    )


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
        self.piles[self.stock].add_all(self.rules.deck)
        # Whether anyone has spent a Fate or a Trump in this pass round the table.
        self.spent = False
        self._reach: list[Reach | None] = [None] * len(lineup.sides)

    def enlist(self, entry: Entry) -> Combatant:
        me = Combatant(entry)
        me.deck = self.stock
        me.discards = self.discarded
        return me

    def equip(self, me: Combatant) -> None:
        if self.witness is not None:
            self._cite_sheet(me)
        if me.sheet.trump != NO_CARD:
            self.hand_trump(me, me.sheet.trump)
        if me.sheet.out_minutes:
            self.set_status(me, OUT)
            self.tell(rulebook.DROPPING, "still out", me.who)
        elif me.surprised and me.standing:
            self.tell(rulebook.SURPRISE, "surprised", me.who)

    def _cite_sheet(self, me: Combatant) -> None:
        self.cite(rulebook.THE_DECK)
        if me.sheet.character:
            self.cite(rulebook.THIEF if me.sheet.calling == "thief" else rulebook.CLASSES)
            self.cite(rulebook.CREATION)
        elif not me.sheet.minor:
            self.cite(rulebook.MAJORS)

    def set_status(self, me: Fighter, status: i64) -> None:
        """The referee's way to put a fighter down, after which it does and earns nothing."""
        super().set_status(me, status)
        self.fighters[me.who].ruled_out = status != STANDING

    def put_down(self, me: Combatant, status: i64) -> None:
        """The rules' way. Blows are simultaneous, so its own still land this Round."""
        super().set_status(me, status)

    def hand_trump(self, me: Combatant, card: Card) -> None:
        source = self.deck(me) if self.deck(me).copies(card) else self.discards(me)
        if not source.copies(card):
            why = f"one {card_text(card)}, and it is already in play"
            why = why if self.rules.deck & only(card) else "no Joker"
            raise BadEncounter(f"{me.name}, trump: the deck has {why}.")
        source.give(card, self.piles[self.trumps])
        me.trump = card
        self.tell(rulebook.KEEPING, "holds trump", me.who, card=card)

    def change_trump(self, me: Combatant, card: Card) -> None:
        """The referee's word. The Trump that it held is discarded."""
        before = me.trump
        if card == before:
            return
        if card == NO_CARD:
            me.trump = NO_CARD
        else:
            self.hand_trump(me, card)
        me.just_kept = False
        if before != NO_CARD:
            self.piles[self.trumps].give(before, self.discards(me))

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
            reach = self._reach[me.side] = Reach(
                self.fighters, me.side, foes, self.rules.most_attackers
            )
        return reach

    def name(self, me: Combatant, foe: Combatant) -> None:
        me.named = me.targets = joined(me.named, foe.who)
        foe.named_by = joined(foe.named_by, me.who)
        if crowded(self.fighters, foe, self.rules.most_attackers):
            self.cite(rulebook.MOST_ATTACKERS)
            for reach in self._reach:
                if reach is not None:
                    reach.strike_off(foe.who)

    def clear_names(self) -> None:
        for me in self.fighters:
            if len(me.named_by) >= self.rules.most_attackers:
                self._reach = [None] * len(self.lineup.sides)
            me.forget_round(self.rules.surprise_rounds)
