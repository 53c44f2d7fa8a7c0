"""An encounter while it is being built: its forms, its faults, and files read into it."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import Any

from pydantic_core import to_json

from fracas.campaign.creation import bestiary
from fracas.engine import limits
from fracas.engine.errors import BadEncounter, Fault, FracasError
from fracas.engine.model import roster
from fracas.engine.model.checking import checked
from fracas.engine.model.encounter import FILE_VERSION, Heading
from fracas.engine.model.system import System
from fracas.files.decoding import ZIP, decode
from fracas.files.encounters import from_data, loads, respell_entries, resume, system_called
from fracas.files.records import holds_record
from fracas.files.spelling import fields_of, respell_table
from fracas.files.stat_lines import resolve_lines
from fracas.files.toml_text import dumps, parse_toml
from fracas.files.variants import read_variant
from fracas.importing.rosters import read_roster
from fracas.importing.rows import alone
from fracas.server.wire import read_record

_RULES, _HEADING = "[rules]", "The encounter"


@cache
def forms_of(system: System) -> dict[str, Any]:
    return {
        "sheet": system.sheet.model_json_schema(),
        "common": roster.CommonFields.model_json_schema(),
        "switches": system.switches.model_json_schema(),
        "bestiary": bestiary(system),
        "levers": list(system.levers),
        "creates": system.create is not None,
        "roster_options": dict(system.rosters.options),
    }


def check(draft: dict[str, Any]) -> dict[str, Any]:
    """Every fault, each with its place. With none: the fighters, the warnings and the file."""
    try:
        encounter = from_data(draft)
    except FracasError as error:
        return {"faults": _faults(draft, error), "warnings": [], "members": [], "text": None}
    system, game = encounter.system, encounter.system.game(encounter.lineup)
    game.muster()
    members = [
        {"name": m.name, "side": m.side, "entry": m.source, "in_force": _in_force(system, m, me)}
        for m, me in zip(encounter.members, game.fighters, strict=True)
    ]
    warnings = encounter.warnings()
    told = {"warnings": warnings, "differences": encounter.differences(), "members": members}
    return {"faults": [], **told, "text": dumps(encounter)}


def _in_force(system: System, member: roster.Member, me: Any) -> dict[str, Any]:
    """The values that a sheet leaves to be worked out, as from a UPP or a class."""
    full = {key: value for key, value in system.full(me).items() if value}
    return full | system.rosters.implied(member.sheet)


def _faults(draft: dict[str, Any], first: FracasError) -> list[dict[str, Any]]:
    entries = draft["fighter"] if isinstance(draft.get("fighter"), list) else []
    entries = entries[: limits.FIGHTERS]
    faults = [_placed(fault) for fault in first.faults]
    # The engine stops at the first bad fighter. Bad switches would make sound ones look bad.
    with suppress(FracasError):
        system = system_called(str(draft.get("system")))
        rules = respell_table(draft.get("rules", {}), fields_of(system.switches), _RULES)
        switches = checked(system.switches, rules, _RULES)
        for number, entry in enumerate(entries):
            try:
                roster.read_roster(system, switches, respell_entries(system, [alone(entry)]))
            except FracasError as error:
                own = [_placed(fault) | {"at": number} for fault in error.faults]
                faults += [fault for fault in own if fault not in faults]
    return faults


def _placed(fault: Fault) -> dict[str, Any]:
    """`at` is a fighter's place in the draft, or else the rules or the heading."""
    match fault.path:
        case ("fighter", int(number), *_):
            return {"at": number, "field": fault.field, "text": fault.cause}
        case ("rules", *_):
            return {"at": "rules", "field": fault.field, "text": fault.cause}
    return {"at": "heading", "field": fault.field, "text": fault.cause}


def read(
    content: bytes | str,
    system: str | None,
    *,
    as_roster: bool = False,
    side: str | None = None,
    options: Mapping[str, str] | None = None,
    encoding: str | None = None,
    rules: Mapping[str, Any] | None = None,
) -> dict[str, Any]:
    """What was brought: a record, an encounter, a variant, or else a roster for `system`."""
    if not as_roster and not (isinstance(content, bytes) and content.startswith(ZIP)):
        if holds_record(content):
            return _record(content)
        text, _ = decode(content, encoding)
        if re.search(r"(?im)^[ \t]*[\"']?system[\"']?[ \t]*=", text):
            if _is_variant(text):
                return {"kind": "variant", **read_variant(text)._asdict()}
            return _encounter(text if encoding else content)
    found = read_roster(content, system, side=side, options=options, encoding=encoding, rules=rules)
    return {**found.data(), "kind": "roster", "fighters": found.fighters}


def _is_variant(text: str) -> bool:
    keys = {key.casefold().rstrip("s") for key in parse_toml(text)}
    return "rule" in keys and "fighter" not in keys


def _record(content: bytes | str) -> dict[str, Any]:
    record = read_record(content)
    fight = resume(record)
    return {
        "kind": "record",
        # As text, since a browser would round the seed.
        "record": json.dumps(record),
        "title": fight.encounter.title,
        "names": fight.encounter.names,
        "people": record.get("people") or [],
        "round": fight.view()["round"],
        "over": fight.result is not None,
    }


def _encounter(content: bytes | str) -> dict[str, Any]:
    try:
        encounter = loads(content)
    except BadEncounter as error:
        draft, notes = _as_written(decode(content)[0], error)
    else:
        draft, own = parse_toml(dumps(encounter)), encounter.system.warnings(encounter)
        notes = [note for note in encounter.warnings() if note not in own]
    draft = json.loads(to_json(draft, inf_nan_mode="strings"))
    return {"kind": "encounter", "draft": draft, "notes": notes, "faults": check(draft)["faults"]}


def _as_written(text: str, refusal: BadEncounter) -> tuple[dict[str, Any], list[str]]:
    """A faulty encounter, if the forms can hold all of it, so that it can be mended there."""
    heading = fields_of(Heading)
    data = respell_table(parse_toml(text), heading, _HEADING)
    entries, rules = data.get("fighter", []), data.get("rules", {})
    if (
        data.keys() - heading.keys()
        or data.get("version", FILE_VERSION) != FILE_VERSION
        or not all(isinstance(data.get(key, ""), str) for key in ("system", "title", "description"))
        or not isinstance(data.get("variant", {}), dict)
        or not isinstance(entries, list)
        or len(entries) > limits.FIGHTERS
        or not all(isinstance(table, dict) for table in [rules, *entries])
    ):
        raise refusal
    system = system_called(data.get("system", ""))
    entries, notes = resolve_lines(system, respell_entries(system, entries))
    rules = respell_table(rules, fields_of(system.switches), _RULES)
    return data | {"system": system.id, "rules": rules, "fighter": entries}, notes
