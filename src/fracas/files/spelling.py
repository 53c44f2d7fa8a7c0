"""Keys and choices in any letter case, respelt as the forms have them. Free text is left alone."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from fracas.engine import limits
from fracas.engine.errors import BadEncounter, Fault
from fracas.engine.model.roster import CommonFields
from fracas.engine.model.system import System


def bare(word: object) -> str:
    """What `Max Rounds`, `max-rounds` and `max_rounds` have in common."""
    return re.sub(r"[\W_]+", "", str(word).casefold())


def respell(word: Any, known: Iterable[Any]) -> Any:
    """The known word that this is a spelling of, or else the word as it is."""
    if not isinstance(word, str) or word in (known := list(known)):
        return word
    return _spellings(*known).get(_loosely(word), word)


@lru_cache(maxsize=256, typed=True)
def _spellings(*known: Any) -> dict[str, Any]:
    return {_loosely(str(choice)): choice for choice in reversed(known)}


def _loosely(word: str) -> str:
    # Signs and digits stay, since `1-1` is not `11`.
    return re.sub(r"(?<=[^\W\d])[\s_-]+", "", word.strip().casefold())


@cache
def fields_of(*forms: type[BaseModel]) -> dict[str, FieldInfo]:
    return {
        field.alias or name: field for form in forms for name, field in form.model_fields.items()
    }


def entry_fields(system: System) -> dict[str, FieldInfo]:
    return fields_of(CommonFields, system.sheet)


def kinds_of(annotation: Any) -> list[Any]:
    """The types that an annotation allows, without unions and constraints."""
    if get_origin(annotation) is Annotated:
        return kinds_of(get_args(annotation)[0])
    if get_origin(annotation) in (Union, UnionType):
        return [kind for member in get_args(annotation) for kind in kinds_of(member)]
    return [annotation]


def is_form(kind: Any) -> bool:
    return get_origin(kind) is None and isinstance(kind, type) and issubclass(kind, BaseModel)


def check_keys(table: Mapping[Any, Any], place: str) -> None:
    """Each unknown key would be weighed and refused in turn."""
    if len(table) > limits.ROSTER_COLUMNS:
        raise BadEncounter(Fault(f"a table has at most {limits.ROSTER_COLUMNS} keys.", place))


def respell_table(table: Any, fields: Mapping[str, FieldInfo], place: str) -> Any:
    if not isinstance(table, Mapping):
        return table
    check_keys(table, place)
    respelt: dict[Any, Any] = {}
    for written, value in table.items():
        key = respell(written, fields)
        if key in respelt:
            raise BadEncounter(Fault("this is given twice, in different spellings.", place, key))
        if field := fields.get(key):
            extra: Any = field.json_schema_extra
            usual = extra.get("suggestions", ()) if isinstance(extra, dict) else ()
            value = _respell_value(value, field.annotation, usual, f"{place}, {key}".lstrip(", "))
        respelt[key] = value
    return respelt


def _choices(annotation: Any) -> list[Any]:
    return [
        c for kind in kinds_of(annotation) if get_origin(kind) is Literal for c in get_args(kind)
    ]


def _respell_value(value: Any, annotation: Any, usual: Iterable[str], place: str) -> Any:
    for kind in kinds_of(annotation):
        origin, within = get_origin(kind), get_args(kind)
        if origin is Literal:
            value = respell(value, within)
        elif kind is int and isinstance(value, str) and re.fullmatch(r"-?[0-9]{1,9}", value):
            return value if str in kinds_of(annotation) else int(value)
        elif is_form(kind) and isinstance(value, Mapping):
            return respell_table(value, fields_of(kind), place)
        elif origin is dict and isinstance(value, Mapping):
            check_keys(value, place)
            # A key stays text, even where it stands for a number.
            keys = [respell(key, [*usual, *_choices(within[0])]) for key in value]
            if len(set(keys)) < len(keys):
                raise BadEncounter(Fault("a key is given twice, in different spellings.", place))
            values = [_respell_value(item, within[1], (), place) for item in value.values()]
            return dict(zip(keys, values, strict=True))
        elif origin in (list, tuple, set, frozenset) and isinstance(value, list):
            return [_respell_value(item, within[0], usual, place) for item in value]
        elif origin is list:
            # A sheet may take one word for a list of one.
            value = respell(value, _choices(within[0]))
    return respell(value, usual)
