"""The typed forms that a system declares: its sheet, its switches and its rests.

Files, flags, the table's forms and the docs all come from these fields.
"""

import unicodedata
from functools import cache
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)

from fracas.engine import limits
from fracas.engine.core.fighter import Lineup
from fracas.engine.core.rule import STALEMATE, Rule

# Control characters, halves of surrogate pairs, line breaks, and marks that reorder text.
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
_REORDERING = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def one_line(text: str) -> str:
    """Text that is safe to print, with its spacing tidied."""
    tidy = " ".join(text.split())
    for char in tidy:
        if char in _REORDERING or unicodedata.category(char) in _UNPRINTABLE:
            raise ValueError(f"it holds the control character U+{ord(char):04X}")
    return unicodedata.normalize("NFC", tidy)


def _name(text: str) -> str:
    name = one_line(text)
    if not name:
        raise ValueError("it is blank")
    return name


def _not_boolean(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError(f"it should be a number, not {str(value).lower()}")
    return value


def _numbered(value: object, check: ValidatorFunctionWrapHandler) -> object:
    """The number that `count` puts after a name is no part of its length."""
    if isinstance(value, str) and len(value) > limits.NAME_LENGTH:
        name, _, number = value.rpartition(" ")
        if name and number.isdecimal() and len(number) <= len(str(limits.FIGHTERS)):
            return f"{check(name)} {number}"
    return check(value)


Name = Annotated[str, Field(max_length=limits.NAME_LENGTH), AfterValidator(_name)]
FighterName = Annotated[Name, WrapValidator(_numbered)]
Note = Annotated[str, Field(max_length=limits.NOTE_LENGTH), AfterValidator(one_line)]
Notes = Annotated[str, Field(max_length=limits.NOTES_LENGTH), AfterValidator(one_line)]
Whole = Annotated[int, BeforeValidator(_not_boolean)]
Stat = Annotated[int, Field(ge=0, le=limits.STAT), BeforeValidator(_not_boolean)]
Minutes = Annotated[int, Field(ge=0, le=10**7), BeforeValidator(_not_boolean)]


class BadField(ValueError):
    """Raised by `Sheet.profile` or a validator to blame one field."""

    def __init__(self, field: str, cause: str) -> None:
        super().__init__(cause)
        self.field = field


class Form(BaseModel):
    """Typed fields that refuse unknown keys."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: Any, describe: Any) -> Any:
        described = describe(schema)
        _name_bounds(describe.resolve_ref_schema(described))
        return described


def _name_bounds(node: object) -> None:
    """Pydantic leaves the bounds of a `Whole` under its own names, which no editor knows."""
    if isinstance(node, dict) and node.get("type") == "integer":
        for ours, standard in (("ge", "minimum"), ("le", "maximum")):
            if ours in node:
                node[standard] = node.pop(ours)
    elif isinstance(node, dict | list):
        for part in node.values() if isinstance(node, dict) else node:
            _name_bounds(part)


def switch(
    default: Any,
    origin: str,
    text: str,
    *,
    rule: Rule | None = None,
    stock: dict[str, Any] | None = None,
    **bounds: Any,
) -> Any:
    """A switch's field: its default, whose rule it is, and a sentence on what it does.

    `stock` is the rows that a table has in force although its default does not list them.
    """
    extra: dict[str, Any] = {"origin": origin} | ({"rule": rule.name} if rule else {})
    extra |= {"stock": stock} if stock else {}
    return Field(default, description=text, json_schema_extra=extra, **bounds)


def number(default: int, rule: Rule, text: str, *, ge: int, le: int) -> Any:
    """A switch for one of a rule's numbers. It has the rule's origin, and is listed under it."""
    return switch(default, rule.origin, text, rule=rule, ge=ge, le=le)


class Switches(Form):
    max_rounds: Whole = number(
        200,
        STALEMATE,
        "A fight still going after this many is a stalemate.",
        ge=1,
        le=limits.ROUNDS,
    )

    def rules(self) -> Any:
        """The switches in the form that the rules read. Made once for an encounter."""
        return self

    def check_lineup(self, lineup: Lineup) -> None:
        """Raise `BadField` at a switch that these fighters cannot be played under."""

    def changed(self, *names: str) -> str | None:
        """The first of these switches that is off its default."""
        fields = type(self).model_fields
        return next((name for name in names if getattr(self, name) != fields[name].default), None)

    @classmethod
    @cache
    def described(cls) -> list[dict[str, Any]]:
        """Each switch, with its `values` or `range` where it has them, and any `rule`'s name."""
        defaults = cls().model_dump(mode="json", by_alias=True)
        fields = cls.model_json_schema()["properties"]
        return [
            {
                "name": name,
                "default": defaults[name],
                "kind": _kind(fields[name], defaults[name]),
                "values": _values(fields[name]),
                "range": _range(fields[name]),
                "rule": fields[name].get("rule"),
                "stock": fields[name].get("stock", {}),
                "origin": fields[name]["origin"],
                "text": fields[name]["description"],
            }
            for name in sorted(fields, key=lambda name: name == "max_rounds")
        ]


def _whole_number(field: dict[str, Any]) -> dict[str, Any] | None:
    kinds = field.get("anyOf", [field])
    return next((one for one in kinds if one.get("type") == "integer" and "enum" not in one), None)


def _kind(field: dict[str, Any], default: Any) -> str:
    if isinstance(default, dict | list):
        return "table"
    return "number" if _whole_number(field) else "reading"


def _range(field: dict[str, Any]) -> list[int] | None:
    whole = _whole_number(field) or {}
    return [whole["minimum"], whole["maximum"]] if {"minimum", "maximum"} <= whole.keys() else None


def _values(field: dict[str, Any]) -> list[Any] | None:
    if field.get("type") == "boolean":
        return [field["default"], not field["default"]]
    values: list[Any] | None = field.get("enum")
    return values


class Sheet(Form):
    """A system's own fields for a fighter."""

    def profile(self, switches: Any) -> Any:
        """The sheet in the form that the rules read. Made once for an encounter."""
        return self


class Rest(Form):
    """What a referee says about the time between two fights."""
