"""Learns a duellist's `leanings.gz` from nothing, by self-play. It needs the compiled build.

.venv-run/bin/python scripts/fit_leanings.py SYSTEM [--rounds N]

Each round the duellist fights on many sheets, against itself or against itself with a habit. A
habit stays on for as long as it wins. Every row of the table then leans a little more toward the
options that did better than was expected: a policy gradient, by Adam. A bonus for keeping its
options open, which shrinks as it goes, stops the play from going round in circles.
"""

import argparse
import gzip
import random
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np

import fracas
from fracas.bots.habit_bot import Habit, HabitBot
from fracas.bots.headlong_bot import HeadlongBot
from fracas.bots.random_bot import RandomBot
from fracas.campaign.creation import sensible
from fracas.engine.core.game import GOING, WIN
from fracas.engine.core.leanings import LOOKS, OPTIONS, Leanings
from fracas.engine.core.stream import Stream
from fracas.engine.core.window import Picker, Window, play_out
from fracas.lab.setups import matchups
from fracas.lab.setups.habits import plain_habits, with_conditions
from fracas.lab.setups.setup import ruled

ROWS = {"devils-staircase": 1 << 16, "traveller": 1 << 15}
ROUNDS = {"devils-staircase": 12_000, "traveller": 7_000}
DUELS, CHOICES_A_ROUND, CHOICES_A_VISIT = 6_000, 40_000, 40
# So many habits are on trial at once. One gains credit by scoring over par.
CHALLENGES, PAR, MOST_CREDIT = 200, 0.53, 8
# Other bots begin some fights, or it would never learn what follows a start that it avoids.
RASH_STARTS, MOST_RASH_MOVES, RASH_BOTS = 0.3, 10, (HeadlongBot(), HeadlongBot(), RandomBot())
# A fight this long is called undecided, since the rest of it would teach little.
MAX_ROUNDS = 70
# As shares of a win: an undecided fight, the cost of dawdling, and the first and last bonus.
# The less the first is worth, the fewer fights stall, and the more a foe gains by waiting.
UNDECIDED = {"devils-staircase": 0.47, "traveller": 0.41}
DAWDLE, BONUS = 0.005, (0.03, 0.003)
# How much of a choice's worth is read from what followed it, and not from what was expected.
HINDSIGHT = 0.85
# Adam's step, how much each round forgets, and the gradient under which a row hardly moves.
PACE, FORGETTING, FAINT = 0.06, 0.003, 0.1
# A step of leaning, in natural logarithms of the odds, and the byte that leans neither way.
STEP, LEVEL = np.log(2) / 2, 128
NOTE = LOOKS + 3
BITS = 1 << np.arange(OPTIONS)
OTHER_RULES: dict[str, list[dict[str, Any]]] = {
    "devils-staircase": [
        {"dodge_stat": "empathy", "order_stat": "logic"},
        {"showdown": True},
        {"hit": "exceed"},
        {"opening_yards": 0},
        {"opening_yards": 10},
        {"opening_yards": 50},
    ],
    "traveller": [
        {"short_hand": "spared"},
        {"attack_extra_level": 3, "pass_cards_per_level": 0},
        {"hand_limit": True},
        *[fracas.load("traveller/boxing").data()["rules"]] * 2,
    ],
}


def a_gunslinger(luck: random.Random) -> matchups.Entry:
    weapons = {"revolver": 10, "shotgun": 4, "knife": 4, "rifle": 2, "bow": 1}
    return {
        **{stat: luck.randint(2, 10) for stat in ("strength", "empathy", "logic")},
        "speed": luck.choice([*range(1, 11), *range(3, 10)]),
        "endurance": luck.choice([*range(1, 11), *range(3, 9)]),
        "weapon": luck.choices(list(weapons), list(weapons.values()))[0],
        "jokers": luck.choice([0, 0, 0, 0, 0, 0, 1, 1, 1, 2]),
        "extra": luck.random() < 0.05,
    }


