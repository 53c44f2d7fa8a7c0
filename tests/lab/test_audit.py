"""Each probe is run alone: a whole audit with enough fights to be sure would be slow here."""

import pytest
from fracas.lab.studies.auditing.worth import stats

import fracas
from fracas import lab
from fracas.engine.model.registry import find_system, load_systems
from fracas.lab.running.jobs import Job
from fracas.lab.setups.setup import system_or_encounter
from fracas.lab.studies.auditing.moves import NEVER, judge_moves
from fracas.lab.studies.auditing.numbers import more_foes
from fracas.lab.studies.auditing.playtest import Playtest
from fracas.lab.studies.auditing.rules import idle_rules
from fracas.lab.studies.auditing.stalls import stalemates


def playtest(subject, fights, **rules):
    return Playtest(system_or_encounter(subject), rules, Job(), fights, seed=1)


def test_it_finds_that_twelve_minors_are_hardly_deadlier_than_one():
    finding = more_foes(playtest("fantasy-core", 400))
    assert "hardly deadlier" in finding.flaws[0]
    assert finding.figures["mended_by"] == ["swarm = each"]


def test_it_finds_no_such_flaw_where_numbers_tell():
    assert not more_foes(playtest("traveller-dice/duel", 80)).flaws


def test_it_finds_that_stats_hardly_matter_in_unskilled_traveller():
    unskilled = playtest("traveller", 150)
    beginners = unskilled.mirrors()["two beginners"]
    unskilled.mirrors = lambda: {"two beginners": beginners}
    finding = stats(unskilled)
    assert finding.figures["two beginners"]["hardly_matter"] == ["str", "dex", "end"]
    assert finding.flaws == ["Str, Dex and End hardly matter (two beginners, with no Brawling)"]
    assert "+1 to Brawling matters most: it raises the chance" in finding.section.sentences[0]


def test_it_says_when_an_encounter_is_too_one_sided_for_a_stat_to_show():
    duel = fracas.load("odnd/duel").data()
    duel["fighter"][1]["count"] = 12
    assert "side wins 0% of fights" in stats(playtest(fracas.Encounter(duel), 100)).flaws[0]
    assert not stats(playtest("odnd/duel", 20)).flaws


def test_it_finds_that_broken_hearts_stalls():
    finding = stalemates(playtest("broken-hearts", 200, max_rounds=15))
    assert "new characters" in finding.flaws[0]
    assert "shields = fight" in finding.figures["mended_by"]


def test_it_finds_that_running_away_never_wins():
    judged = judge_moves(playtest("fantasy-core/duel", 160)).figures
    assert [each["move"] for each in judged if each["verdict"] == NEVER] == ["flee"]


def test_it_tells_rules_that_fire_from_those_that_need_a_switch_or_never_do():
    fires = {
        each["name"]: each["fires"] for each in idle_rules(playtest("traveller/duel", 100)).figures
    }
    assert set(fires) == {rule.name for rule in find_system("traveller").rulebook}
    assert fires["strike"] == "in sensible play"
    assert {"never", "only with jokers = true"} <= set(fires.values())


@pytest.mark.parametrize("system", load_systems()[0], ids=lambda system: system.id)
def test_every_system_can_be_audited(system):
    report = lab.audit(system.id, rules={"max_rounds": 20}, fights=2, seed=1)
    assert len(report.data()["probes"]) == len(report.sections) == 8
    assert all(section.title in report.text() for section in report.sections)
