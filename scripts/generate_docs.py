"""Fills the generated parts of docs/systems/ from the code. With --check it only compares."""

import json
import re
import sys
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from fracas.engine.core.rule import AUTHOR, HOUSE, READING, Rule
from fracas.engine.history.move_text import key_to
from fracas.engine.model.registry import load_systems
from fracas.engine.model.system import COMMON_RULES, System

DOCS = Path(__file__).resolve().parent.parent / "docs" / "systems"
BLOCK = re.compile(r"(<!-- generated: (\w+) -->\n).*?(<!-- /generated -->)", re.DOTALL)
HEADINGS = {AUTHOR: "The author's rules", READING: "Our readings", HOUSE: "Our house rules"}


def table(heads: list[str], rows: Iterable[list[str]]) -> str:
    lines = [heads, ["---"] * len(heads), *rows]
    return "".join("| " + " | ".join(c.replace("|", "\\|") for c in row) + " |\n" for row in lines)


def value(given: object) -> str:
    if isinstance(given, dict | list):
        return "a table"
    return f"`{given if isinstance(given, str) else json.dumps(given)}`"


def switches(system: System) -> str:
    readings, numbers = [], []
    rule_numbers = {rule.name: rule.number for rule in system.rules_under()}
    for switch in system.switches.described():
        name, default = f"`{switch['name']}`", value(switch["default"])
        if switch["kind"] == "number":
            span = "{:,} to {:,}".format(*switch["range"]) if switch["range"] else ""
            numbers.append(
                [name, default, span, rule_numbers.get(switch["rule"], ""), switch["text"]]
            )
            continue
        others = [value(other) for other in switch["values"] or [] if other != switch["default"]]
        readings.append([name, ", ".join([default, *others]), switch["origin"], switch["text"]])
    return (
        table(["switch", "values, default first", "origin", "what it does"], readings)
        + "\nEach number has the origin of its rule.\n\n"
        + table(["number", "default", "range", "rule", "what it is"], numbers)
    )


def moves(system: System) -> str:
    key = key_to(system.verbs)
    key += ".\n\n" if key else ""
    return key + table(["move", "meaning"], ([f"`{v.form}`", v.meaning] for v in system.verbs))


def clauses(rules: Iterable[Rule]) -> str:
    return table(
        ["rule", "name", "text"],
        ([r.number, r.name, r.text + f" From {r.source}." * bool(r.source)] for r in rules),
    )


def rules(system: System) -> str:
    own = system.rules_under()[: len(set(system.rulebook))]
    by_origin = {origin: [r for r in own if r.origin == origin] for origin in HEADINGS}
    parts = [f"### {HEADINGS[o]}\n\n{clauses(found)}" for o, found in by_origin.items() if found]
    return "\n".join(parts)


def common_rules() -> list[Rule]:
    return load_systems()[0][0].rules_under()[-len(COMMON_RULES) :]


def filled(page: Path, makers: dict[str, Callable[[], str]]) -> str:
    text = page.read_text(encoding="utf-8")
    return BLOCK.sub(lambda block: f"{block[1]}\n{makers[block[2]]()}\n{block[3]}", text)


def pages() -> dict[Path, str]:
    index = DOCS / "README.md"
    made = {index: filled(index, {"common": lambda: clauses(common_rules())})}
    for system in load_systems()[0]:
        if (page := DOCS / f"{system.id}.md").exists():
            makers = {make.__name__: partial(make, system) for make in (switches, moves, rules)}
            made[page] = filled(page, dict(makers))
    return made


def main() -> None:
    stale = {page: text for page, text in pages().items() if text != page.read_text("utf-8")}
    if stale and "--check" in sys.argv:
        sys.exit(
            f"Run scripts/generate_docs.py: {', '.join(page.name for page in stale)} is stale."
        )
    for page, text in stale.items():
        page.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
