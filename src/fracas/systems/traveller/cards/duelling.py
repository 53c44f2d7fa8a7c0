"""The tactician one on one, where a skilled fighter often does better to pass and draw."""

from typing import Final, final

from mypy_extensions import i64

from fracas.kit import DECLINE, PASS, Move, Verb, Window
from fracas.kit.cards import ACE, NO_CARD, WILD, Card, face, rank
from fracas.kit.provisional import Options, leanings_in
from fracas.systems.traveller.cards.holdings import (
    best_lead,
    best_of,
    combo,
    just_enough,
    strongest,
    weakest,
)
from fracas.systems.traveller.cards.looks import at_a_choice, at_a_defence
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
# Its options when struck.
_AS_USUAL: Final = 8
_CHEAPLY: Final = 16
_THE_OTHER_WAY: Final = 32
_TAKE_IT: Final = 64
# The fitting takes this only when it is plainly better, so that fights move along.
DAWDLING: Final = _REFILL

_PASS: Final = Move(PASS)
_DECLINE: Final = Move(DECLINE)
_RESHUFFLE: Final = Move(verbs.RESHUFFLE)
_ENOUGH: Final = 5
_HOARD: Final = 8
_HIGH: Final = 9
_OPENING_ROUNDS: Final = 3
_NEARLY_LEVEL: Final = 3
# Any defence but the best must cost no more than so many cards more, and leave so many.
_MOST_SPARED: Final = 7
_FEWEST_LEFT: Final = 3
# So much more Stun than the foe is worth waiting to heal. If any would do, bouts would not end.
_WORTH_A_LULL: Final = 8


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
            if window.size(window.me.hand) < min(window.size(foe.hand), _ENOUGH):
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
        behind = window.size(me.hand) < window.size(foe.hand)
        if usual.verb is PASS or (usual.verb is verbs.DISARM_FOE and behind):
            usual = Move(verbs.STRIKE, foe.who, best_lead(rules, strikes, me))
        if usual.verb is not verbs.STRIKE:
            return usual
        total = combo(rules, me, window.hand, usual.card, True)[0]
        options = self.turn_options(window, foe, total)
        # A low blow from a long hand only helps a foe who passes to be rid of a low card.
        long = options == _STRIKE and window.size(me.hand) > 2 * _ENOUGH and not rules.hand_limit
        futile = long and rules.passing_draws(foe) > 0 and self.by_attrition(me, foe)
        if options & _STRIKE and strikes.cards & (strikes.cards - 1) and not futile:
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
            # A strike may end what would be a stand-off. Made every time, it would reward waiting.
            early = window.round <= _OPENING_ROUNDS
            if early and draws == their_draws and held >= max(theirs, 2 * _ENOUGH):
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
        """In a long fight, a hand that refills can spare its low cards to keep its best."""
        rules, me, aim, attack = self.rules, window.me, asked.aim, asked.attack
        usual = self.defend(window, aim, attack)
        if not self.by_attrition(me, foe) or rules.passing_draws(me) == 0:
            return usual
        if usual.verb is DECLINE or usual.card >= WILD or usual.card == face(attack.lead):
            return usual
        if aim.disarms:
            # With no combo to lose, the weapon is worth less than a high card.
            cheap = me.training.combo_leads == 0 and rank(attack.lead) != ACE
            dear = rules.value(usual.card) >= _HIGH
            return _DECLINE if cheap and dear and me.weapon.mode != FIRE else usual
        straight = aim.mode == FIRE or (aim.mode == MELEE and rules.melee_block_wounds)
        if rules.hand_limit:
            return self.learned_defence(window, foe, asked, usual, straight)
        low = self.spare_card(window, foe, verbs.DODGE, attack.total)
        if low is None and not straight:
            low = self.spare_card(window, foe, verbs.BLOCK, attack.total)
        return usual if low is None else low

    def spare_card(
        self, window: Window[Traveller], foe: Traveller, verb: Verb, total: i64
    ) -> Move | None:
        """Its lowest such defence, if that leaves it nearly level."""
        offer = window.menu.find(verb)
        if offer is None or not offer.cards:
            return None
        low = weakest(self.rules, offer)
        left = window.size(window.me.hand) - 1 - max(total - self.rules.value(low), 0)
        spare = left >= max(window.size(foe.hand) - _NEARLY_LEVEL, _ENOUGH)
        return Move(verb, card=low) if spare else None

    def learned_defence(
        self, window: Window[Traveller], foe: Traveller, asked: Defend, usual: Move, straight: bool
    ) -> Move:
        """Under a hand limit, losing low cards makes room for better. It may even take the blow."""
        rules, me, aim, attack = self.rules, window.me, asked.aim, asked.attack
        total = attack.total
        dodging = usual.verb is verbs.DODGE
        cost = 1 + self.past(window, usual.card, total)
        most = min(cost + _MOST_SPARED, window.size(me.hand) - _FEWEST_LEFT)
        if cost > most or (straight and not dodging):
            return usual
        same = window.menu.find(usual.verb)
        another = None if straight else window.menu.find(verbs.BLOCK if dodging else verbs.DODGE)
        low = usual.card if same is None else weakest(rules, same)
        other = NO_CARD if another is None else just_enough(rules, another, total)
        costs = cost, 1 + self.past(window, low, total), 1 + self.past(window, other, total)
        options: Options = _AS_USUAL
        options |= _CHEAPLY if costs[1] <= most and low != usual.card else 0
        options |= _THE_OTHER_WAY if costs[2] <= most and other != NO_CARD else 0
        fatal = rules.open_shot_wounds and aim.mode == FIRE
        fatal = fatal or (rules.ace_knockout and rank(attack.lead) == ACE)
        options |= _TAKE_IT if total <= most and not fatal else 0
        if options == _AS_USUAL:
            return usual
        looks = at_a_defence(rules, window, foe, usual.card, total, costs)
        option = LEANINGS.choose(window, options, looks)
        if option == _THE_OTHER_WAY:
            return Move(verbs.BLOCK if dodging else verbs.DODGE, card=other)
        if option == _CHEAPLY:
            return Move(usual.verb, card=low)
        return _DECLINE if option == _TAKE_IT else usual

    def when_moved_on(
        self, window: Window[Traveller], foe: Traveller, asked: AnswerManeuver
    ) -> Move:
        """A parting blow is poor value if the foe draws many cards, or will strike from afar."""
        rules, me, hearts = self.rules, window.me, window.menu.find(verbs.COUNTER)
        guns = me.weapon.mode == foe.weapon.mode == FIRE and self.by_attrition(me, foe)
        if guns and hearts is not None and hearts.cards and rules.passing_draws(me) > 0:
            # Any other card both shoots and blocks, so it sheds a Heart whenever the foe does.
            return Move(verbs.COUNTER, card=weakest(rules, hearts))
        holds = foe.weapon.reach > me.weapon.reach or rules.passing_draws(foe) >= _ENOUGH
        held = counter(rules, window, asked) if holds else None
        return answer_maneuver(rules, window, asked) if held is None else held

    def decide(
        self, window: Window[Traveller], foe: Traveller, options: Options, lead: Card, total: i64
    ) -> Options:
        """`total` is what the attack at issue would come to."""
        if options & (options - 1) == 0:
            return options
        looks = at_a_choice(self.rules, window, foe, options, lead, total)
        return LEANINGS.choose(window, options, looks)