def a_traveller(luck: random.Random) -> matchups.Entry:
    weapon = luck.choice([None, None, None, None, "knife", "pistol"])
    fists = ["boxing", "brawling", "martial_arts", "kick_boxing"]
    main = {None: luck.choice(fists), "knife": "blade", "pistol": "gun"}[weapon]
    skills = {luck.choice(fists): 1 for _ in range(luck.choice([0, 0, 0, 1, 1, 2]))}
    skills[main] = luck.choice([0, 1, 1, 1, 2, 2, 2, 3, 3, 4, 4, 5, 6])
    sheet = {stat: luck.randint(1, 6) + luck.randint(1, 6) for stat in ("str", "dex", "end")}
    return {**sheet, "skills": skills, **({"weapon": weapon} if weapon else {})}


def an_encounter(base: fracas.Encounter, luck: random.Random) -> fracas.Encounter:
    def a_sheet() -> matchups.Entry:
        if luck.random() < 0.2:
            return sensible(base.system, luck.getrandbits(30))
        return a_traveller(luck) if base.system.id == "traveller" else a_gunslinger(luck)

    one = a_sheet()
    duel = matchups.face_off(base, one, one if luck.random() < 0.65 else a_sheet())
    rules = luck.choice(OTHER_RULES[base.system.id]) if luck.random() < 0.2 else {}
    return ruled(duel, rules | {"max_rounds": MAX_ROUNDS})


class Duel:
    def __init__(self, encounter: fracas.Encounter) -> None:
        self.encounter = encounter
        self.bot = encounter.system.tactician(encounter.lineup.rules)

    def fight(self, luck: random.Random, bots: list[Any] | None = None) -> list[float]:
        """What each seat scored."""
        game = self.encounter.new_game(luck.getrandbits(40))
        picker = Picker(Stream(luck.getrandbits(40)))
        if bots is None and luck.random() < RASH_STARTS:
            window, rash = Window(game, picker), luck.choice(RASH_BOTS)
            until = luck.randint(1, MOST_RASH_MOVES)
            while game.outcome == GOING and game.decisions < until:
                window.turn_to(game.asking)
                game.answer(game.asking, rash.choose(window))
        play_out(game, bots or [self.bot, self.bot], picker)
        undecided = UNDECIDED[self.encounter.system.id]
        return [float(game.winner == n) if game.outcome == WIN else undecided for n in (0, 1)]


class Challenge:
    """A habit in one duel. When its credit runs out it takes up another, often a winner's."""

    def __init__(self, duels: list[Duel], others: list["Challenge"], luck: random.Random) -> None:
        self.duels, self.others = duels, others
        self.verbs = {v.form: v for v in duels[0].encounter.system.verbs if not v.leaves}
        self.renew(luck, None)

    def renew(self, luck: random.Random, like: "Challenge | None") -> None:
        verb, copies = luck.choice(list(self.verbs.values())), luck.random()
        self.habit: Habit = luck.choice(list(plain_habits(verb)))
        if luck.random() < 0.5:
            self.habit = luck.choice(list(with_conditions(self.habit, verb, hands=True)))
        self.duel: Duel = like.duel if like and copies < 0.15 else luck.choice(self.duels)
        self.habit = like.habit if like and copies > 0.6 else self.habit
        self.rival: Any = HabitBot(self.duel.bot, self.habit, self.verbs)
        self.rival = RandomBot() if luck.random() < 0.05 else self.rival
        self.credit = 1.0

    def fight(self, luck: random.Random) -> list[float]:
        """The rival's score is not a number, so that nothing is learned from its choices."""
        seat, bots = luck.randrange(2), [self.duel.bot, self.duel.bot]
        bots[seat] = self.rival
        scores = self.duel.fight(luck, bots)
        self.credit = min(self.credit + scores[seat] - PAR, MOST_CREDIT)
        if self.credit <= 0:
            self.renew(luck, max(luck.sample(self.others, 4), key=lambda other: other.credit))
        scores[seat] = np.nan
        return scores


