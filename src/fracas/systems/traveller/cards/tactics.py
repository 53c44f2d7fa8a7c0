"""A sensible person at the card game: hit hard, defend cheaply, never be caught with no cards."""

from typing import Final, final

from mypy_extensions import i64

from fracas.kit import DECLINE, PASS, Bot, Move, Verb, Window
from fracas.kit.cards import (
    HEARTS,
    NO_CARD,
    Card,
    face,
    only,
)
from fracas.kit.provisional import Offer, Who
from fracas.systems.traveller.cards.holdings import (
    best_lead,
    best_of,
    combo,
    just_enough,
    least_needed,
    strongest,
    weakest,
)
from fracas.systems.traveller.cards.rules import verbs
from fracas.systems.traveller.cards.rules.aims import Aim
from fracas.systems.traveller.cards.rules.combos import Play
from fracas.systems.traveller.cards.rules.decks import DeckSpent, FreeStrike, HearUncle
from fracas.systems.traveller.cards.rules.maneuvers import AnswerManeuver
from fracas.systems.traveller.cards.rules.order import Initiative
from fracas.systems.traveller.cards.rules.paying import Pay
from fracas.systems.traveller.cards.rules.state import CardRules
from fracas.systems.traveller.cards.rules.strikes import AttackCombo, DefenceCombo, Defend, Twin
from fracas.systems.traveller.cards.rules.together import DefendTogether, StrikeTogether
from fracas.systems.traveller.cards.rules.turns import Turn
from fracas.systems.traveller.rules.arms import FIRE, MELEE
from fracas.systems.traveller.rules.traveller import Traveller
from fracas.systems.traveller.tactics import (
    better_weapon,
    choose_shared,
    nearest_foe,
    skilful_weapon,
)

_DECLINE: Final = Move(DECLINE)
_PASS: Final = Move(PASS)
# A hand this thin will not survive a blow, so a skilled fighter passes to refill it.
_THIN_HAND: Final = 2
_FOES_WEIGHED: Final = 8


def throw(rules: CardRules, window: Window[Traveller], offer: Offer) -> Card:
    """An opening combo can decide a fight. Otherwise a high card is worth more in the hand."""
    opening = window.round == 1 or len(window.standing) == 2
    opening_combo = opening and window.me.training.attack_extras > 0
    return strongest(rules, offer) if opening_combo else weakest(rules, offer)


class Tactician(Bot[Traveller]):
    def __init__(self, rules: CardRules) -> None:
        self.rules: Final = rules

    def choose(self, window: Window[Traveller]) -> Move:
        question, rules = window.question, self.rules
        if isinstance(question, Pay):
            return Move(verbs.LOSE, card=least_needed(rules, window.me, window.hand))
        if isinstance(question, Turn):
            return self.take_turn(window)
        if isinstance(question, Defend):
            return self.defend(window, question.aim, question.attack)
        if isinstance(question, Initiative):
            return Move(verbs.THROW, card=throw(rules, window, window.menu.offers()[0]))
        if isinstance(question, AttackCombo):
            return add_to_attack(rules, window, question.aim.target)
        if isinstance(question, DefenceCombo):
            return play_enough(
                rules, window, verbs.ADD, question.attack.total - question.defence.total
            )
        if isinstance(question, (Twin, FreeStrike)):
            return free_answer(rules, window)
        if isinstance(question, AnswerManeuver):
            return answer_maneuver(rules, window, question)
        if isinstance(question, StrikeTogether):
            return strike_together(rules, window)
        if isinstance(question, DefendTogether):
            return self.defend_together(window, question)
        if isinstance(question, DeckSpent):
            return (
                Move(verbs.RESHUFFLE)
                if window.size(window.me.hand) < rules.opening_cards - 2
                else _DECLINE
            )
        return Move(verbs.ACCEPT) if isinstance(question, HearUncle) else choose_shared(window)

    def take_turn(self, window: Window[Traveller]) -> Move:
        me, menu, rules = window.me, window.menu, self.rules
        strikes = menu.find(verbs.STRIKE)
        foe = nearest_foe(window) if strikes is None else pick_target(window, strikes.targets)
        held, theirs = window.size(me.hand), window.size(foe.hand)
        if strikes is not None and theirs == 0 and rules.empty_knockout:
            return Move(verbs.STRIKE, foe.who, weakest(rules, strikes))
        ready = skilful_weapon(me, foe, for_combos=True)
        if ready is None:
            ready = better_weapon(rules, window, foe, pressed=me.blooded or held + 3 <= theirs)
        if ready is not None:
            return ready
        if strikes is None:
            closing = menu.find(verbs.CLOSE)
            if closing is None or foe.position == me.position:
                return _PASS
            return Move(verbs.CLOSE, foe.who, strongest(rules, closing))
        if (
            held <= _THIN_HAND
            and theirs > 1
            and rules.passing_draws(me) > 0
            and window.size(me.deck) > 0
        ):
            return _PASS
        lead = best_lead(rules, strikes, window.me)
        if (
            menu.has(verbs.TRICK)
            and not foe.tricked
            and foe.sheet.levels >= 3
            and theirs <= _THIN_HAND
        ):
            # It was about to pass and refill its hand.
            return Move(verbs.TRICK, foe.who)
        if me.weapon.mode == MELEE and foe.weapon.mode == FIRE and theirs > 10:
            return Move(verbs.DISARM_FOE, foe.who, lead)
        return Move(verbs.STRIKE, foe.who, lead)

    def defend(self, window: Window[Traveller], aim: Aim, attack: Play) -> Move:
        blocks, dodges = window.menu.find(verbs.BLOCK), window.menu.find(verbs.DODGE)
        rules, needed = self.rules, attack.total
        if blocks is not None and blocks.cards & only(attack.lead) and attack.before is None:
            return Move(verbs.BLOCK, card=face(attack.lead))
        block = NO_CARD if blocks is None else just_enough(rules, blocks, needed)
        dodge = NO_CARD if dodges is None else just_enough(rules, dodges, needed)
        past_block, past_dodge = self.past(window, block, needed), self.past(window, dodge, needed)
        straight = aim.mode == FIRE or (aim.mode == MELEE and self.rules.melee_block_wounds)
        if straight and not aim.disarms and past_block >= weakest_stat(window.me):
            # That block could be the knockout. Cards are cheaper, if there are enough.
            past_block = needed + 1 if past_dodge < window.size(window.me.hand) else past_block
        if dodge != NO_CARD and past_dodge <= past_block:
            return Move(verbs.DODGE, card=dodge)
        return (
            _DECLINE if block == NO_CARD or past_block > needed else Move(verbs.BLOCK, card=block)
        )

    @final
    def past(self, window: Window[Traveller], lead: Card, needed: i64) -> i64:
        """How much of an attack gets past the best defence that this card can lead."""
        if lead == NO_CARD:
            return needed
        met = self.rules.value(lead)
        if met < needed and window.me.training.defence_extras > 0:
            met = combo(self.rules, window.me, window.hand, lead, False)[0]
        return max(needed - met, 0)

    def defend_together(self, window: Window[Traveller], question: DefendTogether) -> Move:
        rules, blows = self.rules, question.at(window.fighters, window.me.who)
        if window.menu.has(verbs.ADD):
            # Against several blows, what is laid so far may be for another, so it adds all it can.
            laid = sum([rules.value(move.card) for move in window.chosen]) if len(blows) == 1 else 0
            return play_enough(rules, window, verbs.ADD, blows[0].attack.total - laid)
        if window.menu.has(verbs.BLOCK) or window.menu.has(verbs.DODGE):
            if len(blows) == 1:
                return self.defend(window, blows[0].aim, blows[0].attack)
            return play_enough(
                rules, window, verbs.BLOCK if window.menu.has(verbs.BLOCK) else verbs.DODGE, 10
            )
        return _DECLINE


