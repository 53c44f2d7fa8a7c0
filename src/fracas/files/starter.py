"""A first encounter for new characters, with comments that say what can be changed."""

import textwrap
from collections.abc import Mapping, Sequence
from typing import Any

from fracas.engine.core.rule import ORIGINS
from fracas.engine.model.encounter import FILE_VERSION
from fracas.engine.model.system import System
from fracas.files.toml_text import fighters_toml, toml_pairs, toml_value

Entry = Mapping[str, Any]


def comment(text: str) -> list[str]:
    return [f"# {line}" for line in textwrap.wrap(text, 88)]


def starter(
    system: System, party: Sequence[tuple[Entry, Sequence[str]]], foes: Sequence[Entry], seed: int
) -> str:
    """The file's text. Each of the party comes with what was said as it was made."""
    lines = [
        *comment(f"An encounter for {system.title}, made with the seed {seed}."),
        "#   fracas play FILE     fight it",
        "#   fracas sim FILE      see the odds",
        "#   fracas check FILE    check it after a change",
        "",
        *toml_pairs({"version": FILE_VERSION, "system": system.id, "title": "A first fight"}),
        "",
        "[rules]",
        "# Each switch is shown at its default. To change one, remove the # before its name.",
    ]
    for switch in system.switches.described():
        others = [toml_value(v) for v in switch["values"] or [] if v != switch["default"]]
        lines += ["", *comment(f"{switch['text']} ({ORIGINS[switch['origin']].capitalize()}.)")]
        setting = "".join(toml_pairs({switch["name"]: switch["default"]}))
        if 0 < len(setting) < 80:
            lines.append(f"# {setting}" + (f"  # or {', '.join(others)}" if others else ""))
        else:
            lines += comment(f"For `{switch['name']}`, see `fracas rules {system.id}`.")
    lines += ["", "# The party. Fighters of the same side are allies.", ""]
    for entry, said in party:
        lines += [*(line for text in said for line in comment(text)), fighters_toml([entry])]
    lines += [
        "# Their foes. `count` gives that many alike, and `fracas import` adds your own.",
        "",
        fighters_toml(foes),
    ]
    return "\n".join(lines)
