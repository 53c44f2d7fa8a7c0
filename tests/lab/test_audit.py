"""Flaws planted in Joust must be found, and Joust itself must come back clean."""

from dataclasses import replace

import pytest
from plugins import install, load_plugin
from pydantic import Field

from fracas import kit, lab
from fracas.engine.model.registry import find_system, load_systems
from fracas.lab.running.jobs import Job
from fracas.lab.setups.subjects import Subject
from fracas.lab.studies.auditing.moves import NEVER, judge_moves
from fracas.lab.studies.auditing.numbers import more_foes
from fracas.lab.studies.auditing.playtest import Playtest
from fracas.lab.studies.auditing.rules import idle_rules
from fracas.lab.studies.auditing.stats import stats


def with_move(joust, verb, on_reveal):
    """Another way to tilt, which the tactician has never heard of."""
    offer, reveal = joust.Tilt.offer, joust.Tilt.reveal

    def offer_both(self, game, me, menu):
        offer(self, game, me, menu)
        menu.add(verb, targets=game.foes(me)) if verb.takes_target else menu.add(verb)

    def reveal_both(self, game):
        moves = {me.who: game.chosen(me)[0] for me in game.fighters if game.chosen(me)}
        if all(move.verb is not verb for move in moves.values()):
            reveal(self, game)
            return
        for who, move in moves.items():
            on_reveal(game, who, move)

    joust.Tilt.offer, joust.Tilt.reveal = offer_both, reveal_both
    return {"verbs": [*joust.SYSTEM.verbs, verb]}


def a_move_that_always_hits(joust):
    smite = kit.Verb("smite T", "It always hits.")

    def land(game, who, move):
        if move.verb is smite:
            game.then(joust.KeepSaddle(move.target, 1))

    return with_move(joust, smite, land)


def a_move_that_stalls(joust):
    return with_move(joust, kit.Verb("circle", "Nobody is hit."), lambda *_: None)


def a_move_that_only_hurts_its_maker(joust):
    bow = kit.Verb("bow", "Take a hit.")

    def land(game, who, move):
        if move.verb is bow:
            game.then(joust.KeepSaddle(who, 1))

    return with_move(joust, bow, land)


def a_defence_that_is_free_and_never_fails(joust):
    parry, offer, answer = kit.Verb("parry", "No hit."), joust.Brace.offer, joust.Brace.answer

    def offer_both(self, game, me, menu):
        offer(self, game, me, menu)
        menu.add(parry)

    def answer_both(self, game, me, move):
        if move.verb is not parry:
            answer(self, game, me, move)

    joust.Brace.offer, joust.Brace.answer = offer_both, answer_both
    return {"verbs": [*joust.SYSTEM.verbs, parry]}


def a_stat_that_no_rule_reads(joust):
    class Sheet(joust.JoustSheet):
        flair: int = Field(2, ge=1, le=20)

    return {"sheet": Sheet, "levers": ["poise", "flair"]}


def audit_of(monkeypatch, plant, fights=200):
    joust = load_plugin(monkeypatch)
    system = replace(joust.SYSTEM, **plant(joust))
    install(monkeypatch, system)
    return lab.audit(system, rules={"max_rounds": 30}, fights=fights, seed=1)


@pytest.mark.parametrize(
    ("plant", "kind", "about"),
    [
        (a_move_that_always_hits, "dominant-move", "smite"),
        (a_move_that_stalls, "stall", "circle"),
        (a_move_that_only_hurts_its_maker, "useless-move", "bow"),
        (a_stat_that_no_rule_reads, "dead-stat", "flair"),
    ],
)
def test_a_planted_flaw_reaches_the_opening_sentence(monkeypatch, plant, kind, about):
    report = audit_of(monkeypatch, plant)
    assert (kind, about) in [(flaw["kind"], flaw["about"]) for flaw in report.data()["flaws"]], (
        report.answer
    )
    assert about in report.answer.casefold()


def test_a_perfect_defence_dominates_and_stalls_once_both_players_use_it(monkeypatch):
    report = audit_of(monkeypatch, a_defence_that_is_free_and_never_fails)
    flaws = {(flaw["kind"], flaw["about"]) for flaw in report.data()["flaws"]}
    assert flaws >= {("dominant-move", "parry"), ("stall", "parry")}


