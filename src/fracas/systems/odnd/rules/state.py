"""Rules 1 to 3: the deck that grows with the table, and whose hand is whose."""

from typing import ClassVar, Final

from mypy_extensions import i64

from fracas.kit import FACE_UP, HELD, Deal, Entry, Game, Lineup
from fracas.kit.cards import COURTS, JOKER, Card
from fracas.kit.provisional import NO_PILE, PileId, Who
from fracas.systems.odnd.rules.fighters import Combatant
from fracas.systems.odnd.rules.rulebook import (
    HANDS,
    MONSTER_HAND,
    ONE_DECK,
    ONE_HAND,
    PLAYERS,
    SHARED_HAND,
)
from fracas.systems.odnd.rules.tables import OdndRules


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
        self.has_ranks = False

    def enlist(self, entry: Entry) -> Combatant:
        me = Combatant(entry, self.rules)
        me.deck = self.the_deck
        me.discards = self.the_discards
        me.hand = me.own_hand = self.new_pile(me.deck, HELD, me.who)
        self.has_ranks = self.has_ranks or me.sheet.back
        while len(self.shared) <= me.first_side:
            self.shared.append(NO_PILE)
            self.sharers.append(0)
            self.dealt.append(False)
        if me.brings_monster:
            self.monsters += 1
            if self.rules.shared and self.shared[me.first_side] == NO_PILE:
                self.shared[me.first_side] = self.new_pile(me.deck, HELD)
        if me.shares and me.standing:
            self.join_hand(me)
        return me

    def stock_deck(self) -> None:
        """Add the cards of any players who are new."""
        rules = self.rules
        players: i64 = len(self.fighters) - self.monsters
        if rules.referee_pack:
            players += (self.monsters + rules.monsters_per_player - 1) // rules.monsters_per_player
        players = max(players, 1)
        if players == self.players:
            return
        deck = self.piles[self.the_deck]
        before = deck.size
        if self.players == 0:
            for _ in range(rules.court_packs):
                deck.add_all(COURTS)
        while self.players < players:
            self.players += 1
            for _ in range(rules.packs_per_player):
                deck.add_all(rules.numbers)
            for _ in range(rules.jokers_per_player):
                deck.add(JOKER)
        self.tell(ONE_DECK, "stocked", number=deck.size - before, detail=players)
        self.cite(PLAYERS)

    def fix_hand(self, me: Combatant, cards: list[Card]) -> None:
        """A shared hand is the first one given."""
        self.stock_deck()
        if me.shares:
            if self.dealt[me.side] or not me.standing:
                return
            self.dealt[me.side] = True
        super().fix_hand(me, cards)

    def limit(self, me: Combatant) -> i64:
        if not me.shares:
            return me.sheet.hand
        return self.rules.shared_cards + self.rules.cards_per_sharer * self.sharers[me.side]

    def deal(self, me: Combatant) -> None:
        if not me.shares:
            wanted = self.limit(me) - self.hand(me).size
            self.then(Deal(me.who, wanted, MONSTER_HAND if me.sheet.monster else HANDS))
        elif not self.dealt[me.side]:
            self.dealt[me.side] = True
            self.cite(ONE_HAND)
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

    def covered(self, me: Combatant) -> bool:
        """Rule 12: whether it is in the back rank, behind an ally who stands in front."""
        return me.sheet.back and any(
            ally.standing and ally.side == me.side and not ally.sheet.back for ally in self.fighters
        )

    def in_reach(self, me: Combatant) -> list[Who]:
        """The foes at whom it may play a card."""
        foes = self.foes(me)
        if not self.has_ranks or me.sheet.ranged:
            return foes
        if self.covered(me):
            return []
        return [who for who in foes if not self.covered(self.fighters[who])]

    def at_odds(self, me: Combatant, who: Who) -> bool:
        """Whether both stand, on different sides. A ruling can end that in mid-blow."""
        other = self.fighters[who]
        return me.standing and other.standing and me.side != other.side
