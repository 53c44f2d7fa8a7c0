"""The tactician: it spends the least card that does the job, and keeps Jokers for sure hits."""

from typing import Final, final

from mypy_extensions import i64

from fracas.kit import DECLINE, PASS, Bot, Move, Window
from fracas.kit.cards import COURTS, NO_CARD, Card, Cards
from fracas.kit.provisional import NO_ONE, Who, best_valued, least_valued
from fracas.systems.devils_staircase.rules import verbs
from fracas.systems.devils_staircase.rules.attacks import Attacked, FireOn
from fracas.systems.devils_staircase.rules.gunslinger import Gunslinger
from fracas.systems.devils_staircase.rules.in_force import StaircaseRules
from fracas.systems.devils_staircase.rules.showdown import Showdown
from fracas.systems.devils_staircase.rules.to_hit import apart, needed
from fracas.systems.devils_staircase.rules.weapons import fullest
from fracas.systems.devils_staircase.rules.wounds import AfterHit, LastWound

# What a card that cannot be seen is counted on to be worth.
LIKELY: Final = 6
_FOES_WEIGHED: Final = 8
_DECLINE: Final = Move(DECLINE)
_BURN: Final = Move(verbs.BURN)
_REST: Final = Move(verbs.REST)


def _can_dodge(window: Window[Gunslinger], foe: Gunslinger) -> bool:
    return not foe.resting and (window.size(foe.hand) > 0 or foe.has_point_to_burn())


def may_fire_on(window: Window[Gunslinger], attacker: Gunslinger) -> bool:
    return attacker.shots != 0 and (window.size(attacker.hand) > 0 or attacker.jokers > 0)


