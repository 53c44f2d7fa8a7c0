"""The tactician one on one, where a skilled fighter often does better to pass and draw."""

from typing import Final

from mypy_extensions import i64

from fracas.kit import PASS, Move, Window
from fracas.kit.cards import ACES, HEARTS, WILD, Card, count, only
from fracas.kit.provisional import Dilemma, options_in
from fracas.systems.traveller.cards.rules import verbs
from fracas.systems.traveller.cards.rules.order import Initiative
from fracas.systems.traveller.cards.rules.turns import Turn
from fracas.systems.traveller.cards.tactics import (
    Tactician,
    best_lead,
    best_of,
    strongest,
    weakest,
    weakest_stat,
)
from fracas.systems.traveller.rules.traveller import Traveller

OPTIONS: Final = options_in("fracas.systems.traveller.cards")
_PASS: Final = Move(PASS)


def _within(number: i64, least: i64, most: i64) -> i64:
    return least if number < least else most if number > most else number


class Duellist(Tactician):
    def choose(self, window: Window[Traveller]) -> Move:
        dilemma = self.dilemma(window)
        return super().choose(window) if dilemma is None else dilemma.settle(window)

    def dilemma(self, window: Window[Traveller]) -> Dilemma | None:
        turn, rules, me = isinstance(window.question, Turn), self.rules, window.me
        if not (turn or isinstance(window.question, Initiative)):
            return None
        if len(window.standing) != 2 or not window.foes:
            return None
        foe = window.fighters[window.foes[0]]
        if not turn:
            cards = window.menu.offers()[0]
            dilemma = Dilemma(self.facts(window, foe, strongest(rules, cards)))
            dilemma.offer(OPTIONS["throw_high"], Move(verbs.THROW, card=strongest(rules, cards)))
            dilemma.offer(OPTIONS["throw_low"], Move(verbs.THROW, card=weakest(rules, cards)))
            return dilemma
        strikes, usual = window.menu.find(verbs.STRIKE), self.take_turn(window)
        plain = usual.verb is verbs.STRIKE or usual.verb is PASS
        if strikes is None or not plain or window.size(foe.hand) == 0:
            return None
        lead = best_lead(rules, strikes, me)
        dilemma = Dilemma(self.facts(window, foe, lead))
        dilemma.offer(OPTIONS["strike"], Move(verbs.STRIKE, foe.who, lead))
        dilemma.offer(OPTIONS["strike_low"], Move(verbs.STRIKE, foe.who, weakest(rules, strikes)))
        full = rules.hand_limit and window.size(me.hand) >= rules.opening_hand(me)
        if 0 < rules.passing_draws(me) <= window.size(me.deck) and not full:
            dilemma.offer(OPTIONS["refill"], _PASS)
        return dilemma

    def total(self, window: Window[Traveller], lead: Card) -> i64:
        """What the lead card comes to with the best extras behind it."""
        rules, best = self.rules, self.rules.value(lead)
        for skill in window.me.training.skills:
            if lead < WILD and skill.suits_for(lead) & only(lead):
                total = rules.value(lead)
                extras = window.hand & ~HEARTS & skill.suits_for(lead) & rules.worth_under(total)
                for _ in range(min(skill.extras(True), count(extras))):
                    extra = best_of(rules, extras)
                    total, extras = total + rules.value(extra), extras & ~only(extra)
                best = max(best, total)
        return best

    def facts(self, window: Window[Traveller], foe: Traveller, lead: Card) -> list[i64]:
        me, rules, total = window.me, self.rules, min(self.total(window, lead), 30)
        held, theirs = min(window.size(me.hand), 40), min(window.size(foe.hand), 40)
        draws, guards = min(rules.passing_draws(me), 6), foe.training.defence_extras
        # What a hand of that size is likely to stop, and so how many cards the blow costs it.
        stopped = (10 + 6 * guards) * theirs // (theirs + 3)
        harm = max(total - stopped, 0)
        high = count(window.hand & ~rules.worth_under(9))
        return [
            4, held // 2, theirs // 2, min(held, 4), min(theirs, 4), min(held, 9), min(theirs, 9),
            min(held, 16), min(theirs, 16), total, min(total, 10), harm, min(harm, 4),
            _within(harm - theirs, -8, 4), _within(harm - theirs, -2, 1),
            _within(held - theirs, -6, 6),
            draws, min(rules.passing_draws(foe), 6), 4 * i64(draws > 0), min(high, 6), min(high, 2),
            4 * me.training.attack_extras, 4 * me.training.defence_extras,
            4 * foe.training.attack_extras, 4 * guards, min(window.size(me.deck), 10),
            min(window.size(foe.deck), 10), min(weakest_stat(me), 10), min(weakest_stat(foe), 10),
            4 * i64(lead < WILD and only(lead) & ACES != 0 and theirs < 6),
            min(count(window.hand & HEARTS), 3), _within(harm - 2 * draws, -4, 4),
            foe.training.attack_extras * max(12 - held, 0),
            min(held, 24), min(theirs, 24), draws * min(held, 20) // 2,
            draws * min(theirs, 20) // 2, guards * min(theirs, 20),
            me.training.defence_extras * min(held, 20), draws * harm // 2,
            window.size(me.deck) // 3, window.size(foe.deck) // 3, 4 * i64(window.round < 3),
        ]  # fmt: skip
