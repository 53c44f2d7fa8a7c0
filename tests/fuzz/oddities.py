"""Odd input, and what must hold whatever is done with it.

The runs are short and seeded. For a long one with new input: `FRACAS_FUZZ=50 pytest tests/fuzz`.
"""

import json
import os
import unicodedata
from contextlib import suppress
from copy import deepcopy
from functools import cache

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

import fracas

SYSTEMS = [
    "traveller", "traveller-dice", "broken-hearts", "devils-staircase", "fantasy-core", "odnd",
]  # fmt: skip
LONGEST_MESSAGE = 3_000
_LONGER = int(os.environ.get("FRACAS_FUZZ", "0"))


def runs(examples):
    return settings(
        max_examples=examples * max(_LONGER, 1),
        derandomize=not _LONGER,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


systems = st.sampled_from(SYSTEMS)
_sizes = st.sampled_from(["", "0", "1", "6", "100", "1000", "1001", "9" * 12])
_dice = st.tuples(_sizes, st.just("d"), _sizes, st.sampled_from(["", "+", " - ", "x"]), _sizes)
texts = st.text(max_size=8) | _dice.map("".join) | st.sampled_from(
    [
        "", " ", "\x1b[2J", "a\x00b", "a\nb", "\x9b", "\u202eab", "\u2028", "\ud800", "ß", "İ",
        "²", "٣", "{0}", "{who}", "%s", "x" * 5_000, "9" * 5_000, "10S", "JK", "JK JK JK", "JK=AS",
        "AS AS", "d6", "0d0", "1d1", "1d6-100", "100d1000", "2d6+99999999999999999999", "1d6\x1b",
        "9999999999d6", "1-1", "1+1", "1/2", "1/0", "out", "dead", "standing", "none",
    ]
)  # fmt: skip
numbers = st.integers(-2, 14) | st.sampled_from([99, 1_000, 100_000, 2**31, 2**63, -(2**64)])
plain = st.one_of(numbers, texts, st.booleans(), st.sampled_from([0.5, 7.0, 1e308, float("nan")]))
nested = st.recursive(
    plain, lambda v: st.lists(v, max_size=3) | st.dictionaries(texts, v, max_size=2), max_leaves=4
)
json_values = plain | nested | st.none()


def deep(levels=5_000):
    value = []
    for _ in range(levels):
        value = [value]
    return value


# What only a Python caller can pass. They are made late, since Hypothesis could not print them.
STRANGE = [
    deep,
    lambda: 10**5_000,
    lambda: b"7",
    lambda: {1},
    lambda: {1: 2, "a": 3},
    object,
    tuple,
]


def anything(draw):
    return draw(st.sampled_from(STRANGE))() if draw(st.integers(0, 4)) == 4 else draw(json_values)


def mutate(draw, data, value):
    """Replace, remove or repeat one part of `data`, at any depth."""
    while True:
        key = draw(st.sampled_from(list(data) if isinstance(data, dict) else range(len(data))))
        part = data[key]
        if not (part and isinstance(part, dict | list) and draw(st.integers(0, 7)) < 7):
            break
        data = part
    how = draw(st.integers(0, 5))
    if how == 5:
        del data[key]
    elif how == 4 and isinstance(data, list):
        data.insert(key, deepcopy(part))
    elif how >= 2 and type(part) in (int, str):
        data[key] = draw(numbers if type(part) is int else texts)
    else:
        data[key] = value


@cache
def _under_way(system, moves, manual):
    fight = fracas.load(f"{system}/duel").start(3, manual=manual)
    go_on(fight, 0 if manual else moves)
    return fight


def under_way(system, moves, manual=False):
    return _under_way(system, moves, manual).copy()


def go_on(fight, moves):
    for _ in range(moves):
        if fight.waiting:
            fight.play(fight.waiting[0], fracas.bot_move(fight, fight.waiting[0]))


def check_printable(value):
    if isinstance(value, str):
        odd = [c for c in value if unicodedata.category(c) in ("Cc", "Cs", "Zl") or c == "\u202e"]
        assert not odd, f"{value[:200]!a} holds a control character"
    elif isinstance(value, dict | list):
        for part in [*value, *value.values()] if isinstance(value, dict) else value:
            check_printable(part)


def tried(action, fight=None):
    """What `action` gives, or None if it is refused in a few printable lines and harmlessly."""
    before = fight and fight.record()
    try:
        return action()
    except fracas.FracasError as refusal:
        assert len(str(refusal)) < LONGEST_MESSAGE
        check_printable(str(refusal).split("\n"))
        assert fight is None or fight.record() == before
        return None


def check_sound(fight):
    """It can be shown, stored and played on."""
    # Fixed draws and rolls are refused only when they come up.
    with suppress(fracas.FracasError):
        go_on(fight, 4)
    shown = [fight.view(fracas.REFEREE), fight.story(fracas.REFEREE), fight.aftermath()]
    check_printable([*shown, [list(moment) for moment in fight.moments()]])
    check_printable([fight.question(name) for name in fight.waiting[:1]])
    again = fracas.resume(json.loads(json.dumps(fight.record(), allow_nan=False)))
    assert again.view(fracas.REFEREE) == shown[0]
