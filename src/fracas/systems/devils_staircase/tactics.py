"""The tactician: it spends the least card that does the job, and keeps Jokers for sure hits."""

from typing import Final

from mypy_extensions import i64

from fracas.kit import DECLINE, PASS, Bot, Move, Window
from fracas.kit.cards import ACES, COURTS, NO_CARD, Card, Cards, below_rank, highest, lowest
from fracas.kit.provisional import NO_ONE, Who
from fracas.systems.devils_staircase.rules import verbs
from fracas.systems.devils_staircase.rules.attacks import Attacked, FireOn
from fracas.systems.devils_staircase.rules.gunslinger import Gunslinger
from fracas.systems.devils_staircase.rules.showdown import Showdown
from fracas.systems.devils_staircase.rules.state import BAND, RUN, WALK, StaircaseRules
from fracas.systems.devils_staircase.rules.to_hit import BEST_CARD, apart, needed, value
from fracas.systems.devils_staircase.rules.wounds import AfterHit, LastWound

# What a card that cannot be seen is counted on to be worth.
_LIKELY: Final = 6
_FOES_WEIGHED: Final = 8
_DECLINE: Final = Move(DECLINE)
_BURN: Final = Move(verbs.BURN)
_REST: Final = Move(verbs.REST)


def _worth_at_least(hand: Cards, least: i64) -> Cards:
    if least <= 1:
        return hand
    return 0 if least > BEST_CARD else hand & ~ACES & ~below_rank(least)


def _least(cards: Cards) -> Card:
    return lowest(cards & ACES if cards & ACES else cards)


def _best(cards: Cards) -> Card:
    return highest(cards & ~ACES if cards & ~ACES else cards)


def _can_dodge(window: Window[Gunslinger], foe: Gunslinger) -> bool:
    return not foe.resting and (window.size(foe.hand) > 0 or foe.has_point_to_burn())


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
            return Move(verbs.KILL) if window.me.sheet.weapon.yards > 0 else _DECLINE
        if isinstance(question, Showdown):
            return self.draw(window)
        return self.take_turn(window)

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
            return self.attack(target, NO_CARD, joker and short + guard <= _LIKELY)
        hand = window.hand
        sure = _worth_at_least(hand, short + guard)
        if sure:
            wants_picture = sure & COURTS != 0 and foe.endurance > 1 and not joker
            return self.attack(target, _least(sure & COURTS if wants_picture else sure), joker)
        enough = _worth_at_least(hand, short)
        if enough & COURTS and window.size(foe.hand) == 0:
            enough &= COURTS
        return self.attack(target, _least(enough) if enough else _best(hand), False)

    def pick_foe(self, window: Window[Gunslinger]) -> Gunslinger:
        """The foe that `targeting` prefers, of those nearest if it must come to blows."""
        me, foes = window.me, window.foes
        if me.sheet.weapon.yards > 0:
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

    def short_of(self, me: Gunslinger, foe: Gunslinger) -> i64:
        return needed(me, foe, self.rules.exceed) - me.knack().worth

    def draw(self, window: Window[Gunslinger]) -> Move:
        me = window.me
        if window.size(me.hand) + window.size(me.sleeve) == 0:
            return _BURN if me.endurance > 2 else Move(PASS)
        foe, card = self.pick_foe(window), _best(window.hand | window.seen(me.sleeve))
        short, worth = self.short_of(me, foe), _LIKELY if self.rules.blind else value(card)
        if (me.shoots() or apart(me, foe) == 0) and short <= (worth if window.hand else BEST_CARD):
            return self.attack(foe.who, card, self.has_joker(me) and short <= worth)
        return Move(verbs.BLIND_DODGE) if self.rules.blind else Move(verbs.DODGE, card=card)

    def take_turn(self, window: Window[Gunslinger]) -> Move:
        me, foe = window.me, self.pick_foe(window)
        held, short = window.size(me.hand), self.short_of(me, foe)
        in_reach = me.shoots() or apart(me, foe) == 0
        guard: i64 = foe.sheet.dodging.worth + BEST_CARD if _can_dodge(window, foe) else 0
        if held == 0:
            finishes = foe.endurance == 1 or me.jokers > 0
            worth_it = in_reach and not me.dodged and guard == 0 and short <= _LIKELY and finishes
            return _BURN if worth_it and me.has_point_to_burn() else self.close(window, foe, True)
        if me.shots == 0 and (not in_reach or me.dodged):
            return _REST
        if in_reach and not me.dodged:
            best = _LIKELY if self.rules.blind else value(_best(window.hand))
            # A second card can make up the rest of a shot, but not of a blow that nobody dodges.
            if short <= best or apart(me, foe) == 0 or (held > 2 and short <= best + 2):
                return self.shoot(window, foe, foe.who, short, guard)
        threatened = foe.jokers > 0 or me.endurance <= 2
        may_rest = held < me.endurance and not threatened
        return self.close(window, foe, may_rest and (me.dodged or apart(me, foe) <= WALK))

    def close(self, window: Window[Gunslinger], foe: Gunslinger, resting: bool) -> Move:
        """Go toward the foe, unless the range already suits."""
        me = window.me
        waiting = resting or me.dodged
        suits = waiting and me.sheet.weapon.yards > 0 and self.short_of(me, foe) <= 2
        if suits or me.position == foe.position:
            return _REST if resting else Move(PASS)
        stride: i64 = WALK if resting else RUN
        place = foe.position
        if place > me.position + stride:
            place = (me.position + stride) // BAND * BAND
        elif place < me.position - stride:
            place = -((stride - me.position) // BAND * BAND)
        return Move(verbs.REST_AT if resting else verbs.MOVE, number=place)

    def fire_on(self, window: Window[Gunslinger], question: FireOn) -> Move:
        me, foe, volley = window.me, window.fighters[question.target], question.volley
        held, short = window.size(me.hand), volley.short_by()
        guard: i64 = BEST_CARD if volley.watchful and _can_dodge(window, foe) else 0
        if held == 0:
            finishes = foe.endurance == 1 or me.jokers > 0
            return _BURN if finishes and short + guard <= _LIKELY else _DECLINE
        best = _LIKELY if self.rules.blind else value(_best(window.hand))
        if short > best or (guard > 0 and short + 3 > best and window.size(foe.hand) >= held):
            return _DECLINE
        return self.shoot(window, foe, NO_ONE, short, guard)

    def answer(self, window: Window[Gunslinger], question: Attacked) -> Move:
        me, volley = window.me, question.volley
        first = volley.cards == 0
        # The card that would make this safe against any that lies face down.
        safe = BEST_CARD + 1 - volley.short_by() - (me.sheet.dodging.worth if first else 0)
        after_hit = self.rules.after_hit and window.fighters[question.attacker].jokers > 0
        ruinous = question.joker or after_hit
        if volley.short_by() > BEST_CARD:
            return _DECLINE
        if window.size(me.hand) == 0:
            return _BURN if ruinous else _DECLINE
        dire = ruinous or me.endurance <= 2
        enough = _worth_at_least(window.hand, safe)
        # A dodge is cheap once the next attack is lost anyway.
        cheap = me.dodged or me.shots == 0
        if not dire and not (cheap and (enough != 0 or (self.rules.blind and safe <= _LIKELY))):
            return _DECLINE
        if self.rules.blind:
            return Move(verbs.BLIND_DODGE if first else verbs.BLIND_ADD)
        card = _least(enough) if enough else _best(window.hand)
        return Move(verbs.DODGE if first else verbs.ADD, card=card)
