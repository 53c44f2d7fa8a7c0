"""The tactician one on one, where a skilled fighter often does better to pass and draw."""

from typing import Final, final

from mypy_extensions import i64

from fracas.kit import DECLINE, PASS, Move, Window
from fracas.kit.cards import ACES, HEARTS, WILD, Card, count, lowest, only
from fracas.kit.provisional import Options, leanings_in, look, within
from fracas.systems.traveller.cards.holdings import best_lead, best_of, combo, strongest, weakest
from fracas.systems.traveller.cards.rules import verbs
from fracas.systems.traveller.cards.rules.decks import DeckSpent, FreeStrike
from fracas.systems.traveller.cards.rules.maneuvers import AnswerManeuver
from fracas.systems.traveller.cards.rules.order import Initiative
from fracas.systems.traveller.cards.rules.paying import Pay
from fracas.systems.traveller.cards.rules.strikes import AttackCombo, Defend
from fracas.systems.traveller.cards.rules.turns import Turn
from fracas.systems.traveller.cards.tactics import (
    Tactician,
    answer_maneuver,
    counter,
    free_answer,
    weakest_stat,
)
from fracas.systems.traveller.rules.arms import FIRE, FISTS, MELEE, Weapon
from fracas.systems.traveller.rules.traveller import Traveller
from fracas.systems.traveller.rules.verbs import READY
from fracas.systems.traveller.tactics import skilful_weapon

LEANINGS: Final = leanings_in("fracas.systems.traveller.cards")
# Its options.
_STRIKE: Final = 1
_STRIKE_LOW: Final = 2
_REFILL: Final = 4
_ADD: Final = 8
_HOLD: Final = 16
_SHUFFLE: Final = 32
_GO_WITHOUT: Final = 64
_THROW_HIGH: Final = 128
_THROW_LOW: Final = 256
_OPEN_HAND: Final = 512
_THIN_DECK: Final = 1024
_SPARE_DECK: Final = 2048
# The fitting takes this only when it is plainly better, so that fights move along.
DAWDLING: Final = _REFILL

_PASS: Final = Move(PASS)
_DECLINE: Final = Move(DECLINE)
_RESHUFFLE: Final = Move(verbs.RESHUFFLE)
_SUIT: Final = 13
_ENOUGH: Final = 5
_HOARD: Final = 8
_NEARLY_LEVEL: Final = 3
# So much more Stun than the foe is worth waiting to heal. If any would do, bouts would not end.
_WORTH_A_LULL: Final = 8


