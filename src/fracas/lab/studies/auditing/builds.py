"""Whether one starting build makes the others pointless."""

from fracas.lab.reports.contents import DataTable, Section, chance
from fracas.lab.reports.wording import percent
from fracas.lab.running.measures import Wish
from fracas.lab.searching.mend_search import Goal
from fracas.lab.setups.builds import starting_builds
from fracas.lab.setups.setup import UNLIKE
from fracas.lab.studies.auditing.playtest import Finding, Flaw, Playtest
from fracas.lab.studies.ranking_builds import against, labels_of

_DOMINANT, _BEARABLE = 0.7, 0.65
_SHOWN = 5


def best_build(test: Playtest) -> Finding:
    can_build = test.subject.whole_system and test.system.create is not None
    sheets, whole = starting_builds(test.subject.first, test.seed) if can_build else ([], False)
    if len(sheets) < 2:
        return Finding(Section("Builds", ["There are no starting builds to compare."]), [])
    duel, labels = next(iter(test.duels.values())), labels_of(sheets)
    scores = [
        test.settle(against(duel, sheet, sheets, test.seed), 0.08).score() for sheet in sheets
    ]
    ranked = sorted(range(len(sheets)), key=lambda place: -scores[place].value)
    best, label = sheets[ranked[0]], labels[ranked[0]]
    # The winner of so many was lucky too, so it is scored again.
    field = test.settle(against(duel, best, sheets, test.seed + 1))
    rivals = [sheets[place] for place in ranked[1:_SHOWN]]
    closest = min(test.settle(against(duel, best, [one], test.seed + 1)).score() for one in rivals)
    fact = f"scores {percent(field.score().value)} against the other builds"
    flaws = []
    if field.score().low > _DOMINANT and closest.low > 0.5:
        second = test.settle(field.played_by(UNLIKE, UNLIKE, test.fresh_seed)).score()
        flaws.append(
            Flaw(
                "dominant-build",
                label,
                f"one build beats all {'the' if whole else 'sampled'} others ({label} {fact})",
                f"with {UNLIKE} playing, it scores {percent(second.value)}",
                second.low > _BEARABLE,
                Goal(label, field.first, duel.sides[0], [Wish("win", True, _BEARABLE)]),
            )
        )
    sentence = (
        f"The best of {len(sheets)} ({label}) {fact}, and {percent(closest.value)} against the "
        "hardest of its nearest rivals."
    )
    rows = [(labels[place], chance(scores[place])) for place in ranked[:_SHOWN]]
    table = DataTable("", ["build", "score"], rows, "bars", "`fracas builds` ranks them all.")
    figures = [{"sheet": sheets[place], **scores[place].data()} for place in ranked]
    return Finding(Section("Builds", [sentence], [table]), figures, flaws)
