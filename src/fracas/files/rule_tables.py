"""Switches as a person types them, where `TABLE.ROW.CELL` changes one cell of a table."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from fracas.engine.errors import BadEncounter
from fracas.engine.model.checking import checked
from fracas.engine.model.forms import Switches
from fracas.files.spelling import bare, fields_of, respell, respell_table


def typed_over(switches: Switches, typed: Mapping[str, Any]) -> dict[str, Any]:
    """The typed switches, spelt right, and with each cell put into the table that it belongs to."""
    fields = fields_of(type(switches))
    rules: dict[str, Any] = respell_table(typed, fields, "[rules]")
    for path in [key for key in rules if "." in key] if isinstance(rules, dict) else []:
        name, _, cell = path.partition(".")
        name = respell(name, fields)
        now = _listed(switches) | {key: value for key, value in rules.items() if "." not in key}
        if isinstance(now.get(name), dict):
            rules[name] = _with_cell(switches, now, name, cell, rules.pop(path))
    return rules


def rules_in_force(switches: Switches) -> dict[str, Any]:
    """Every switch, with the rows that a table has without listing them."""
    rules, stock = _listed(switches), _stock(switches)
    return rules | {name: rows | rules[name] for name, rows in stock.items() if rows}


def _listed(switches: Switches) -> dict[str, Any]:
    return switches.model_dump(mode="json", by_alias=True, exclude_none=True)


def _stock(switches: Switches) -> dict[str, Any]:
    return {one["name"]: one["stock"] for one in switches.described()}


def _with_cell(
    switches: Switches, rules: dict[str, Any], name: str, cell: str, value: Any
) -> dict[str, Any]:
    whole = _stock(switches)[name] | rules[name]
    row, _, within = cell.partition(".")
    row = key_in(whole, row)
    table = dict(rules[name]) | ({row: whole[row]} if row in whole else {})
    put(table, cell, value)
    # A table may insist that rows which are alike stay so, as two cards of one effect must.
    alike = {key: table[row] for key in whole if within and whole[key] == whole.get(row)}
    for attempt in (table, table | alike):
        with suppress(BadEncounter):
            checked(type(switches), rules | {name: attempt}, "[rules]")
            return attempt
    return table


def put(entry: dict[str, Any], path: str, value: Any) -> None:
    *outer, last = path.split(".")
    for written in outer:
        key = key_in(entry, written)
        # A copy, since two fighters may share one table.
        entry[key] = dict(entry[key]) if isinstance(entry.get(key), dict) else {}
        entry = entry[key]
    entry[key_in(entry, last)] = value


def key_in(fields: Mapping[str, Any], key: str) -> str:
    """The key as the file spells it, where it is one that people choose, such as a skill."""
    return next((known for known in fields if bare(known) == bare(key)), key)
