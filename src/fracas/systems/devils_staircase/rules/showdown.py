"""Rule 6: the quick draw. One sealed card is both a fighter's speed and its shot or dodge."""

from typing import Final

from mypy_extensions import i64

from fracas.kit import CHECK_END, PASS, Deal, Menu, Move, Sealed, Step
from fracas.kit.cards import JOKER, JOKERS, Card
from fracas.kit.provisional import Who
from fracas.systems.devils_staircase.rules import rulebook, verbs
from fracas.systems.devils_staircase.rules.attacks import (
    FireOn,
    judge,
    offer_attacks,
    spend,
    take_aim,
)
from fracas.systems.devils_staircase.rules.endurance import (
    has_card_or_can_burn,
    offer_burn,
    offer_cards,
    play_card,
    tally_jokers,
)
from fracas.systems.devils_staircase.rules.gunslinger import Gunslinger
from fracas.systems.devils_staircase.rules.order import settle_order
from fracas.systems.devils_staircase.rules.state import StaircaseState
from fracas.systems.devils_staircase.rules.to_hit import tested


def _burn_in_secret(game: StaircaseState, me: Gunslinger, cards: i64) -> None:
    game.then(Deal(me.who, cards, rulebook.BURNING, "burned in secret", me.sleeve))
    game.then(PalmJoker(me.who))


class PalmJoker(Step[StaircaseState]):
    """A Joker is replaced at once, but tallying it now would give the burn away."""

    def __init__(self, who: Who) -> None:
        self.who: Final = who

    def run(self, game: StaircaseState) -> None:
        me = game.fighters[self.who]
        if game.piles[me.sleeve].cards & JOKERS:
            game.piles[me.sleeve].give(JOKER, game.piles[me.palmed])
            _burn_in_secret(game, me, 1)


def _own_up(game: StaircaseState, me: Gunslinger) -> None:
    """At the reveal, pay for a secret burn and tally its Jokers."""
    if game.piles[me.sleeve].size > 0:
        game.piles[me.sleeve].give_all(game.hand(me))
        # The referee may have lowered it meanwhile, and a burn never takes the last point.
        if me.has_point_to_burn():
            me.endurance -= me.burn_cost
        game.tell(rulebook.BURNING, "burned", me.who, number=me.endurance)
        tally_jokers(game, me, game.piles[me.palmed])


class Showdown(Sealed[StaircaseState, Gunslinger]):
    def asked(self, game: StaircaseState, me: Gunslinger) -> bool:
        return me.standing and has_card_or_can_burn(game, me)

    def is_turn(self, game: StaircaseState, me: Gunslinger) -> bool:
        return True

    def offer(self, game: StaircaseState, me: Gunslinger, menu: Menu) -> None:
        offer_attacks(game, me, menu)
        offer_cards(game, me, menu, verbs.DODGE, verbs.BLIND_DODGE)
        offer_burn(game, me, menu)
        menu.add(PASS)

    def answer(self, game: StaircaseState, me: Gunslinger, move: Move) -> None:
        """Only a burn comes here. Every other move waits for the reveal."""
        _burn_in_secret(game, me, game.rules.burn_cards)

    def reveal(self, game: StaircaseState) -> None:
        game.tell(rulebook.SHOWDOWN, "draw")
        shots: dict[int, list[QuickShot]] = {}
        dodges = [0] * len(game.fighters)
        for me in game.fighters:
            _own_up(game, me)
            chosen = game.chosen(me)
            if not chosen or chosen[0].verb is PASS:
                if me.standing:
                    game.tell(rulebook.SHOWDOWN, "stood still", me.who)
                continue
            move = chosen[0]
            card = play_card(game, me, move, game.discards(me))
            me.pace = me.sheet.speed + game.rules.value(card)
            if move.verb.takes_target:
                shot = QuickShot(me.who, move.target, card, verbs.with_joker(move.verb), dodges)
                shots.setdefault(me.pace, []).append(shot)
                game.tell(rulebook.ONE_CARD, "drew on", me.who, move.target, card, me.pace, shot)
            else:
                dodge: i64 = tested(game, me, me.sheet.dodging) + game.rules.value(card)
                dodges[me.who] = dodge
                game.tell(rulebook.ONE_CARD, "dived", me.who, card=card, number=dodge)
        settle_order(game)
        for pace in sorted(shots, reverse=True):
            game.then(FireTogether(shots[pace]))
            game.then(CHECK_END)


class QuickShot(Step[StaircaseState]):
    """`dodges` has each fighter's dodge for the round, or 0."""

    def __init__(self, who: Who, target: Who, card: Card, joker: bool, dodges: list[int]) -> None:
        self.who: Final = who
        self.target: Final = target
        self.card: Final = card
        self.joker: Final = joker
        self.dodges: Final = dodges

    def run(self, game: StaircaseState) -> None:
        me, foe = game.fighters[self.who], game.fighters[self.target]
        # One shot down in the same instant still fires, but not one whom the referee took out.
        if not me.standing and me.endurance > 0:
            return
        # The referee may have moved a fighter, emptied the gun or taken the Joker since the seal.
        if not foe.standing or not (me.shoots() or me.position == foe.position):
            game.tell(rulebook.SHOWDOWN, "no target", me.who, foe.who)
            return
        joker = self.joker and me.jokers > 0
        dodge = self.dodges[foe.who]
        volley = take_aim(game, me, foe).after(game.rules.value(self.card), dodge, dodge > 0)
        spend(game, me, volley, joker)
        if judge(game, me, foe, volley, self.card, joker):
            return
        if game.rules.showdown_fire:
            game.cite(rulebook.FIRING_ON)
            game.then(FireOn(me.who, foe.who, volley))
        else:
            game.cite(rulebook.NO_FIRING_ON)


class FireTogether(Step[StaircaseState]):
    """All of one total who still stand fire, whatever then happens to them."""

    def __init__(self, shots: list[QuickShot]) -> None:
        self.shots: Final = shots

    def run(self, game: StaircaseState) -> None:
        firing: list[Who] = []
        for shot in self.shots:
            if game.fighters[shot.who].standing:
                firing.append(shot.who)
                game.then(shot)
            else:
                game.tell(rulebook.TOO_SLOW, "too slow", shot.who)
        if len(firing) > 1:
            game.tell(rulebook.TOGETHER, "together", detail=firing)
