"""The tactician one on one, where a gunfight is a race that a single dodge or rest can turn."""

from typing import Final, final

from mypy_extensions import i64

from fracas.kit import DECLINE, PASS, Move, Verb, Window
from fracas.kit.cards import COURTS, DIAMONDS, HEARTS, Card, Cards, count
from fracas.kit.provisional import NO_ONE, Options, Who, leanings_in, look, within
from fracas.systems.devils_staircase.rules import verbs
from fracas.systems.devils_staircase.rules.attacks import Attacked, FireOn
from fracas.systems.devils_staircase.rules.gunslinger import Gunslinger
from fracas.systems.devils_staircase.rules.showdown import Showdown
from fracas.systems.devils_staircase.rules.to_hit import apart
from fracas.systems.devils_staircase.rules.turns import Turn
from fracas.systems.devils_staircase.tactics import Tactician, may_fire_on

LEANINGS: Final = leanings_in("fracas.systems.devils_staircase")
# Its options. With no card in hand, the best card is the one that a burn would bring.
_BEST: Final = 1
_LEAST: Final = 2
_JUST_ENOUGH: Final = 4
_BEST_NUMBER: Final = 8
_JOKER: Final = 16
_HOLD: Final = 32
_REST_HERE: Final = 64
_WAIT: Final = 128
_CLOSE_IN: Final = 256
_FALL_BACK: Final = 512
_REST_NEARER: Final = 1024
_REST_FARTHER: Final = 2048
# The fitting takes these only when they are plainly better, so that fights move along.
DAWDLING: Final = _WAIT | _FALL_BACK | _REST_FARTHER

# What it is asked.
_TO_ATTACK: Final = 0
_TO_MOVE: Final = 1
_TO_FIRE_ON: Final = 2
_TO_FIRE_ON_FREELY: Final = 3
_TO_DODGE: Final = 4
_TO_DODGE_ON: Final = 5
_TO_DODGE_A_JOKER: Final = 6

# Which of the two may wait for the other to begin.
_NOT_ME: Final = 0
_ONLY_ME: Final = 1
_BOTH: Final = 2
_ROUNDS_TO_CLOSE: Final = 3
_FRAIL: Final = 3
_SLIM_LEAD: Final = 4
_SMALL_HAND: Final = 5

_DECLINE: Final = Move(DECLINE)
_PASS: Final = Move(PASS)
_BURN: Final = Move(verbs.BURN)
_REST: Final = Move(verbs.REST)


def _shots(one: Gunslinger) -> i64:
    return 6 if one.shots < 0 or one.yards == 0 else min(one.shots, 6)


def _arm(one: Gunslinger) -> i64:
    """A gun or bow, a gun of two shots, or a weapon with no range."""
    return 2 if one.yards == 0 else i64(0 <= one.sheet.weapon.shots <= 2)


def _edge(one: Gunslinger, other: Gunslinger) -> i64:
    """How far its attack outdoes the other's dodge, roughly."""
    edge = one.knack().worth - other.sheet.dodging.worth
    return i64(edge > -2) + i64(edge > 1) + i64(edge > 4)


def _is_western(one: Gunslinger, other: Gunslinger) -> bool:
    if one.position != other.position:
        return one.position < other.position
    return one.start < other.start if one.start != other.start else one.who < other.who


