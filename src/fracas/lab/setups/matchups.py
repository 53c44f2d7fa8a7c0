"""Encounters that the audit makes for itself, from a system's own characters and foes."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from fracas.campaign.creation import bestiary, create
from fracas.engine.core.stream import Stream, spawn
from fracas.engine.errors import BadEncounter
from fracas.engine.history.fight import Encounter
from fracas.engine.model.registry import find_system
from fracas.engine.model.system import System
from fracas.files.encounters import with_rules
from fracas.lab.reports.wording import value_text
from fracas.lab.setups.setup import Arm, Bots, Setup

Entry = dict[str, Any]

SIDES = ["one", "other"]
_NOT_SHEET = ("name", "side", "count", "bot", "hand", "draws", "rolls")
_TRIES = 20


def entries_of(encounter: Encounter, side: str, allied: bool = True) -> list[Entry]:
    entries = encounter.data()["fighter"]
    places = {m.source: None for m in encounter.members if (m.side == side) == allied}
    return [entries[place] for place in places]


def face_off(base: Encounter, one: Entry, other: Entry, foes: int = 1) -> Encounter:
    """`one` against so many of `other`, by `base`'s switches and where its sides stand."""
    spots = [gauge.key for gauge in base.system.gauges if gauge.kind == "position"]
    fighters = []
    for entry, side, count, like in zip((one, other), SIDES, (1, foes), base.sides, strict=False):
        own = {key: value for key, value in entry.items() if key not in (*_NOT_SHEET, *spots)}
        spot = {key: value for key, value in entries_of(base, like)[0].items() if key in spots}
        fighters.append({**own, **spot, "name": side.title(), "side": side, "count": count})
    return Encounter({**base.data(), "fighter": fighters})


def mirror(base: Encounter, entry: Entry) -> Encounter:
    return face_off(base, entry, entry)


class _Beginner:
    """Takes the first option each time, and its dice and cards come up middling."""

    def __init__(self, switches: Any) -> None:
        self.switches = switches

    def choose(self, question: str, options: Sequence[str]) -> int:
        return 0

    def below(self, limit: int) -> int:
        return limit // 2

    def say(self, text: str) -> None:
        pass


def beginner(system: System) -> Entry | None:
    return None if system.create is None else system.create(_Beginner(system.switches()))


def in_brief(entry: Entry) -> str:
    """A sheet's short fields, as a file has them."""
    simple = [(k, v) for k, v in entry.items() if k not in _NOT_SHEET and isinstance(v, int | str)]
    return ", ".join(f"{key} {value_text(value)}" for key, value in simple if len(str(value)) < 16)


def other_switches(encounter: Encounter) -> dict[str, dict[str, Any]]:
    """Every way to change one switch, by its name. A number is raised by one."""
    now, found = encounter.data()["rules"], {}
    for switch in encounter.system.switches.described():
        name, values = switch["name"], switch["values"]
        if values is None and type(now.get(name)) is int and name != "max_rounds":
            values = [now[name] + 1]
        for value in values or []:
            if value != now.get(name):
                found[f"{name} = {value_text(value)}"] = {name: value}
    return found


def switched(encounter: Encounter) -> dict[str, Encounter]:
    """The encounter under each other switch that it can be played by."""
    found = {}
    for name, rules in other_switches(encounter).items():
        try:
            found[name] = with_rules(encounter, rules)
        except BadEncounter:
            continue
    return found


@cache
def _foes(system_id: str) -> list[Entry]:
    return bestiary(find_system(system_id))


class Pairings:
    """A fresh duel for each seed: a new character against another, or against a listed foe."""

    sides = SIDES

    def __init__(self, base: Setup, monsters: bool) -> None:
        """`base` is a duel of `face_off`'s, which lends its switches, places and bots."""
        self.base, self.monsters = base, monsters

    def ready(self, fight_seed: int) -> Setup:
        base = self.base.encounter
        system, foes = base.system, _foes(base.system.id)
        for attempt in range(_TRIES):
            seed = spawn(fight_seed, attempt)
            one = create(system, seed)
            pick = Stream(seed).below(len(foes)) if self.monsters else -1
            other = foes[pick] if self.monsters else create(system, spawn(seed, 1))
            try:
                return Setup(face_off(base, one, other), self.base.by_side)
            except BadEncounter:
                continue
        return self.base

    def under(self, rules: Mapping[str, Any]) -> "Pairings":
        return Pairings(self.base.under(rules), self.monsters)

    def played_by(self, bots: Bots) -> "Pairings":
        return Pairings(self.base.played_by(bots), self.monsters)


def pairings(base: Encounter, bot: Bots = "tactician") -> Mapping[str, Arm]:
    found: dict[str, Arm] = {}
    if base.system.create is not None:
        duel = Setup(mirror(base, entries_of(base, base.sides[0])[0]), bot)
        found["new characters, paired at random"] = Pairings(duel, False)
        if _foes(base.system.id):
            found["new characters against the bestiary"] = Pairings(duel, True)
    return found


class Mixture:
    """One of several arms, picked by the seed."""

    sides = SIDES

    def __init__(self, arms: Sequence[Arm]) -> None:
        self.arms = arms

    def ready(self, fight_seed: int) -> Setup:
        place = Stream(fight_seed, len(self.arms) + 2).below(len(self.arms))
        return self.arms[place].ready(fight_seed)

    def under(self, rules: Mapping[str, Any]) -> "Mixture":
        return Mixture([arm.under(rules) for arm in self.arms])

    def played_by(self, bots: Bots) -> "Mixture":
        return Mixture([arm.played_by(bots) for arm in self.arms])
