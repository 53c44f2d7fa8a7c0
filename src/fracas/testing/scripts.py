"""Fights written out a move to a line, for tests that read like the table."""

from fracas.bots import bot_move
from fracas.engine.errors import IllegalMove
from fracas.engine.history.fight import Encounter, Fight
from fracas.engine.history.views import REFEREE
from fracas.files.encounters import loads


def play_script(fight: Fight | str, script: str = "", *, settle: bool = True) -> Fight:
    """Play lines such as `Ann: strike Bo 10S` in a fight, or in a new one from TOML text.

    `Bo: lose 2C, lose 3C` is several moves, and `Bo! dodge 4H` is one that must be refused.
    A rule's name in brackets after it, or `(not held)` or `(not open)`, must be the reason.
    Optional questions in the way are declined, and so are those left at the end, if `settle`.
    """
    if isinstance(fight, str):
        fight = loads(fight).start(seed=1)
    for line in (line.strip() for line in script.splitlines() if line.strip()):
        name, refused, move = line.partition("! ")
        if refused:
            _expect_refusal(fight, name, move)
            continue
        name, _, moves = line.partition(": ")
        for move in moves.split(", "):
            while move not in fight.moves(name) and _decline_one(fight):
                pass
            fight.play(name, move)
    while settle and _decline_one(fight):
        pass
    return fight


def _decline_one(fight: Fight) -> bool:
    name = next((name for name in fight.waiting if "decline" in fight.moves(name)), None)
    if name is not None:
        fight.play(name, "decline")
    return name is not None


def _expect_refusal(fight: Fight, name: str, move: str) -> None:
    reason = ""
    # A fighter's name may end in brackets too.
    if move.endswith(")") and not move.endswith(tuple(fight.encounter.names)):
        move, _, reason = move[:-1].rpartition(" (")
    while name not in fight.waiting:
        assert _decline_one(fight), f"{name} is not asked, so {move!r} cannot be tried"
    before = fight.record()
    try:
        fight.play(name, move)
    except IllegalMove as error:
        assert reason in ("", error.rule or error.faults[0].code), f"not {reason!r}: {error}"
        assert fight.record() == before, f"refusing {move!r} changed the fight"
    else:
        raise AssertionError(f"{name} was allowed to {move}")


def playthrough(encounter: Encounter, seed: int, bot: str | None = None) -> str:
    """A whole fight between bots, move by move. Stored, it shows any change of play as a diff."""
    fight = encounter.start(seed)
    lines = [f"# {encounter.title}: {encounter.system.id}, seed {seed}, {bot or 'own'} bots", ""]
    lines += [line["text"] for line in fight.story(REFEREE)]
    while fight.result is None:
        name, moment = fight.waiting[0], fight.moment
        move = bot_move(fight, name, bot)
        fight.play(name, move)
        lines += [f"    > {name}: {move}", *(line["text"] for line in fight.story(REFEREE, moment))]
    return "\n".join([*lines, "", *fight.aftermath(), ""])
