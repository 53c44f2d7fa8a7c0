"""Moves never worth making, and moves always best.

A position's moves are played out on the same re-deals. One set of re-deals picks each kind's best
move and its best rival; a fresh set scores them, so that a lucky pick is not taken for a good one.
"""

from functools import partial
from typing import Any

from fracas.engine.core.game import Game
from fracas.engine.core.moves import Move
from fracas.engine.core.stream import BOT_STREAM, Stream, spawn
from fracas.engine.core.window import Bot, Picker, Window
from fracas.engine.model.sayings import listed
from fracas.lab.reports.contents import Cell, DataTable, Section, change
from fracas.lab.reports.estimates import Z95, Estimate, mean, z_for
from fracas.lab.reports.wording import counted
from fracas.lab.running.bulk import a_choice, try_moves
from fracas.lab.running.tally import Tally
from fracas.lab.setups import matchups
from fracas.lab.setups.habits import does_nothing, move_name
from fracas.lab.setups.setup import UNLIKE, Arm, Strategy
from fracas.lab.studies.auditing.dominance import dominant_moves
from fracas.lab.studies.auditing.playtest import Finding, Flaw, Playtest

_DEALS = 12
_MOVES_A_KIND = 3
_FEWEST_POSITIONS = 30
# With less than this to gain where it looked best, a move is not worth making.
_TRIFLE = 0.02

NEVER, ALWAYS = "never worth it", "always best"


def _candidates(game: Game[Any], bots: list[Bot[Any]], seed: int) -> list[Move]:
    """The tactician's move, and then a few of each kind."""
    window: Window[Any] = Window(game, Picker(Stream(seed, BOT_STREAM)))
    window.turn_to(game.asking)
    moves, stream = [bots[game.asking].choose(window)], Stream(seed)
    offers = window.menu.offers()
    for verb in dict.fromkeys(offer.verb for offer in offers):
        places = [(o, place) for o in offers if o.verb is verb for place in range(o.size)]
        for _ in range(min(len(places), _MOVES_A_KIND)):
            offer, place = places.pop(stream.below(len(places)))
            moves.append(offer.nth(place))
    return moves


def _judge(arm: Arm, seed: int, start: int, stop: int) -> Tally:
    """One position from each fight, so that positions are independent."""
    tally = Tally(stop - start)
    for number in range(start, stop):
        fight_seed = spawn(seed, number)
        setup = arm.ready(fight_seed)
        bots = setup.bots
        horizon = 150 + 25 * len(bots)
        fight = setup.new_game(fight_seed)
        game = a_choice(fight, bots, fight_seed, horizon)
        tally.counts["decisions",] += fight.decisions
        if game is None:
            continue
        moves = _candidates(game, bots, fight_seed)
        looks, effort = try_moves(game, bots, moves, spawn(fight_seed, 1), _DEALS, horizon)
        best: dict[str, int] = {}
        for place in sorted(range(len(moves)), key=lambda place: -looks[place]):
            best.setdefault(moves[place].verb.form, place)
        finalists = [moves[place] for place in best.values()]
        scores, more = try_moves(game, bots, finalists, spawn(fight_seed, 2), _DEALS, horizon)
        tally.counts["decisions",] += effort + more
        tally.counts["positions",] += 1
        seemed = [looks[place] for place in best.values()]
        for rank, form in enumerate(best):
            rival = 0 if rank else 1
            gain, lead = scores[rank] - scores[rival], seemed[rank] - seemed[rival]
            looked = "ahead" if lead > 0 else "behind" if lead < 0 else "level"
            for where in ("all", looked, "chosen" if form == moves[0].verb.form else "spurned"):
                for power in range(3):
                    tally.counts["gain", form, where, power] += gain**power
    return tally


def _gain(tally: Tally, form: str, where: str, z: float = Z95) -> Estimate:
    positions, total, squares = (tally["gain", form, where, power] for power in range(3))
    return mean(total / (2 * _DEALS), squares / (2 * _DEALS) ** 2, positions, 1, z)


