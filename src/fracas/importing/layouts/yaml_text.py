"""YAML: a whole file, a note's front matter, or a fenced block such as Obsidian's statblock."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from fracas.engine import limits
from fracas.engine.errors import BadEncounter
from fracas.files.decoding import TOO_DEEP, check_depth

_FENCED = re.compile(r"(?ms)^(```+|~~~+) ?(?:statblock|ya?ml)[^\n]*\n(.*?)^\1")
_FRONT_MATTER = re.compile(r"(?s)\A(---)\n(?=[\w-]+:)(.*?\n)---(?=\n|\Z)")
# A list of tables or a table of tables. Plain `label: value` lines are read as text.
_NESTED = re.compile(r"(?m)^ *- +[\w\"']+:(?: .*)?\n +\w[\w ]*:|^\w[^\n:]*: *\n +[\w -]+:|^ *- \{")
_MOST_VALUES = 50 * limits.ROSTER_ROWS


class _AsWritten(yaml.SafeLoader):
    """Every value stays text, so that `1-1`, `077777` and `no` mean what they do in a cell."""

    yaml_implicit_resolvers = {"<": yaml.SafeLoader.yaml_implicit_resolvers["<"]}  # noqa: RUF012


def parse_yaml(text: str) -> Any:
    """Raises ValueError with the place and the cause."""
    try:
        documents = [one for one in yaml.load_all(text, _AsWritten) if one]
    except RecursionError:
        raise BadEncounter(TOO_DEEP) from None
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = f" at its line {mark.line + 1}" if mark else ""
        raise ValueError(f"it is not valid YAML{place}") from None
    # Anchors can make a few lines stand for billions of values.
    values = list(documents)
    for value in values:
        values += (
            [*value.values()]
            if isinstance(value, dict)
            else value
            if isinstance(value, list)
            else []
        )
        if len(values) > _MOST_VALUES:
            raise BadEncounter(f"This YAML stands for over {_MOST_VALUES:,} values.")
        if not isinstance(value, str | list | dict) or (
            isinstance(value, dict) and not all(isinstance(key, str) for key in value)
        ):
            raise ValueError("it is YAML with a tag that no roster needs")
    check_depth(documents)
    return documents[0] if len(documents) == 1 else documents


def looks_like_yaml(text: str) -> bool:
    return (
        len(text) <= limits.TOML_BYTES
        and bool(_NESTED.search(text[:5_000]))
        and not any(blocks_in(text))
    )


def blocks_in(text: str) -> Iterator[re.Match[str]]:
    """Group 2 of each is its YAML."""
    if (front := _FRONT_MATTER.match(text)) and not re.match(r"\s*[\w-]+:", text[front.end() :]):
        yield front
    yield from _FENCED.finditer(text)
