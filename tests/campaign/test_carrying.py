"""Who goes on from a finished fight, how, and into what."""

from dataclasses import replace

import pytest
from campaign.stages import SYSTEMS, called_off, file, one, played, seen, traveller

import fracas
from fracas import FracasError, next_encounter
from fracas.files.toml_text import dumps

MARA, THUG = traveller("Mara", "us"), traveller("Thug", "them")
PIRATES = file("traveller", traveller("Pirate", "pirates", count=2))


def brawl(*ours, rulings=(), **rules):
    return called_off(file("traveller", *ours or [MARA], THUG, **rules), *rulings)


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_side_of_every_system_goes_on_into_a_file_that_plays(system):
    party = fracas.load(f"{system}/party")
    fight = played(party, 3)
    ended = fight.view()["fighters"]
    for side in party.sides:
        ours = [name for name in ended if ended[name]["side"] == side]
        try:
            sequel = next_encounter(fight, party, side=side)
        except FracasError as error:
            assert f"Nobody of {side} can go on" in str(error)
            assert side != fight.result["winner"]
            continue
        lots = sequel.survivors.lots
        assert [lot.name for lot in lots] == ours
        assert all(lot.text.startswith(lot.name) for lot in lots)
        assert all(lot.comes for lot in lots if ended[lot.name]["status"] == "standing")
        again = fracas.loads(dumps(sequel.encounter))
        assert again.sides == party.sides
        assert [m.name for m in again.members if m.side == side] == [
            lot.name for lot in lots if lot.comes
        ]
        assert again.start(1).view() == sequel.encounter.start(1).view()


def test_counted_fighters_and_reinforcements_keep_their_own_names_and_wounds():
    fight = fracas.Encounter(file("traveller", traveller("Guard", "us", count=2), THUG)).start(1)
    fight.overrule({"kind": "join", "fighters": [traveller("Doc", "us", bot="random")]})
    fight.overrule({"kind": "stat", "fighter": "Guard 2", "stat": "dex", "value": 1})
    fight.overrule({"kind": "end"})
    sequel = next_encounter(fight, PIRATES)
    assert sequel.encounter.names == ["Guard 1", "Guard 2", "Doc", "Pirate 1", "Pirate 2"]
    assert [seen(sequel, f"Guard {n}", "dex") for n in (1, 2)] == [(7,), (4,)]
    assert sequel.encounter.members[2].common.bot == "random"
    assert sequel.account[:2] == ["Guard 1 is unhurt.", "Guard 2 has Dex 4 of 7 (wounds of 3)."]


def test_the_winner_goes_on_unless_another_side_is_named():
    fight = called_off(file("traveller", MARA, THUG), winner="them")
    assert next_encounter(fight, PIRATES).encounter.names[0] == "Thug"
    assert next_encounter(fight, PIRATES, side="US").encounter.names[0] == "Mara"


def test_fixed_luck_and_places_stay_behind_and_the_next_scene_sets_its_own():
    fixed = traveller("Mara", "us", hand="AS", draws="2C", rolls=[6], position=4)
    fight = brawl(fixed, traveller("Bo", "us"))
    assert next_encounter(fight, PIRATES).encounter.data()["fighter"][0] == MARA
    scene = file(
        "traveller",
        traveller("Thug", "them", hand="KD"),
        traveller("Anyone", "us", position=2),
        traveller("Bo", "us", position=-1),
    )
    sequel = next_encounter(fight, scene)
    assert sequel.encounter.names == ["Thug", "Mara", "Bo"]
    assert [m.sheet.position for m in sequel.encounter.members] == [0, 2, -1]
    assert sequel.encounter.members[0].common.hand == "KD"
    assert sequel.notes == ["They take the place of Anyone, of us."]


def test_a_side_under_another_name_is_replaced_only_if_named_or_plainly_theirs():
    two = file("traveller", traveller("Ana", "crew"), THUG)
    joined = next_encounter(brawl(), two)
    assert joined.encounter.sides == ["us", "crew", "them"]
    assert "join as one more" in joined.notes[0]
    assert next_encounter(brawl(), two, replace="Crew").encounter.names == ["Mara", "Thug"]
    namesake = file("traveller", traveller("Mara", "crew"), THUG)
    assert next_encounter(brawl(), namesake).encounter.sides == ["us", "them"]


def test_foes_numbered_along_with_the_party_keep_their_numbers():
    clones = file("traveller", *(traveller("Clone", side, count=2) for side in ("us", "them")))
    names = next_encounter(called_off(clones), clones).encounter.names
    assert names == [f"Clone {number}" for number in (1, 2, 3, 4)]


def test_the_weapons_and_skills_that_survivors_need_come_along_and_no_others():
    weapons = {"Laser Whip": {"mode": "melee"}, "anvil": {"mode": "melee"}}
    armed = traveller("Mara", "us", weapon="laser-whip", skills={"lashing": 2})
    fight = brawl(armed, weapons=weapons, skills={"lashing": {"modes": ["melee"]}}, jokers=True)
    sequel = next_encounter(fight, PIRATES)
    rules = sequel.encounter.data()["rules"]
    assert (list(rules["weapons"]), list(rules["skills"])) == (["Laser Whip"], ["lashing"])
    assert "jokers = false" in sequel.notes[-1]
    own = PIRATES | {"rules": {"weapons": {"laser_whip": {"mode": "fire", "bands": 1}}}}
    assert list(next_encounter(fight, own).encounter.switches.weapons) == ["laser_whip"]


