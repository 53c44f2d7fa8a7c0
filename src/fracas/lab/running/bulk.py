"""The loops that play fights in bulk. Fight `i` of a run is `encounter.start(spawn(seed, i))`."""

from typing import Any, Final, final

from mypy_extensions import i64

from fracas.engine.core.events import Event, Witness
from fracas.engine.core.fighter import DEAD, FLED, OUT, STATUSES, Fighter
from fracas.engine.core.game import DRAW, GOING, WIN, Game
from fracas.engine.core.luck import Luck
from fracas.engine.core.moves import Move, Who
from fracas.engine.core.redeal import redeal
from fracas.engine.core.rule import LAST_STANDING, Rule
from fracas.engine.core.stream import BOT_STREAM, CHANCE_STREAM, Stream, spawn
from fracas.engine.core.window import Bot, Picker, Window
from fracas.engine.errors import FracasError
from fracas.lab.running.tally import Tally

# An ending is the winning side's place, or one of these.
DRAWN: Final = -1
STALLED: Final = -2
# Who went first is a side's place, or one of these.
NOBODY: Final = -1
TOGETHER: Final = -2
# What befell a side, as bits.
SOMEONE_DOWN: Final = 1
SOMEONE_DEAD: Final = 2
WIPED_OUT: Final = 4
# Listening for the rule that ends a fight slows it, so only the first fights of a run are heard.
FIGHTS_HEARD: Final = 200

_STATUSES: Final = len(STATUSES)
# Two small numbers are packed into one key, which is cheaper than a tuple.
_SPAN: Final = 1 << 16
_LIFT: Final = 2
_DECISIONS_A_TURN: Final = 50


@final
class Listener(Witness):
    """Notes the rules that fire."""

    def __init__(self) -> None:
        self.fired: Final[set[Rule]] = set()

    def cite(self, rule: Rule) -> None:
        self.fired.add(rule)


@final
class Decider(Witness):
    """Notes the rule that decides the fight."""

    def __init__(self) -> None:
        self.decider: Rule = LAST_STANDING
        self.latest: Rule = LAST_STANDING
        self.standing: i64 = 0

    def hear(self, game: Game[Any], event: Event) -> None:
        standing: i64 = len(game.standing())
        if standing < self.standing:
            # A fall is told just after it happens, or else it was told just before.
            told_now = _has_fallen(game, event.who) or _has_fallen(game, event.target)
            self.decider = event.rule if told_now else self.latest
        if game.outcome != GOING and event.rule is not LAST_STANDING:
            self.decider = event.rule
        self.standing = standing
        self.latest = event.rule


def _has_fallen(game: Game[Any], who: Who) -> bool:
    if who < 0:
        return False
    me: Fighter = game.fighters[who]
    return not me.standing


def _ending(game: Game[Any]) -> i64:
    if game.outcome == WIN:
        return game.winner
    return DRAWN if game.outcome == DRAW else STALLED


def _bump(counts: dict[int, int], high: i64, low: i64) -> bool:
    """Count a pair of numbers, and say whether it is the first such."""
    key = int((high + _LIFT) * _SPAN + low + _LIFT)
    before = counts.get(key, 0)
    counts[key] = before + 1
    return before == 0


