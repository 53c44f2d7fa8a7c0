"""Encounters that the audit makes for itself, from a system's own characters and foes."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from fracas.campaign.creation import bestiary, sensible
from fracas.engine.core.events import Witness
from fracas.engine.core.game import Game
from fracas.engine.core.stream import Stream, spawn
from fracas.engine.errors import BadEncounter
from fracas.engine.history.fight import Encounter
from fracas.engine.model.registry import find_system
from fracas.engine.model.roster import Member, read_roster
from fracas.files.encounters import with_rules
from fracas.lab.reports.wording import value_text
from fracas.lab.setups.own_bots import Narrator
from fracas.lab.setups.setup import Arm, Bots, Ready, Setup

Entry = dict[str, Any]

SIDES = ["one", "other"]
_NOT_SHEET = ("name", "side", "count", "bot", "hand", "draws", "rolls", "neutral", "notes")
_TRIES = 20


def entries_of(encounter: Encounter, side: str, allied: bool = True) -> list[Entry]:
    entries = encounter.data()["fighter"]
    places = {m.source: None for m in encounter.members if (m.side == side) == allied}
    return [entries[place] for place in places]


def _placed(base: Encounter, entry: Entry, place: int) -> Entry:
    """A sheet as the first or the second of two, standing where `base`'s sides do."""
    spots = [gauge.key for gauge in base.system.gauges if gauge.kind == "position"]
    own = {key: value for key, value in entry.items() if key not in (*_NOT_SHEET, *spots)}
    like = next(member for member in base.members if member.side == base.sides[place])
    spot = like.sheet.model_dump(include=set(spots), exclude_unset=True)
    return {**own, **spot, "name": SIDES[place].title(), "side": SIDES[place]}


def face_off(base: Encounter, one: Entry, other: Entry, foes: int = 1) -> Encounter:
    """`one` against so many of `other`, by `base`'s switches and where its sides stand."""
    fighters = [_placed(base, one, 0), _placed(base, other, 1) | {"count": foes}]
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


def beginner(base: Encounter) -> Entry | None:
    create = base.system.create
    return None if create is None else create(_Beginner(base.switches))


def in_brief(entry: Entry) -> str:
    """A sheet's short fields, as a file has them."""
    simple = [(k, v) for k, v in entry.items() if k not in _NOT_SHEET and isinstance(v, int | str)]
    return ", ".join(f"{key} {value_text(value)}" for key, value in simple if len(str(value)) < 16)


def other_switches(encounter: Encounter) -> dict[str, dict[str, Any]]:
    """Every way to change one reading, by its name."""
    now = encounter.data()["rules"]
    return {
        f"{switch['name']} = {value_text(value)}": {switch["name"]: value}
        for switch in encounter.system.switches.described()
        for value in switch["values"] or []
        if value != now.get(switch["name"])
    }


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


class Duel:
    """Two sheets in place of a mirror duel's. It is far quicker to make than an encounter."""

    def __init__(self, base: Setup, one: Entry, other: Entry) -> None:
        encounter = base.encounter
        entries = [_placed(encounter, one, 0), _placed(encounter, other, 1)]
        self._members: list[Member] = read_roster(encounter.system, encounter.switches, entries)
        self._base, self.bots = base, base.bots

    def new_game(self, seed: int, witness: Witness | None = None) -> Game[Any]:
        encounter = self._base.encounter
        heard = Narrator(encounter.system, witness) if self._base.has_own_bot else witness
        return encounter.new_game_with(self._members, seed, heard)


class Pairings:
    """A fresh duel for each seed: a new character against another, or against a listed foe."""

    sides = SIDES

    def __init__(self, base: Setup, monsters: bool) -> None:
        """`base` is a duel of `face_off`'s, which lends its switches, places and bots."""
        self.base, self.monsters = base, monsters

    def ready(self, fight_seed: int) -> Ready:
        base = self.base.encounter
        system, foes = base.system, _foes(base.system.id)
        for attempt in range(_TRIES):
            seed = spawn(fight_seed, attempt)
            one = sensible(system, seed, base.switches)
            if self.monsters:
                other = foes[Stream(seed).below(len(foes))]
            else:
                other = sensible(system, spawn(seed, 1), base.switches)
            try:
                return Duel(self.base, one, other)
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

    def ready(self, fight_seed: int) -> Ready:
        place = Stream(fight_seed, len(self.arms) + 2).below(len(self.arms))
        return self.arms[place].ready(fight_seed)

    def under(self, rules: Mapping[str, Any]) -> "Mixture":
        return Mixture([arm.under(rules) for arm in self.arms])

    def played_by(self, bots: Bots) -> "Mixture":
        return Mixture([arm.played_by(bots) for arm in self.arms])
