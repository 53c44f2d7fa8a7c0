"""Pages for paper: a reference, a sheet for each character, and the referee's roster."""

from collections.abc import Sequence
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader

from fracas.engine.history.fight import Encounter
from fracas.engine.history.move_text import key_to
from fracas.engine.model.changes import changes, value_text
from fracas.engine.model.forms import Switches
from fracas.engine.model.roster import Member
from fracas.engine.model.system import System

STYLE = (files(__name__) / "paper.css").read_text(encoding="utf-8")
# Past this, a meter gets a line to write on.
_MOST_BOXES = 60


def printed(
    subject: Encounter | System,
    characters: Sequence[str] = (),
    *,
    roster: bool = False,
    switches: Switches | None = None,
) -> str:
    """A system gets a blank sheet. An encounter's `roster` lists all but the `characters`."""
    if isinstance(subject, System):
        system, switches, fighters = subject, switches or subject.switches(), []
    else:
        system, switches, fighters = subject.system, subject.switches, _fighters(subject)
    values = switches.model_dump(mode="json", by_alias=True)
    blank = {
        "fields": [(_label(system, key), "") for key in _field_names(system)],
        "meters": [(gauge.label, 0, 0) for gauge in system.gauges if gauge.kind == "meter"],
    }
    pages = Environment(loader=PackageLoader(__name__, "."), autoescape=True, trim_blocks=True)
    return pages.get_template("paper.html").render(
        style=STYLE,
        system=system,
        encounter=subject if isinstance(subject, Encounter) else None,
        turn=[sentence.replace("`", "") for sentence in system.turn_under(switches)],
        key=key_to(system.verbs),
        differences=changes(system.switches(), switches),
        switches=[
            (name.replace("_", " "), value_text(value))
            for name, value in values.items()
            if not isinstance(value, dict | list | None) and name != "max_rounds"
        ],
        sheets=[one for one in fighters if one["name"] in characters] if fighters else [blank],
        roster=[one for one in fighters if roster and one["name"] not in characters],
        most_boxes=_MOST_BOXES,
    )


def _field_names(system: System) -> list[str]:
    fields = system.sheet.model_json_schema()["properties"]
    return [name for name in fields if name not in system.staging]


def _label(system: System, key: str) -> str:
    labels = {gauge.key: gauge.label for gauge in system.gauges}
    return labels.get(key) or (key.upper() if len(key) <= 3 else key.replace("_", " ").capitalize())


def _says_something(value: object, given: bool) -> bool:
    if isinstance(value, dict):
        return any(value.values())
    return bool(value) or (given and type(value) is int)


def _fighters(encounter: Encounter) -> list[dict[str, Any]]:
    # Never begun, so nothing is dealt or rolled.
    system, game = encounter.system, encounter.system.game(encounter.lineup)
    game.muster()

    def fighter(member: Member, me: Any) -> dict[str, Any]:
        now, full = system.stats(game, me), system.full(me)
        meters = [
            (gauge.label, full.get(gauge.key, 0), now[gauge.key])
            for gauge in system.gauges
            if gauge.kind == "meter" and (full.get(gauge.key) or gauge in system.vitals)
        ]
        sheet = member.sheet.model_dump(mode="json", by_alias=True)
        given = member.sheet.model_dump(by_alias=True, exclude_unset=True)
        fields = [
            (_label(system, key), "yes" if value is True else value_text(value))
            for key, value in sheet.items()
            if _says_something(value, key in given)
        ]
        about = {"name": member.name, "side": member.side, "notes": member.common.notes}
        return about | {
            "kind": member.source,
            "called": member.common.name,
            "meters": meters,
            "fields": fields,
        }

    return list(map(fighter, encounter.members, game.fighters))
