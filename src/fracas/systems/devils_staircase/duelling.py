"""The tactician one on one, where a gunfight is a race that a single dodge or rest can turn."""

from typing import Final, TypeAlias, final

from mypy_extensions import i64

from fracas.kit import DECLINE, PASS, Move, Verb, Window
from fracas.kit.cards import COURTS, DIAMONDS, HEARTS, Cards, count
from fracas.kit.provisional import NO_ONE, Dilemma, Who, options_in, within
from fracas.systems.devils_staircase.rules import verbs
from fracas.systems.devils_staircase.rules.attacks import Attacked, FireOn
from fracas.systems.devils_staircase.rules.gunslinger import Gunslinger
from fracas.systems.devils_staircase.rules.to_hit import apart
from fracas.systems.devils_staircase.rules.turns import Turn
from fracas.systems.devils_staircase.tactics import LIKELY, Tactician, may_fire_on

OPTIONS: Final = options_in("fracas.systems.devils_staircase")
_DECLINE: Final = Move(DECLINE)
_PASS: Final = Move(PASS)
_ROUNDS_TO_CLOSE: Final = 3
_FRAIL: Final = 3
_BURN: Final = Move(verbs.BURN)
_REST: Final = Move(verbs.REST)
# Its own cards, how many they are, and how many the foe holds.
_Hands: TypeAlias = tuple[Cards, i64, i64]


@final
class _Attacks:
    def __init__(self, way: str, style: str) -> None:
        self.best: Final = OPTIONS[f"{way}_best-{style}"]
        self.low: Final = OPTIONS[f"{way}_low-{style}"]
        self.cheap: Final = OPTIONS[f"{way}_cheap-{style}"]
        self.picture: Final = OPTIONS[f"{way}_picture-{style}"]
        self.joker: Final = OPTIONS[f"{way}_joker-{style}"]


@final
class _Answers:
    def __init__(self, none: str, way: str, style: str) -> None:
        self.none: Final = OPTIONS[f"{none}-{style}"]
        self.low: Final = OPTIONS[f"{way}_low-{style}"]
        self.safe: Final = OPTIONS[f"{way}_safe-{style}"]


@final
class _Style:
    """Its weapon, how well it uses it, and a Joker on either side each change the game."""

    def __init__(self, name: str) -> None:
        self.first_attacks: Final = _Attacks("lead", name)
        self.later_attacks: Final = _Attacks("fire", name)
        self.first_answers: Final = _Answers("take_it", "dodge", name)
        self.later_answers: Final = _Answers("give_way", "dodge_on", name)
        self.rest: Final = OPTIONS[f"rest-{name}"]
        self.rest_still: Final = OPTIONS[f"rest_still-{name}"]
        self.rest_away: Final = OPTIONS[f"rest_away-{name}"]
        self.close_in: Final = OPTIONS[f"close_in-{name}"]
        self.stand: Final = OPTIONS[f"stand-{name}"]
        self.wait: Final = OPTIONS[f"wait-{name}"]
        self.fall_back: Final = OPTIONS[f"fall_back-{name}"]
        self.hold_fire: Final = OPTIONS[f"hold_fire-{name}"]
        self.burn_to_act: Final = OPTIONS[f"burn_to_act-{name}"]
        self.burn_to_fire: Final = OPTIONS[f"burn_to_fire-{name}"]
        self.burn_to_dodge: Final = OPTIONS[f"burn_to_dodge-{name}"]


_STYLES: Final = [
    _Style(f"{weapon}-{knack}-{case}")
    for weapon in ("gun", "shotgun", "melee", "chase")
    for knack in ("poor", "fair", "sharp")
    for case in ("hale", "frail", "joker", "jokers")
]


