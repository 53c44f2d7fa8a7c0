"""A system's switches, moves and rules as pages, each rule under its origin."""

from collections.abc import Sequence
from typing import Any

from rich.text import Text

from fracas.cli.terminal.screen import Screen
from fracas.cli.terminal.story import Line, tell
from fracas.engine.core.rule import AUTHOR, HOUSE, READING, Rule, origin_of
from fracas.engine.errors import FracasError, nearest
from fracas.engine.history.move_text import key_to
from fracas.engine.model.forms import Switches
from fracas.engine.model.system import System
from fracas.files.toml_text import toml_pairs, toml_value

_HEADINGS = {
    AUTHOR: "The author's rules",
    READING: "Our readings, where the text is unclear",
    HOUSE: "Our house rules, where the text is silent",
}
_COLOURS = {AUTHOR: "green", READING: "yellow", HOUSE: "magenta"}


def rules_of(system: System, switches: Switches | None = None) -> list[Rule]:
    return system.rules_under(switches)


def rules_about(system: System, topic: str, switches: Switches | None = None) -> list[Rule]:
    """The rules with that number, or else with those words in their name, text or numbers."""
    rules, wanted = system.rules_under(switches), topic.casefold()
    of_switch = {one["rule"] for one in system.switches.described() if one["name"] == wanted}
    found = [rule for rule in rules if rule.number.casefold() == wanted] or [
        rule
        for rule in rules
        if wanted in f"{rule.name} {rule.text}".casefold() or rule.name in of_switch
    ]
    if not found:
        hint = nearest(topic, [rule.name for rule in rules])
        raise FracasError(f"No rule of {system.title} speaks of {topic[:40]!r}. {hint}")
    return found


def setting(value: Any) -> str:
    """A switch's value as `--rule` takes it."""
    return value if isinstance(value, str) else "unset" if value is None else toml_value(value)


def draw_switches(screen: Screen, switches: Switches) -> None:
    """The readings and tables. A number is drawn under its rule, if it has one."""
    screen.heading("Switches: set one with --rule KEY=VALUE")
    values = switches.model_dump(mode="json", by_alias=True)
    for switch in sorted(switches.described(), key=lambda switch: switch["kind"] != "reading"):
        if switch["kind"] == "number" and switch["rule"]:
            continue
        value = values[switch["name"]]
        others = [setting(other) for other in switch["values"] or [] if other != value]
        rows = _rows(value)
        line = screen.text(
            switch["name"] + (": a table" if rows else f" = {setting(value)}"), "cyan"
        )
        line.append(screen.plain(f"  (or {', '.join(others)})" if others else ""), "dim default")
        line.append(f"  [{switch['origin']}]", _COLOURS[switch["origin"]])
        screen.say(line, lead="  ")
        screen.say(switch["text"], lead="      ")
        for row in rows:
            screen.say(row, "dim", lead="        ")
    screen.say("Each rule's numbers are switches too, named after it below.", "dim", lead="  ")


def _rows(value: Any) -> list[str]:
    """A table of tables, a row to a line as a file has them."""
    nested = isinstance(value, dict) and any(isinstance(row, dict) for row in value.values())
    return toml_pairs(value) if nested else []


def draw_verbs(screen: Screen, system: System) -> None:
    screen.heading(f"Moves: {key_to(system.verbs)}".rstrip(": "))
    screen.pairs([(verb.form, verb.meaning) for verb in system.verbs])


def _numbers(switches: Switches | None, rule: Rule, ranges: bool) -> str:
    values = switches.model_dump(mode="json", by_alias=True) if switches else {}
    return ", ".join(
        f"{one['name']} = {setting(values[one['name']])}"
        + (" ({} to {})".format(*one["range"]) if ranges and one["range"] else "")
        for one in (switches.described() if switches else [])
        if one["kind"] == "number" and one["rule"] == rule.name
    )


def draw_rules(
    screen: Screen, rules: Sequence[Rule], switches: Switches | None = None, ranges: bool = False
) -> None:
    """With `switches`, each rule is followed by its numbers."""

    def worded(rule: Rule) -> Text:
        text = screen.text("").append(screen.plain(f"{rule.name}: "), "bold") + screen.text(
            rule.text
        )
        text.append(screen.plain(f" From {rule.source}." if rule.source else ""), "italic")
        numbers = _numbers(switches, rule, ranges)
        return text.append(screen.plain(f" [{numbers}]" if numbers else ""), "cyan")

    for origin, heading in _HEADINGS.items():
        rows = [(rule.number, worded(rule)) for rule in rules if rule.origin == origin]
        if rows:
            screen.say()
            screen.heading(heading)
            screen.pairs(rows, _COLOURS[origin])


def explain(screen: Screen, system: System, line: Line, switches: Switches | None = None) -> None:
    """A line of the story, with the rule behind it."""
    tell(screen, [line])
    rule = next((rule for rule in system.rules_under(switches) if rule.name == line["rule"]), None)
    if rule is None:
        screen.say(f"The rule `{line['rule']}` has been changed since.", lead="  ")
        return
    cited = f"Rule {rule.number}, {rule.name}: {origin_of(rule)}."
    screen.say(cited, _COLOURS[rule.origin], lead="  ")
    screen.say(rule.text, lead="  ")
