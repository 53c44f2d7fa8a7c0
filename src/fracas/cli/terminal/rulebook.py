"""A system's switches, moves and rules as pages, each rule under its origin."""

from collections.abc import Sequence
from typing import Any

from fracas.cli.terminal.screen import Screen
from fracas.cli.terminal.story import Line, tell
from fracas.engine.core.rule import AUTHOR, HOUSE, ORIGINS, READING, Rule
from fracas.engine.errors import FracasError, nearest
from fracas.engine.history.move_text import key_to
from fracas.engine.model.system import COMMON_RULES, System
from fracas.files.toml_text import toml_pairs, toml_value

_HEADINGS = {
    AUTHOR: "The author's rules",
    READING: "Our readings, where the text is unclear",
    HOUSE: "Our house rules, where the text is silent",
}
_COLOURS = {AUTHOR: "green", READING: "yellow", HOUSE: "magenta"}


def rules_of(system: System) -> list[Rule]:
    return list(dict.fromkeys([*system.rulebook, *COMMON_RULES]))


def rules_about(system: System, topic: str) -> list[Rule]:
    """The rules with that number, or else with those words in their name or text."""
    rules, wanted = rules_of(system), topic.casefold()
    found = [rule for rule in rules if rule.number.casefold() == wanted] or [
        rule for rule in rules if wanted in f"{rule.name} {rule.text}".casefold()
    ]
    if not found:
        hint = nearest(topic, [rule.name for rule in rules])
        raise FracasError(f"No rule of {system.title} speaks of {topic[:40]!r}. {hint}")
    return found


def setting(value: Any) -> str:
    """A switch's value as `--rule` takes it."""
    return value if isinstance(value, str) else "unset" if value is None else toml_value(value)


def draw_switches(screen: Screen, system: System) -> None:
    screen.heading("Switches: set one with --rule KEY=VALUE")
    for switch in system.switches.described():
        others = [setting(value) for value in switch["values"] or [] if value != switch["default"]]
        rows = _rows(switch["default"])
        shown = ": a table" if rows else f" = {setting(switch['default'])}"
        line = screen.text(switch["name"] + shown, "cyan")
        line.append(screen.plain(f"  (or {', '.join(others)})" if others else ""), "dim default")
        line.append(f"  [{switch['origin']}]", _COLOURS[switch["origin"]])
        screen.say(line, lead="  ")
        screen.say(switch["text"], lead="      ")
        for row in rows:
            screen.say(row, "dim", lead="        ")


def _rows(value: Any) -> list[str]:
    """A table of tables, a row to a line as a file has them."""
    nested = isinstance(value, dict) and any(isinstance(row, dict) for row in value.values())
    return toml_pairs(value) if nested else []


def draw_verbs(screen: Screen, system: System) -> None:
    screen.heading(f"Moves: {key_to(system.verbs)}".rstrip(": "))
    screen.pairs([(verb.form, verb.meaning) for verb in system.verbs])


def draw_rules(screen: Screen, rules: Sequence[Rule]) -> None:
    for origin, heading in _HEADINGS.items():
        rows = [
            (
                rule.number,
                screen.text("").append(screen.plain(f"{rule.name}: "), "bold")
                + screen.text(rule.text),
            )
            for rule in rules
            if rule.origin == origin
        ]
        if rows:
            screen.say()
            screen.heading(heading)
            screen.pairs(rows, _COLOURS[origin])


def explain(screen: Screen, system: System, line: Line) -> None:
    """A line of the story, with the rule behind it."""
    tell(screen, [line])
    rule = next((rule for rule in rules_of(system) if rule.name == line["rule"]), None)
    if rule is None:
        screen.say(f"The rule `{line['rule']}` has been changed since.", lead="  ")
        return
    cited = f"Rule {rule.number}, {rule.name}: {ORIGINS[rule.origin]}."
    screen.say(cited, _COLOURS[rule.origin], lead="  ")
    screen.say(rule.text, lead="  ")
