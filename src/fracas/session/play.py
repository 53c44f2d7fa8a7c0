"""What people do to a fight: answer, enter real cards, overrule and rewind."""

from collections.abc import Mapping, Sequence
from typing import Any

from fracas.session.progress import Undo, asked_of
from fracas.session.refusals import Refused
from fracas.session.seating import Visitor
from fracas.session.table import Table

STALE = "That question is no longer being asked."


def check_in_play(table: Table) -> None:
    if table.setup.archived:
        raise Refused("conflict", "This table is archived. The referee can bring it back.")


def check_own(table: Table, visitor: Visitor, name: str) -> None:
    if visitor.role != "referee" and name not in table.setup.fighters_of(visitor):
        raise Refused("forbidden", f"{name} is not yours to play.")


def check_runs(table: Table, visitor: Visitor, name: str) -> None:
    check_own(table, visitor, name)
    check_in_play(table)
    if visitor.role != "referee" and (runner := table.runner(name)) != "player":
        by = "A bot" if runner == "bot" else "The referee"
        raise Refused("forbidden", f"{by} is playing {name} for now.")


def addressee(table: Table, visitor: Visitor, question: str) -> str:
    # Whose it is comes first: whether another's id is current would show what they have sealed.
    who = asked_of(question)
    if who is None or who >= len(table.setup.names):
        raise Refused("stale", STALE)
    check_own(table, visitor, table.setup.names[who])
    return table.setup.names[who]


def asked(table: Table, visitor: Visitor, question: str) -> str:
    """The visitor's fighter who owes an answer to that question."""
    name = addressee(table, visitor, question)
    if not table.is_asked(name, question):
        raise Refused("stale", STALE)
    return name


def answer(table: Table, visitor: Visitor, name: str, moves: Sequence[str]) -> None:
    check_runs(table, visitor, name)
    question = table.question_id(name)
    sealed = play(table, name, moves, table.veiled_from(visitor))
    undos = {key: undo for key, undo in table.progress.undos.items() if key != visitor.key}
    if table.fight.can_undo([name, *table.setup.fighters_of(visitor)]):
        undos[visitor.key] = Undo(fighter=name, question=question, pieces=len(moves), sealed=sealed)
    table.progress = table.progress.but(undos=undos)


def play(table: Table, name: str, moves: Sequence[str], veiled: Sequence[str] = ()) -> bool:
    """Play for anyone, and say whether the moves are still under seal."""
    fight = table.fight
    seal, unseen = fight.seal, (fight.moment + len(moves), len(fight.lines))
    fight.play(name, *moves, veiled=veiled)
    sealed = seal is not None and fight.seal is seal and (fight.moment, len(fight.lines)) == unseen
    # Others lose their undo only to what they can see happen, or its loss would tell them more.
    undos = {
        key: undo
        for key, undo in table.progress.undos.items()
        if sealed and undo.fighter != name and (undo.sealed or name in fight.waiting)
    }
    table.progress = table.progress.answered(name).but(undos=undos)
    return sealed


def may_enter(table: Table, visitor: Visitor) -> bool:
    """Whether this visitor may say which real card or die came up."""
    wanted = table.fight.wanted
    if wanted is None or visitor.role != "seat":
        return wanted is not None and visitor.role == "referee"
    own = table.setup.fighters_of(visitor)
    return table.runner(wanted["fighter"]) == "player" and table.fight.can_enter(own)


def enter(
    table: Table, visitor: Visitor, outcomes: Sequence[str | int], wanted_id: str | None = None
) -> None:
    check_in_play(table)
    fight, progress = table.fight, table.progress
    if fight.wanted is None or wanted_id not in (None, progress.wanted_id()):
        raise Refused("stale", "The fight is not waiting for that card or die.")
    if not may_enter(table, visitor):
        raise Refused("forbidden", "That is for the referee to enter.")
    # The referee may enter anything. A seat is asked again before each.
    for some in [outcomes] if visitor.role == "referee" else [[one] for one in outcomes]:
        if fight.wanted is not None and not may_enter(table, visitor):
            raise Refused("forbidden", "That is more than you were asked for.")
        fight.enter(*some)
    table.progress = progress.but(entered=progress.entered + 1, undos={})


def give_up(table: Table, visitor: Visitor, fighter: str) -> None:
    name = table.fight.member(fighter).name
    check_runs(table, visitor, name)
    overrule(table, {"kind": "yield", "fighter": name})


def say(table: Table, visitor: Visitor, fighter: str, text: str) -> None:
    name = table.fight.member(fighter).name
    check_own(table, visitor, name)
    overrule(table, {"kind": "say", "fighter": name, "text": text})


def overrule(table: Table, ruling: Mapping[str, Any]) -> None:
    check_in_play(table)
    table.fight.overrule(ruling)
    if ruling["kind"] in ("say", "roll"):
        # Nobody who is half-way through a choice should have to begin it again.
        table.progress = table.progress.but(undos={})
    else:
        table.upset()


def correct(table: Table, moment: int, outcome: str | int) -> int:
    """Put right a mistyped card or die. Says how many later acts no longer followed."""
    check_in_play(table)
    fight, lost = table.fight.corrected(moment, outcome)
    table.turn_back_to(fight)
    table.edition += 1
    table.upset()
    return lost


def rewind(table: Table, moment: int, same_luck: bool = True) -> None:
    check_in_play(table)
    table.turn_back_to(table.fight.rewound(moment, same_luck=same_luck))
    table.upset()
