"""A party's fights, one after another, played in bulk.

Run `i` opens with the fight that `sim` numbers `i`, and goes on as `next_encounter` would.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from fracas.campaign.carrying import carry_of, entry_of, read_rest, rest_seed
from fracas.campaign.creation import SeededMaker
from fracas.campaign.next_encounter import Fields, NextEncounter, Source, check_sides
from fracas.engine.core.game import WIN, Game
from fracas.engine.core.stream import BOT_STREAM, Stream, spawn
from fracas.engine.core.window import Bot, Picker, play_out
from fracas.engine.errors import FracasError
from fracas.engine.history.fight import Encounter
from fracas.engine.model.roster import Member, read_roster
from fracas.lab.running.tally import Tally
from fracas.lab.setups.setup import Bots, Setup, Strategy, by_side_of, side_of

Rests = Mapping[str, Any] | Sequence[Mapping[str, Any]] | None

MOST_ENCOUNTERS = 50
_NEXT_FIGHT = 4
_MOST_SHEETS_KEPT = 5_000


def following_seed(fight_seed: int) -> int:
    return spawn(fight_seed, _NEXT_FIGHT)


class Leg:
    """One fight of a chain. Its encounter holds the whole party, as the first fight had them."""

    def __init__(self, encounter: Encounter, side: str, bots: Mapping[str, Strategy]) -> None:
        sides = {known.casefold() for known in encounter.sides} | {""}
        own = {name: bot for name, bot in bots.items() if name.strip().casefold() in sides}
        self.setup, self.encounter = Setup(encounter, own), encounter
        self.side = encounter.sides.index(side)
        self._bots = dict(zip(encounter.names, self.setup.bots, strict=True))
        self._next = NextEncounter(encounter, encounter, side)
        self._checked: dict[tuple[str, str], Member] = {}

    def admit(self, member: Member, fields: Fields) -> Member:
        """Checking a sheet costs as much as a short fight, and the same wounds keep coming."""
        key = member.name, repr(fields)
        if key not in self._checked:
            if len(self._checked) >= _MOST_SHEETS_KEPT:
                self._checked.clear()
            system, switches = self.encounter.system, self.encounter.switches
            entry = entry_of(system, member, fields) | self._next.staged(member.name)
            self._checked[key] = read_roster(system, switches, [entry])[0]
        return self._checked[key]

    def begin(
        self, party: list[Member] | None, seed: int
    ) -> tuple[Game[Any], list[Member], list[Bot[Any]]]:
        if party is None:
            return self.encounter.new_game(seed), self.encounter.members, self.setup.bots
        members = self._next.seated(party)
        bots = [self._bots[member.name] for member in members]
        return self.encounter.new_game_with(members, seed), members, bots


class Chain:
    """`rests` has one for each fight. The last settles only who is lost for good."""

    def __init__(
        self,
        encounters: list[Encounter],
        side: str,
        rests: list[Fields],
        bots: Mapping[str, Strategy],
    ) -> None:
        self._parts = encounters, side, rests, bots
        self.side, self.system = side, encounters[0].system
        self.rests = [read_rest(self.system, rest) for rest in rests]
        self.legs = [Leg(encounter, side, bots) for encounter in encounters]
        self.party = [member for member in encounters[0].members if member.side == side]

    def __reduce__(self) -> tuple[Any, ...]:
        return Chain, self._parts

    def play(self, seed: int, start: int, stop: int) -> Tally:
        tally = Tally(stop - start)
        for number in range(start, stop):
            self._run(spawn(seed, number), tally)
        return tally

    def _run(self, seed: int, tally: Tally) -> None:
        counts, carry = tally.counts, carry_of(self.system)
        party, fresh = None, 0
        for number, leg in enumerate(self.legs):
            game, members, bots = leg.begin(party, seed)
            ours = [me for me in game.fighters if me.side == leg.side]
            health = sum(me.health() for me in ours if me.standing)
            fresh = fresh or health
            counts["reached", number] += 1
            counts["health", number] += health
            counts["fresh", number] += fresh
            counts["arrived", number] += sum(me.standing for me in ours)
            play_out(game, bots, Picker(Stream(seed, BOT_STREAM)))
            won = game.outcome == WIN and game.winner == leg.side
            counts["won" if won else "beaten" if game.outcome == WIN else "undecided", number] += 1
            counts["fights",] += 1
            counts["decisions",] += game.decisions
            maker, going = SeededMaker(rest_seed(seed), None, _unheard, leg.encounter.switches), []
            for me in ours:
                member = members[me.who]
                counts["standing", number, me.name] += won and me.standing
                fields = carry(game, me, member.sheet, self.rests[number], maker)
                if fields is None:
                    counts["lost", number, me.name] += 1
                else:
                    going.append((member, fields))
            if not (won and going) or leg is self.legs[-1]:
                return
            party = [self.legs[number + 1].admit(*brought) for brought in going]
            seed = following_seed(seed)


def _unheard(_: str) -> None:
    pass


def chain_of(
    first: Encounter,
    later: Sequence[Source],
    side: str | None,
    rests: Rests,
    bots: Bots,
    replace: str | None,
    rules: Mapping[str, Any] | None,
) -> tuple[Chain, list[str]]:
    """The chain, with every file checked, and what was settled in fitting the party to each."""
    if not 1 <= len(later) < MOST_ENCOUNTERS:
        raise FracasError(f"A chain has from 2 to {MOST_ENCOUNTERS} encounters.")
    side, system = side_of(first, side), first.system
    carry_of(system)
    gaps = [rests or {}] * len(later) if isinstance(rests, Mapping | None) else list(rests)
    if len(gaps) != len(later):
        raise FracasError(f"Give one rest for all, or {len(later)}: one between each two fights.")
    party = [
        entry_of(
            system, member, member.sheet.model_dump(mode="json", by_alias=True, exclude_unset=True)
        )
        for member in first.members
        if member.side == side
    ]
    encounters, notes = [first], [f"Fight 1: {warning}" for warning in first.warnings()]
    replaceable: list[str] = []
    for number, source in enumerate(later, 2):
        coming = NextEncounter(source, encounters[-1], side, replace, rules)
        replaceable += coming.sides
        encounters.append(coming.encounter(party))
        own = [w for w in encounters[-1].warnings() if w not in first.warnings()]
        notes += [f"Fight {number}: {note}" for note in [*coming.notes, *own]]
    by_side = by_side_of(bots)
    check_sides(by_side, (name for each in encounters for name in each.sides), "The chain")
    check_sides([replace], replaceable, "The chain")
    return Chain(encounters, side, [dict(gap) for gap in [*gaps, gaps[-1]]], by_side), notes
