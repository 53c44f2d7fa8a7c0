"""Information-set Monte Carlo tree search over the engine's re-deal. It knows no system.

The tree holds the searcher's own decisions, each keyed by what it could see at the time. Everyone
else, and the searcher too beyond the tree, is played by a model: the system's tactician. At the
root, the moves are tried on the same re-deals and the worse half is dropped each heat, which
tells close moves apart in far fewer playouts than independent sampling would.
"""

import math
import time
from typing import Any, Final, final

from mypy_extensions import i64

from fracas.engine.core.fighter import Fighter
from fracas.engine.core.game import GOING, WIN, Game
from fracas.engine.core.luck import Luck
from fracas.engine.core.menu import Menu
from fracas.engine.core.moves import Move, Who
from fracas.engine.core.stream import BOT_STREAM, CHANCE_STREAM, Stream, spawn
from fracas.engine.core.window import Bot, Picker, Window

# The default budget counts the decisions played out. It is repeatable, as iterations are, and
# takes much the same time in a long fight as in a short one.
DEFAULT_EFFORT: Final = 50_000

_MOST_CANDIDATES: Final = 24
_DEPTH: Final = 3
# A decision joins the tree, and then gains a move, for each so many visits.
_VISITS_A_MOVE: Final = 24
_EXPLORATION: Final = 0.35
# A move must beat the model's own by this many standard errors, since the best of many was lucky.
_DOUBT: Final = 2.0
# A lead between these is a close call. On the default budget, it may take so many times as long.
_HOPELESS: Final = 0.8
_CERTAIN: Final = 2.8
_OVERTIME: Final = 3
# Under a half, so that it would rather fight than stall.
_UNDECIDED: Final = 0.4


@final
class Branch:
    """A move at the root, with its reward on each re-deal, and the tree beneath it."""

    def __init__(self, move: Move) -> None:
        self.move: Final = move
        self.rewards: Final[list[float]] = []
        self.total = 0.0
        self.nodes: Final[dict[i64, Node]] = {}


@final
class Node:
    """One later decision of the searcher's. Its first move is the model's."""

    def __init__(self) -> None:
        self.visits: i64 = 0
        self.moves: Final[list[Move]] = []
        self.tries: Final[list[i64]] = []
        self.totals: Final[list[float]] = []

    def widen(self, move: Move) -> None:
        if not any(same(move, known) for known in self.moves):
            self.moves.append(move)
            self.tries.append(0)
            self.totals.append(0.0)

    def select(self) -> i64:
        best: i64 = 0
        best_score = -1.0
        for index in range(len(self.moves)):
            tries = float(self.tries[index])
            if tries == 0.0:
                return index
            doubt = math.sqrt(math.log(float(self.visits)) / tries)
            score = self.totals[index] / tries + _EXPLORATION * doubt
            if score > best_score:
                best, best_score = index, score
        return best


def same(one: Move, other: Move) -> bool:
    return (
        one.verb is other.verb
        and one.target == other.target
        and one.card == other.card
        and one.number == other.number
        and one.word == other.word
    )


def candidates(menu: Menu, own: Move, stream: Stream) -> list[Branch]:
    """The model's move and all the others, or a sample of them with every kind in it."""
    moves = menu.listed() if menu.size <= _MOST_CANDIDATES else []
    offers = menu.offers()
    while len(moves) < _MOST_CANDIDATES < menu.size:
        offer = offers[len(moves) % len(offers)]
        moves.append(offer.nth(stream.below(offer.size)))
    branches = [Branch(own)]
    for move in moves:
        if not any(same(move, branch.move) for branch in branches):
            branches.append(Branch(move))
    return branches


def information_set(window: Window[Any], key: i64) -> i64:
    """A hash of what the fighter can see now, and of `key`, which is how it got here."""
    key = spawn(key, window.hand & 0xFFFFFFF) ^ (window.hand >> 28)
    key = spawn(key, window.menu.size)
    me: Fighter = window.me
    key = spawn(key, me.health())
    for who in window.foes[:4]:
        foe: Fighter = window.fighters[who]
        key = spawn(key, foe.health() * 64 + window.size(foe.hand))
    return key


def health_of(game: Game[Any], side: i64, allied: bool) -> float:
    total: i64 = 0
    for who in game.standing():
        fighter: Fighter = game.fighters[who]
        if (fighter.side == side) == allied:
            total += fighter.health()
    return float(total)


def reward(game: Game[Any], side: i64) -> float:
    if game.outcome == WIN:
        return 1.0 if game.winner == side else 0.0
    if game.outcome != GOING:
        return _UNDECIDED
    ours, theirs = health_of(game, side, True), health_of(game, side, False)
    return 2 * _UNDECIDED * (ours + 0.5) / (ours + theirs + 1.0)


