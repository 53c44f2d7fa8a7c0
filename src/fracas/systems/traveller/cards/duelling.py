"""The tactician one on one, where a skilled fighter often does better to pass and draw."""

from typing import Final, final

from mypy_extensions import i64

from fracas.kit import DECLINE, PASS, Move, Window
from fracas.kit.cards import ACES, HEARTS, WILD, Card, count, only
from fracas.kit.provisional import Dilemma, options_in, within
from fracas.systems.traveller.cards.holdings import best_lead, best_of, combo, weakest
from fracas.systems.traveller.cards.rules import verbs
from fracas.systems.traveller.cards.rules.decks import DeckSpent
from fracas.systems.traveller.cards.rules.paying import Pay
from fracas.systems.traveller.cards.rules.strikes import AttackCombo
from fracas.systems.traveller.cards.rules.turns import Turn
from fracas.systems.traveller.cards.tactics import Tactician, weakest_stat
from fracas.systems.traveller.rules.arms import FISTS
from fracas.systems.traveller.rules.traveller import Traveller

OPTIONS: Final = options_in("fracas.systems.traveller.cards")
_PASS: Final = Move(PASS)
_DECLINE: Final = Move(DECLINE)
_RESHUFFLE: Final = Move(verbs.RESHUFFLE)
_SUIT: Final = 13
_ENOUGH: Final = 5
_HOARD: Final = 8


@final
class _Style:
    """Its draws, its combos, and how many cards the foe can defend with each change the game."""

    def __init__(self, name: str) -> None:
        self.strike: Final = OPTIONS[f"strike-{name}"]
        self.strike_low: Final = OPTIONS[f"strike_low-{name}"]
        self.refill: Final = OPTIONS[f"refill-{name}"]
        self.add: Final = OPTIONS[f"add-{name}"]
        self.hold: Final = OPTIONS[f"hold-{name}"]
        self.reshuffle: Final = OPTIONS[f"reshuffle-{name}"]
        self.go_without: Final = OPTIONS[f"go_without-{name}"]


# Without combos, and then with those of one suit or of several, by the cards that a pass draws.
# Last come those with a weapon and no combos, whose strikes are twinned to other effect.
_FIGHTERS: Final = (
    "plain0 plain1 plain2 plain3 narrow2 narrow3 narrow4 broad2 broad3 broad4 broad5 armed1 armed2"
)
_STYLES: Final = [
    _Style(f"{me}-{foe}") for me in _FIGHTERS.split() for foe in ("open", "guarded", "walled")
]