def _style_of(me: Gunslinger, foe: Gunslinger) -> _Style:
    # A blow nearly always lands unless it is dodged, so there the foe's dodge is the measure.
    weapon = 2 + i64(me.position != foe.position)
    knack = 6 + (me.sheet.striking.worth - foe.sheet.dodging.worth + 2) // 2
    if me.yards > 0:
        weapon, knack = i64(0 <= me.sheet.weapon.shots <= 2), me.sheet.shooting.worth
    case = i64(me.endurance <= _FRAIL and foe.endurance <= _FRAIL)
    if me.jokers + foe.jokers > 0:
        case = 2 + i64(me.jokers > 0 and foe.jokers > 0)
    return _STYLES[4 * (3 * weapon + i64(knack > 5) + i64(knack > 7)) + case]


def _may_wait(window: Window[Gunslinger], foe: Gunslinger, hands: _Hands) -> bool:
    """Where whoever attacks first is worse off, two who both waited would wait for ever.

    So the discards toss a coin, which both can read, for the one who may. It does not if ahead.
    """
    me = window.me
    _, held, theirs = hands
    if me.endurance > foe.endurance or held > theirs:
        return False
    if window.round > _ROUNDS_TO_CLOSE and not _stand_off(me, foe):
        return False
    reds = count((window.seen(me.discards) ^ window.seen(foe.discards)) & (HEARTS | DIAMONDS))
    return reds % 2 == i64(me.who < foe.who)


def _stand_off(me: Gunslinger, foe: Gunslinger) -> bool:
    """One attack that is dodged could lose the fight."""
    frail = me.endurance <= _FRAIL and foe.endurance <= _FRAIL
    return frail or 0 <= me.sheet.weapon.shots <= 2 or (me.jokers > 0 and foe.jokers > 0)


def _shots(one: Gunslinger) -> i64:
    if one.shots < 0 or one.yards == 0:
        return 6
    return min(one.shots, 6)


