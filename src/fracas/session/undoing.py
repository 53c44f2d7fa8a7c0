"""Taking back one's own last move, so long as that is fair to everyone else."""

from fracas.engine.history.fight import Fight
from fracas.session.play import check_runs
from fracas.session.progress import Undo
from fracas.session.refusals import Refused
from fracas.session.seating import Visitor
from fracas.session.table import Table


def undo(table: Table, visitor: Visitor) -> Undo:
    undos = dict(table.progress.undos)
    last = undos.pop(visitor.key, None)
    if last is None:
        raise Refused(
            "conflict",
            "There is nothing to undo. You can take back only your own last move, and only until "
            "it is answered or brings something hidden to light.",
        )
    check_runs(table, visitor, last.fighter)
    table.turn_back_to(_without(table.fight, last))
    progress = table.progress.answered(last.fighter).but(undos=undos)
    table.progress = progress if last.sealed else progress.upset()
    return last


def _without(fight: Fight, last: Undo) -> Fight:
    """The fight less that answer. What others have sealed beside it stands."""
    history, moment, left = fight.history, fight.moment, last.pieces
    while left:
        moment -= 1
        left -= history[moment][:2] == ("move", last.fighter)
    earlier = fight.rewound(moment)
    if last.sealed:
        for _, name, move in history[moment + last.pieces :]:
            earlier.play(name, move)
    return earlier