def _who_may_wait(window: Window[Gunslinger], foe: Gunslinger) -> i64:
    """Where whoever begins is worse off, two who both waited would wait for ever.

    Both may only where their sheets make beginning ruinous. Otherwise the discards toss a coin,
    which both can read, for the one who may. One who is ahead never does.
    """
    me = window.me
    jokers, few_blows = min(me.jokers, foe.jokers) > 0, _arm(me) == _arm(foe) > 0
    # Here a wound does not count as a lead, or a foe could take one to make it begin.
    deadly = jokers and min(me.sheet.jokers, foe.sheet.jokers) > 0 and me.full <= foe.full
    # Under a Joker no one dares reload, so a few cards are no lead for one with a last shot.
    lead = window.size(me.hand) - window.size(foe.hand)
    if lead > (_SLIM_LEAD if deadly and _shots(me) <= 1 else 0):
        return _NOT_ME
    if deadly:
        return _BOTH
    if foe.full < _FRAIL + i64(few_blows) and me.endurance == me.full == foe.full:
        return _BOTH
    if me.endurance > foe.endurance:
        return _NOT_ME
    if me.yards == 0 and foe.yards == 0 and me.endurance == me.full == foe.full:
        return _BOTH
    few_cards = foe.endurance <= _FRAIL or foe.full <= _SMALL_HAND
    if not (jokers or few_blows or few_cards or window.round <= _ROUNDS_TO_CLOSE):
        return _NOT_ME
    if few_blows and lead == 0:
        # A Joker is a lead too. Failing that, it is the turn of the one who has not spent a shot.
        edge = 3 * (min(me.jokers, 1) - min(foe.jokers, 1)) + _shots(me) - _shots(foe)
        if edge:
            return _NOT_ME if edge > 0 else _ONLY_ME
    reds = count((window.seen(me.discards) ^ window.seen(foe.discards)) & (HEARTS | DIAMONDS))
    return _ONLY_ME if reds % 2 == i64(me.who < foe.who) else _NOT_ME


def _has_shown_willing(window: Window[Gunslinger], foe: Gunslinger) -> bool:
    """It has spent more shots than the foe, and has nothing to show for them."""
    behind = _shots(window.me) < _shots(foe)
    return behind and not foe.resting and window.size(window.me.hand) <= window.size(foe.hand)