def _verdict(tally: Tally, form: str, gain: Estimate) -> str:
    """A move that is worse on average may still be right in the positions where it looked so."""
    if tally["gain", form, "all", 0] < _FEWEST_POSITIONS:
        return "seldom seen"
    if not gain.detectable:
        return "no clear edge"
    worse = gain.value < 0
    where = "ahead" if worse else "behind"
    exception, cases = _gain(tally, form, where), tally["gain", form, where, 0]
    could_gain = exception.high if worse else -exception.low
    rare = cases < 0.05 * tally["gain", form, "all", 0]
    gained = exception.value if worse else -exception.value
    # Where the tactician disagrees, it must be shown to be wrong.
    disputed = "chosen" if worse else "spurned"
    there = _gain(tally, form, disputed)
    upheld = not tally["gain", form, disputed, 0] or (there.high < 0 if worse else there.low > 0)
    if upheld and (could_gain < _TRIFLE or (rare and gained <= 0)):
        return NEVER if worse else ALWAYS
    return "mostly worse" if worse else "mostly best"


def _positions(test: Playtest, style: Strategy, seed: int) -> Tally:
    # A crowd is slow to play out, and one move matters little in it, so duels come up more often.
    arms = [
        arm
        for arm in test.subject.arms(style).values()
        for _ in range(1 if len(arm.ready(0).bots) > 4 else 6)
    ]
    return test.measure(partial(_judge, matchups.Mixture(arms), seed), 0.5, seeds=0.5, effort=25)


def _useless(test: Playtest, never: list[str], gains: dict[str, Estimate]) -> list[Flaw]:
    """One encounter may simply have no call for a move, so only a system's count."""
    real = [v.form for v in test.system.verbs if v.form in never and not does_nothing(v)]
    if not real or not test.subject.whole_system:
        return []
    tally, flaws = _positions(test, UNLIKE, test.fresh_seed), []
    for form in real:
        second, move = _gain(tally, form, "all"), move_name(form)
        ahead = _gain(tally, form, "ahead")
        flaws.append(
            Flaw(
                "useless-move",
                move,
                f'"{move}" is never worth making (it costs {-100 * gains[form].value:.0f} points)',
                f"with {UNLIKE} playing on, it changes the chance by {change(second).text} points",
                second.high < 0 and ahead.low <= 0,
            )
        )
    return flaws


def judge_moves(test: Playtest) -> Finding:
    flaws, tally = dominant_moves(test), _positions(test, test.usual, test.seed)
    seen = {
        form: n
        for (form, where, power), n in tally.under("gain").items()
        if (where, power) == ("all", 0)
    }
    gains = {form: _gain(tally, form, "all", z_for(len(seen))) for form in seen}
    verdicts = {form: _verdict(tally, form, gains[form]) for form in seen}
    figures = [
        {"move": form, "positions": seen[form], "verdict": verdicts[form], **gains[form].data()}
        for form in seen
    ]
    judged = [form for form in seen if seen[form] >= _FEWEST_POSITIONS]
    if not judged:
        sentence = "Too few positions offered a choice between kinds of move to judge any."
        return Finding(Section("Moves", [sentence]), figures, flaws)

    def named(forms: list[str]) -> str:
        return listed(f'"{form}"' for form in forms)

    never, always = ([f for f in judged if verdicts[f] == wanted] for wanted in (NEVER, ALWAYS))
    sentences = [
        f"Never found worth making: {named(never)}."
        if never
        else "No move was shown to be useless.",
        f"Best wherever it was offered: {named(always)}." if always else "No move was always best.",
    ]
    unjudged = [verb.form for verb in test.system.verbs if verb.form not in judged]
    rows: list[list[Cell]] = [
        [form, change(gains[form]), verdicts[form]]
        for form in sorted(judged, key=lambda form: -gains[form].value)
    ]
    note = (
        f"From {counted(tally['positions'], 'position')}. The gain is in the mover's chance of "
        "winning, over the best other kind of move, with the usual bots playing on. It counts "
        "winning alone, so a surrender that saves a life scores as a loss."
    )
    if unjudged:
        note += f" Too seldom a choice to judge: {named(unjudged)}."
    table = DataTable("", ["move", "gain", "verdict"], rows, "changes", note)
    # Beside a dominant move the others are useless, which is the same flaw.
    flaws = flaws or _useless(test, never, gains)
    return Finding(Section("Moves", [" ".join(sentences)], [table]), figures, flaws)
