"""Foundry VTT's actors. Each game knows the shapes of its own."""

from typing import Any

from fracas.importing.findings import Findings, quoted
from fracas.importing.layouts.web_pages import page_text

_NO_FIGHTERS = ("ship", "spacecraft", "vehicle", "space-object", "stronghold", "floor", "world")


def _own(thing: dict[str, Any]) -> Any:
    """Before Foundry 10 it was under `data`."""
    return thing.get("system", thing.get("data"))


def is_actor(data: dict[str, Any]) -> bool:
    return (
        {"name", "type"} <= data.keys()
        and isinstance(_own(data), dict)
        and ("system" in data or "items" in data)
    )


def _plain(value: Any) -> Any:
    """Without markup, and with each `{"value": …, "label": …}` as its value."""
    if isinstance(value, str):
        return " ".join(page_text(value).split()) if "<" in value else value
    if not isinstance(value, dict):
        return value
    if "value" in value and value.keys() <= {"value", "label", "abbr"}:
        return _plain(value["value"])
    return {key: _plain(part) for key, part in value.items()}


def read_actor(actor: dict[str, Any], where: str, found: Findings) -> None:
    name, read = quoted(actor["name"]), found.system.rosters.read_actor
    listed = actor.get("items") if isinstance(actor.get("items"), list) else []
    items = [
        _plain(_own(item)) | {"name": str(item.get("name")), "type": item.get("type")}
        for item in listed or []
        if isinstance(item, dict) and isinstance(_plain(_own(item)), dict)
    ]
    try:
        if read is None or actor["type"] in _NO_FIGHTERS:
            raise ValueError(f"{found.system.id} has no use for this kind of Foundry actor")
        cells = {key: cell for key, cell in read(_plain(_own(actor)), items).items() if cell}
    except ValueError as error:
        found.skip(where, f"{name}: {error}")
    except (TypeError, AttributeError, KeyError):
        found.skip(where, f"{name}: this Foundry actor is laid out in a way that is not known")
    else:
        cells = {"name": str(actor["name"])} | cells
        found.add(where, cells, {key.lstrip("_"): cell for key, cell in cells.items()})
