"""Damage and hit dice as people write them. Each reader raises ValueError with the cause."""

import re
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from fracas.kit.provisional import limits
from fracas.systems.odnd.rules.fighters import Dice

MOST_ATTACKS = 20

_PLAIN = str.maketrans({"–": "-", "—": "-", "−": "-", "½": "1/2", "¼": "1/4", "⁄": "/", "*": ""})
_PLUS = r"(?P<plus>[+-][0-9]{1,9})?"
_DAMAGE = re.compile(rf"(?P<count>[0-9]{{0,9}})d(?P<sides>[0-9]{{1,9}}){_PLUS}")
_SPAN = re.compile(r"(?P<low>[0-9]{1,9})(?:-(?P<high>[0-9]{1,9}))?")
_HIT_DICE = re.compile(rf"(?P<count>[0-9]{{1,9}})(?:d6)?{_PLUS}")
_FRACTION = re.compile(r"1/(?P<divisor>[2-8])")
_DECIMALS = {"0.5": "1/2", ".5": "1/2", "0.25": "1/4", ".25": "1/4"}
_USUAL_SIDES = (2, 3, 4, 6, 8, 10, 12, 20)


def _tidy(text: str) -> str:
    """Spaces go, but not from between digits: `1 1` is not 11."""
    return re.sub(r"(?<![0-9])\s+|\s+(?![0-9])", "", text.strip().translate(_PLAIN).casefold())


def _within_limits(count: int, sides: int, plus: int) -> Dice:
    if count > limits.DICE or not 1 <= sides <= limits.DIE_SIDES or abs(plus) > limits.STAT:
        raise ValueError(
            f"a roll takes at most {limits.DICE} dice of 1 to {limits.DIE_SIDES} sides, "
            f"and adds at most {limits.STAT}"
        )
    return Dice(count, sides, plus)


def read_damage(text: str) -> Dice:
    """`1d6`, `2d4+1`, `d8`, `1d6-2`, a fixed `1`, or a span such as `2-8`."""
    tidy = _tidy(text)
    if dice := _DAMAGE.fullmatch(tidy):
        return _within_limits(int(dice["count"] or 1), int(dice["sides"]), int(dice["plus"] or 0))
    span = _SPAN.fullmatch(tidy)
    if span is None or int(span["high"] or span["low"]) < int(span["low"]):
        raise ValueError(f"{text[:40]!r} is not damage. Write it like 1d6, 2d4+1, 1d6-2 or 1")
    low, high = int(span["low"]), int(span["high"] or span["low"])
    if low == high:
        return _within_limits(0, 1, low)
    if low and high % low == 0 and high // low in _USUAL_SIDES:
        return _within_limits(low, high // low, 0)
    return _within_limits(1, high - low + 1, low - 1)


def read_hit_dice(text: str) -> Dice:
    """`1`, `1+1`, `1-1`, or `1/2`: a d6 halved and rounded up."""
    tidy = _tidy(text)
    if fraction := _FRACTION.fullmatch(_DECIMALS.get(tidy, tidy)):
        return Dice(1, 6, 0, int(fraction["divisor"]))
    dice = _HIT_DICE.fullmatch(tidy)
    if dice is None or int(dice["count"]) == 0:
        raise ValueError(f"{text[:40]!r} is not hit dice. Write them like 1, 1+1, 1-1 or 1/2")
    return _within_limits(int(dice["count"]), 6, int(dice["plus"] or 0))


def plus_text(dice: Dice) -> str:
    return f"{dice.plus:+}" if dice.plus else ""


def damage_text(dice: Dice) -> str:
    return f"{dice.count}d{dice.sides}{plus_text(dice)}" if dice.count else str(max(dice.plus, 0))


def hit_dice_text(dice: Dice) -> str:
    return f"1/{dice.divisor}" if dice.divisor > 1 else f"{dice.count}{plus_text(dice)}"


def _as_text(given: object) -> object:
    if isinstance(given, bool) or not isinstance(given, int | float) or abs(given) > limits.STAT:
        return given
    return f"{given:g}"


def _one_or_several(given: object) -> str | list[str]:
    """Checked here, so that a fault is told once and not for each form that it might have had."""
    texts = []
    for one in map(_as_text, given if isinstance(given, list) else [given]):
        if not isinstance(one, str) or len(one) > limits.NAME_LENGTH:
            raise ValueError("write damage like 1d6, 2d4+1, 1d6-2 or 1, or as a list of those")
        texts.append(damage_text(read_damage(one)))
    if not 1 <= len(texts) <= MOST_ATTACKS:
        raise ValueError(f"a list of damage has 1 to {MOST_ATTACKS} entries")
    return texts if isinstance(given, list) else texts[0]


_Text = Annotated[str, Field(max_length=limits.NAME_LENGTH), BeforeValidator(_as_text)]
HitDice = Annotated[_Text, AfterValidator(lambda text: hit_dice_text(read_hit_dice(text)))]
Damage = Annotated[_Text, AfterValidator(lambda text: damage_text(read_damage(text)))]
Damages = Annotated[str | list[str], BeforeValidator(_one_or_several)]
