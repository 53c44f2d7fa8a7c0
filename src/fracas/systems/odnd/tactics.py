"""A sensible person: hit with the least card that will, build sets, and keep a parry."""

from typing import Final

from mypy_extensions import i64

from fracas.kit import DECLINE, PASS, STANDING, Bot, Move, Window
from fracas.kit.cards import (
    ACES,
    COURTS,
    JOKER,
    JOKERS,
    NO_CARD,
    Card,
    Cards,
    count,
    lowest,
    of_rank,
    rank,
)
from fracas.kit.provisional import NO_ONE, Who
from fracas.systems.odnd.rules.blows import Flurry, Parry
from fracas.systems.odnd.rules.fighters import Combatant, Special
from fracas.systems.odnd.rules.magic import Naming, place_of
from fracas.systems.odnd.rules.tables import NUMBERS, OdndRules
from fracas.systems.odnd.rules.turns import Again, Turn
from fracas.systems.odnd.rules.verbs import (
    ADD,
    ADD_TARGET,
    ATTACK,
    COURT,
    COURT_AT,
    DISCARD,
    PARRY,
    RECOVER,
    USE,
)


def hits(rules: OdndRules, worth: i64, blows: i64, needs: i64) -> i64:
    """How many of a flurry's blows would hit."""
    landed: i64 = 0
    for earlier in range(min(blows, rules.flurry_cards)):
        if worth + rules.flurry_step * earlier >= needs:
            landed += 1
    return landed


def set_size(window: Window[Combatant], held: Cards, card: Card) -> i64:
    """How many cards of this one's number are held."""
    alike = held & of_rank(rank(card))
    size: i64 = 0
    while alike:
        size += window.copies(lowest(alike))
        alike &= alike - 1
    return size


def twice_a_hit(me: Combatant) -> i64:
    fixed = me.fixed_damage()
    return (2 * fixed if fixed > 0 else me.dice().twice_average) * me.multiple()


def weakest_card(window: Window[Combatant], held: Cards) -> Card:
    """The number card that does least, counting what a set adds to it."""
    weakest: Card = lowest(held)
    least: i64 = 1000
    numbers = held & NUMBERS
    while numbers:
        card = lowest(numbers)
        numbers &= ~of_rank(rank(card))
        rules = window.me.rules
        blows = min(set_size(window, held, card), rules.flurry_cards)
        worth = rules.worth(card) + rules.flurry_step * (blows - 1)
        if worth < least:
            weakest, least = card, worth
    return weakest


def gain(window: Window[Combatant], special: Special, target: Combatant) -> i64:
    """Twice the hit points that a special is likely to take or give."""
    if special.heals:
        in_danger = 2 * target.hp <= target.max_hp
        return min(special.dice.twice_average, 2 * (target.max_hp - target.hp)) if in_danger else 0
    whole = 2 * target.hp
    if special.status == STANDING:
        whole = min(special.dice.twice_average, whole)
    if not special.saved:
        return whole
    sides = window.me.rules.save_sides
    fails = min(target.sheet.saves_on - 1, sides)
    return whole * (fails + sides) // (2 * sides) if special.halved else whole * fails // sides


def best_target(window: Window[Combatant], special: Special, targets: list[Who]) -> Who:
    best: Who = NO_ONE
    most: i64 = 0
    for who in targets:
        worth = gain(window, special, window.fighters[who])
        if worth > most:
            best, most = who, worth
    return best


def best_special(window: Window[Combatant], to_beat: i64) -> Move | None:
    """The special that does most, if that is more than a card would."""
    best: Move | None = None
    for offer in window.menu.offers():
        if offer.verb is USE:
            special = window.me.sheet.specials[place_of(window.me, offer.word)]
            gains = sorted(gain(window, special, window.fighters[who]) for who in offer.targets)
            worth = sum(gains[-special.targets :])
            if worth > to_beat:
                target = best_target(window, special, offer.targets)
                best, to_beat = Move(USE, target, word=offer.word), worth
    return best


