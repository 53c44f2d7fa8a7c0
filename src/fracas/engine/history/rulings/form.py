"""What a ruling says, and how it is told."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, NoReturn

from pydantic import Field

from fracas.engine import limits
from fracas.engine.core.fighter import Fighter
from fracas.engine.core.game import Game
from fracas.engine.core.rule import REFEREE_RULES
from fracas.engine.errors import Fault, FracasError
from fracas.engine.model.checking import checked
from fracas.engine.model.forms import FighterName, Form, Name, Note, Stat, Whole
from fracas.engine.model.plain_data import plain_copy

# These add to the story and leave the game as it is, so they may come at any time.
ONLY_TOLD = ("note", "say", "roll")

_REQUIRED = {
    "stat": ("fighter",),
    "status": ("fighter",),
    "give": ("fighter",),
    "take": ("fighter",),
    "yield": ("fighter",),
    "edit": ("fighter", "sheet"),
    "condition": ("fighter", "name"),
    "harm": ("targets", "amount"),
    "heal": ("targets", "amount"),
    "thing": ("name",),
    "join": ("fighters",),
    "note": ("text",),
    "say": ("fighter", "text"),
    "roll": ("dice",),
}


class Ruling(Form):
    """`docs/python-api.md` says what each kind takes."""

    kind: Literal[
        "stat", "status", "give", "take", "yield", "edit", "condition", "harm", "heal", "thing",
        "join", "note", "say", "roll", "end",
    ]  # fmt: skip
    fighter: FighterName | None = None
    stat: Name | None = None
    value: bool | int | Name | None = None
    card: Name | None = None
    sheet: dict[str, Any] = Field({}, max_length=limits.ROSTER_COLUMNS)
    name: Name = ""
    rounds: Annotated[Whole, Field(ge=0, le=limits.ROUNDS)] | None = None
    skip: bool = False
    targets: list[FighterName] = Field([], max_length=limits.FIGHTERS)
    amount: Stat = 0
    way: Name | None = None
    stand: bool = False
    fighters: list[dict[str, Any]] = Field([], max_length=limits.FIGHTERS)
    text: Note = ""
    dice: Name = ""
    secret: bool = False
    winner: Name | None = None


def read_ruling(data: Mapping[str, Any]) -> Ruling:
    copy = plain_copy(data, "The ruling", FracasError)
    ruling = checked(Ruling, copy, "The ruling", (), FracasError)
    for key in _REQUIRED.get(ruling.kind, ()):
        if not getattr(ruling, key):
            refuse(key, "it should be 1 or more." if key == "amount" else "this is required.")
    return ruling


def refuse(key: str, cause: str) -> NoReturn:
    raise FracasError(Fault(cause, "The ruling", key, (key,)))


def tell(game: Game[Any], text: str) -> None:
    game.tell(REFEREE_RULES, "ruling", detail=text)


def tell_of(game: Game[Any], me: Fighter, text: str, veiled: str = "") -> None:
    """`veiled` is told in its place to those who may not know the fighter's numbers."""
    game.tell(REFEREE_RULES, "ruling", me.who, detail=(text, veiled or text))
