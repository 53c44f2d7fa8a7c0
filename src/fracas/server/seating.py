"""Who sits at a table, with which token, and how the referee has set it up."""

import secrets
from collections.abc import Collection, Sequence
from typing import Any, Literal, NamedTuple, Self

from fracas.engine.model.forms import Form
from fracas.server.refusals import Refused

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
    fighters: list[str]


class Visitor(NamedTuple):
    """Whoever holds one of a table's tokens. Without `peek` a referee spares the players' hands."""

    role: Role
    token: str
    seat: int | None = None
    peek: bool = True


class Setup(Kept):
    title: str
    system: str
    created: float
    referee: str
    spectator: str
    seats: list[Seat] = []  # noqa: RUF012
    seats_made: int = 0
    warnings: list[str] = []  # noqa: RUF012
    # Bots run whoever is not here.
    runners: dict[str, Runner] = {}  # noqa: RUF012
    pace: float = 0
    paused: bool = False
    hints: bool = True
    archived: bool = False
    rematch: str | None = None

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
        seats = {name: seat.token for seat in self.seats for name in seat.fighters}
        return {"referee": self.referee, "spectator": self.spectator, "seats": seats}

    def seat(self, seat_id: int | None) -> Seat:
        for seat in self.seats:
            if seat.id == seat_id:
                return seat
        raise Refused("not_found", "There is no such seat at this table.")

    def runner(self, name: str) -> Runner:
        return self.runners.get(name, "bot")

    def seated(self) -> set[str]:
        return {name for seat in self.seats for name in seat.fighters}

    def fighters_of(self, visitor: Visitor) -> list[str]:
        if visitor.role == "referee":
            return [name for name, runner in self.runners.items() if runner == "referee"]
        return self.seat(visitor.seat).fighters if visitor.role == "seat" else []

    def with_seat(self, names: Sequence[str], seat_id: int | None = None) -> "Setup":
        """These fighters in a new seat, or as all that an old one holds."""
        names, setup = list(dict.fromkeys(names)), self
        if seat_id is None:
            seat_id = self.seats_made + 1
            seats = [*self.seats, Seat(id=seat_id, token=new_token(), fighters=[])]
            setup = self.but(seats=seats, seats_made=seat_id)
        arriving = dict.fromkeys(set(names) - set(setup.seat(seat_id).fighters), "player")
        seats = [
            seat.but(fighters=names) if seat.id == seat_id else _without(seat, names)
            for seat in setup.seats
        ]
        return setup.but(seats=seats, runners=self.runners | arriving)._tidied()

    def only(self, names: Collection[str]) -> "Setup":
        """Without the reinforcements that a rewind or a rematch has left behind."""
        gone = (self.seated() | set(self.runners)) - set(names)
        runners = {name: runner for name, runner in self.runners.items() if name not in gone}
        seats = [_without(seat, gone) for seat in self.seats]
        return self.but(seats=seats, runners=runners)._tidied()

    def with_links_of(self, before: "Setup") -> "Setup":
        """The tokens of an earlier table, each going to the first seat with one of its fighters."""
        unclaimed, seats = list(before.seats), []
        for seat in self.seats:
            old = next((old for old in unclaimed if set(old.fighters) & set(seat.fighters)), None)
            if old is not None:
                unclaimed.remove(old)
            seats.append(seat if old is None else seat.but(token=old.token))
        return self.but(referee=before.referee, spectator=before.spectator, seats=seats)

    def _tidied(self) -> "Setup":
        seated = self.seated()
        runners = {n: by for n, by in self.runners.items() if by != "player" or n in seated}
        return self.but(seats=[seat for seat in self.seats if seat.fighters], runners=runners)

    def reissued(self, role: Role, seat_id: int | None) -> "Setup":
        if role != "seat":
            return self.but(**{role: new_token()})
        old = self.seat(seat_id)
        return self.but(seats=[s.but(token=new_token()) if s is old else s for s in self.seats])


def _without(seat: Seat, names: Collection[str]) -> Seat:
    left = [name for name in seat.fighters if name not in names]
    return seat if left == seat.fighters else seat.but(fighters=left)
