"""A routine of attacks, such as `2 claws (1d3), bite (1d6 + poison)` or `1-3/1-3/1-6`."""

import re
from typing import Any, NamedTuple

from fracas.kit import Reading
from fracas.systems.odnd.dice import MOST_ATTACKS, damage_text, read_damage
from fracas.systems.odnd.importing.abilities import add_special, usual_special
from fracas.systems.odnd.importing.spreadsheet_dates import day_and_month
from fracas.systems.odnd.rules.fighters import Dice

_ROLL = re.compile(
    r"(?<![a-z\d])\d*d\d+(?: ?[+-] ?\d+(?!\d|d\d|-\d|/r| ?(?:point|level|per)))?"
    r"|(?<![\w+-])\d+ ?- ?\d+(?!\d|d\d)(?: ?\+ ?\d+(?!\d|[-d]\d|/r| ?[a-z]))?"
    r"|(?<=\()\d+(?=\)| ?\+| ?hp| point\))"
)
_FIXED = re.compile(r"\d+(?=(?:[.,]0+)?$| ?[+/(]| (?:hp|point|or)|hp)")
_NOT_DAMAGE = re.compile(
    r"range:? [\d/ -]+|\d*[d-]\d+ ?(?:turns?|rounds?|days?|hours?|ft|')"
    r"|d20(?: ?[+-] ?\d+)? to hit,?"
)
# Each of these splits only outside brackets.
_OR = re.compile(r"(?: or |; or )(?![^(]*\))")
_AND = re.compile(
    r"(?:[,;&]|(?<!\d)/|/(?!r)| and |(?<=[)a-z]) ?\+ ?(?=\d* ?[x×]? ?[a-z]{3}))(?![^(]*\))"
)
_HOW_MANY = re.compile(
    r"(\d\d?)(?![\d-]|d\d| ?\(\d+d)(?:x| ?×| x(?![a-z]))? ?|(?=.*? [x×](\d)\b(?![^(]*\)))"
)
_RIDER = re.compile(r"(?:\+|plus|and|,|&) ?([a-z ]+?)(?=\)|$)")
# All that an attack may say and lose nothing by: a name, and its dice.
_PLAIN = re.compile(
    r"(?:[a-z'’-]+ ?){0,3}(?:[x×]\d ?)?(?:, ?\d+ )?(?:\(? ?# ?\)?)?(?: ?[a-z]+){0,2}"
)
_TELLING = re.compile(r"poison|paraly|drain|special|spell|breath|gaze|petrif|save|charm|# ?[x×]")


class _Attack(NamedTuple):
    times: int
    roll: str | None
    # What it says besides.
    rest: str


def _in_dice(text: str) -> str:
    """`1 to 8` as `1-8`, `1d8 plus 2` as `1d8+2` and the German `1w8` as `1d8`."""
    text = re.sub(r"(?<=\d)w(?=\d)", "d", re.sub(r"(?<=\d) to (?=\d)", "-", text))
    return re.sub(r"(?<=\d) (plus|minus) (?=\d)", lambda m: "+-"[m[1] == "minus"], text)


def _routine(text: str, is_damage: bool) -> list[_Attack]:
    """Of several ways to attack, the first that has a damage figure."""
    ways = [_attacks_of(way, is_damage) for way in _OR.split(text)]
    return next((way for way in ways if any(one.roll for one in way)), ways[0])


def _attacks_of(text: str, is_damage: bool) -> list[_Attack]:
    text = re.sub(
        r", \d+ (?=\(\d*d\d)", " ", " ".join(_NOT_DAMAGE.sub("", text).split()).replace(", ,", ",")
    )
    attacks = []
    for part in filter(None, (part.strip(" .[]") for part in _AND.split(text))):
        fixed = _FIXED.match(part) if is_damage else None
        many = None if fixed else _HOW_MANY.match(part)
        part = part[many.end() :] if many else part
        rolls = list(_ROLL.finditer(part))
        bracketed = [
            one
            for one in rolls
            if part.count("(", 0, one.start()) > part.count(")", 0, one.start())
        ]
        roll = fixed or next(iter(rolls if is_damage else bracketed or rolls), None)
        rest = f"{part[: roll.start()]}#{part[roll.end() :]}" if roll else part
        attacks.append(_Attack(int(many[1] or many[2]) if many else 1, roll and roll[0], rest))
    return attacks


def _dice(roll: str) -> str:
    # A span may have a bonus of its own, as in `2-8+1`.
    roll, _, bonus = roll.partition("+") if "d" not in roll else (roll, "", "")
    dice = read_damage(roll)
    return damage_text(Dice(dice.count, dice.sides, dice.plus + int(bonus or 0)))


def _paired(blows: list[_Attack], figures: list[_Attack]) -> list[str] | None:
    """Each attack's roll, or None if the attacks and the damage figures cannot be matched up."""
    rolls = [one.roll for one in figures if one.roll for _ in range(one.times)]
    if not rolls:
        return [one.roll for one in blows if one.roll for _ in range(one.times)]
    times = [one.times for one in blows if not usual_special(one.rest)]
    if not blows or len(rolls) == sum(times):
        return rolls
    if len(rolls) == len(times):
        return [roll for roll, many in zip(rolls, times, strict=True) for _ in range(many)]
    return None


def read_attacks(damage: str, attacks: str, row: dict[str, Any], reading: Reading) -> None:
    if numbers := day_and_month(damage):
        meant = "-".join(map(str, numbers))
        reading.assume(f"A spreadsheet made the date {damage[:20]} of damage, taken to be {meant}")
        damage = meant
    blows, figures = _routine(_in_dice(attacks), False), _routine(_in_dice(damage), True)
    rolls = _paired(blows, figures)
    whole = _read_riders([*blows, *figures], row) and rolls is not None
    if rolls is None or len(rolls) > MOST_ATTACKS:
        reading.assume("It has several attacks or damage figures, and only the first is used")
        rolls, whole = [next(one.roll for one in figures + blows if one.roll)], False
    if not rolls:
        reading.assume("It has no damage figure, so it does 1d6")
        rolls = ["1d6"] * min(max(blows[0].times if blows else 1, 1), MOST_ATTACKS)
    elif not any(one.roll for one in figures):
        whole = whole and all(one.roll or usual_special(one.rest) for one in blows)
    dice = list(map(_dice, rolls))
    row["damage"] = dice[0] if len(set(dice)) == 1 else dice
    if len(dice) > 1:
        reading.assume(f"It has several attacks, taken to be {len(dice)} a turn")
        row["attacks"] = len(dice)
    texts = {"Attacks": attacks, "Damage": damage}
    if not whole or any(
        _OR.search(t) or _NOT_DAMAGE.search(t.replace("d20 to hit", "")) for t in texts.values()
    ):
        for label, text in texts.items():
            reading.keep(text and f"{label}: {text}")


def _read_riders(attacks: list[_Attack], row: dict[str, Any]) -> bool:
    """Takes up poison and paralysis, and says whether nothing else is left over."""
    whole = True
    for _, _, rest in attacks:
        rider = _RIDER.search(rest)
        name = usual_special(rider[1] if rider else rest)
        if name in ("Poison", "Paralysis"):
            add_special(row, name)
            rest = rest.replace(rider[0], "") if rider else ""
        whole = whole and bool(_PLAIN.fullmatch(rest.strip())) and not _TELLING.search(rest)
    return whole