@final
class Search:
    """The search for one decision."""

    def __init__(self, window: Window[Any], model: Bot[Any], seed: i64) -> None:
        self.window: Final = window
        self.model: Final = model
        self.seed: Final = seed
        self.me: Final[Fighter] = window.me
        # A playout that runs this long is judged on health.
        self.horizon: Final[i64] = 200 + 25 * len(window.fighters)
        self.deals: i64 = 0
        self.playouts: i64 = 0
        self.effort: i64 = 0

    def try_each(self, branches: list[Branch]) -> None:
        """Play every branch out on one more re-deal, with the same luck."""
        seed = spawn(self.seed, self.deals)
        self.deals += 1
        sample = self.window.sample(Stream(seed))
        for branch in branches:
            game = sample.copy()
            game.luck = Luck(Stream(seed, CHANCE_STREAM))
            game.answer(self.me.who, branch.move)
            earned = self.play_out(game, branch, seed)
            branch.rewards.append(earned)
            branch.total += earned

    def play_out(self, game: Game[Any], branch: Branch, seed: i64) -> float:
        window: Window[Fighter] = Window(game, Picker(Stream(seed, BOT_STREAM)))
        path: list[tuple[Node, i64]] = []
        key: i64 = 0
        in_tree = True
        played: i64 = 0
        while game.outcome == GOING and played < self.horizon:
            who: Who = game.asking
            window.turn_to(who)
            move = self.model.choose(window)
            if in_tree and who == self.me.who:
                key = information_set(window, key)
                node = self.visit(branch, key, window, move)
                choice = node.select() if node.moves else -1
                in_tree = choice >= 0 and window.menu.allows(node.moves[choice])
                if in_tree:
                    move = node.moves[choice]
                    path.append((node, choice))
                    key += choice
                    in_tree = len(path) < _DEPTH
            game.answer(who, move)
            played += 1
        earned = reward(game, self.me.side)
        for node, choice in path:
            node.tries[choice] += 1
            node.totals[choice] += earned
        self.playouts += 1
        # Copying and dealing cost about as much as a few decisions a fighter.
        self.effort += played + 3 * len(game.fighters)
        return earned

    def visit(self, branch: Branch, key: i64, window: Window[Any], own: Move) -> Node:
        node = branch.nodes.get(key)
        if node is None:
            node = branch.nodes[key] = Node()
        node.visits += 1
        if node.visits == _VISITS_A_MOVE:
            node.widen(own)
        elif node.visits % (_VISITS_A_MOVE * (len(node.moves) + 1)) == 0 and window.menu.staying():
            node.widen(window.menu.nth_staying(window.pick(window.menu.staying())))
        return node


def lead(rival: Branch, own: Branch) -> float:
    """In standard errors."""
    count = float(len(rival.rewards))
    gain = (rival.total - own.total) / count
    spread = 0.0
    for index in range(len(rival.rewards)):
        gap = rival.rewards[index] - own.rewards[index] - gain
        spread += gap * gap
    return gain / (math.sqrt(spread / (count - 1) / count) + 1e-9) if count > 1 else 0.0


def _total(branch: Branch) -> float:
    return branch.total


class SearchBot(Bot[Any]):
    """The budget for a decision is `seconds`, or else `iterations`, or else `effort`."""

    def __init__(
        self,
        model: Bot[Any],
        iterations: int = 0,
        seconds: float = 0.0,
        effort: int = DEFAULT_EFFORT,
    ) -> None:
        self.model: Final = model
        self.iterations: Final = iterations
        self.seconds: Final = seconds
        self.effort: Final = effort

    def choose(self, window: Window[Any]) -> Move:
        if window.menu.size == 1:
            return window.menu.nth(0)
        return self.best(window, window.pick(1 << 30))

    def best(self, window: Window[Any], seed: i64) -> Move:
        search = Search(window, self.model, seed)
        branches = candidates(window.menu, self.model.choose(window), Stream(seed))
        own, rivals = branches[0], branches[1:]
        if not rivals:
            return own.move
        heats = 1 + math.ceil(math.log2(len(rivals)))
        started = time.perf_counter()
        for heat in range(1, heats + 1):
            field = [own, *rivals]
            search.try_each(field)
            while self.share_used(search, started) < heat / heats:
                search.try_each(field)
            rivals = sorted(rivals, key=_total, reverse=True)[: (len(rivals) + 1) // 2]
        rival = rivals[0]
        for step in range(1, 2 * _OVERTIME - 1 if not self.seconds and not self.iterations else 0):
            if not _HOPELESS < lead(rival, own) < _CERTAIN:
                break
            while self.share_used(search, started) < 1 + step / 2:
                search.try_each([own, rival])
        return rival.move if lead(rival, own) > _DOUBT else own.move

    def share_used(self, search: Search, started: float) -> float:
        if self.seconds > 0:
            return (time.perf_counter() - started) / self.seconds
        if self.iterations > 0:
            return float(search.playouts) / self.iterations
        return float(search.effort) / self.effort
