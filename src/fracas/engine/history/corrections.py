"""Putting right a real card or die that was typed wrongly, and keeping what was played since."""

from collections.abc import Sequence

from fracas.engine.errors import FracasError
from fracas.engine.history.dealer import Act
from fracas.engine.history.timeline import Timeline


def corrected(timeline: Timeline, acts: Sequence[Act], outcome: str) -> Timeline:
    """`timeline` stands just before `acts`, the first of which was typed wrongly."""
    if not acts or acts[0][0] not in ("card", "die"):
        raise FracasError("No real card or die was entered at that moment.")
    timeline.enter(outcome)
    wrong, right = str(acts[0][2]), str(timeline.history[-1][2])
    # A later move may name the wrong card, and two cards may have been typed in each other's place.
    swapped = {wrong: right, right: wrong} if acts[0][0] == "card" else {}
    start = len(timeline.history) - 1
    while len(timeline.history) - start < len(acts):
        moment = len(timeline.history)
        kind, name, what = acts[moment - start]
        other = " ".join(swapped.get(word, word) for word in str(what).split(" "))
        for attempt in [what] if kind == "ruling" or other == str(what) else [what, other]:
            try:
                _again(timeline, (kind, name, attempt))
                break
            except FracasError:
                timeline = timeline.back_to(moment)
        else:
            break
    return timeline


def _again(timeline: Timeline, act: Act) -> None:
    kind, name, what = act
    wanted = timeline.dealer.wanted
    if kind in ("move", "ruling"):
        timeline.redo(act)
    elif wanted and wanted.who == timeline.who(name) and (wanted.deck is None) == (kind == "die"):
        timeline.enter(str(what))
    else:
        raise FracasError(f"No such {kind} is due.")