def test_a_stall_that_the_tactician_knows_is_confirmed_though_headlong_would_miss_it(monkeypatch):
    def known(joust):
        planted = a_defence_that_is_free_and_never_fails(joust)

        class Careful(joust.Tactician):
            def choose(self, window):
                tilting = isinstance(window.question, joust.Tilt)
                return super().choose(window) if tilting else kit.Move(planted["verbs"][-1])

        return planted | {"tactician": lambda _: Careful()}

    report = audit_of(monkeypatch, known)
    stalls = [flaw for flaw in report.data()["flaws"] if flaw["kind"] == "stall"]
    assert '"always parry"' in stalls[0]["second"]


def test_a_switch_that_only_changes_the_tacticians_mind_mends_no_stall(monkeypatch):
    def plant(joust):
        verbs, jeer = a_move_that_stalls(joust)["verbs"], kit.Verb("jeer", "The foe is hit.")

        def land(game, who, move):
            if move.verb is jeer:
                game.then(joust.KeepSaddle(1 - who, 1))

        class Switches(joust.JoustSwitches):
            rude: bool = kit.switch(False, kit.HOUSE, "No rule reads this.")

        class Rude(joust.Tactician):
            def choose(self, window):
                return kit.Move(jeer) if window.menu.has(jeer) else super().choose(window)

        def tactician(rules):
            return Rude() if rules.rude else joust.Tactician()

        with_move(joust, jeer, land)
        return {"verbs": [*verbs, jeer], "switches": Switches, "tactician": tactician}

    report = audit_of(monkeypatch, plant, fights=100)
    assert '"always circle"' in report.answer
    assert "set rude" not in report.text()


def test_a_sound_game_comes_back_clean(monkeypatch):
    report = audit_of(monkeypatch, lambda _: {})
    assert report.data()["flaws"] == [], report.answer


def test_a_weak_tactician_is_owned_up_to_first(monkeypatch):
    def timid(joust):
        class Timid(joust.Tactician):
            def choose(self, window):
                if isinstance(window.question, joust.Tilt):
                    return kit.Move(joust.TILT, window.foes[0], kit.cards.lowest(window.hand))
                return kit.Move(kit.DECLINE)

        return {"tactician": lambda _: Timid()}

    report = audit_of(monkeypatch, timid, 100)
    assert report.answer.startswith("These figures are unreliable")
    assert report.data()["flaws"][0]["kind"] == "weak-bot"


def playtest(subject, fights):
    return Playtest(Subject(subject, None), Job(), fights, seed=1)


def test_it_finds_that_twelve_minors_are_hardly_deadlier_than_one():
    assert "hardly deadlier" in more_foes(playtest("fantasy-core", 400)).flaws[0].text
    assert not more_foes(playtest("traveller-dice/duel", 80)).flaws


def test_it_finds_that_running_away_never_wins():
    judged = judge_moves(playtest("fantasy-core/duel", 320)).figures
    assert [each["move"] for each in judged if each["verdict"] == NEVER] == ["flee"]


def test_it_tells_rules_that_fire_from_those_that_need_a_switch_or_never_do():
    fires = {
        one["name"]: one["fires"] for one in idle_rules(playtest("traveller/duel", 60)).figures
    }
    assert set(fires) == {rule.name for rule in find_system("traveller").rulebook}
    assert fires["strike"] == "in sensible play"
    assert {"never", "only with jokers = true"} <= set(fires.values())


@pytest.mark.parametrize("system", load_systems()[0], ids=lambda system: system.id)
def test_every_system_can_be_audited(system):
    report = lab.audit(system.id, rules={"max_rounds": 10}, fights=2, seed=1)
    assert len(report.data()["probes"]) == 9
    assert all(section.title in report.text() for section in report.sections)


def test_it_offers_the_switch_that_gives_a_dead_stat_a_part():
    flaws = stats(playtest("devils-staircase", 30)).flaws
    assert {flaw.about: flaw.mend for flaw in flaws if flaw.kind == "dead-stat"} == {
        "empathy": {"dodge_stat": "empathy"},
        "logic": {"order_stat": "logic"},
    }
