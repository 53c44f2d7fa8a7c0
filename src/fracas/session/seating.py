"""Who sits at a table, with which token, and how the referee has set it up."""

import secrets
import time
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, Self

from fracas.engine.errors import Fault, FracasError
from fracas.engine.history.fight import Fight
from fracas.engine.model.forms import Form
from fracas.session.refusals import Refused

Role = Literal["seat", "referee", "spectator"]
Runner = Literal["player", "referee", "bot"]


def new_token() -> str:
    return secrets.token_urlsafe(24)


def same_token(given: str, known: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), known.encode(errors="replace"))


class Kept(Form):
    """Stored as it is, and replaced rather than changed, so that a failed save can put it back."""

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


class Seat(Kept):
    id: int
    token: str
    fighters: list[int]
    # In a campaign, the player whose link opens it.
    player: str = ""


class Visitor(NamedTuple):
    """Whoever holds one of a table's tokens. Without `peek` a referee spares the players' hands."""

    role: Role
    token: str
    seat: int | None = None
    peek: bool = True

    @property
    def key(self) -> str:
        return str(self.seat or self.role)


class Setup(Kept):
    """Fighters are held by id, since a referee may rename them. `names` has each id's name."""

    version: Literal[2] = 2
    names: list[str]
    title: str
    system: str
    created: float
    referee: str
    spectator: str
    seats: list[Seat] = []  # noqa: RUF012
    seats_made: int = 0
    warnings: list[str] = []  # noqa: RUF012
    # Bots run whoever is not here.
    runners: dict[int, Runner] = {}  # noqa: RUF012
    pace: float = 0
    paused: bool = False
    hints: bool = True
    archived: bool = False
    rematch: str | None = None
    # The sides whose numbers only their own seats and the referee are sent.
    veiled: list[str] = []  # noqa: RUF012
    # The campaign that it is a fight of, and by each character's id there, its fighter's.
    campaign: str = ""
    cast: dict[str, int] = {}  # noqa: RUF012

    @classmethod
    def of(cls, fight: Fight, people: Sequence[Sequence[str]], place: str = "") -> "Setup":
        """A new table's, with a seat for each of `people`. Bots play the rest."""
        encounter = fight.encounter
        setup = cls(
            names=encounter.names,
            title=encounter.title,
            system=encounter.system.id,
            created=time.time(),
            referee=new_token(),
            spectator=new_token(),
            warnings=encounter.warnings(),
        )
        for person in filter(None, people):
            ids = [fight.id_of(name) for name in person]
            if twice := setup.seated().intersection(ids):
                cause = f"{setup.names[min(twice)]} is named twice, and can have only one seat."
                raise FracasError(Fault(cause, place, path=("people",)))
            setup = setup.with_seat(ids)
        return setup

    @classmethod
    def stored(cls, data: Any) -> "Setup":
        """Version 1 held fighters by name. They get ids of a sort until `matched` to the fight."""
        if "version" in data:
            return cls(**data)
        names = [*{*data["runners"], *(n for seat in data["seats"] for n in seat["fighters"])}]
        seats = [s | {"fighters": [*map(names.index, s["fighters"])]} for s in data["seats"]]
        runners = {names.index(name): by for name, by in data["runners"].items()}
        return cls(**data | {"names": names, "seats": seats, "runners": runners})

    def admit(self, token: str, peek: bool = True) -> Visitor:
        if same_token(token, self.referee):
            return Visitor("referee", token, None, peek)
        if same_token(token, self.spectator):
            return Visitor("spectator", token)
        for seat in self.seats:
            if same_token(token, seat.token):
                return Visitor("seat", token, seat.id)
        raise Refused("bad_token", "This link does not open this table. Ask for a new one.")

    def tokens(self) -> dict[str, Any]:
        seats = {name: seat.token for seat in self.seats for name in self.named(seat.fighters)}
        return {"referee": self.referee, "spectator": self.spectator, "seats": seats}

    def seat(self, seat_id: int | None) -> Seat:
        for seat in self.seats:
            if seat.id == seat_id:
                return seat
        raise Refused("not_found", "There is no such seat at this table.")

    def named(self, ids: Iterable[int]) -> list[str]:
        return [self.names[who] for who in ids]

    def people(self) -> list[list[str]]:
        return [self.named(seat.fighters) for seat in self.seats if seat.fighters]

    def seated(self) -> set[int]:
        return {who for seat in self.seats for who in seat.fighters}

    def fighters_of(self, visitor: Visitor) -> list[str]:
        if visitor.role == "referee":
            return self.named(who for who, runner in self.runners.items() if runner == "referee")
        return self.named(self.seat(visitor.seat).fighters) if visitor.role == "seat" else []

    def with_seat(self, ids: Sequence[int], seat_id: int | None = None) -> "Setup":
        """These fighters in a new seat, or as all that an old one holds. With none, it goes."""
        ids, setup = list(dict.fromkeys(ids)), self
        if seat_id is None:
            seat_id = self.seats_made + 1
            seats = [*self.seats, Seat(id=seat_id, token=new_token(), fighters=[])]
            setup = self.but(seats=seats, seats_made=seat_id)
        arriving = dict.fromkeys(set(ids) - set(setup.seat(seat_id).fighters), "player")
        seats = [
            seat.but(fighters=ids) if seat.id == seat_id else _without(seat, ids)
            for seat in setup.seats
            if ids or seat.id != seat_id
        ]
        return setup.but(seats=seats, runners=self.runners | arriving)._tidied()

    def among(self, names: Sequence[str]) -> "Setup":
        """With the fighters now so named, and without those that a rewind has left behind."""
        return self._moved(names, {who: who for who in range(len(names))})

    def matched(self, names: Sequence[str]) -> "Setup":
        """With the ids that these same names have in a fight."""
        ids = {name: who for who, name in enumerate(names)}
        return self._moved(names, {who: ids[n] for who, n in enumerate(self.names) if n in ids})

    def _moved(self, names: Sequence[str], to: dict[int, int]) -> "Setup":
        if list(names) == self.names:
            return self
        runners = {to[who]: runner for who, runner in self.runners.items() if who in to}
        seats = [s.but(fighters=[to[who] for who in s.fighters if who in to]) for s in self.seats]
        return self.but(names=list(names), seats=seats, runners=runners)._tidied()

    def with_links_of(self, before: "Setup") -> "Setup":
        """The tokens of an earlier table, each going to the first seat with one of its fighters."""
        unclaimed, seats = list(before.seats), []
        for seat in self.seats:
            own = set(self.named(seat.fighters))
            old = next((old for old in unclaimed if own & {*before.named(old.fighters)}), None)
            if old is not None:
                unclaimed.remove(old)
            seats.append(seat if old is None else seat.but(token=old.token))
        return self.but(referee=before.referee, spectator=before.spectator, seats=seats)

    def _tidied(self) -> "Setup":
        """A seat that has lost its fighters stays, so that a slip costs nobody their link."""
        seated = self.seated()
        runners = {n: by for n, by in self.runners.items() if by != "player" or n in seated}
        return self.but(runners=runners)

    def token_for(self, role: Role, seat_id: int | None) -> str:
        return self.seat(seat_id).token if role == "seat" else str(getattr(self, role))

    def reissued(self, old: str, new: str) -> "Setup":
        roles = {role: new for role in ("referee", "spectator") if getattr(self, role) == old}
        seats = [seat.but(token=new) if seat.token == old else seat for seat in self.seats]
        return self.but(**roles, seats=seats)

    def for_record(self) -> dict[str, Any]:
        """What a downloaded record keeps of its table."""
        runners = {self.names[who]: runner for who, runner in self.runners.items()}
        kept = self.model_dump(include={"title", "paused", "hints", "pace", "veiled"})
        return {"people": self.people(), "table": kept | {"runners": runners}}

    def with_runners(self, fight: Fight, named: Mapping[str, Runner]) -> "Setup":
        runners = {fight.id_of(name): runner for name, runner in named.items()}
        for who, runner in runners.items():
            if runner == "player" and who not in self.seated():
                name = self.names[who]
                raise FracasError(f"{name} has no seat to be handed back to. Make one first.")
        return self.but(runners=self.runners | runners)


def _without(seat: Seat, ids: Collection[int]) -> Seat:
    left = [who for who in seat.fighters if who not in ids]
    return seat if left == seat.fighters else seat.but(fighters=left)
