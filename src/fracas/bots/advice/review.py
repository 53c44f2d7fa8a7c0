"""A fighter's costliest decisions, judged on what it knew at the time."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from fracas.bots.advice.playouts import Line
from fracas.bots.advice.reasons import in_words, why_better
from fracas.bots.advice.stand_ins import IF_AS_STRONG, position_of
from fracas.bots.advice.weighing import A_SECOND, Position, alike, gap
from fracas.engine.core.luck import Halting
from fracas.engine.core.moves import Move
from fracas.engine.history.dealer import Act
from fracas.engine.history.fight import Fight
from fracas.engine.history.move_text import move_text
from fracas.engine.history.questions import goes_on
from fracas.engine.history.timeline import Timeline, menu_of
from fracas.engine.history.viewers import hidden_from

_MOST_DECISIONS, _SUSPECTS, _SHOWN = 40, 6, 3
_MOST_RIVALS = 12
# With six suspects, this many standard errors raise a false alarm in under 1 review in 100.
_SURE = 3
_TRIFLE = 0.03


class Mistake(NamedTuple):
    """`cost` is the chance of winning that was lost. `moves` are the better choice."""

    moment: int
    round: int
    fighter: str
    played: str
    better: str
    moves: list[str]
    cost: float
    why: str


class _Decision(NamedTuple):
    moment: int
    at: Position
    played: list[Move]
    veiled: bool


def review(fight: Fight, names: Sequence[str], veiled: Collection[str] = ()) -> list[Mistake]:
    """Worst first. A quick look picks the suspects, and fresh deals then judge them."""
    decisions = _decisions(fight, {fight.id_of(name) for name in names}, veiled)
    # In a very long fight, an even spread of them.
    decisions = decisions[:: len(decisions) // _MOST_DECISIONS + 1]
    suspects = []
    for one in decisions:
        choices = one.at.choices()
        choices = [one.played, *choices[:: len(choices) // _MOST_RIVALS + 1]]
        choices += one.at.choices(one.played[:1])[:3]
        lines = one.at.ranked(choices, one.moment, 2.5 * A_SECOND / len(decisions))
        played = next(line for line in lines if alike(line.moves, one.played))
        if played is not lines[0]:
            lead = gap(lines[0], played)
            suspects.append((lead.size - lead.error, one, lines[0].moves, choices[1]))
    suspects.sort(key=lambda suspect: -suspect[0])
    found = [_judged(one, rivals) for _, one, *rivals in suspects[:_SUSPECTS]]
    return sorted(filter(None, found), key=lambda mistake: -mistake.cost)[:_SHOWN]


def _judged(one: _Decision, rivals: list[list[Move]]) -> Mistake | None:
    played, *others = lines = [Line(moves) for moves in (one.played, *rivals)]
    one.at.play(lines, one.moment + 1_000_000, 2.5 * A_SECOND / _SUSPECTS)
    better, game = max(others, key=Line.chance), one.at.known
    cost = gap(better, played)
    if cost.size < _TRIFLE or not cost.beyond(_SURE):
        return None
    why = why_better(one.at, better, played)
    return Mistake(
        one.moment,
        max(game.round, 1),
        game.fighters[one.at.who].name,
        in_words(game, played.moves),
        in_words(game, better.moves),
        [move_text(game, move) for move in better.moves],
        cost.size,
        IF_AS_STRONG + why[0].lower() + why[1:] if one.veiled else why,
    )


def _decisions(fight: Fight, seat: set[int], veiled: Collection[str]) -> list[_Decision]:
    """Each whole choice that had an alternative."""
    found, history = [], fight.history
    pieces_left = dict.fromkeys(seat, 0)

    def note(timeline: Timeline) -> None:
        moment = len(timeline.history)
        if moment == len(history) or history[moment][0] != "move":
            return
        if (who := timeline.who(history[moment][1])) not in seat:
            return
        if not pieces_left[who]:
            played = _choice_made(timeline, who, history[moment:])
            pieces_left[who] = len(played)
            if len(played) > 1 or menu_of(timeline.game, who).size > 1:
                sides = [side for side in veiled if side in timeline.encounter.sides]
                hidden = hidden_from(timeline, [who], sides)
                at = position_of(timeline, who, hidden)
                if at.allows(played):
                    found.append(_Decision(moment, at, played, bool(hidden)))
        pieces_left[who] -= 1

    fight.timeline.retrace(note)
    return found


def _choice_made(timeline: Timeline, who: int, acts: Sequence[Act]) -> list[Move]:
    game, moves = timeline.known_to([who]), []
    game.luck = Halting()
    for kind, name, text in acts:
        if kind != "move":
            break
        # Others' sealed moves may lie between the pieces.
        if name == acts[0][1]:
            moves.append(timeline.read_move(game, who, text))
            if not goes_on(game, who, moves[-1]):
                break
    return moves
