"""JSON as it is sent and received."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from pydantic import BaseModel
from pydantic_core import from_json, to_json

from fracas.engine.errors import BadRecord, FracasError
from fracas.engine.model.checking import checked
from fracas.files.spelling import check_keys
from fracas.server import limits

M = TypeVar("M", bound=BaseModel)


def json_text(data: Any) -> str:
    # No reply holds a tag, even for a client that pastes it into a page unparsed.
    return to_json(data).decode().replace("<", "\\u003c")


def json_of(job: Callable[..., Any], *arguments: Any) -> str:
    """In a worker, so that the server need not take in a large answer only to write it out."""
    return json_text(job(*arguments))


def read_json(text: bytes | str, what: str) -> Any:
    try:
        return from_json(text, allow_inf_nan=False)
    except ValueError as error:
        raise FracasError(f"{what} is not valid JSON: {error}.") from None


def read_body(body: bytes, form: type[M]) -> M:
    data = read_json(body or b"{}", "What was sent")
    if not isinstance(data, dict):
        raise FracasError("Send a JSON object, in braces.")
    check_keys(data, "What was sent")
    return checked(form, data, "", error=FracasError)


def read_long_body(body: bytes, form: type[M]) -> M:
    """In a worker. What it hands back must be small enough for the server to take in at once."""
    filled = read_body(body, form)
    values = [value for _, value in filled]
    for value in values:
        if isinstance(value, dict | list):
            values.extend(value.values() if isinstance(value, dict) else value)
        if len(values) > limits.BODY_VALUES:
            raise FracasError(f"What was sent holds over {limits.BODY_VALUES:,} values.")
    return filled


def read_record(text: bytes | str) -> Any:
    text = text.removeprefix("\ufeff") if isinstance(text, str) else text
    try:
        # A hook written in Python lets other threads run while a long record is read.
        return json.loads(text, object_hook=lambda table: table)
    except (ValueError, RecursionError):
        raise BadRecord("This record is cut short or damaged: it is not valid JSON.") from None
