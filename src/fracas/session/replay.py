"""A fight looked back on, as one viewer knew it. This is slow work.

Places in the fight are given as lines of the viewer's own story, since moments count sealed moves.
"""

from bisect import bisect_right
from typing import Any

from fracas.bots.hints import hint, winning_chances
from fracas.engine.history.fight import Fight
from fracas.engine.history.views import REFEREE, Referee
from fracas.files.encounters import resume

Record = dict[str, Any]
Viewer = tuple[str, ...] | Referee


def replay(record: Record, viewer: Viewer) -> dict[str, Any]:
    fight = resume(record)
    told_at = fight.story_moments(viewer)
    frames: list[dict[str, Any]] = []
    last: dict[str, Any] = {"fighters": {}}

    def add_frame(then: Fight) -> None:
        nonlocal last
        # Reinforcements are not there from the start.
        here = viewer if viewer is REFEREE else [n for n in viewer if n in then.encounter.names]
        view = then.view(here, log=False)
        view["lines"] = bisect_right(told_at, then.moment)
        # A pause at which this viewer saw nothing happen was somebody else's secret move.
        if view != last:
            before = last["fighters"]
            changed = {
                name: now for name, now in view["fighters"].items() if now != before.get(name)
            }
            frames.append(view | {"fighters": changed})
            last = view

    fight.retrace(add_frame)
    return {"story": fight.story(viewer), "frames": frames}


def chances(record: Record, viewer: Viewer) -> dict[str, Any]:
    fight = resume(record)
    told_at, swings = fight.story_moments(viewer), winning_chances(fight, viewer)
    points = [
        {"lines": bisect_right(told_at, moment), "round": round_, "chances": by_side}
        for moment, round_, by_side in swings.points
    ]
    return {"points": points, "turn": swings.turn}


def advice(record: Record, name: str) -> dict[str, Any]:
    return hint(resume(record), name)._asdict()


def moments(fight: Fight, viewer: Viewer) -> list[dict[str, Any]]:
    """Where the referee can rewind to. The words are public ones, so no hand is shown unasked."""
    told_at = fight.story_moments(viewer)
    public = [line for line in fight.lines if line["text"]]
    public_at = [line["moment"] for line in public]
    points = []
    for moment, kind, name in fight.moments():
        place = bisect_right(public_at, moment)
        points.append(
            {
                "moment": moment,
                "kind": kind,
                "fighter": name or None,
                "round": public[place - 1]["round"] if place else 1,
                "lines": bisect_right(told_at, moment),
                "text": public[place]["text"] if place < len(public) else "",
            }
        )
    return points
