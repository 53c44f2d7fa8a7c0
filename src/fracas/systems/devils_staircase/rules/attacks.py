"""Rules 7 and 8: an attack, the dodge that meets it, and continuous fire."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from fracas.kit import CHECK_END, DECLINE, Menu, Move, Question
from fracas.kit.cards import Card, lowest
from fracas.kit.provisional import NO_ONE, Who
from fracas.systems.devils_staircase.rules import rulebook, verbs
from fracas.systems.devils_staircase.rules.endurance import (
    burn,
    has_card_or_can_burn,
    offer_burn,
    offer_cards,
    play_card,
)
from fracas.systems.devils_staircase.rules.gunslinger import Gunslinger
from fracas.systems.devils_staircase.rules.state import StaircaseState
from fracas.systems.devils_staircase.rules.to_hit import (
    cite_reach,
    needed,
    tested,
)
from fracas.systems.devils_staircase.rules.wounds import land


@final
@mypyc_attr(acyclic=True)
class Volley:
    """An attack so far. `total` leaves out a card that is still face down.

    `dodge` is 0 until the target dodges. `watchful` is whether the target is still being asked.
    """

    def __init__(
        self, shooting: bool, need: i64, total: i64, dodge: i64, cards: i64, watchful: bool
    ) -> None:
        self.shooting: Final = shooting
        self.need: Final = need
        self.total: Final = total
        self.dodge: Final = dodge
        self.cards: Final = cards
        self.watchful: Final = watchful

    def after(self, worth: i64, dodge: i64, watchful: bool) -> "Volley":
        total = self.total + worth
        return Volley(self.shooting, self.need, total, dodge, self.cards + 1, watchful)

    def short_by(self) -> i64:
        return self.need - (self.total - self.dodge)


def take_aim(game: StaircaseState, me: Gunslinger, foe: Gunslinger) -> Volley:
    cite_reach(game, me, foe)
    need = needed(me, foe, game.rules)
    return Volley(me.shoots(), need, tested(game, me, me.knack()), 0, 0, True)


def may_declare_joker(game: StaircaseState, me: Gunslinger) -> bool:
    return me.jokers > 0 and not game.rules.after_hit


def may_dodge(game: StaircaseState, me: Gunslinger) -> bool:
    return not me.resting and has_card_or_can_burn(game, me)


def offer_attacks(game: StaircaseState, me: Gunslinger, menu: Menu) -> None:
    targets = game.targets(me)
    offer_cards(game, me, menu, verbs.ATTACK, verbs.BLIND_ATTACK, targets)
    if may_declare_joker(game, me):
        offer_cards(game, me, menu, verbs.ATTACK_JOKER, verbs.BLIND_ATTACK_JOKER, targets)


def spend(game: StaircaseState, me: Gunslinger, volley: Volley, joker: bool) -> None:
    if volley.shooting and me.shots > 0:
        me.shots -= 1
        game.cite(rulebook.SHOTS)
    if joker:
        me.jokers -= 1
        game.cite(rulebook.JOKER_VALUE)


def attack(game: StaircaseState, me: Gunslinger, move: Move) -> None:
    foe = game.fighters[move.target]
    lay(game, me, foe, take_aim(game, me, foe), move)
    game.then(CHECK_END)


def lay(game: StaircaseState, me: Gunslinger, foe: Gunslinger, volley: Volley, move: Move) -> None:
    joker = verbs.with_joker(move.verb)
    card = play_card(game, me, move, game.piles[me.laid])
    spend(game, me, volley, joker)
    attacked = Attacked(foe.who, me.who, volley, joker)
    first = volley.cards == 0
    why = rulebook.FACE_DOWN_CARD if first else rulebook.CONTINUOUS
    kind = "attacked" if first else "fired on"
    game.tell(why, kind, me.who, foe.who, card, detail=attacked, secret=me.laid)
    game.then(attacked)


def judge(
    game: StaircaseState, me: Gunslinger, foe: Gunslinger, volley: Volley, card: Card, joker: bool
) -> bool:
    """Say whether the volley, with `card` now counted, hits. If it does, land it."""
    hits = volley.short_by() <= 0
    game.tell(rulebook.HIT, "hit" if hits else "missed", me.who, foe.who, detail=volley)
    if hits:
        if volley.cards > 1:
            game.cite(rulebook.LAST_CARD)
        land(game, me, foe, game.rules.wound_of(card), joker)
    elif joker:
        game.tell(rulebook.KNOCKOUT, "joker lost", me.who)
    return hits


class Attacked(Question[StaircaseState, Gunslinger]):
    """The target's answer to a face-down card: a dodge, or later one more card for the dodge."""

    def __init__(self, who: Who, attacker: Who, volley: Volley, joker: bool) -> None:
        super().__init__(who)
        self.attacker: Final = attacker
        self.volley: Final = volley
        self.joker: Final = joker

    def asked(self, game: StaircaseState, me: Gunslinger) -> bool:
        if not game.at_odds(me, self.attacker):
            return False
        return self.volley.watchful and may_dodge(game, me)

    def offer(self, game: StaircaseState, me: Gunslinger, menu: Menu) -> None:
        if self.volley.cards == 0:
            offer_cards(game, me, menu, verbs.DODGE, verbs.BLIND_DODGE)
        else:
            offer_cards(game, me, menu, verbs.ADD, verbs.BLIND_ADD)
        offer_burn(game, me, menu)
        menu.add(DECLINE)

    def answer(self, game: StaircaseState, me: Gunslinger, move: Move) -> None:
        if move.verb is verbs.BURN:
            burn(game, me, self)
        elif move.verb is DECLINE:
            self.skip(game, me)
        else:
            card = play_card(game, me, move, game.discards(me))
            first = self.volley.cards == 0
            dodge = game.rules.value(card) + (
                tested(game, me, me.sheet.dodging) if first else self.volley.dodge
            )
            me.dodged = me.dodged or first
            game.tell(
                rulebook.DODGING, "dodged" if first else "dodged on", me.who, NO_ONE, card, dodge
            )
            self.turn_over(game, me, dodge, True)

    def skip(self, game: StaircaseState, me: Gunslinger) -> None:
        if self.volley.dodge > 0:
            game.cite(rulebook.DODGE_STANDS)
        elif me.resting and self.volley.cards == 0:
            game.tell(rulebook.RESTING, "caught resting", me.who)
        self.turn_over(game, me, self.volley.dodge, False)

    def turn_over(self, game: StaircaseState, me: Gunslinger, dodge: i64, watchful: bool) -> None:
        attacker = game.fighters[self.attacker]
        laid = game.piles[attacker.laid]
        card = lowest(laid.cards)
        laid.give(card, game.discards(attacker))
        if not game.at_odds(me, self.attacker):
            return
        volley = self.volley.after(game.rules.value(card), dodge, watchful)
        game.tell(rulebook.FACE_DOWN_CARD, "turned over", attacker.who, me.who, card, volley.total)
        if not judge(game, attacker, me, volley, card, self.joker):
            game.then(FireOn(attacker.who, me.who, volley))


class FireOn(Question[StaircaseState, Gunslinger]):
    def __init__(self, who: Who, target: Who, volley: Volley) -> None:
        super().__init__(who)
        self.target: Final = target
        self.volley: Final = volley

    def asked(self, game: StaircaseState, me: Gunslinger) -> bool:
        if not game.at_odds(me, self.target):
            return False
        still_open = me.shots != 0 if self.volley.shooting else self.volley.dodge > 0
        return still_open and has_card_or_can_burn(game, me)

    def offer(self, game: StaircaseState, me: Gunslinger, menu: Menu) -> None:
        offer_cards(game, me, menu, verbs.ADD, verbs.BLIND_ADD)
        if may_declare_joker(game, me):
            offer_cards(game, me, menu, verbs.ADD_JOKER, verbs.BLIND_ADD_JOKER)
        offer_burn(game, me, menu)
        menu.add(DECLINE)

    def answer(self, game: StaircaseState, me: Gunslinger, move: Move) -> None:
        if move.verb is verbs.BURN:
            burn(game, me, self)
        elif move.verb is DECLINE:
            game.tell(rulebook.CONTINUOUS, "broke off", me.who)
        else:
            lay(game, me, game.fighters[self.target], self.volley, move)
