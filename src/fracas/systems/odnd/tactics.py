"""A sensible person: hit with the least card that will, build sets, and keep a parry."""

from typing import Final

from mypy_extensions import i64

from fracas.kit import DECLINE, PASS, Bot, Move, Window
from fracas.kit.cards import (
    ACES,
    COURTS,
    JOKER,
    JOKERS,
    NO_CARD,
    Card,
    Cards,
    ace_low,
    count,
    lowest,
    of_rank,
    rank,
)
from fracas.systems.odnd.rules.blows import LONGEST_FLURRY, MOMENTUM, Flurry, Parry
from fracas.systems.odnd.rules.fighters import Combatant
from fracas.systems.odnd.rules.tables import NUMBERS, OdndRules
from fracas.systems.odnd.rules.turns import Turn
from fracas.systems.odnd.rules.verbs import ADD, ATTACK, COURT, COURT_AT, DISCARD, PARRY, RECOVER


def hits(worth: i64, blows: i64, needs: i64) -> i64:
    """How many of a flurry's blows would hit."""
    misses: i64 = 0 if worth >= needs else (needs - worth + MOMENTUM - 1) // MOMENTUM
    return max(min(blows, LONGEST_FLURRY) - misses, 0)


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
    return (2 * fixed if fixed > 0 else me.sheet.damage.twice_average) * me.multiple()


def weakest_card(window: Window[Combatant], held: Cards) -> Card:
    """The number card that does least, counting what a set adds to it."""
    weakest: Card = lowest(held)
    least: i64 = 1000
    numbers = held & NUMBERS
    while numbers:
        card = lowest(numbers)
        numbers &= ~of_rank(rank(card))
        worth = ace_low(card) + MOMENTUM * (set_size(window, held, card) - 1)
        if worth < least:
            weakest, least = card, worth
    return weakest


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
        worth, needs = ace_low(flurry.lead), me.needs(foe)
        so_far = hits(worth, flurry.blows, needs)
        at_most = hits(worth, flurry.blows + set_size(window, held, flurry.lead), needs)
        enough = so_far * twice_a_hit(me) >= 3 * foe.hp
        return Move(DECLINE) if enough or at_most == so_far else Move(ADD, card=lowest(alike))

    def take_turn(self, window: Window[Combatant], held: Cards) -> Move:
        me = window.me
        foe = window.fighters[window.aim(window.foes)]
        needs = me.needs(foe)
        best: Card = NO_CARD
        most: i64 = 0
        numbers = held & NUMBERS
        while numbers:
            card = lowest(numbers & ACES if numbers & ACES else numbers)
            numbers &= ~of_rank(rank(card))
            landed = hits(ace_low(card), set_size(window, held, card), needs)
            if landed > most and (most == 0 or most * twice_a_hit(me) < 3 * foe.hp):
                best, most = card, landed
        finishes = most * twice_a_hit(me) >= 2 * foe.hp
        if me.may_recover() and not finishes:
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
        if window.menu.has(PASS):
            return Move(PASS)
        if held & NUMBERS:
            return Move(ATTACK, foe.who, weakest_card(window, held))
        return self.court(foe, lowest(held))

    def court(self, foe: Combatant, card: Card) -> Move:
        if self.rules.effects[self.rules.row_of(card)].on_foe:
            return Move(COURT_AT, foe.who, card)
        return Move(COURT, card=card)
