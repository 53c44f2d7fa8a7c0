"""A sensible person's choices, where cards and dice make no difference."""

from mypy_extensions import i64

from fracas.kit import Move, Window
from fracas.systems.traveller.rules.damage import WHOLE_STAT, NameStat
from fracas.systems.traveller.rules.line import Go, distance, reaches
from fracas.systems.traveller.rules.state import SharedRules
from fracas.systems.traveller.rules.traveller import NO_STAT, STATS, Traveller
from fracas.systems.traveller.rules.verbs import DRAW_AGAIN, MOVE, READY, WOUND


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


def better_weapon(rules: SharedRules, me: Traveller, foe: Traveller, pressed: bool) -> Move | None:
    """Ready what reaches a far foe. Up close, escalate only when `pressed` or outgunned."""
    weapons = me.sheet.weapons
    in_reach = reaches(rules, me, foe)
    if len(weapons) == 1 or (in_reach and me.weapon.loose):
        return None
    if in_reach and not (pressed or foe.weapon.loose):
        return None
    best = me.weapon
    levels: i64 = me.training.levels - 1 if in_reach else -1
    for weapon in weapons:
        skill = me.sheet.training[weapon.mode].levels
        if weapon.loose and skill > levels and (in_reach or weapon.reach >= distance(me, foe)):
            best, levels = weapon, skill
    return None if best is me.weapon else Move(READY, word=best.name)
