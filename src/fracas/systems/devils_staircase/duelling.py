"""The tactician one on one, where a gunfight is a race that a single dodge or rest can turn."""

from typing import Final

from mypy_extensions import i64

from fracas.kit import DECLINE, Move, Window
from fracas.kit.cards import COURTS, Cards, count
from fracas.kit.provisional import NO_ONE, Dilemma, Who, options_in
from fracas.systems.devils_staircase.rules import verbs
from fracas.systems.devils_staircase.rules.attacks import Attacked, FireOn
from fracas.systems.devils_staircase.rules.gunslinger import Gunslinger
from fracas.systems.devils_staircase.rules.to_hit import apart
from fracas.systems.devils_staircase.rules.turns import Turn
from fracas.systems.devils_staircase.tactics import Tactician

OPTIONS: Final = options_in("fracas.systems.devils_staircase")
_DECLINE: Final = Move(DECLINE)
_ROUNDS_TO_CLOSE: Final = 3
_BURN: Final = Move(verbs.BURN)


def _within(number: i64, least: i64, most: i64) -> i64:
    return least if number < least else most if number > most else number


def _shots(one: Gunslinger) -> i64:
    return 6 if one.shots < 0 or one.yards == 0 else min(one.shots, 6)


class Duellist(Tactician):
    def choose(self, window: Window[Gunslinger]) -> Move:
        dilemma = self.dilemma(window)
        return super().choose(window) if dilemma is None else dilemma.settle(window)

    def dilemma(self, window: Window[Gunslinger]) -> Dilemma | None:
        if self.rules.blind or self.rules.after_hit or len(window.standing) != 2 or not window.foes:
            return None
        question, me, foe = window.question, window.me, window.fighters[window.foes[0]]
        if isinstance(question, Attacked):
            return self.when_attacked(window, foe, question)
        if isinstance(question, FireOn):
            return self.after_a_miss(window, foe, question)
        if isinstance(question, Turn) and self.better_weapon(window, foe) is None:
            return self.on_turn(window, foe) if me.shoots() or apart(me, foe) == 0 else None
        return None

    def facts(
        self, window: Window[Gunslinger], foe: Gunslinger, short: i64, extra: i64
    ) -> list[i64]:
        """`short` is what the attack under way, or else its own next one, has yet to make up."""
        me, rules, hand = window.me, self.rules, window.hand
        held, theirs = min(window.size(me.hand), 10), min(window.size(foe.hand), 10)
        hits = hand & rules.worth_at_least(self.short_of(me, foe))
        blows, pictures = min(count(hits), _shots(me)), count(hits & COURTS)
        harm = blows * rules.number_wound + pictures * (rules.picture_wound - rules.number_wound)
        mine, others = min(me.endurance, 10), min(foe.endurance, 10)
        # In fifths of a turn. A blow that must first be rested for takes two turns.
        my_time = 5 * (max(others - pictures, (others + 1) // 2) + max(others - harm, 0))
        their_time = 4 * mine + 5 * max(mine - min(theirs, _shots(foe)), 0)
        lead = their_time - my_time + 5 * (i64(foe.dodged) - i64(me.dodged))
        finishes = hits != 0 and others <= (rules.picture_wound if pictures else rules.number_wound)
        best = rules.value(self.best(hand)) if hand else 0
        return [
            4, mine, others, min(mine, 3), min(others, 3), held, theirs, min(held, 2),
            min(theirs, 2), blows, pictures, min(_shots(me), 2), min(_shots(foe), 2),
            _within(lead, -15, 15), _within(lead, -4, 4), _within(harm - others, -3, 2),
            _within(theirs - mine, -3, 1), _within(held - theirs, -2, 2),
            _within(short, -4, 12), _within(best - short, -2, 2), extra,
            _within(self.short_of(foe, me), 0, 10), min(held - count(hits), 2),
            4 * i64(me.dodged), 4 * i64(foe.dodged), 4 * i64(foe.resting), 4 * i64(finishes),
            4 * i64(me.jokers > 0), 4 * i64(foe.jokers > 0), 4 * i64(mine == 1),
            4 * i64(apart(me, foe) == 0), 4 * i64(me.jokers > 0 and held > theirs),
            4 * i64(foe.jokers > 0 and theirs >= held),
        ]  # fmt: skip

    def offer_cards(
        self, window: Window[Gunslinger], dilemma: Dilemma, target: Who, enough: Cards
    ) -> None:
        best, first = self.best(window.hand), target != NO_ONE
        dilemma.offer(
            OPTIONS["lead_best" if first else "fire_best"], self.attack(target, best, False)
        )
        if enough:
            cheap = self.attack(target, self.least(enough), False)
            dilemma.offer(OPTIONS["lead_cheap" if first else "fire_cheap"], cheap)
        if enough & COURTS:
            picture = self.attack(target, self.least(enough & COURTS), False)
            dilemma.offer(OPTIONS["lead_picture" if first else "fire_picture"], picture)
        if enough and window.me.jokers > 0:
            joker = self.attack(target, best, True)
            dilemma.offer(OPTIONS["lead_joker" if first else "fire_joker"], joker)

    def on_turn(self, window: Window[Gunslinger], foe: Gunslinger) -> Dilemma | None:
        me, short = window.me, self.short_of(window.me, foe)
        held, dilemma = window.size(me.hand), Dilemma(self.facts(window, foe, short, 0))
        may_attack = held > 0 and not me.dodged
        hits = window.hand & self.rules.worth_at_least(short)
        if may_attack:
            self.offer_cards(window, dilemma, foe.who, hits)
        if held == 0 and not me.dodged and me.has_point_to_burn():
            dilemma.offer(OPTIONS["burn_to_act"], _BURN)
        # With nothing else to do, a rest costs only the chance to dodge.
        if held < me.endurance or _shots(me) < 2:
            dilemma.offer(OPTIONS["rest"], self.close(window, foe, True))
        # A foe who keeps running could otherwise be followed for ever, and never shot at.
        hasty = hits != 0 and window.round > _ROUNDS_TO_CLOSE
        if held > 0 and (not may_attack or (apart(me, foe) > 0 and not hasty)):
            move = self.close(window, foe, False)
            if not may_attack or move.verb is verbs.MOVE:
                dilemma.offer(OPTIONS["close_in"], move)
        return dilemma if dilemma.moves else None

    def after_a_miss(self, window: Window[Gunslinger], foe: Gunslinger, asked: FireOn) -> Dilemma:
        short = asked.volley.short_by()
        dilemma = Dilemma(self.facts(window, foe, short, 4 * i64(asked.volley.watchful)))
        dilemma.offer(OPTIONS["hold_fire"], _DECLINE)
        if window.hand:
            self.offer_cards(
                window, dilemma, NO_ONE, window.hand & self.rules.worth_at_least(short)
            )
        elif window.menu.has(verbs.BURN):
            dilemma.offer(OPTIONS["burn_to_fire"], _BURN)
        return dilemma

    def when_attacked(
        self, window: Window[Gunslinger], foe: Gunslinger, asked: Attacked
    ) -> Dilemma | None:
        short, first = asked.volley.short_by(), asked.volley.cards == 0
        if short > self.rules.best_card or asked.joker:
            return None
        short += window.me.sheet.dodging.worth if first else 0
        enough = window.hand & self.rules.worth_at_least(self.rules.best_card + 1 - short)
        dilemma = Dilemma(self.facts(window, foe, short, 4 * i64(enough != 0)))
        dilemma.offer(OPTIONS["take_it" if first else "give_way"], _DECLINE)
        if window.hand:
            verb = verbs.DODGE if first else verbs.ADD
            low, safe = (
                self.least(window.hand),
                self.least(enough) if enough else self.best(window.hand),
            )
            dilemma.offer(OPTIONS["dodge_low" if first else "dodge_on_low"], Move(verb, card=low))
            dilemma.offer(
                OPTIONS["dodge_safe" if first else "dodge_on_safe"], Move(verb, card=safe)
            )
        elif window.menu.has(verbs.BURN):
            dilemma.offer(OPTIONS["burn_to_dodge"], _BURN)
        return dilemma