class Tactician(Bot[Combatant]):
    def __init__(self, rules: OdndRules) -> None:
        self.rules: Final = rules
        drawing: Cards = 0
        doubling: Cards = 0
        for effect in rules.effects:
            drawing |= effect.cards if effect.draws > 1 else 0
            doubling |= effect.cards if effect.times > 1 and not effect.on_foe else 0
        self.drawing: Final = drawing
        self.doubling: Final = doubling

    def choose(self, window: Window[Combatant]) -> Move:
        question, held = window.question, window.hand
        if isinstance(question, Turn):
            return self.take_turn(window, held)
        if isinstance(question, Again):
            move = self.take_turn(window, held)
            return move if move.verb is ATTACK and window.menu.allows(move) else Move(DECLINE)
        if isinstance(question, Naming):
            target = best_target(window, question.special, window.menu.offers()[0].targets)
            return Move(DECLINE) if target == NO_ONE else Move(ADD_TARGET, target)
        if isinstance(question, Flurry):
            return self.press_on(window, held, question)
        if not isinstance(question, Parry):
            return Move(DISCARD, card=weakest_card(window, held))
        parries = held & (COURTS | JOKERS)
        scratch = twice_a_hit(window.fighters[question.attacker]) <= 2 and window.me.hp > 3
        return Move(DECLINE) if scratch or not parries else Move(PARRY, card=lowest(parries))

    def press_on(self, window: Window[Combatant], held: Cards, flurry: Flurry) -> Move:
        alike = held & of_rank(rank(flurry.lead))
        if not alike:
            return Move(DECLINE)
        me, foe = window.me, window.fighters[flurry.target]
        worth, needs = self.rules.worth(flurry.lead), me.needs(foe)
        so_far = hits(self.rules, worth, flurry.blows, needs)
        at_most = hits(self.rules, worth, flurry.blows + set_size(window, held, flurry.lead), needs)
        enough = so_far * twice_a_hit(me) >= 3 * foe.hp
        return Move(DECLINE) if enough or at_most == so_far else Move(ADD, card=lowest(alike))

    def take_turn(self, window: Window[Combatant], held: Cards) -> Move:
        me = window.me
        reach = window.menu.find(ATTACK) or window.menu.find(COURT_AT)
        foe = window.fighters[window.aim(window.foes if reach is None else reach.targets)]
        if reach is None:
            held &= COURTS & ~self.rules.at_foes
        needs = me.needs(foe)
        best: Card = NO_CARD
        most: i64 = 0
        numbers = held & NUMBERS
        while numbers:
            card = lowest(numbers & ACES if numbers & ACES else numbers)
            numbers &= ~of_rank(rank(card))
            landed = hits(self.rules, self.rules.worth(card), set_size(window, held, card), needs)
            if landed > most and (most == 0 or most * twice_a_hit(me) < 3 * foe.hp):
                best, most = card, landed
        finishes = most * twice_a_hit(me) >= 2 * foe.hp
        if me.uses:
            # A blow that would do on average may yet be parried, or roll low.
            special = best_special(window, min(most * twice_a_hit(me), 3 * foe.hp // 2))
            if special is not None:
                return special
        if me.may_recover() and not finishes and window.menu.has(RECOVER):
            return Move(RECOVER)
        if most > 1 and not finishes and held & self.doubling and me.multiple() == 1:
            return self.court(foe, lowest(held & self.doubling))
        if most > 0:
            return Move(ATTACK, foe.who, best)
        if held & JOKERS:
            return Move(ATTACK, foe.who, JOKER)
        return self.bide_time(window, held, foe)

    def bide_time(self, window: Window[Combatant], held: Cards, foe: Combatant) -> Move:
        """Nothing hits. A pass still draws, so it mends a hand that flurries have shrunk."""
        if held & self.drawing:
            return self.court(foe, lowest(held & self.drawing))
        hindrances = held & self.rules.at_foes
        if hindrances and count(held & COURTS) > 1:
            return self.court(foe, lowest(hindrances))
        if window.menu.has(PASS) or not held:
            return Move(PASS)
        if held & NUMBERS:
            return Move(ATTACK, foe.who, weakest_card(window, held))
        return self.court(foe, lowest(held))

    def court(self, foe: Combatant, card: Card) -> Move:
        if self.rules.effects[self.rules.row_of(card)].on_foe:
            return Move(COURT_AT, foe.who, card)
        return Move(COURT, card=card)
