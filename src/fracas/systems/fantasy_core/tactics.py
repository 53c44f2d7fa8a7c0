"""A sensible player: spends what will win the fight, and keeps what is not needed."""

from typing import Final, final

from mypy_extensions import i64

from fracas.kit import DECLINE, Bot, Move, Verb, Window
from fracas.kit.cards import KING, NO_CARD, Card, rank
from fracas.kit.provisional import Who, among
from fracas.systems.fantasy_core.rules import combatant as acts
from fracas.systems.fantasy_core.rules import verbs
from fracas.systems.fantasy_core.rules.combatant import Combatant
from fracas.systems.fantasy_core.rules.deck import is_number, worth
from fracas.systems.fantasy_core.rules.declaring import AddTarget, Declare
from fracas.systems.fantasy_core.rules.draws import Better, Keep, beats
from fracas.systems.fantasy_core.rules.in_force import FantasyRules
from fracas.systems.fantasy_core.rules.losses import Diamond, FaceLoss
from fracas.systems.fantasy_core.rules.magic import Save
from fracas.systems.fantasy_core.rules.pairs import in_melee
from fracas.systems.fantasy_core.rules.who_loses import casts_on, why_harmless, wins_a_pair

_NO_MOVE: Final = Move(DECLINE)


@final
class Tactician(Bot[Combatant]):
    def __init__(self, rules: FantasyRules) -> None:
        self.rules: Final = rules

    def choose(self, window: Window[Combatant]) -> Move:
        question, me, menu = window.question, window.me, window.menu
        if isinstance(question, Declare):
            return _declare(self.rules, window)
        if isinstance(question, AddTarget):
            return _add(self.rules, window)
        if isinstance(question, Better):
            return self._better(window)
        if isinstance(question, Keep):
            return Move(verbs.KEEP) if _wins_all(window, me.spare) else _NO_MOVE
        if isinstance(question, FaceLoss):
            cushioned = me.wealth and me.fate > 0 and (me.magic > 0 or me.backstabs > 0)
            last = me.heart <= self.rules.face_loss
            return Move(verbs.CONSEQUENCE if last or cushioned else verbs.TAKE_HEART)
        if isinstance(question, Diamond):
            return Move(verbs.LOSE_MAGIC if menu.has(verbs.LOSE_MAGIC) else verbs.LOSE_BACKSTAB)
        if isinstance(question, Save):
            now = question.threat.let_through(self.rules, me, question.card)
            if question.threat.let_through(self.rules, me, me.trump) < now:
                return Move(verbs.TRUMP)
        return Move(verbs.DROP) if menu.has(verbs.DROP) else _NO_MOVE

    def _better(self, window: Window[Combatant]) -> Move:
        """Spend only against a card that would hurt, and Fate only with a fair chance."""
        me, fighters = window.me, window.fighters
        spared = self.rules.any_win and wins_a_pair(fighters, me)
        easiest: Card = NO_CARD
        for who in me.paired:
            foe = fighters[who]
            if beats(foe, me) and why_harmless(self.rules, fighters, foe, me) is None:
                hurts = not spared or casts_on(foe, me)
                if hurts and (easiest == NO_CARD or worth(foe.card) < worth(easiest)):
                    easiest = foe.card
        if easiest == NO_CARD:
            return _NO_MOVE
        fate = window.menu.has(verbs.FATE) and not self._saves_fate(window, easiest)
        if fate and is_number(easiest):
            return Move(verbs.FATE)
        if me.trump_ready and worth(me.trump) > worth(easiest):
            return Move(verbs.TRUMP)
        if fate and (
            rank(easiest) < KING
            or me.fate > 2 * self.rules.fate_cost
            or me.heart <= self.rules.face_loss
        ):
            return Move(verbs.FATE)
        return _NO_MOVE

    def _saves_fate(self, window: Window[Combatant], against: Card) -> bool:
        """In a long plain duel Fate will run out, so it waits for where it does the most good."""
        me = window.me
        foe = window.fighters[me.paired[0]]
        if len(me.paired) > 1 or me.act != acts.ATTACKING or foe.act != acts.ATTACKING:
            return False
        if me.disadvantaged or foe.disadvantaged or me.heart <= self.rules.face_loss:
            return False
        scarce = me.fate < self.rules.fate_cost * min(me.heart, foe.heart + 2)
        return scarce and (not is_number(against) or (me.armor and not me.run))


def _wins_all(window: Window[Combatant], card: Card) -> bool:
    for who in window.me.paired:  # noqa: SIM110
        if worth(window.fighters[who].card) >= worth(card):
            return False
    return True


def _aim(window: Window[Combatant], verb: Verb, targets: list[Who], word: str = "") -> Move:
    return Move(verb, window.aim(targets), word=word)


def _within_reach(window: Window[Combatant], targets: list[Who]) -> list[Who]:
    """Those of `targets` whom something ranged would still reach."""
    me, fighters = window.me, window.fighters
    if not in_melee(fighters, me):
        return targets
    return [who for who in me.named_by if fighters[who].closes_with(me) and among(who, targets)]


def _declare(rules: FantasyRules, window: Window[Combatant]) -> Move:
    me, menu = window.me, window.menu
    if not me.armed:
        return Move(verbs.RECOVER)
    if me.resurrects and (dead := menu.find(verbs.RESURRECT)) is not None:
        return Move(verbs.RESURRECT, dead.targets[0])
    if me.turns or me.magic or me.uses:
        power = _power(rules, window)
        if power is not _NO_MOVE:
            return power
    melee = menu.find(verbs.ATTACK)
    shot = menu.find(verbs.SHOOT)
    if melee is not None:
        foe = window.fighters[window.aim(melee.targets)]
        if me.backstabs and not foe.sheet.minor and not foe.disadvantaged:
            return Move(verbs.BACKSTAB, foe.who)
        if shot is None or me.sheet.fighter or in_melee(window.fighters, me):
            return Move(verbs.ATTACK, foe.who)
    return Move(verbs.PASS) if shot is None else _aim(window, verbs.SHOOT, shot.targets)


def _power(rules: FantasyRules, window: Window[Combatant]) -> Move:
    """The first Turn, spell or special that beats a plain attack."""
    me = window.me
    for offer in window.menu.offers():
        verb = offer.verb
        if verb is verbs.USE:
            for special in me.sheet.specials:
                if special.name == offer.word:
                    near = _within_reach(window, offer.targets) if special.ranged else offer.targets
                    if near:
                        return _aim(window, verb, near, offer.word)
        elif verb is verbs.TURN or verb is verbs.CAST_LETHAL or verb is verbs.CAST_HINDER:
            near = _within_reach(window, offer.targets)
            if not near:
                continue
            foe = window.fighters[window.aim(near)]
            if verb is verbs.CAST_HINDER:
                worthwhile = foe.heart > 3 and not foe.disadvantaged
            else:
                crowd: i64 = len(near) if me.magic >= rules.lethal_group_cost else 1
                worthwhile = verb is verbs.TURN or not foe.sheet.minor or crowd > 2
            if worthwhile:
                return Move(verb, foe.who)
    return _NO_MOVE


def _add(rules: FantasyRules, window: Window[Combatant]) -> Move:
    me = window.me
    offer = window.menu.find(verbs.ADD)
    assert offer is not None
    near = _within_reach(window, offer.targets) if me.at_range else offer.targets
    spread = (len(near) + 1) * rules.group_damage
    saving_it = me.act == acts.LETHAL and len(me.named) == 1 and spread < rules.lethal_damage
    return _aim(window, verbs.ADD, near) if near and not saving_it else _NO_MOVE
