"""Rules 1 to 3: the deck that grows with the table, and whose hand is whose."""

from typing import ClassVar, Final

from mypy_extensions import i64

from fracas.kit import FACE_UP, HELD, Deal, Entry, Game, Lineup
from fracas.kit.cards import COURTS, JOKER, Card
from fracas.kit.provisional import NO_PILE, PileId, Who
from fracas.systems.odnd.rules.fighters import Combatant
from fracas.systems.odnd.rules.rulebook import HANDS, MONSTER_HAND, ONE_DECK, PLAYERS, SHARED_HAND
from fracas.systems.odnd.rules.tables import OdndRules

_MONSTERS_A_PLAYER: Final = 10
_SHARED_EXTRA: Final = 2


class OdndState(Game[Combatant]):
    MARKS: ClassVar[tuple[str, ...]] = ("players", "sharers", "dealt", "order", "acted")

    def __init__(self, lineup: Lineup) -> None:
        super().__init__(lineup)
        self.rules: Final[OdndRules] = lineup.rules
        self.the_deck: Final = self.new_deck()
        self.the_discards: Final = self.new_pile(self.the_deck, FACE_UP)
        self.monsters: i64 = 0
        # How many players' cards are in the deck so far.
        self.players: i64 = 0
        # By side: the shared hand, how many standing share it, and whether it has been dealt.
        self.shared: list[PileId] = []
        self.sharers: list[i64] = []
        self.dealt: list[bool] = []
        # This round's turns, and how many of them have begun.
        self.order: list[Who] = []
        self.acted: i64 = 0

    def enlist(self, entry: Entry) -> Combatant:
        me = Combatant(entry, self.rules)
        me.deck = self.the_deck
        me.discards = self.the_discards
        me.hand = me.own_hand = self.new_pile(me.deck, HELD, me.who)
        while len(self.shared) <= me.side:
            self.shared.append(NO_PILE)
            self.sharers.append(0)
            self.dealt.append(False)
        if me.sheet.monster:
            self.monsters += 1
        if me.shares:
            if self.shared[me.side] == NO_PILE:
                self.shared[me.side] = self.new_pile(me.deck, HELD)
            self.join_hand(me)
        return me

    def stock_deck(self) -> None:
        """Add the cards of any players who are new."""
        referee = (self.monsters + _MONSTERS_A_PLAYER - 1) // _MONSTERS_A_PLAYER
        players: i64 = len(self.fighters) - self.monsters + referee
        if players == self.players:
            return
        deck = self.piles[self.the_deck]
        before = deck.size
        if self.players == 0:
            deck.add_all(COURTS)
        while self.players < players:
            self.players += 1
            deck.add_all(self.rules.numbers)
            deck.add(JOKER)
            deck.add(JOKER)
        self.tell(ONE_DECK, "stocked", number=deck.size - before, detail=players)
        self.cite(PLAYERS)

    def fix_hand(self, me: Combatant, cards: list[Card]) -> None:
        """A shared hand is the first one given."""
        self.stock_deck()
        if me.shares:
            if self.dealt[me.side]:
                return
            self.dealt[me.side] = True
        super().fix_hand(me, cards)

    def limit(self, me: Combatant) -> i64:
        return _SHARED_EXTRA + self.sharers[me.side] if me.shares else me.sheet.hand

    def deal(self, me: Combatant) -> None:
        if not me.shares:
            self.then(Deal(me.who, self.limit(me), MONSTER_HAND if me.sheet.monster else HANDS))
        elif not self.dealt[me.side]:
            self.dealt[me.side] = True
            kind = "drew for all" if self.sharers[me.side] > 1 else "drew"
            self.then(Deal(me.who, self.limit(me), SHARED_HAND, kind))

    def lay(self, me: Combatant, card: Card) -> None:
        self.hand(me).give(card, self.discards(me))

    def join_hand(self, me: Combatant) -> None:
        me.hand = self.shared[me.side]
        self.sharers[me.side] += 1

    def give_up_hand(self, me: Combatant) -> None:
        if me.shares:
            self.sharers[me.side] -= 1
            self.cite(SHARED_HAND)
            self.dealt[me.side] = self.dealt[me.side] and self.sharers[me.side] > 0
        if not me.shares or self.sharers[me.side] == 0:
            self.hand(me).give_all(self.discards(me))
        me.hand = me.own_hand
