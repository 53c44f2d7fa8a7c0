"""Rules 1, 2, 12 and 13: Endurance cards, the Joker tally, resting and burning."""

from typing import Final

from mypy_extensions import i64

from fracas.kit import Deal, Menu, Move, Rule, Step, Verb
from fracas.kit.cards import ACES, JOKER, JOKERS, Card, only
from fracas.kit.provisional import Pile, Who
from fracas.systems.devils_staircase.rules import rulebook
from fracas.systems.devils_staircase.rules.gunslinger import Gunslinger
from fracas.systems.devils_staircase.rules.state import StaircaseState
from fracas.systems.devils_staircase.rules.verbs import BURN


def tally_joker(game: StaircaseState, me: Gunslinger) -> None:
    game.piles[me.aside].add(JOKER)
    if me.sheet.extra:
        game.tell(rulebook.EXTRAS, "no joker", me.who, card=JOKER)
    else:
        me.jokers += 1
        game.tell(rulebook.TALLY, "tallied", me.who, card=JOKER, number=me.jokers)


def tally_jokers(game: StaircaseState, me: Gunslinger, pile: Pile) -> i64:
    """Set aside every Joker in the pile, and say how many there were."""
    found: i64 = 0
    while pile.cards & JOKERS:
        pile.remove(JOKER)
        tally_joker(game, me)
        found += 1
    return found


class Tally(Step[StaircaseState]):
    """Follows every deal, so that no Joker stays in a hand."""

    def __init__(self, who: Who, replaces: bool) -> None:
        self.who: Final = who
        self.replaces: Final = replaces

    def run(self, game: StaircaseState) -> None:
        me = game.fighters[self.who]
        found = tally_jokers(game, me, game.hand(me))
        if found > 0 and self.replaces:
            deal(game, me, found, rulebook.TALLY, "replaced")


def deal(game: StaircaseState, me: Gunslinger, count: i64, why: Rule, kind: str) -> None:
    game.then(Deal(me.who, count, why, kind))
    game.then(Tally(me.who, True))


def offer_cards(
    game: StaircaseState,
    me: Gunslinger,
    menu: Menu,
    held: Verb,
    blind: Verb,
    at: list[Who] | None = None,
) -> None:
    """Offer a play of any card, in the form that the `cards` switch calls for."""
    cards = game.hand(me).cards | game.piles[me.sleeve].cards
    if cards:
        menu.add(blind if game.rules.blind else held, at, cards)


def play_card(game: StaircaseState, me: Gunslinger, move: Move, onto: Pile) -> Card:
    card = move.card
    if game.rules.blind:
        card = game.hand(me).oldest()
        game.cite(rulebook.BLIND)
        game.cite(rulebook.OLDEST)
    if only(card) & ACES:
        game.cite(rulebook.ACE_LOW)
    game.hand(me).give(card, onto)
    return card


def holds_a_card(game: StaircaseState, me: Gunslinger) -> bool:
    """Counts the card of a secret burn, so it must not decide who is asked."""
    return game.hand(me).size + game.piles[me.sleeve].size > 0


def has_card_or_can_burn(game: StaircaseState, me: Gunslinger) -> bool:
    if game.hand(me).size > 0 or me.has_point_to_burn():
        return True
    game.cite(rulebook.LAST_POINT)
    return False


def offer_burn(game: StaircaseState, me: Gunslinger, menu: Menu) -> None:
    if not holds_a_card(game, me) and me.has_point_to_burn():
        menu.add(BURN)


def burn(game: StaircaseState, me: Gunslinger, question: Step[StaircaseState]) -> None:
    me.endurance -= me.burn_cost
    game.tell(rulebook.BURNING, "burned", me.who, number=me.endurance)
    deal(game, me, game.rules.burn_cards, rulebook.CARDS_BACK, "drew")
    game.then(question)


def rest(game: StaircaseState, me: Gunslinger) -> None:
    reloaded = max(game.rules.armoury[me.weapon].shots - me.shots, 0)
    me.shots += reloaded
    me.resting = True
    game.tell(rulebook.RESTING, "rested", me.who, number=reloaded)


class Rested(Step[StaircaseState]):
    """Opens the turn after a rest."""

    def __init__(self, who: Who) -> None:
        self.who: Final = who

    def run(self, game: StaircaseState) -> None:
        me = game.fighters[self.who]
        me.resting = False
        if not me.standing:
            return
        room = me.endurance * game.rules.cards_per_point - game.hand(me).size
        if room > 0:
            deal(game, me, min(room, game.rules.rest_cards), rulebook.CARDS_BACK, "recovered")
        else:
            game.tell(rulebook.FULL_HAND, "hand full", me.who, number=me.endurance)
