"""Checks data against a form, and turns what is wrong into faults."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from fracas.engine.errors import BadEncounter, Fault, FracasError, nearest
from fracas.engine.model.forms import BadField

M = TypeVar("M", bound=BaseModel)

_MOST_FAULTS = 5
_TABLE = "a table of keys and values"
_EXPECTED = {
    "int_parsing": "a whole number",
    "int_type": "a whole number",
    "int_from_float": "a whole number",
    "bool_parsing": "true or false",
    "bool_type": "true or false",
    "string_type": "text in quotes",
    "list_type": "a list in square brackets",
    "tuple_type": "a list in square brackets",
    "dict_type": _TABLE,
    "model_type": _TABLE,
}


def keys_of(form: type[BaseModel]) -> list[str]:
    return [field.alias or name for name, field in form.model_fields.items()]


def checked(
    form: type[M],
    data: object,
    place: str,
    also_known: Iterable[str] = (),
    error: type[FracasError] = BadEncounter,
    at: tuple[str | int, ...] = (),
) -> M:
    """`data` as a `form`, or an error with its faults. It lies `at` a path, called `place`."""
    try:
        return form.model_validate(data)
    except ValidationError as faults:
        first = faults.errors()[: 10 * _MOST_FAULTS]
        found = [_fault(form, fault, place, at, also_known) for fault in first]
        raise error(*list({str(one): one for one in found}.values())[:_MOST_FAULTS]) from None


def _fault(
    form: type[BaseModel],
    fault: ErrorDetails,
    place: str,
    at: tuple[str | int, ...],
    also_known: Iterable[str],
) -> Fault:
    path = [part for part in fault["loc"] if part != "[key]"]
    cause = fault.get("ctx", {}).get("error")
    if isinstance(cause, BadField):
        path.append(cause.field)
    if fault["type"] == "extra_forbidden":
        key = str(path.pop())
        known = [*keys_of(_form_at(form, path)), *([] if path else also_known)]
        known = [other for other in known if other != key]
        text = f"unknown key {key[:40]!r}. {nearest(key, known)}"
    else:
        text = _cause(fault)
    field = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in path)
    printable = "".join(char if char.isprintable() else "?" for char in field.lstrip(".")[:100])
    return Fault(text, place, printable, (*at, *path), fault["type"])


def _cause(fault: ErrorDetails) -> str:
    kind, context = fault["type"], fault.get("ctx", {})
    given = brief(fault["input"])
    if kind == "missing":
        return "this is required."
    if kind == "literal_error":
        choices = context["expected"].replace(" or ", ", ").replace("'", "").split(", ")
        return f"{given} is not a choice. {nearest(given.strip(chr(39)), choices)}"
    if kind == "value_error":
        text = str(context["error"])
        return text if text.endswith((".", "?")) else f"{text}."
    if kind == "too_long":
        return f"{given} should have at most {context['max_length']} items."
    if kind == "string_pattern_mismatch":
        return f"{given} is not written as it should be."
    if kind in _EXPECTED:
        return f"{given} should be {_EXPECTED[kind]}."
    message = fault["msg"].removeprefix("Input ").removeprefix("String ")
    return f"{given} {message[0].lower()}{message[1:]}."


def brief(value: object) -> str:
    """Any value at all, in a few printable characters."""
    if isinstance(value, Mapping | list | tuple | set | frozenset):
        return "this table" if isinstance(value, Mapping) else "this list"
    if isinstance(value, int) and value.bit_length() > 128:
        return "this number"
    text = str(value).lower() if isinstance(value, bool) else repr(value)
    return text if len(text) <= 40 else f"{text[:37]}..."


def _form_at(form: type[BaseModel], path: list[str | int]) -> type[BaseModel]:
    """The nested form that a path leads to. List places and free keys name no field."""
    for part in path:
        for name, field in form.model_fields.items():
            if part in (name, field.alias):
                form = _form_within(field.annotation) or form
    return form


def _form_within(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_form_within, get_args(annotation))), None)