class Tactician(Bot[Gunslinger]):
    def __init__(self, rules: StaircaseRules) -> None:
        self.rules: Final = rules

    def choose(self, window: Window[Gunslinger]) -> Move:
        question = window.question
        if isinstance(question, Attacked):
            return self.answer(window, question)
        if isinstance(question, FireOn):
            return self.fire_on(window, question)
        if isinstance(question, AfterHit):
            needless = window.fighters[question.target].endurance <= question.points
            return _DECLINE if needless else Move(verbs.SPEND_JOKER)
        if isinstance(question, LastWound):
            # A gunfight is for keeps, and a brawl is not.
            return Move(verbs.KILL) if window.me.yards > 0 else _DECLINE
        if isinstance(question, Showdown):
            return self.draw(window)
        return self.take_turn(window)

    @final
    def least(self, cards: Cards) -> Card:
        return least_valued(cards, self.rules.picture_value, self.rules.ace_value)

    @final
    def best(self, cards: Cards) -> Card:
        return best_valued(cards, self.rules.picture_value, self.rules.ace_value)

    @final
    def attack(self, target: Who, card: Card, joker: bool) -> Move:
        """A first card at `target`, or with `NO_ONE` an added one."""
        if self.rules.blind:
            if target == NO_ONE:
                return Move(verbs.BLIND_ADD_JOKER if joker else verbs.BLIND_ADD)
            return Move(verbs.BLIND_ATTACK_JOKER if joker else verbs.BLIND_ATTACK, target)
        if target == NO_ONE:
            return Move(verbs.ADD_JOKER if joker else verbs.ADD, card=card)
        return Move(verbs.ATTACK_JOKER if joker else verbs.ATTACK, target, card)

    def has_joker(self, me: Gunslinger) -> bool:
        return me.jokers > 0 and not self.rules.after_hit

    def shoot(
        self, window: Window[Gunslinger], foe: Gunslinger, target: Who, short: i64, guard: i64
    ) -> Move:
        """Play a card to make up `short`, against a foe who might yet dodge as much as `guard`."""
        joker = self.has_joker(window.me) and foe.endurance > 1
        if self.rules.blind:
            return self.attack(target, NO_CARD, joker and short + guard <= LIKELY)
        hand = window.hand
        sure = hand & self.rules.worth_at_least(short + guard)
        if sure:
            wants_picture = sure & COURTS != 0 and foe.endurance > 1 and not joker
            return self.attack(target, self.least(sure & COURTS if wants_picture else sure), joker)
        enough = hand & self.rules.worth_at_least(short)
        if enough & COURTS and window.size(foe.hand) == 0:
            enough &= COURTS
        return self.attack(target, self.least(enough) if enough else self.best(hand), False)

    def pick_foe(self, window: Window[Gunslinger]) -> Gunslinger:
        """The foe that `targeting` prefers, of those nearest if it must come to blows."""
        me, foes = window.me, window.foes
        if me.yards > 0:
            return window.fighters[window.aim(foes)]
        nearest: list[Who] = []
        least: i64 = 0
        for who in foes:
            yards = apart(me, window.fighters[who])
            if not nearest or yards < least:
                nearest, least = [who], yards
            elif yards == least:
                nearest.append(who)
            if least == 0 and len(nearest) == _FOES_WEIGHED:
                break
        return window.fighters[window.aim(nearest)]

    @final
    def short_of(self, me: Gunslinger, foe: Gunslinger) -> i64:
        return needed(me, foe, self.rules) - me.knack().worth

    def draw(self, window: Window[Gunslinger]) -> Move:
        me = window.me
        if window.size(me.hand) + window.size(me.sleeve) == 0:
            return _BURN if me.endurance > 2 * me.burn_cost else Move(PASS)
        foe, card = self.pick_foe(window), self.best(window.hand | window.seen(me.sleeve))
        short, worth = (
            self.short_of(me, foe),
            LIKELY if self.rules.blind else self.rules.value(card),
        )
        if (me.shoots() or apart(me, foe) == 0) and short <= (
            worth if window.hand else self.rules.best_card
        ):
            return self.attack(foe.who, card, self.has_joker(me) and short <= worth)
        return Move(verbs.BLIND_DODGE) if self.rules.blind else Move(verbs.DODGE, card=card)

    def take_turn(self, window: Window[Gunslinger]) -> Move:
        me, foe = window.me, self.pick_foe(window)
        held, short = window.size(me.hand), self.short_of(me, foe)
        in_reach = me.shoots() or apart(me, foe) == 0
        guard: i64 = (
            foe.sheet.dodging.worth + self.rules.best_card if _can_dodge(window, foe) else 0
        )
        if held == 0:
            finishes = foe.endurance == 1 or me.jokers > 0
            worth_it = in_reach and not me.dodged and guard == 0 and short <= LIKELY and finishes
            return _BURN if worth_it and me.has_point_to_burn() else self.close(window, foe, True)
        better = self.better_weapon(window, foe)
        if better is not None:
            return better
        if me.shots == 0 and (not in_reach or me.dodged):
            return _REST
        if in_reach and not me.dodged:
            best = LIKELY if self.rules.blind else self.rules.value(self.best(window.hand))
            # A second card can make up the rest of a shot, but not of a blow that nobody dodges.
            if short <= best or apart(me, foe) == 0 or (held > 2 and short <= best + 2):
                return self.shoot(window, foe, foe.who, short, guard)
        threatened = foe.jokers > 0 or me.endurance <= 2
        may_rest = held < me.endurance and not threatened
        return self.close(
            window, foe, may_rest and (me.dodged or apart(me, foe) <= self.rules.rest_yards)
        )

    @final
    def better_weapon(self, window: Window[Gunslinger], foe: Gunslinger) -> Move | None:
        """A loaded gun, for one who has none and is out of reach or shoots better than it hits."""
        me = window.me
        strikes_well = apart(me, foe) == 0 and me.sheet.striking.worth + 2 > me.sheet.shooting.worth
        if me.shoots() or (strikes_well and not me.dodged):
            return None
        for offer in window.menu.offers():
            gun = offer.word != "" and self.rules.armoury[offer.word].yards > 0
            if gun and (offer.verb is verbs.GRAB or me.spare_shots[fullest(me, offer.word)] != 0):
                return Move(offer.verb, word=offer.word)
        return None

    @final
    def close(self, window: Window[Gunslinger], foe: Gunslinger, resting: bool) -> Move:
        """Go toward the foe, unless the range already suits."""
        me = window.me
        waiting = resting or me.dodged
        suits = waiting and me.yards > 0 and self.short_of(me, foe) <= 2
        if suits or me.position == foe.position:
            return _REST if resting else Move(PASS)
        return self.approach(window, foe, resting)

    @final
    def approach(self, window: Window[Gunslinger], foe: Gunslinger, resting: bool) -> Move:
        me = window.me
        stride: i64 = self.rules.rest_yards if resting else self.rules.move_yards
        place = foe.position
        if place > me.position + stride:
            place = (me.position + stride) // self.rules.position_step * self.rules.position_step
        elif place < me.position - stride:
            place = -((stride - me.position) // self.rules.position_step * self.rules.position_step)
        move = Move(verbs.REST_AT if resting else verbs.MOVE, number=place)
        return move if window.menu.allows(move) else _REST

    def fire_on(self, window: Window[Gunslinger], question: FireOn) -> Move:
        me, foe, volley = window.me, window.fighters[question.target], question.volley
        held, short = window.size(me.hand), volley.short_by()
        guard: i64 = self.rules.best_card if volley.watchful and _can_dodge(window, foe) else 0
        if held == 0:
            finishes = foe.endurance == 1 or me.jokers > 0
            return _BURN if finishes and short + guard <= LIKELY else _DECLINE
        best = LIKELY if self.rules.blind else self.rules.value(self.best(window.hand))
        if short > best or (guard > 0 and short + 3 > best and window.size(foe.hand) >= held):
            return _DECLINE
        return self.shoot(window, foe, NO_ONE, short, guard)

    def answer(self, window: Window[Gunslinger], question: Attacked) -> Move:
        me, volley = window.me, question.volley
        first = volley.cards == 0
        # The card that would make this safe against any that lies face down.
        safe = (
            self.rules.best_card + 1 - volley.short_by() - (me.sheet.dodging.worth if first else 0)
        )
        attacker = window.fighters[question.attacker]
        # One who declines is not asked again, so a Joker held back would then be sure to tell.
        lurks = attacker.jokers > 0 and not first and may_fire_on(window, attacker)
        ruinous = question.joker or lurks or (self.rules.after_hit and attacker.jokers > 0)
        if volley.short_by() > self.rules.best_card and not lurks:
            return _DECLINE
        if window.size(me.hand) == 0:
            return _BURN if ruinous else _DECLINE
        dire = ruinous or me.endurance <= 2
        enough = window.hand & self.rules.worth_at_least(safe)
        # A dodge is cheap once the next attack is lost anyway.
        cheap = me.dodged or me.shots == 0
        if not dire and not (cheap and (enough != 0 or (self.rules.blind and safe <= LIKELY))):
            return _DECLINE
        if self.rules.blind:
            return Move(verbs.BLIND_DODGE if first else verbs.BLIND_ADD)
        card = self.least(enough) if enough else self.best(window.hand)
        return Move(verbs.DODGE if first else verbs.ADD, card=card)