@pytest.mark.parametrize(
    ("onward", "how", "says"),
    [
        ("odnd/duel", {}, "odnd/duel: this is for odnd, and the party fought by traveller"),
        (None, {}, "should be an encounter"),
        (file("traveller", MARA), {}, "nobody for us to fight"),
        (file("traveller", traveller("mara", "x")), {}, "one of the foes is called 'Mara'"),
        (file("traveller", one("Bad", "x", upp="?")), {}, r"Fighter 1 \(Bad\), upp"),
        (PIRATES | {"version": 99}, {}, "Upgrade Fracas"),
        (PIRATES, {"side": "thm"}, "Did you mean 'them'"),
        (PIRATES, {"replace": "crew"}, "no side 'crew'"),
        (PIRATES, {"rest": {"days": 1}}, r"(?s)unknown key 'days'.*minutes=60 +How long"),
        (PIRATES, {"rest": {"minutes": -1}}, "The rest, minutes"),
    ],
)
def test_a_refusal_names_its_cause(onward, how, says):
    with pytest.raises(FracasError, match=says):
        next_encounter(brawl(), onward, **how)


def test_an_unfinished_fight_and_a_system_with_no_rest_are_refused():
    with pytest.raises(FracasError, match="not over"):
        next_encounter(fracas.load("traveller/duel").start(1), PIRATES)
    fight = brawl()
    fight.encounter.system = replace(fight.encounter.system, carry=None)
    with pytest.raises(FracasError, match="no rules for carrying"):
        next_encounter(fight, PIRATES)


def test_stun_wears_off_by_the_minute_and_one_still_out_starts_out():
    fight = brawl(traveller("Mara", "us", stun={"str": 7}), traveller("Bo", "us"))
    soon, later = (next_encounter(fight, PIRATES, {"Minutes": m}) for m in (5, 48))
    assert "is out for another 3 minutes" in soon.account[0]
    assert seen(soon, "Mara", "status") == ("out",)
    assert seen(later, "Mara", "status", "str") == ("standing", 6)


def test_a_resurrect_a_trump_and_fate_carry_and_a_new_sitting_draws_the_same_each_time():
    heroes = [
        one("Tam", "us", trump="AH", surprised=True, **{"class": "thief"}),
        one("Cle", "us", **{"class": "cleric"}),
    ]
    fight = called_off(
        file("fantasy-core", *heroes, one("Rat", "them")), ("Tam", "fate", 2), ("Tam", "heart", 0)
    )
    rats = file("fantasy-core", one("Rat", "rats"))
    sequel = next_encounter(fight, rats, {"rested": False, "task_done": True})
    assert sequel.account[0].startswith("Tam, back from the dead, has 1 of 5 Heart, 3 Fate")
    assert seen(sequel, "Tam", "heart", "fate", "trump", "disadvantaged") == (1, 3, "AH", False)
    assert seen(sequel, "Cle", "resurrects") == (0,)
    assert next_encounter(fight, rats, {"resurrect": False}).account[0] == "Tam is dead."
    anew = [next_encounter(fight, rats, {"new_sitting": True}, seed=s) for s in (None, None, 5)]
    assert anew[0].account == anew[1].account != anew[2].account
    assert seen(anew[0], "Tam", "trump") + seen(anew[0], "Cle", "resurrects") == (None, 1)


def test_jokers_are_kept_and_one_at_no_endurance_needs_healing():
    posse = file("devils-staircase", one("Ann", "us"), one("Gus", "us"), one("Bart", "them"))
    fight = called_off(posse, ("Ann", "jokers", 2), ("Gus", "endurance", 0))
    gang = file("devils-staircase", one("Jack", "gang"))
    sequel = next_encounter(fight, gang)
    assert sequel.account[0] == "Ann is unhurt and keeps two Jokers."
    assert sequel.account[1].endswith("and cannot go on.")
    assert sequel.encounter.members[0].sheet.jokers == 2
    assert seen(next_encounter(fight, gang, {"healed": 2}), "Gus", "endurance") == (2,)


def test_rolled_and_lost_hit_points_carry_even_for_one_spared_at_none():
    start = file("odnd", one("Ada", "us", level=5), one("Bo", "us", hd=1), one("Orc", "them", hd=1))
    fight = called_off(start, ("Ada", "hp", 1), ("Bo", "hp", 0), ("Bo", "status", "out"))
    full = fight.view()["fighters"]["Ada"]["full"]
    orcs = file("odnd", one("Orc", "orcs", hd=1))
    assert next_encounter(fight, orcs).encounter.names == ["Ada", "Orc"]
    healed = next_encounter(fight, orcs, {"days": 2})
    assert seen(healed, "Ada", "hp", "full") + seen(healed, "Bo", "hp") == (2, full, 1)


def test_lost_hearts_carry_and_shields_do_not():
    start = file("broken-hearts", one("Ada", "us", hearts=3), one("Foe", "them"))
    fight = called_off(start, ("Ada", "hearts", 1), ("Ada", "shields", 0))
    sequel = next_encounter(fight, start, {"hearts": 1})
    assert sequel.account == ["Ada has 2 of 3 Hearts."]
    assert seen(sequel, "Ada", "hearts", "shields") == (2, 2)
