"""JSON as it is sent and received."""

from typing import Any

from pydantic_core import from_json, to_json

from fracas.engine.errors import FracasError


def json_text(data: Any) -> str:
    # No reply holds a tag, even for a client that pastes it into a page unparsed.
    return to_json(data).decode().replace("<", "\\u003c")


def read_json(text: bytes | str, what: str) -> Any:
    try:
        return from_json(text, allow_inf_nan=False)
    except ValueError as error:
        raise FracasError(f"{what} is not valid JSON: {error}.") from None