def play_round(
    bouts: list[Duel | Challenge], leanings: Leanings, luck: random.Random
) -> tuple[Any, Any]:
    """Each fighter's choices in each fight, together and in order, and its score at the last."""
    notes: list[int] = []
    leanings.notes, ends, scores = notes, [0], []
    while ends[-1] < CHOICES_A_ROUND:
        # Long fights must not crowd out short ones.
        bout, start = luck.choice(bouts), ends[-1]
        for _ in range(4):
            if ends[-1] < start + CHOICES_A_VISIT:
                scores += bout.fight(luck)
                ends.append(len(notes) // NOTE)
    choices = np.fromiter(notes, np.int32, len(notes)).reshape(-1, NOTE)
    seats = 2 * np.repeat(np.arange(len(ends) - 1), np.diff(ends)) + choices[:, -1]
    order = np.argsort(seats, kind="stable")
    order = order[~np.isnan(np.array(scores)[seats[order]])]
    last = np.diff(seats[order], append=-1) != 0
    return choices[order], np.where(last, np.array(scores)[seats[order]], np.nan)


def surprises(expected: Any, scores: Any) -> Any:
    """How much better than expected each choice turned out, later luck counting for less."""
    last = ~np.isnan(scores)
    gains, carry = np.where(last, scores, np.roll(expected, -1)) - expected, HINDSIGHT * ~last
    for reach in (1, 2, 4, 8, 16, 32):
        gains[:-reach] += carry[:-reach] * gains[reach:]
        carry[:-reach] *= carry[reach:]
    return gains


class Learner:
    """A row's last number is not a leaning: it says how likely a win is from there."""

    def __init__(self, rows: int) -> None:
        self.weights = np.zeros((rows, OPTIONS + 1), np.float32)
        self.squares = np.zeros_like(self.weights)
        self.rounds = 0

    def table(self) -> Any:
        steps = np.rint(self.weights[:, :OPTIONS] / np.float32(STEP))
        return (np.clip(steps, -LEVEL, LEVEL - 1) + LEVEL).astype(np.uint8)

    def learn(self, choices: Any, scores: Any, table: Any, dawdling: int, done: float) -> None:
        rows, options, taken = choices[:, :LOOKS], choices[:, LOOKS], choices[:, LOOKS + 1]
        offered = options[:, None] & BITS != 0
        leaning = sum(table.take(row, axis=0).astype(np.int16) for row in rows.T)
        logs = np.where(offered, leaning, 0) * np.float32(STEP)
        logs -= logs.max(axis=1, keepdims=True)
        chances = np.exp(np.maximum(logs, -30)) * offered
        chances /= chances.sum(axis=1, keepdims=True)
        expected = 0.5 + 0.5 * np.tanh(self.weights[:, OPTIONS][rows].sum(axis=1) / 4)
        gains = surprises(expected, scores)
        # What needs no fight to be known: the bonus, and the cost of dawdling.
        bonus = BONUS[0] * (BONUS[1] / BONUS[0]) ** min(1.25 * done, 1)
        known = -bonus * logs - DAWDLE * (dawdling & BITS != 0)
        known -= (chances * known).sum(axis=1, keepdims=True)
        slopes = gains[:, None] * ((taken[:, None] == BITS) - chances) + chances * known
        slopes, offered = np.c_[slopes, gains], np.c_[offered, np.ones(len(rows), bool)]
        slope = np.empty_like(self.weights)
        for column, some in enumerate(offered.T):
            each = np.repeat(slopes[some, column], LOOKS)
            slope[:, column] = np.bincount(rows[some].ravel(), each, len(slope))
        self.rounds += 1
        self.squares += max(0.01, 1 / self.rounds) * (slope * slope - self.squares)
        pace = PACE * min(1, 2.05 - 2 * done)
        self.weights *= 1 - pace * FORGETTING
        self.weights += pace * slope / np.sqrt(self.squares + FAINT**2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=ROWS)
    parser.add_argument("--rounds", type=int)
    asked, luck = parser.parse_args(), random.Random(1)
    rounds = asked.rounds or ROUNDS[asked.system]
    base = fracas.load(f"{asked.system}/duel")
    duels = [Duel(an_encounter(base, luck)) for _ in range(DUELS)]
    challenges: list[Challenge] = []
    challenges += [Challenge(duels, challenges, luck) for _ in range(CHALLENGES)]
    bouts: list[Duel | Challenge] = [*duels, *challenges * (DUELS // CHALLENGES)]
    module = import_module(type(duels[0].bot).__module__)
    leanings, learner = module.LEANINGS, Learner(ROWS[asked.system])
    for number in range(rounds):
        leanings.table = (table := learner.table()).tobytes()
        choices, scores = play_round(bouts, leanings, luck)
        learner.learn(choices, scores, table, module.DAWDLING, number / rounds)
    path = Path("src", *module.__name__.split(".")[:-1], "leanings.gz")
    path.write_bytes(gzip.compress(learner.table().tobytes(), mtime=0))


if __name__ == "__main__":
    main()
