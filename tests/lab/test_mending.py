"""`mend`, `builds`, bots of one's own, and how often a verdict is a false alarm."""

import fracas
from fracas import lab
from fracas.files.variants import read_variant

STALLING = """
system = "broken-hearts"
rules = { max_rounds = 12 }
fighter = [
  { name = "Ann", side = "a", shields = 3, swords = 3, ranks = 3 },
  { name = "Bo", side = "b", shields = 3, swords = 3, ranks = 3 },
]
"""


def test_a_mend_is_one_switch_where_one_will_do_and_is_saved_as_a_variant():
    found = lab.mend(fracas.loads(STALLING), "stalemate<10%", fights=200, seed=1).data()
    assert found["found"] and len(found["rules"]) == 1
    assert found["after"]["stalemate"] < 0.1 < 0.5 < found["before"]["stalemate"]
    assert read_variant(found["variant"]).rules.items() >= found["rules"].items()


def test_a_wish_that_cannot_be_granted_shows_the_nearest():
    report = lab.mend(fracas.loads(STALLING), ["win>70%", "loss>70%"], fights=20, seed=1)
    assert not report.data()["found"] and report.answer.startswith("No change")


def test_all_35_builds_of_broken_hearts_are_ranked():
    builds = lab.builds("broken-hearts", rules={"max_rounds": 8}, fights=10, seed=1).data()[
        "builds"
    ]
    assert len(builds) == 35 and builds[0]["wins"] > builds[-1]["wins"]


def pacifist(view, moves):
    assert "hand" not in next(one for name, one in view["fighters"].items() if name != view["me"])
    return moves[-1]


def test_a_function_is_a_bot():
    duel = fracas.load("odnd/duel")
    assert (
        lab.sim(duel, 10, seed=1, bots={duel.sides[0]: pacifist}).data()["wins"][duel.sides[0]] == 0
    )
    scores = lab.tournament("odnd", [pacifist, "tactician"], fights=10, seed=1).data()["scores"]
    assert scores["tactician"]["pacifist"]["value"] == 1


def test_a_change_that_does_nothing_is_seldom_reported_with_four_sides():
    def melee(order):
        fighters = [
            {"name": side, "side": side, "hd": "1", "hp": 1, "bot": "random"} for side in order
        ]
        return fracas.Encounter({"system": "odnd", "fighter": fighters})

    # The sides are alike, so listing them in another order only changes whose luck is whose.
    reports = [
        lab.compare(melee("abcd"), melee("badc"), fights=40, seed=seed) for seed in range(100)
    ]
    alarms = [
        r
        for r in reports
        if any(low > 0 or high < 0 for low, high in r.data()["intervals"].values())
    ]
    assert len(alarms) <= 9