def _kind(fighter: Traveller, draws: i64) -> i64:
    """Its draws on a pass, its combos (in no suit, one or more), and whether it is armed."""
    training = fighter.training
    breadth = min(count(training.combo_leads) // _SUIT, 2)
    extras = 4 * min(training.attack_extras, 3) + min(training.defence_extras, 3)
    return 3 * (7 * (3 * extras + breadth) + min(draws, 6)) + fighter.weapon.mode


def _band(cards: i64) -> i64:
    """The more cards there are, the less one more matters."""
    return cards if cards < 6 else 3 + cards // 2 if cards < 18 else min(9 + cards // 6, 16)


def _stun(fighter: Traveller) -> i64:
    return fighter.stun[0] + fighter.stun[1] + fighter.stun[2]


def _open_hand(me: Traveller) -> Weapon | None:
    """No twin can answer it, and no Lull heals what it does. But readying it costs a turn."""
    fists, melee = me.training, me.sheet.training[MELEE]
    if me.weapon.mode == FISTS and melee.levels > 0 and melee.attack_extras >= fists.attack_extras:
        for weapon in me.weapons():
            if weapon.mode == MELEE and not weapon.loose:
                return weapon
    return None


@final
class Duellist(Tactician):
    def choose(self, window: Window[Traveller]) -> Move:
        question = window.question
        if isinstance(question, Pay) or len(window.standing) != 2 or not window.foes:
            return super().choose(window)
        foe = window.fighters[window.foes[0]]
        if isinstance(question, Turn):
            return self.on_turn(window, foe)
        if isinstance(question, AttackCombo):
            return self.in_combo(window, foe, question)
        if isinstance(question, Defend):
            return self.when_struck(window, foe, question)
        if isinstance(question, AnswerManeuver):
            return self.when_moved_on(window, foe, question)
        if isinstance(question, FreeStrike):
            usual = free_answer(self.rules, window)
            options = _SPARE_DECK | (_THIN_DECK if usual.verb is verbs.STRIKE else 0)
            return usual if self.decide(window, foe, options, WILD, 0) == _THIN_DECK else _DECLINE
        if isinstance(question, Initiative):
            throws = window.menu.offers()[0]
            high = self.decide(window, foe, _THROW_HIGH | _THROW_LOW, WILD, 0) == _THROW_HIGH
            card = strongest(self.rules, throws) if high else weakest(self.rules, throws)
            return Move(verbs.THROW, card=card)
        if isinstance(question, DeckSpent):
            if window.size(window.me.hand) < window.size(foe.hand):
                return _RESHUFFLE
            option = self.decide(window, foe, _SHUFFLE | _GO_WITHOUT, WILD, 0)
            return _RESHUFFLE if option == _SHUFFLE else _DECLINE
        return super().choose(window)

    def on_turn(self, window: Window[Traveller], foe: Traveller) -> Move:
        me, rules, strikes = window.me, self.rules, window.menu.find(verbs.STRIKE)
        usual = self.take_turn(window)
        if strikes is None or (rules.empty_knockout and window.size(foe.hand) == 0):
            return usual
        # At arm's length a gun needs skill, since a block against it costs no cards.
        ready = skilful_weapon(me, foe, for_combos=False) if me.weapon.mode == FIRE else None
        if ready is not None:
            return ready
        if usual.verb is PASS:
            usual = Move(verbs.STRIKE, foe.who, best_lead(rules, strikes, me))
        if usual.verb is not verbs.STRIKE:
            return usual
        total = combo(rules, me, window.hand, usual.card, True)[0]
        options = self.turn_options(window, foe, total)
        if options & _STRIKE and strikes.cards & (strikes.cards - 1):
            options |= _STRIKE_LOW
        open_hand = _open_hand(me)
        options |= 0 if open_hand is None else _OPEN_HAND
        option = self.decide(window, foe, options, usual.card, total)
        if open_hand is not None and option == _OPEN_HAND:
            return Move(READY, word=open_hand.name)
        if option == _STRIKE_LOW:
            return Move(verbs.STRIKE, foe.who, weakest(rules, strikes))
        return usual if option == _STRIKE else _PASS

    def by_attrition(self, me: Traveller, foe: Traveller) -> bool:
        """Whether neither can break a hoard."""
        return self.rules.hand_limit or me.training.combo_leads | foe.training.combo_leads == 0

    def turn_options(self, window: Window[Traveller], foe: Traveller, total: i64) -> Options:
        """Self-play never learns to outwait a hoarder, since no single pass gains anything."""
        me, rules = window.me, self.rules
        held, theirs = window.size(me.hand), window.size(foe.hand)
        draws, their_draws = rules.passing_draws(me), rules.passing_draws(foe)
        if rules.hand_limit and held >= rules.opening_hand(me):
            if _stun(me) - _stun(foe) > _WORTH_A_LULL:
                return _REFILL
            # An idle foe is waiting, with a full hand, to be struck at.
            return _REFILL if foe.idle and their_draws > 0 else _STRIKE
        best_card = max(10, max(rules.face_value, rules.ace_value))
        sure_wound = total - best_card * min(theirs, 1 + foe.training.defence_extras) >= theirs
        if draws == 0 or sure_wound:
            return _STRIKE
        if draws == their_draws and self.by_attrition(me, foe):
            # The one behind passes and the one ahead strikes.
            # That costs a card against a foe who only passes, and ends a fight with any other.
            behind = held < theirs
            if behind and held + draws > theirs:
                # A pass would put it ahead, and the two might leapfrog for ever.
                behind = window.pick(4) > 0
            if behind and theirs >= _HOARD:
                return _REFILL
            if not behind and held >= _ENOUGH:
                return _STRIKE
        walled = foe.training.defence_extras >= me.training.attack_extras > 0
        if walled and draws >= their_draws:
            # A hoard has an answer to every combo, so it takes a larger hoard to break it.
            if theirs > max(rules.opening_hand(foe), held - 2):
                return _REFILL
            # Before there is one, a strike costs little, and ends what would be a stand-off.
            if draws == their_draws and held >= max(theirs, 2 * _ENOUGH):
                return _STRIKE
        # Striking at a far larger hoard spends the smaller hand, and invites a twin.
        outweighed = held + _ENOUGH <= theirs >= total and draws >= their_draws
        return _REFILL if outweighed else _STRIKE | _REFILL

    def in_combo(self, window: Window[Traveller], foe: Traveller, asked: AttackCombo) -> Move:
        extras = window.menu.find(verbs.ADD)
        if extras is None or not extras.cards or window.size(foe.hand) == 0:
            return _DECLINE
        extra = best_of(self.rules, extras.cards)
        total = asked.attack.total + self.rules.value(extra)
        option = self.decide(window, foe, _ADD | _HOLD, asked.attack.lead, total)
        return Move(verbs.ADD, card=extra) if option == _ADD else _DECLINE

    def when_struck(self, window: Window[Traveller], foe: Traveller, asked: Defend) -> Move:
        """In a long fight, a large hand can spare a few cards to keep its best Heart."""
        me, usual = window.me, self.defend(window, asked.aim, asked.attack)
        if usual.verb is not verbs.DODGE or not self.by_attrition(me, foe):
            return usual
        dodges = window.menu.find(verbs.DODGE)
        if dodges is None or self.rules.passing_draws(me) == 0:
            return usual
        low = weakest(self.rules, dodges)
        left = window.size(me.hand) - 1 - max(asked.attack.total - self.rules.value(low), 0)
        spare = left >= max(window.size(foe.hand) - _NEARLY_LEVEL, _ENOUGH)
        return Move(verbs.DODGE, card=low) if spare else usual

    def when_moved_on(
        self, window: Window[Traveller], foe: Traveller, asked: AnswerManeuver
    ) -> Move:
        """A foe who draws many cards hardly feels a parting blow, so it is held instead."""
        rules = self.rules
        held = counter(rules, window, asked) if rules.passing_draws(foe) >= _ENOUGH else None
        return answer_maneuver(rules, window, asked) if held is None else held

    def decide(
        self, window: Window[Traveller], foe: Traveller, options: Options, lead: Card, total: i64
    ) -> Options:
        """`total` is what the attack at issue would come to."""
        if options & (options - 1) == 0:
            return options
        me, rules, hand, total = window.me, self.rules, window.hand, min(total, 30)
        cards, their_cards = window.size(me.hand), window.size(foe.hand)
        held, theirs, ahead = _band(cards), _band(their_cards), within(cards - their_cards, -9, 9)
        deck, their_deck = _band(window.size(me.deck)), _band(window.size(foe.deck))
        draws, their_draws = rules.passing_draws(me), rules.passing_draws(foe)
        mine, others, wall = _kind(me, draws), _kind(foe, their_draws), foe.training.defence_extras
        draws, outdraws = min(draws, 4), within(draws - their_draws, -1, 1)
        # What a hand of that size is likely to stop, and so how many cards the blow costs it.
        harm = max(total - (10 + 6 * wall) * their_cards // (their_cards + 3), 0)
        high, hearts = min(count(hand & ~HEARTS & ~rules.worth_under(9)), 5), count(hand & HEARTS)
        threat, combos = min(foe.training.attack_extras, 2), min(me.training.attack_extras, 2)
        ace = i64(lead < WILD and only(lead) & ACES != 0)
        room = 1 + within(rules.opening_hand(me) - cards, 0, 2) if rules.hand_limit else 0
        switches, case = 2 * room + i64(rules.spared), lowest(options)
        looks = (
            look(mine, held, switches, outdraws),
            look(held, theirs, wall, combos, i64(draws > 1)),
            look(mine, ahead, i64(foe.idle), held // 6, i64(room > 0)),
            look(mine, case, total // 3, wall, theirs // 3),
            look(case, within(harm - their_cards, -8, 4), held // 3, draws, threat),
            look(case, ace, min(theirs, 8), min(held, 5), combos, min(total // 3, 4)),
            look(deck // 2, their_deck // 4, held // 4, draws, combos, ahead // 5),
            look(high, min(hearts, 3), held // 2, threat, combos),
            look(mine, others, min(window.round, 4), i64(room > 0)),
            look(me.weapon.mode, min(weakest_stat(foe) // 2, 5), theirs // 2, total // 4, switches),
        )
        return LEANINGS.choose(window, options, looks)