def weakest_stat(me: Traveller) -> i64:
    return min(me.stat(0), min(me.stat(1), me.stat(2)))


def pick_target(window: Window[Traveller], targets: list[Who]) -> Traveller:
    """Under `focus`, the foe with the fewest cards: that is who falls next."""
    target = window.fighters[window.aim(targets)]
    if window.focuses:
        for index in range(min(len(targets), _FOES_WEIGHED)):
            foe = window.fighters[targets[index]]
            if window.size(foe.hand) < window.size(target.hand):
                target = foe
    return target


def play_enough(rules: CardRules, window: Window[Traveller], verb: Verb, needed: i64) -> Move:
    offer = window.menu.find(verb)
    if offer is None or needed <= 1:
        return _DECLINE
    return Move(verb, card=just_enough(rules, offer, needed))


def add_to_attack(rules: CardRules, window: Window[Traveller], target: Who) -> Move:
    offer = window.menu.find(verbs.ADD)
    theirs = window.size(window.fighters[target].hand)
    if offer is None or not offer.cards or theirs == 0 or window.size(window.me.hand) <= _THIN_HAND:
        return _DECLINE
    return Move(verbs.ADD, card=best_of(rules, offer.cards))


def free_answer(rules: CardRules, window: Window[Traveller]) -> Move:
    offer = window.menu.offers()[0]
    if offer.verb is DECLINE or window.size(window.me.hand) == 1:
        return _DECLINE
    return Move(offer.verb, offer.targets[0], strongest(rules, offer))


def answer_maneuver(rules: CardRules, window: Window[Traveller], question: AnswerManeuver) -> Move:
    strikes = window.menu.find(verbs.STRIKE)
    if strikes is not None and rules.value(strongest(rules, strikes)) - question.attempt.value >= 2:
        return Move(verbs.STRIKE, question.attempt.mover, strongest(rules, strikes))
    held = counter(rules, window, question)
    return _DECLINE if held is None else held


def counter(rules: CardRules, window: Window[Traveller], question: AnswerManeuver) -> Move | None:
    """A gunman wants the foe kept off, and anyone else wants it kept near."""
    needed, counters = question.attempt.value, window.menu.find(verbs.COUNTER)
    unwelcome = question.attempt.closing == (window.me.weapon.mode == FIRE)
    if unwelcome and counters is not None and counters.cards & HEARTS & ~rules.worth_under(needed):
        return Move(verbs.COUNTER, card=just_enough(rules, counters, needed))
    return None


def strike_together(rules: CardRules, window: Window[Traveller]) -> Move:
    if window.chosen:
        return add_to_attack(rules, window, window.chosen[0].target)
    strikes = window.menu.find(verbs.STRIKE)
    if strikes is None:
        return _PASS
    return Move(
        verbs.STRIKE, pick_target(window, strikes.targets).who, best_lead(rules, strikes, window.me)
    )
