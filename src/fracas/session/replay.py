"""A fight looked back on, as one viewer knew it. This is slow work.

Places in the fight are given as lines of the viewer's own story, since moments count sealed moves.
"""

from bisect import bisect_right
from collections.abc import Sequence
from typing import Any

from fracas.bots.advice.chances import winning_chances
from fracas.bots.advice.hints import hint
from fracas.bots.advice.review import review
from fracas.engine.history.fight import Fight
from fracas.engine.history.views import REFEREE, Referee
from fracas.files.encounters import resume

Record = dict[str, Any]
Viewer = tuple[str, ...] | Referee

# A frame costs a look at every fighter, so a crowd gets one for only every so many lines.
_FIGHTERS_A_LINE = 25
_LINES_NEAR = 3


def replay(record: Record, viewer: Viewer, veiled: Sequence[str] = ()) -> dict[str, Any]:
    fight = resume(record)
    told_at = fight.story_moments(viewer, veiled=veiled)
    seat = fight.seat_of(viewer) or []
    stride = len(fight.encounter.names) // _FIGHTERS_A_LINE
    frames: list[dict[str, Any]] = []
    last: dict[str, Any] = {"fighters": {}, "lines": -stride}

    def add_frame(then: Fight) -> None:
        nonlocal last
        lines = bisect_right(told_at, then.moment)
        if lines - last["lines"] < stride and then.moment < fight.moment:
            return
        # Reinforcements are not there from the start, and a fighter may have had another name.
        cast = then.encounter
        here = (
            viewer if viewer is REFEREE else [then.name_of(n) for n in seat if n < len(cast.names)]
        )
        view = then.view(here, log=False, veiled=[side for side in veiled if side in cast.sides])
        view["lines"] = lines
        # A pause at which this viewer saw nothing happen was somebody else's secret move.
        if view != last:
            before = last["fighters"]
            changed = {
                name: now for name, now in view["fighters"].items() if now != before.get(name)
            }
            gone = [name for name in before if name not in view["fighters"]]
            frames.append(view | {"fighters": changed} | ({"gone": gone} if gone else {}))
            last = view

    fight.retrace(add_frame)
    return {"story": fight.story(viewer, veiled=veiled), "frames": frames}


def chances(record: Record, viewer: Viewer) -> dict[str, Any]:
    fight = resume(record)
    told_at, swings = fight.story_moments(viewer), winning_chances(fight, viewer)
    points = [
        {"lines": bisect_right(told_at, moment), "round": round_, "chances": by_side}
        for moment, round_, by_side in swings.points
    ]
    return {"points": points, "turn": swings.turn}


def advice(record: Record, name: str, veiled: Sequence[str] = ()) -> dict[str, Any]:
    return hint(resume(record), name, veiled)._asdict()


def mistakes(record: Record, names: Sequence[str], veiled: Sequence[str] = ()) -> dict[str, Any]:
    return {"mistakes": [one._asdict() for one in review(resume(record), names, veiled)]}


def moments(fight: Fight, viewer: Viewer) -> list[dict[str, Any]]:
    """Where the referee can rewind to. `act` is the move, card or die, if the viewer knows it."""
    told_at, seat = fight.story_moments(viewer), fight.seat_of(viewer)
    known = {
        c.members[n].name for _, c in fight.timeline.casts for n in seat or [] if n < len(c.members)
    }
    public = [line for line in fight.lines if line["text"]]
    public_at = [line["moment"] for line in public]
    points = []
    for moment, kind, name in fight.moments():
        place, what = bisect_right(public_at, moment), fight.history[moment][2]
        told = public[place : bisect_right(public_at, moment + 1)]
        near = public[place : place + _LINES_NEAR]
        face_up = any(what in line.get("cards", ()) for line in near if line.get("who") == name)
        in_the_open = kind == "die" or face_up or seat is None or name in known
        points.append(
            {
                "moment": moment,
                "kind": kind,
                "fighter": name or None,
                "round": public[place - 1]["round"] if place else 1,
                "lines": bisect_right(told_at, moment),
                "text": told[0]["text"] if told else "",
                "act": str(what) if kind != "ruling" and in_the_open else None,
            }
        )
    return points
