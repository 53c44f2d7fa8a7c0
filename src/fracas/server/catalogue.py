"""The systems and examples that are installed, as plain data."""

from functools import cache
from typing import Any

from fracas.engine.core.rule import ORIGINS, Rule
from fracas.engine.errors import FracasError
from fracas.engine.history.fight import Encounter
from fracas.engine.model.registry import load_systems
from fracas.engine.model.system import System
from fracas.files.encounters import loads
from fracas.files.examples import examples_of
from fracas.files.lessons import lessons_of
from fracas.files.variants import variants_of
from fracas.session.refusals import log


@cache
def described(system: System) -> dict[str, Any]:
    return {
        "id": system.id,
        "title": system.title,
        "summary": system.summary,
        "author": system.author,
        "look": system.look._asdict(),
        "gauges": [gauge._asdict() for gauge in system.gauges],
        "verbs": [
            _parts(verb, "name", "form", "label", "meaning", "leaves", "aside")
            for verb in system.verbs
        ],
        "rulebook": _rulebook(system.rules_under()),
        "origins": ORIGINS,
        "switches": system.switches.described(),
        "carries": system.carry is not None,
        "harms": list(system.harms),
        "things": system.thing is not None,
        "variants": [
            _parts(one, "name", "title", "description", "rules") for one in variants_of(system)
        ],
        "lessons": [_parts(one, "name", "title") for one in lessons_of(system)],
    }


def in_force(encounter: Encounter) -> dict[str, Any]:
    """The rules as one encounter has them."""
    return {
        "rules": encounter.data()["rules"],
        "rulebook": _rulebook(encounter.rulebook()),
        "turn": encounter.system.turn_under(encounter.switches),
        "variant": encounter.variant,
        "differences": encounter.differences(),
    }


def _rulebook(rules: list[Rule]) -> list[dict[str, Any]]:
    return [_parts(rule, "number", "name", "origin", "text", "source") for rule in rules]


def _parts(thing: object, *names: str) -> dict[str, Any]:
    return {name: getattr(thing, name) for name in names}


@cache
def _installed() -> list[System]:
    systems, failures = load_systems()
    for failure in failures:
        log.warning("%s", failure)
    return systems


def systems() -> list[dict[str, Any]]:
    return [described(system) for system in _installed()]


@cache
def examples() -> list[dict[str, Any]]:
    listed = []
    for system in _installed():
        for name, file in examples_of(system).items():
            try:
                encounter = loads(file.read_text(encoding="utf-8"))
            except FracasError as error:
                log.warning("The example %s cannot be played: %s", name, error)
                continue
            fighters = [_parts(member, "name", "side") for member in encounter.members]
            about = _parts(encounter, "title", "description")
            listed.append({"name": name, "system": system.id, **about, "fighters": fighters})
    return listed
