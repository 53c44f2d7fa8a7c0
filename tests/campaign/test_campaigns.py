"""`sim` over a chain of fights."""

import pickle
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from campaign.stages import SYSTEMS, file, one, played

import fracas
from fracas import FracasError, lab
from fracas.engine.core.stream import spawn
from fracas.lab.running.chains import following_seed

RESTS = {"fantasy-core": {"rested": False, "new_sitting": True}, "traveller": {"minutes": 5}}
DUELS = ["odnd/duel"] * 3


def skirmish(system):
    """The example's party against the last of its foes, two strong."""
    data = fracas.load(f"{system}/party").data()
    ours = [entry for entry in data["fighter"] if entry["side"] == data["fighter"][0]["side"]]
    return fracas.Encounter(data | {"fighter": [*ours, data["fighter"][-1] | {"count": 2}]})


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_run_is_what_playing_and_carrying_by_hand_would_give(system):
    first, rest, runs = skirmish(system), RESTS.get(system), 3
    side, won, decisions = first.sides[0], Counter(), 0
    for run in range(runs):
        encounter, seed = first, spawn(7, run)
        for number in range(3):
            fight = played(encounter, seed)
            decisions += fight.timeline.game.decisions
            if fight.result["winner"] != side:
                break
            won[number] += 1
            encounter = fracas.next_encounter(fight, first, rest).encounter
            seed = following_seed(seed)
    figures = lab.campaign([first] * 3, runs, rest=rest, seed=7).data()
    assert won[0]
    assert [leg["won"] for leg in figures["chain"]] == [won[number] for number in range(3)]
    assert figures["decisions"] == decisions


def test_the_first_fight_is_sims_and_each_later_one_is_reached_by_winning():
    chain = lab.campaign(DUELS, 200, seed=1).data()
    legs, (name, _) = chain["chain"], fracas.load(DUELS[0]).names
    assert legs[0]["won"] == lab.sim(DUELS[0], 200, seed=1).data()["wins"][chain["side"]]
    assert [leg["reached"] for leg in legs] == [200, legs[0]["won"], legs[1]["won"]]
    # Alone, and in a game where the beaten die, to be stopped is to be lost.
    for leg in legs:
        assert leg["lost"][name]["value"] == pytest.approx(1 - leg["chances"]["won"]["value"])
    low, high = chain["through"]["interval"]
    assert low < legs[2]["won"] / 200 < high


def test_each_gap_has_its_own_rest():
    legs = lab.campaign(DUELS, 100, rest=[{}, {"full": True}], seed=1).data()["chain"]
    first, second, third = (leg["arrival"]["health"] for leg in legs)
    assert second < first == third == 1


class Pickling(ThreadPoolExecutor):
    def submit(self, *work):
        return super().submit(*pickle.loads(pickle.dumps(work)))


def test_who_plays_the_runs_changes_nothing():
    chain = ["fantasy-core/troll", "fantasy-core/troll"]
    asked = {"rest": RESTS["fantasy-core"], "seed": 2, "bots": {"heroes": "random"}}
    alone = lab.campaign(chain, 60, **asked).data()
    with Pickling(2) as pool:
        shared = lab.campaign(chain, 60, executor=pool, jobs=2, **asked).data()
    assert alone | {"seconds": 0} == shared | {"seconds": 0}


def test_a_fight_that_is_never_reached_still_has_a_report():
    doomed = file("odnd", one("<b>Ant", "us", hd=1, hp=1), one("Titan", "them", hd=50, hp=999))
    report = lab.campaign([doomed, file("odnd", one("Rat", "rats", hd=1))], 5, seed=1)
    assert report.data()["chain"][1]["chances"]["won_if_reached"] is None
    assert "stopped at fight 1" in report.text().replace("\n", " ")
    assert '"Lost by the end of","<b>Ant","fight 2",1.0' in report.csv()
    assert "<b>Ant" not in report.html()


@pytest.mark.parametrize(
    ("chain", "how", "says"),
    [
        (["odnd/duel"], {}, "from 2 to"),
        (["odnd/duel", "traveller/duel"], {}, "one system"),
        (DUELS, {"rest": [{}]}, "one between each two"),
        (DUELS, {"rest": {"minutes": 1}}, "days=0"),
        (DUELS, {"bots": {"nobody": "random"}}, "no side 'nobody'"),
        (DUELS, {"replace": "nobody"}, "no side 'nobody'"),
    ],
)
def test_a_bad_chain_is_refused(chain, how, says):
    with pytest.raises(FracasError, match=says):
        lab.campaign(chain, 1, **how)