@final
class Duellist(Tactician):
    def choose(self, window: Window[Gunslinger]) -> Move:
        dilemma = Dilemma()
        self.lay_out(window, dilemma)
        move = dilemma.settle(window)
        return super().choose(window) if move is None else move

    def lay_out(self, window: Window[Gunslinger], dilemma: Dilemma) -> None:
        """Offer nothing where the plain tactician's move will do."""
        foes = window.foes
        if self.rules.blind or self.rules.after_hit or len(window.standing) != 2 or not foes:
            return
        question, foe = window.question, window.fighters[foes[0]]
        hands = window.hand, window.size(window.me.hand), window.size(foe.hand)
        if isinstance(question, Turn):
            if self.better_weapon(window, foe) is None:
                self.on_turn(window, dilemma, foe, hands)
        elif isinstance(question, Attacked):
            self.when_attacked(window, dilemma, foe, hands, question)
        elif isinstance(question, FireOn):
            self.after_a_miss(window, dilemma, foe, hands, question)

    def note_facts(
        self,
        me: Gunslinger,
        dilemma: Dilemma,
        foe: Gunslinger,
        hands: _Hands,
        own: i64,
        short: i64,
        extra: i64,
    ) -> None:
        """`own` is what its own next attack must make up, and `short` the one under way."""
        rules, hand, held, theirs = self.rules, hands[0], min(hands[1], 10), min(hands[2], 10)
        hits = hand & rules.worth_at_least(own)
        blows, pictures = min(count(hits), _shots(me)), count(hits & COURTS)
        harm = blows * rules.number_wound + pictures * (rules.picture_wound - rules.number_wound)
        mine, others = min(me.endurance, 10), min(foe.endurance, 10)
        # In fifths of a turn. A blow that must first be rested for takes two turns.
        my_time = 5 * (max(others - pictures, (others + 1) // 2) + max(others - harm, 0))
        their_time = 4 * mine + 5 * max(mine - min(theirs, _shots(foe)), 0)
        lead = their_time - my_time + 5 * (i64(foe.dodged) - i64(me.dodged))
        finishes = hits != 0 and others <= (rules.picture_wound if pictures else rules.number_wound)
        best: i64 = 0
        low: i64 = 0
        if hand:
            best, low = rules.value(self.best(hand)), rules.value(self.least(hand))
        dilemma.fill(
            (4, mine, others, min(mine, 3), min(others, 3), held, theirs, min(held, 2)),
            (min(theirs, 2), blows, pictures, min(_shots(me), 2), min(_shots(foe), 2),
             within(lead, -15, 15), within(lead, -4, 4), within(harm - others, -3, 2)),
            (within(theirs - mine, -3, 1), within(held - theirs, -2, 2), within(short, -4, 12),
             within(best - short, -2, 2), extra, within(self.short_of(foe, me), 0, 10),
             min(held - count(hits), 2), 4 * i64(me.dodged)),
            (4 * i64(foe.dodged), 4 * i64(foe.resting), 4 * i64(finishes), 4 * i64(me.jokers > 0),
             4 * i64(foe.jokers > 0), 4 * i64(mine == 1), 4 * i64(apart(me, foe) == 0),
             4 * i64(me.jokers > 0 and held > theirs)),
            (4 * i64(foe.jokers > 0 and theirs >= held), low, best, min(blows, 1),
             within(low + short - rules.best_card, -4, 1),
             within(best + short - rules.best_card, -4, 1), min(mine, 5), min(others, 5)),
        )  # fmt: skip

    def offer_cards(
        self,
        me: Gunslinger,
        dilemma: Dilemma,
        ways: _Attacks,
        target: Who,
        hand: Cards,
        enough: Cards,
    ) -> None:
        if enough and dilemma.likes(ways.cheap):
            dilemma.take(self.attack(target, self.least(enough), False))
        if enough & COURTS and dilemma.likes(ways.picture):
            dilemma.take(self.attack(target, self.least(enough & COURTS), False))
        if enough and me.jokers > 0 and dilemma.likes(ways.joker):
            dilemma.take(self.attack(target, self.best(hand), True))
        if hand & (hand - 1) or not enough:
            if dilemma.likes(ways.best):
                dilemma.take(self.attack(target, self.best(hand), False))
            # A card that falls short may draw a dodge, or start a total.
            if enough != hand and dilemma.likes(ways.low):
                dilemma.take(self.attack(target, self.least(hand), False))

    def on_turn(
        self, window: Window[Gunslinger], dilemma: Dilemma, foe: Gunslinger, hands: _Hands
    ) -> None:
        me, short, rules = window.me, self.short_of(window.me, foe), self.rules
        hand, held, yards, style = hands[0], hands[1], apart(me, foe), _style_of(me, foe)
        if held == 0 and foe.jokers > 0 and not foe.dodged and me.has_point_to_burn():
            # One who rests cannot dodge the Joker.
            dilemma.offer(style.burn_to_act, _BURN)
            return
        self.note_facts(window.me, dilemma, foe, hands, short, short, min((yards + 4) // 5, 8))
        in_reach = not me.dodged and (yards == 0 or me.shoots())
        hits = hand & rules.worth_at_least(short)
        if in_reach and held > 0:
            self.offer_cards(me, dilemma, style.first_attacks, foe.who, hand, hits)
            if _may_wait(window, foe, hands):
                dilemma.offer(style.wait, _PASS)
        elif in_reach and me.has_point_to_burn():
            dilemma.offer(style.burn_to_act, _BURN)
        if not in_reach and self.awaits(window, foe):
            dilemma.offer(style.stand, _REST if held < me.endurance else _PASS)
            return
        if held < me.endurance or (_shots(me) < 2 and me.shots < rules.armoury[me.weapon].shots):
            if yards > 0 and dilemma.likes(style.rest):
                dilemma.take(self.close(window, foe, True))
            dilemma.offer(style.rest_still, _REST)
            if dilemma.likes(style.rest_away):
                self.retreat(window, dilemma, foe, verbs.REST_AT, rules.rest_yards)
        # A foe who keeps running could otherwise be followed for ever, and never shot at.
        early = window.round <= _ROUNDS_TO_CLOSE
        if held == 0 or (in_reach and (yards == 0 or (hits and not early))):
            return
        if me.dodged or (early and in_reach):
            if me.dodged:
                dilemma.offer(style.stand, _PASS)
            if dilemma.likes(style.fall_back):
                self.retreat(window, dilemma, foe, verbs.MOVE, rules.move_yards)
        if yards > 0 and dilemma.likes(style.close_in):
            move = self.close(window, foe, False)
            if move.verb is verbs.MOVE or not in_reach:
                dilemma.take(move)

    def awaits(self, window: Window[Gunslinger], foe: Gunslinger) -> bool:
        """The last step into a brawl gives away the first blow, so a foe must come its half."""
        me, rules = window.me, self.rules
        if me.yards > 0 or foe.yards > 0 or foe.dodged:
            return False
        drift = me.position + foe.position - me.start - foe.start
        western = me.start < foe.start or (me.start == foe.start and me.who < foe.who)
        return (drift > 0 if western else drift < 0) and 0 < apart(me, foe) <= rules.move_yards

    def retreat(
        self, window: Window[Gunslinger], dilemma: Dilemma, foe: Gunslinger, verb: Verb, yards: i64
    ) -> None:
        me = window.me
        below = me.position < foe.position or (me.position == foe.position and me.who < foe.who)
        move = Move(verb, number=me.position - yards if below else me.position + yards)
        if window.menu.allows(move):
            dilemma.take(move)

    def after_a_miss(
        self,
        window: Window[Gunslinger],
        dilemma: Dilemma,
        foe: Gunslinger,
        hands: _Hands,
        asked: FireOn,
    ) -> None:
        hand, short, style = hands[0], asked.volley.short_by(), _style_of(window.me, foe)
        if window.me.jokers > 0 and not asked.volley.watchful and short <= LIKELY:
            # Nothing can be dodged now, so a Joker will very likely end it.
            return
        own = self.short_of(window.me, foe)
        self.note_facts(window.me, dilemma, foe, hands, own, short, 4 * i64(asked.volley.watchful))
        dilemma.offer(style.hold_fire, _DECLINE)
        if hand:
            enough = hand & self.rules.worth_at_least(short)
            self.offer_cards(window.me, dilemma, style.later_attacks, NO_ONE, hand, enough)
        elif window.menu.has(verbs.BURN):
            dilemma.offer(style.burn_to_fire, _BURN)

    def when_attacked(
        self,
        window: Window[Gunslinger],
        dilemma: Dilemma,
        foe: Gunslinger,
        hands: _Hands,
        asked: Attacked,
    ) -> None:
        hand, short, first = hands[0], asked.volley.short_by(), asked.volley.cards == 0
        # A card that cannot hit may still be worth a dodge: one who declines is not asked again.
        if asked.joker or (short > self.rules.best_card and not may_fire_on(window, foe)):
            return
        short += window.me.sheet.dodging.worth if first else 0
        enough = hand & self.rules.worth_at_least(self.rules.best_card + 1 - short)
        own, style = self.short_of(window.me, foe), _style_of(window.me, foe)
        self.note_facts(window.me, dilemma, foe, hands, own, short, 4 * i64(enough != 0))
        ways = style.first_answers if first else style.later_answers
        dilemma.offer(ways.none, _DECLINE)
        if hand:
            verb = verbs.DODGE if first else verbs.ADD
            if dilemma.likes(ways.low):
                dilemma.take(Move(verb, card=self.least(hand)))
            if dilemma.likes(ways.safe):
                safe = self.least(enough) if enough else self.best(hand)
                dilemma.take(Move(verb, card=safe))
        elif window.menu.has(verbs.BURN):
            dilemma.offer(style.burn_to_dodge, _BURN)