def _unpack(tally: Tally, name: tuple[Any, ...], counts: dict[int, int]) -> None:
    for key, count in counts.items():
        tally.counts[(*name, key // _SPAN - _LIFT, key % _SPAN - _LIFT)] = count


def finish(game: Game[Any], bots: list[Bot[Any]], window: Window[Any]) -> None:
    """Play to the end. A fight that goes round in circles within a round is left as a stalemate."""
    most: i64 = _DECISIONS_A_TURN * (game.lineup.max_rounds + 20) * len(bots)
    while game.outcome == GOING and game.decisions < most:
        who: Who = game.asking
        window.turn_to(who)
        move = bots[who].choose(window)
        if not window.menu.allows(move):
            me: Fighter = window.me
            raise FracasError(f"The bot playing {me.name} chose an illegal {move.verb.name}.")
        game.answer(who, move)


def _played(arm: Any, fight_seed: i64) -> Game[Any]:
    setup = arm.ready(fight_seed)
    game: Game[Any] = setup.new_game(fight_seed)
    finish(game, setup.bots, Window(game, Picker(Stream(fight_seed, BOT_STREAM))))
    return game


def _points(game: Game[Any], side: i64) -> i64:
    if game.outcome != WIN:
        return 1
    return 2 if game.winner == side else 0


def _fingerprint(game: Game[Fighter]) -> i64:
    """Nearly always different for two fights that went differently."""
    mark: i64 = game.decisions * 1009 + game.round * 31 + game.luck.stream.place * 65537
    for me in game.fighters:
        mark += (me.health() * 8 + me.status) * (me.who * 7919 + 104729)
    return mark


def play_both_ways(first: Any, second: Any, seed: i64, start: i64, stop: i64) -> Tally:
    """Score the first arm's first side and the second arm's second side, on the same seeds.

    A win is 2 points and an undecided fight 1, so a seed is worth from 0 to 4.
    """
    points, squares, wins, undecided, stalled, differing, decisions = 0, 0, 0, 0, 0, 0, 0
    for number in range(start, stop):
        fight_seed = spawn(seed, number)
        one, other = _played(first, fight_seed), _played(second, fight_seed)
        scores = [_points(one, 0), _points(other, 1)]
        points += sum(scores)
        squares += sum(scores) ** 2
        wins += scores.count(2)
        undecided += scores.count(1)
        stalled += int(_ending(one) == STALLED) + int(_ending(other) == STALLED)
        differing += int(_fingerprint(one) != _fingerprint(other))
        decisions += one.decisions + other.decisions
    tally = Tally(stop - start)
    counts = tally.counts
    counts["points",], counts["squares",], counts["wins",] = points, squares, wins
    counts["undecided",], counts["stalled",], counts["differing",] = undecided, stalled, differing
    counts["decisions",], counts["fights",] = decisions, 2 * (stop - start)
    return tally


def _play_to_first_aim(game: Game[Any], bots: list[Bot[Any]], window: Window[Fighter]) -> i64:
    """Play until someone makes a move against a foe, and say which side it was."""
    while game.outcome == GOING:
        who: Who = game.asking
        window.turn_to(who)
        move = bots[who].choose(window)
        if not window.menu.allows(move):
            break
        me: Fighter = window.me
        first: i64 = me.side if game.sealing is None else TOGETHER
        game.answer(who, move)
        if move.verb.takes_target and not move.verb.friendly:
            return first
    return NOBODY


def play_in_full(setup: Any, seed: i64, start: i64, stop: i64) -> Tally:
    """Play fights `start` to `stop`, and count all that `sim` reports."""
    tally = Tally(stop - start)
    new_game = setup.new_game
    bots: list[Bot[Any]] = setup.bots
    size: i64 = len(bots)
    sides: i64 = len(setup.sides)
    lengths: dict[int, int] = {}
    openers: dict[int, int] = {}
    losers: dict[int, int] = {}
    fallen: dict[int, int] = {}
    fresh = [0] * size
    statuses = [0] * (size * _STATUSES)
    health_had, health_lost, wipes = [0] * sides, [0] * sides, [0] * sides
    decisions: i64 = 0
    draws: i64 = 0
    rolls: i64 = 0
    for number in range(start, stop):
        fight_seed = spawn(seed, number)
        listener = Decider() if number < FIGHTS_HEARD else None
        game: Game[Fighter] = new_game(fight_seed, listener)
        for me in game.fighters:
            fresh[me.who] = me.health()
        window: Window[Fighter] = Window(game, Picker(Stream(fight_seed, BOT_STREAM)))
        first = _play_to_first_aim(game, bots, window)
        finish(game, bots, window)
        ending = _ending(game)
        rounds: i64 = game.round if game.round > 0 else 1
        fates: i64 = 0
        down: i64 = 0
        for me in game.fighters:
            statuses[me.who * _STATUSES + me.status] += 1
            if me.side != ending:
                fates |= 1 << me.status
                continue
            had: i64 = fresh[me.who]
            left = me.health()
            health_had[ending] += had
            if left < had:
                health_lost[ending] += had - left if left > 0 else had
            if me.status == OUT or me.status == DEAD:
                down += 1
        if _bump(lengths, ending, rounds):
            tally.firsts[ending, rounds] = number
        _bump(openers, first, ending)
        if ending >= 0:
            _bump(losers, ending, fates)
            _bump(fallen, ending, down)
        for side in range(sides):
            if side != ending and _befell(game, side) & WIPED_OUT:
                wipes[side] += 1
        decisions += game.decisions
        draws += game.cards_drawn
        rolls += game.throws_made
        if listener is not None:
            tally.counts["decider", listener.decider.number, listener.decider.name] += 1
    _unpack(tally, ("length",), lengths)
    _unpack(tally, ("opener",), openers)
    _unpack(tally, ("losers",), losers)
    _unpack(tally, ("fallen",), fallen)
    for place, count in enumerate(statuses):
        tally.counts["status", place // _STATUSES, place % _STATUSES] = count
    for side in range(sides):
        tally.counts["wipes", side] = wipes[side]
        tally.counts["health had", side] = health_had[side]
        tally.counts["health lost", side] = health_lost[side]
    tally.counts["decisions",] = decisions
    tally.counts["draws",], tally.counts["rolls",] = draws, rolls
    return tally


def _befell(game: Game[Fighter], side: i64) -> i64:
    bits: i64 = WIPED_OUT
    for me in game.fighters:
        if me.side == side:
            if me.standing or me.status == FLED:
                bits &= ~WIPED_OUT
            elif me.status == DEAD:
                bits |= SOMEONE_DOWN | SOMEONE_DEAD
            elif me.status == OUT:
                bits |= SOMEONE_DOWN
    return bits


def play_matched(
    arms: list[Any], sides: list[int], pace: list[float], seed: i64, start: i64, stop: i64
) -> Tally:
    """Play each seed under every arm, and count how each came out beside the first.

    A result is its ending times 8, plus what befell the arm's side in `sides`. `pace` is the
    seconds that a decision, a draw and a roll take.
    """
    tally = Tally(stop - start)
    results: list[dict[int, int]] = [{} for _ in arms]
    lengths: list[dict[int, int]] = [{} for _ in arms]
    rounds, squares, differing = [0] * len(arms), [0] * len(arms), [0] * len(arms)
    seconds, seconds_squared = [0] * len(arms), [0] * len(arms)
    decisions: i64 = 0
    for number in range(start, stop):
        fight_seed = spawn(seed, number)
        base: i64 = 0
        base_rounds: i64 = 0
        base_mark: i64 = 0
        for place in range(len(arms)):
            game: Game[Fighter] = _played(arms[place], fight_seed)
            result = (_ending(game) + _LIFT) * 8 + _befell(game, sides[place])
            length: i64 = game.round if game.round > 0 else 1
            if place == 0:
                base, base_rounds, base_mark = result, length, _fingerprint(game)
            elif _fingerprint(game) != base_mark:
                differing[place] += 1
            taken = round(
                pace[0] * float(game.decisions)
                + pace[1] * float(game.cards_drawn)
                + pace[2] * float(game.throws_made)
            )
            seconds[place] += taken
            seconds_squared[place] += taken * taken
            _bump(lengths[place], 0, length)
            _bump(results[place], base, result)
            rounds[place] += length
            squares[place] += (length - base_rounds) * (length - base_rounds)
            decisions += game.decisions
    for place in range(len(arms)):
        _unpack(tally, ("result", place), results[place])
        _unpack(tally, ("lengths", place), lengths[place])
        tally.counts["rounds", place] = rounds[place]
        tally.counts["differing", place] = differing[place]
        tally.counts["seconds", place] = seconds[place]
        tally.counts["seconds squared", place] = seconds_squared[place]
        tally.counts["squares", place] = squares[place]
    tally.counts["decisions",] = decisions
    tally.counts["fights",] = (stop - start) * len(arms)
    return tally


def read_result(result: int) -> tuple[int, int]:
    """The ending, and what befell the side."""
    return result // 8 - _LIFT, result % 8


def a_choice(game: Game[Any], bots: list[Bot[Any]], seed: i64, horizon: i64) -> Game[Any] | None:
    """Play a fight, and return a copy from a moment with several kinds of move to choose among.

    Each set of kinds is as likely as another, so that rare questions are seen too.
    """
    window: Window[Fighter] = Window(game, Picker(Stream(seed, BOT_STREAM)))
    stream = Stream(seed)
    met: dict[str, int] = {}
    kept: dict[str, Game[Any]] = {}
    while game.outcome == GOING and game.decisions < horizon:
        who: Who = game.asking
        window.turn_to(who)
        kinds = sorted({offer.verb.form for offer in window.menu.offers()})
        if len(kinds) > 1:
            key = "/".join(kinds)
            met[key] = met.get(key, 0) + 1
            if stream.below(met[key]) == 0:
                kept[key] = game.copy()
        game.answer(who, bots[who].choose(window))
    return list(kept.values())[stream.below(len(kept))] if kept else None


def try_moves(
    game: Game[Any], bots: list[Bot[Any]], moves: list[Move], seed: i64, deals: i64, horizon: i64
) -> tuple[list[int], int]:
    """Each move's score over the same re-deals, and the decisions that it took.

    A win scores 2 and a loss 0. A fight that is undecided at the horizon scores 1.
    """
    mover: Fighter = game.fighters[game.asking]
    scores = [0] * len(moves)
    decisions: i64 = 0
    for deal in range(deals):
        deal_seed = spawn(seed, deal)
        sample = redeal(game, [mover.who], Stream(deal_seed))
        for place in range(len(moves)):
            trial = sample.copy()
            trial.luck = Luck(Stream(deal_seed, CHANCE_STREAM))
            trial.answer(mover.who, moves[place])
            window: Window[Fighter] = Window(trial, Picker(Stream(deal_seed, BOT_STREAM)))
            while trial.outcome == GOING and trial.decisions < sample.decisions + horizon:
                who: Who = trial.asking
                window.turn_to(who)
                trial.answer(who, bots[who].choose(window))
            if trial.outcome != WIN:
                scores[place] += 1
            elif trial.winner == mover.side:
                scores[place] += 2
            # A copy costs about as much as a few decisions a fighter.
            decisions += trial.decisions - sample.decisions + 3 * len(bots)
    return scores, decisions


def count_offers(
    game: Game[Any], bots: list[Bot[Any]], seed: i64, horizon: i64, tally: Tally
) -> None:
    """Play a fight, and count how often each kind of move is made, and offered beside another."""
    window: Window[Fighter] = Window(game, Picker(Stream(seed, BOT_STREAM)))
    while game.outcome == GOING and game.decisions < horizon:
        who: Who = game.asking
        window.turn_to(who)
        forms = {offer.verb.form for offer in window.menu.offers()}
        tally.counts.update([("offered", one, other) for one in forms for other in forms])
        move = bots[who].choose(window)
        tally.counts["made", move.verb.form] += 1
        game.answer(who, move)
    tally.counts["decisions",] += game.decisions
