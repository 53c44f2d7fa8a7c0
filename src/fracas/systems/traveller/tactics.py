"""A sensible person's choices, where cards and dice make no difference."""

from typing import Final

from mypy_extensions import i64

from fracas.kit import Move, Window
from fracas.systems.traveller.rules.arms import Weapon
from fracas.systems.traveller.rules.damage import WHOLE_STAT, NameStat
from fracas.systems.traveller.rules.line import Go, distance, reaches
from fracas.systems.traveller.rules.state import SharedRules
from fracas.systems.traveller.rules.traveller import NO_STAT, STATS, Traveller
from fracas.systems.traveller.rules.verbs import DRAW_AGAIN, GRAB, MOVE, READY, WOUND

_NO_WEAPONS: Final[list[Weapon]] = []


def choose_shared(window: Window[Traveller]) -> Move:
    question = window.question
    if isinstance(question, NameStat):
        return Move(WOUND, word=STATS[_stat_to_name(window, question)])
    if isinstance(question, Go):
        return Move(MOVE, number=window.menu.size)
    return Move(DRAW_AGAIN)


def _stat_to_name(window: Window[Traveller], question: NameStat) -> i64:
    """One's own highest, to stay up; a foe's lowest, to put it down."""
    victim = window.fighters[question.victim]
    highest = victim is window.me and question.points != WHOLE_STAT
    best: i64 = NO_STAT
    for stat in range(3):
        left = victim.stat(stat)
        if left > 0 and (best == NO_STAT or (left > victim.stat(best)) == highest):
            best = stat
    return best


def nearest_foe(window: Window[Traveller]) -> Traveller:
    me = window.me
    nearest = window.fighters[window.foes[0]]
    for who in window.foes:
        if distance(me, window.fighters[who]) < distance(me, nearest):
            nearest = window.fighters[who]
    return nearest


def at_hand(window: Window[Traveller]) -> list[Weapon]:
    if not window.menu.has(GRAB):
        return _NO_WEAPONS
    return [window.me.armoury[offer.word] for offer in window.menu.offers() if offer.verb is GRAB]


def skilful_weapon(me: Traveller, foe: Traveller, for_combos: bool) -> Move | None:
    """Hand to hand, put a weapon away for one that brings more skill: if asked, a combo more."""
    best, have = me.weapon, me.training
    if me.weapon.loose and me.sheet.levels > have.levels and distance(me, foe) == 0:
        for weapon in me.weapons():
            other = me.sheet.training[weapon.mode]
            if other.levels > have.levels and (
                not for_combos or other.attack_extras > have.attack_extras
            ):
                best, have = weapon, other
    return None if best is me.weapon else Move(READY, word=best.name)


def better_weapon(
    rules: SharedRules, window: Window[Traveller], foe: Traveller, pressed: bool
) -> Move | None:
    """Take up what reaches a far foe. Up close, escalate only when `pressed` or outgunned."""
    me = window.me
    carried, lying = me.weapons(), at_hand(window)
    if len(carried) + len(lying) == 1:
        return None
    in_reach = reaches(rules, me, foe)
    if in_reach and (me.weapon.loose or not (pressed or foe.weapon.loose)):
        return None
    best = me.weapon
    levels: i64 = me.training.levels - 1 if in_reach else -1
    for weapon in carried + lying:
        skill = me.sheet.training[weapon.mode].levels
        if weapon.loose and skill > levels and (in_reach or weapon.reach >= distance(me, foe)):
            best, levels = weapon, skill
    if best.name == me.weapon.name:
        return None
    return Move(READY if best in carried else GRAB, word=best.name)
