"""The parts of a campaign, as they are stored. Each is replaced, and never changed in place."""

import secrets
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field

from fracas.engine.model.forms import Form, Name

Fields = dict[str, Any]
Id = Annotated[str, Field(pattern=r"^[\w-]{1,40}$")]
Notes = Annotated[str, Field(max_length=20_000)]
# One who is `down` is alive, but cannot fight until a rest has healed it.
Status = Literal["active", "down", "dead", "retired"]

PARTY = "party"


def new_id() -> str:
    return secrets.token_hex(6)


def new_token() -> str:
    return secrets.token_urlsafe(24)


class Part(Form):
    KIND: ClassVar[str]
    # The most that one campaign holds. `docs/campaigns.md` states them.
    MOST: ClassVar[int]

    id: Id = Field(default_factory=new_id)

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


class Heading(Part):
    KIND, MOST = "heading", 1

    system: Name
    title: Name
    created: float
    # The switches of every fight, unless its encounter says otherwise, and their variant's title.
    rules: Fields = Field({})
    variant: str = ""
    joining: bool = True
    locked: bool = False
    # The encounters that are to be fought next, in order.
    chain: list[Id] = Field([])
    # A rest's luck follows from these two, so asking again is no second Draw.
    seed: int = Field(default_factory=lambda: secrets.randbits(53))
    rests: int = 0
    referee: str = Field(default_factory=new_token)
    join: str = Field(default_factory=new_token)


class Player(Part):
    KIND, MOST = "players", 100

    name: Name
    token: str = Field(default_factory=new_token)


class Character(Part):
    KIND, MOST = "characters", 1_000

    player: Id | None = None
    sheet: Fields
    version: int = 1
    status: Status = "active"
    # `here`, `away`, or who stands in: `bot`, `referee` or a player's id.
    tonight: Id = "here"
    # The fight that it died in, and whether a rest, which might raise it, is still to come.
    died_in: str = ""
    just_died: bool = False

    @property
    def name(self) -> str:
        return str(self.sheet["name"])

    @property
    def living(self) -> bool:
        return self.status in ("active", "down")


class Change(Part):
    """One change to a character. `before` and `after` hold only the fields that differ."""

    KIND, MOST = "changes", 50_000

    character: Id
    at: float
    by: str
    why: str
    before: Fields
    after: Fields
    statuses: tuple[Status, Status] | None = None
    taken_back: bool = False


class Prepared(Part):
    """An encounter in the library. Its `draft` is saved as it is edited, so it may have faults."""

    KIND, MOST = "encounters", 2_000

    draft: Fields
    builder: Fields = Field({})
    version: int = 1

    @property
    def title(self) -> str:
        title = self.draft.get("title")
        return (title.strip()[:200] if isinstance(title, str) else "") or "Untitled encounter"


class Monster(Part):
    KIND, MOST = "monsters", 2_000

    sheet: Fields
    version: int = 1


class Entry(Part):
    """What the journal adds to a fight. Its id is the table's."""

    KIND, MOST = "journal", 5_000

    settled: bool = False
    account: list[str] = Field([])
    notes: Notes = ""
    version: int = 1


KINDS: dict[str, type[Part]] = {
    kind.KIND: kind for kind in (Heading, Player, Character, Change, Prepared, Monster, Entry)
}
