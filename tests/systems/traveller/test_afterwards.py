"""Rules 34 to 36: what a rest gives back."""

from scenes import brawl

import fracas


def rested(bo, stats, **rest):
    """Bo's next sheet, after a fight in which the referee sets some of Bo's stats."""
    fight = fracas.loads(brawl("", bo, "")).start(1)
    for stat, value in stats.items():
        fight.overrule({"kind": "stat", "fighter": "Bo", "stat": stat, "value": value})
    system, game = fight.encounter.system, fight.timeline.game
    sheet = fight.encounter.members[1].sheet
    return system.carry(game, game.fighters[1], sheet, system.rest(**rest), None)


def test_stun_wears_off_by_the_minute():
    bo = 'upp = "AC8", stun = { str = 7, dex = 4, end = 4 }'
    assert sum(rested(bo, {}, minutes=104)["stun"].values()) == 1
    assert rested(bo, {}, minutes=105)["stun"] == {}


def test_the_knocked_out_wake_with_the_stat_at_half():
    assert rested("stun = { str = 7 }", {}, minutes=7)["out_minutes"] == 1
    woken = rested("stun = { str = 7 }", {}, minutes=8)
    assert (woken["out_minutes"], woken["stun"]) == (0, {"str": 3})


def test_wounds_go_halfway_back_once_and_fully_with_a_medic_or_three_days():
    assert rested("", {"dex": 2}, minutes=0)["wounds"] == {"dex": 2}
    assert rested("wounds = { dex = 2 }", {}, minutes=60)["wounds"] == {"dex": 2}
    assert rested("", {"dex": 2}, minutes=30, medic=True)["wounds"] == {}
    assert rested("", {"dex": 2}, minutes=3 * 24 * 60)["wounds"] == {}


def test_two_stats_zeroed_need_a_medical_facility():
    hurt = rested("", {"str": 0, "dex": 0}, minutes=10_000, medic=True)
    assert (hurt["wounds"], hurt["serious"]) == ({"str": 6, "dex": 6}, True)
    assert rested("", {"str": 0, "dex": 0}, minutes=180, facility=True)["wounds"] == {}