@final
class Duellist(Tactician):
    def choose(self, window: Window[Gunslinger]) -> Move:
        foes = window.foes
        if self.rules.blind or self.rules.after_hit or len(window.standing) != 2 or not foes:
            return super().choose(window)
        question, foe = window.question, window.fighters[foes[0]]
        if isinstance(question, Turn):
            better = self.better_weapon(window, foe)
            return self.on_turn(window, foe) if better is None else better
        if isinstance(question, Attacked):
            return self.when_attacked(window, foe, question)
        if isinstance(question, FireOn):
            return self.after_a_miss(window, foe, question)
        if isinstance(question, Showdown) and window.hand:
            return self.quick_draw(window, foe)
        return super().choose(window)

    def quick_draw(self, window: Window[Gunslinger], foe: Gunslinger) -> Move:
        """A low dodge beats a shot, a pass beats a dodge, and a shot beats a pass. So it mixes."""
        me, rules, hand, toss = window.me, self.rules, window.hand, window.pick(12)
        # In twelfths. A shot gains against the frail, and a dodge against a Joker or a shotgun.
        shots: i64 = 7 if foe.endurance < _FRAIL else 3 if foe.endurance <= _SMALL_HAND else 1
        dodges: i64 = 10 if foe.jokers > 0 or _arm(me) > 0 else 4
        if toss < shots:
            return self.draw(window)
        if toss >= shots + dodges:
            return _PASS
        short = self.short_of(foe, me) + me.sheet.dodging.worth
        safe = hand & rules.worth_at_least(rules.best_card + 1 - short)
        return Move(verbs.DODGE, card=self.least(safe or hand))

    def decide(
        self,
        window: Window[Gunslinger],
        foe: Gunslinger,
        asked: i64,
        options: Options,
        hand: Cards,
        short: i64,
        waits: i64,
    ) -> Options:
        """`short` is what the attack at issue must make up."""
        if options & (options - 1) == 0:
            return options
        me, rules, on_turn = window.me, self.rules, asked <= _TO_MOVE
        held, theirs = min(count(hand), 10), min(window.size(foe.hand), 10)
        mine, others = min(me.endurance, 10), min(foe.endurance, 10)
        shots, their_shots = _shots(me), _shots(foe)
        own = within(short if on_turn else self.short_of(me, foe), 1, 12)
        hits = hand & rules.worth_at_least(own)
        blows, pictures = min(count(hits), shots), count(hits & COURTS)
        # In quarters of a turn. A blow that must first be rested for takes two turns.
        my_time = max(others - pictures, (others + 1) >> 1) + max(others - blows - pictures, 0)
        their_time = (13 * mine >> 2) + 4 * max(mine - min(theirs, their_shots), 0)
        lead = within(their_time - 4 * my_time, -12, 12)
        best: i64 = rules.value(self.best(hand)) if hand else 0
        short, yards, arm = within(short, -3, 16), apart(me, foe), _arm(me)
        case, gap = 2 * asked + i64(held == 0), i64(yards > 0) + i64(yards > rules.move_yards)
        jokers = i64(me.jokers > 0) + 2 * i64(foe.jokers > 0)
        # A rest on a full hand, and out of reach, is only a way of waiting.
        resting = foe.resting and (asked != _TO_MOVE or theirs < others)
        poise = 3 * i64(me.dodged) + (2 if resting else i64(foe.dodged))
        loads = 3 * min(shots, 2) + min(their_shots, 2)
        few, their_few = min(held, 3), min(theirs, 3)
        frailty = 3 * ((mine + 1) >> 2) + ((others + 1) >> 2)
        edge = _edge(me, foe)
        stakes: i64 = edge if jokers else 0
        if on_turn:
            room = min(self.room(me, foe) + 15, 32) >> 4
            first = look(case, arm, min(yards, 50) >> 2, room, poise, own >> 2)
            stage, reach = min(window.round, 5), gap if arm == 2 else own >> 2
            second = look(case + 16 * waits, arm, jokers, stage, frailty, reach)
        else:
            low: i64 = rules.value(self.least(hand)) if hand else 0
            first = look(case, arm, edge, own >> 1, within(mine - others, -2, 2), i64(jokers > 0))
            second = look(case, short >> 1, (low + 1) >> 1, few, jokers)
        looks = (
            look(case + 16 * waits, 3 * arm + _arm(foe), jokers, poise, loads, gap),
            look(case, arm, mine, others, i64(jokers > 0), waits),
            look(case, jokers + 4 * stakes, within(held - theirs, -3, 3), poise, their_few, arm),
            look(case, lead, poise, arm, _edge(foe, me), 3 * gap + waits if arm == 2 else 0),
            look(case, short, best, i64(jokers > 0), edge if on_turn else i64(theirs > 0)),
            look(case, min(mine, 4), min(others, 4), few, their_few, poise),
            look(case, min(pictures, 3), min(blows, 4), min(others, 7), i64(foe.dodged)),
            look(case, within(held - mine, -3, 1), within(theirs - mine, -3, 1), frailty, loads),
            first,
            second,
        )
        return LEANINGS.choose(window, options, looks)

    def cards_to_play(self, hand: Cards, enough: Cards) -> Options:
        options: Options = _BEST
        if hand & (hand - 1):
            options |= _JUST_ENOUGH if enough else 0
            options |= _LEAST if enough != hand else 0
            options |= _BEST_NUMBER if hand & COURTS and hand & ~COURTS else 0
        return options

    def attacks(self, me: Gunslinger, hand: Cards, hits: Cards) -> Options:
        options = self.cards_to_play(hand, hits)
        return options | _JOKER if hits and me.jokers > 0 else options

    def card_for(self, option: Options, hand: Cards, enough: Cards) -> Card:
        if option & (_LEAST | _JUST_ENOUGH):
            return self.least(hand if option == _LEAST else enough)
        return self.best(hand & ~COURTS if option == _BEST_NUMBER else hand)

    def fire(self, target: Who, option: Options, hand: Cards, hits: Cards) -> Move:
        if not hand:
            return _BURN
        return self.attack(target, self.card_for(option, hand, hits), option == _JOKER)

    def on_turn(self, window: Window[Gunslinger], foe: Gunslinger) -> Move:
        me, rules, hand, yards = window.me, self.rules, window.hand, apart(window.me, foe)
        short, in_reach = self.short_of(me, foe), not me.dodged and (yards == 0 or me.shoots())
        hits = hand & rules.worth_at_least(short)
        options: Options = 0
        waits: i64 = _NOT_ME
        if hand:
            waits = _NOT_ME if me.dodged else _who_may_wait(window, foe)
            holds_fire = waits == _BOTH and _has_shown_willing(window, foe)
            options = self.attacks(me, hand, hits) if in_reach and not holds_fire else 0
            options |= _WAIT if me.dodged or waits else 0
            options |= _FALL_BACK if me.dodged or (waits and in_reach) else 0
            # A foe who keeps running could otherwise be followed for ever, and never shot at.
            early = window.round <= _ROUNDS_TO_CLOSE
            if yards > 0 and (waits or not in_reach or not hits or early):
                options |= _CLOSE_IN
        elif me.has_point_to_burn():
            aimed = foe.jokers > 0 and window.size(foe.hand) > 0 and foe.shoots()
            if aimed and not foe.dodged and self.short_of(foe, me) <= rules.best_card:
                # One who rests cannot dodge, and that Joker would end it.
                return _BURN
            options = _BEST
        unloaded = _shots(me) < 2 and me.shots < rules.armoury[me.weapon].shots
        if not hand or unloaded or window.size(me.hand) < me.endurance * rules.cards_per_point:
            options |= _REST_HERE | _REST_FARTHER | (_REST_NEARER if yards > 0 else 0)
        what = _TO_ATTACK if in_reach else _TO_MOVE
        option = self.decide(window, foe, what, options, hand, short, waits)
        if option < _HOLD:
            return self.fire(foe.who, option, hand, hits)
        if option & (_REST_HERE | _WAIT):
            return _PASS if option == _WAIT else _REST
        if option & (_CLOSE_IN | _REST_NEARER):
            return self.approach(window, foe, option == _REST_NEARER)
        if option == _FALL_BACK:
            return self.retreat(window, foe, verbs.MOVE, rules.move_yards)
        return self.retreat(window, foe, verbs.REST_AT, rules.rest_yards)

    def room(self, one: Gunslinger, other: Gunslinger) -> i64:
        """The yards behind it to the end of the line, or fewer if others began further out."""
        if _is_western(one, other):
            return max(one.position - min(one.start, other.start) + self.rules.outskirts, 0)
        return max(max(one.start, other.start) + self.rules.outskirts - one.position, 0)

    def retreat(self, window: Window[Gunslinger], foe: Gunslinger, verb: Verb, yards: i64) -> Move:
        """Only an unbeaten gunman slips out of a corner, or the loser could run for ever."""
        me, room = window.me, self.room(window.me, foe)
        slips = room == 0 and me.yards > 0 and me.endurance >= foe.endurance
        back = -yards if slips else min(yards, room)
        move = Move(verb, number=me.position + (-back if _is_western(me, foe) else back))
        if window.menu.allows(move):
            return move
        return _PASS if verb is verbs.MOVE else _REST

    def after_a_miss(self, window: Window[Gunslinger], foe: Gunslinger, asked: FireOn) -> Move:
        me, hand, short = window.me, window.hand, asked.volley.short_by()
        hits = hand & self.rules.worth_at_least(short)
        what = _TO_FIRE_ON if asked.volley.watchful else _TO_FIRE_ON_FREELY
        options = self.attacks(me, hand, hits) | _HOLD
        option = self.decide(window, foe, what, options, hand, short, _NOT_ME)
        return _DECLINE if option == _HOLD else self.fire(NO_ONE, option, hand, hits)

    def when_attacked(self, window: Window[Gunslinger], foe: Gunslinger, asked: Attacked) -> Move:
        hand, short, first = window.hand, asked.volley.short_by(), asked.volley.cards == 0
        # A card that cannot hit may still be worth a dodge: one who declines is not asked again.
        if short > self.rules.best_card and not may_fire_on(window, foe):
            return _DECLINE
        options: Options = 0 if asked.joker and short <= self.rules.best_card else _HOLD
        short += window.me.sheet.dodging.worth if first else 0
        safe = hand & self.rules.worth_at_least(self.rules.best_card + 1 - short)
        what = _TO_DODGE_A_JOKER if asked.joker else _TO_DODGE if first else _TO_DODGE_ON
        options |= self.cards_to_play(hand, safe)
        option = self.decide(window, foe, what, options, hand, short, _NOT_ME)
        if option == _HOLD or not hand:
            return _DECLINE if option == _HOLD else _BURN
        return Move(verbs.DODGE if first else verbs.ADD, card=self.card_for(option, hand, safe))