def _breadth(fighter: Traveller) -> i64:
    """Whether it has combos in no suit, in one or in more."""
    return min(count(fighter.training.combo_leads) // _SUIT, 2)


def _style_of(me: Traveller, draws: i64, foe: Traveller) -> _Style:
    breadth, place = _breadth(me), min(draws, 3)
    if breadth > 0:
        place = 3 * breadth - 1 + within(draws, 2, 3 + breadth)
    elif draws > 0 and me.weapon.mode != FISTS:
        place = 10 + min(draws, 2)
    return _STYLES[3 * place + foe.training.defence_extras]


@final
class Duellist(Tactician):
    def choose(self, window: Window[Traveller]) -> Move:
        if isinstance(window.question, Pay):
            return super().choose(window)
        dilemma = Dilemma()
        self.lay_out(window, dilemma)
        move = dilemma.settle(window)
        return super().choose(window) if move is None else move

    def lay_out(self, window: Window[Traveller], dilemma: Dilemma) -> None:
        """Offer nothing where the plain tactician's move will do."""
        question = window.question
        if not isinstance(question, (Turn, AttackCombo, DeckSpent)):
            return
        if len(window.standing) != 2 or not window.foes:
            return
        foe = window.fighters[window.foes[0]]
        style = _style_of(window.me, self.rules.passing_draws(window.me), foe)
        if isinstance(question, Turn):
            self.on_turn(window, dilemma, foe, style)
        elif isinstance(question, AttackCombo):
            self.in_combo(window, dilemma, foe, style, question)
        elif window.size(window.me.hand) < window.size(foe.hand):
            dilemma.offer(style.reshuffle, _RESHUFFLE)
        else:
            self.note_facts(window, dilemma, foe, WILD, 0)
            dilemma.offer(style.reshuffle, _RESHUFFLE)
            dilemma.offer(style.go_without, _DECLINE)

    def on_turn(
        self, window: Window[Traveller], dilemma: Dilemma, foe: Traveller, style: _Style
    ) -> None:
        me, rules, strikes = window.me, self.rules, window.menu.find(verbs.STRIKE)
        if strikes is None or (rules.empty_knockout and window.size(foe.hand) == 0):
            return
        usual = self.take_turn(window)
        if usual.verb is PASS:
            usual = Move(verbs.STRIKE, foe.who, best_lead(rules, strikes, me))
        if usual.verb is not verbs.STRIKE:
            return
        held, theirs, draws = window.size(me.hand), window.size(foe.hand), rules.passing_draws(me)
        full = rules.hand_limit and held >= rules.opening_hand(me)
        may_refill = draws > 0 and not full
        if full and foe.idle and rules.passing_draws(foe) > 0:
            # It is waiting, with a full hand, to be struck at.
            dilemma.offer(style.refill, _PASS)
            return
        locked = rules.hand_limit or _breadth(me) + _breadth(foe) == 0
        if may_refill and locked and draws == rules.passing_draws(foe):
            # Neither can break a hoard, so the one behind passes and the one ahead strikes.
            # That costs a card against a foe who only passes, and ends a fight with any other.
            behind = held < theirs
            if behind and held + draws > theirs:
                # A pass would put it ahead, and the two might leapfrog for ever.
                behind = window.pick(4) > 0
            if behind and theirs >= _HOARD:
                dilemma.offer(style.refill, _PASS)
                return
            may_refill = behind or held < _ENOUGH
        total = combo(rules, me, window.hand, usual.card, True)[0]
        if may_refill and held + _ENOUGH <= theirs >= total and draws >= rules.passing_draws(foe):
            # Striking at such a hoard spends the smaller hand, and invites a twin.
            dilemma.offer(style.refill, _PASS)
            return
        self.note_facts(window, dilemma, foe, usual.card, total)
        dilemma.offer(style.strike, usual)
        if may_refill:
            dilemma.offer(style.refill, _PASS)
        if strikes.cards and dilemma.likes(style.strike_low):
            dilemma.take(Move(verbs.STRIKE, foe.who, weakest(rules, strikes)))

    def in_combo(
        self,
        window: Window[Traveller],
        dilemma: Dilemma,
        foe: Traveller,
        style: _Style,
        asked: AttackCombo,
    ) -> None:
        extras = window.menu.find(verbs.ADD)
        if extras is None or not extras.cards or window.size(foe.hand) == 0:
            return
        extra = best_of(self.rules, extras.cards)
        total = asked.attack.total + self.rules.value(extra)
        self.note_facts(window, dilemma, foe, asked.attack.lead, total)
        dilemma.offer(style.add, Move(verbs.ADD, card=extra))
        dilemma.offer(style.hold, _DECLINE)

    def note_facts(
        self, window: Window[Traveller], dilemma: Dilemma, foe: Traveller, lead: Card, total: i64
    ) -> None:
        me, rules, hand, total = window.me, self.rules, window.hand, min(total, 30)
        held, theirs = min(window.size(me.hand), 40), min(window.size(foe.hand), 40)
        my_deck, their_deck = window.size(me.deck), window.size(foe.deck)
        mine, others = me.training, foe.training
        # What a hand of that size is likely to stop, and so how many cards the blow costs it.
        harm = max(total - (10 + 6 * others.defence_extras) * theirs // (theirs + 3), 0)
        high, hearts = hand & ~HEARTS & ~rules.worth_under(9), count(hand & HEARTS)
        threat = _breadth(foe) * others.attack_extras
        ace = lead < WILD and only(lead) & ACES != 0 and theirs < 6
        draws, their_draws = min(rules.passing_draws(me), 8), min(rules.passing_draws(foe), 8)
        dilemma.fill(
            (held, min(held, 2), min(held, 4), min(held, 7), min(held, 10), min(held, 14),
             min(held, 20), 4),
            (theirs, min(theirs, 2), min(theirs, 4), min(theirs, 7), min(theirs, 10),
             min(theirs, 14), min(theirs, 20), 4 * i64(window.round < 2)),
            (total, min(total, 10), harm, min(harm, 4), within(harm - theirs, -8, 4),
             within(harm - theirs, -2, 1), within(held - theirs, -8, 8), 4 * i64(ace)),
            (min(count(high), 8), min(count(high), 2), min(hearts, 3), min(my_deck, 8),
             min(their_deck, 8), my_deck // 3, their_deck // 3, min(weakest_stat(foe), 10)),
            (draws, their_draws, min(count(high & mine.combo_leads), 6),
             min(count(hand & mine.combo_leads), 10), 4 * mine.defence_extras, 2 * threat,
             threat * max(12 - held, 0) // 2, 4 * i64(rules.spared)),
        )  # fmt: skip
