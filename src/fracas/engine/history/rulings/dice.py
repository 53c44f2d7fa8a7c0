"""The referee's own dice. They have a stream to themselves, so the fight's luck stays as it was."""

import re

from fracas.engine import limits
from fracas.engine.core.stream import Stream
from fracas.engine.history.rulings.form import refuse

_TERM = re.compile(r"([+-])(?:([0-9]{0,9})d([0-9]{1,9})|([0-9]{1,9}))")


def roll(written: str, stream: Stream) -> tuple[str, list[int]]:
    """Such as `2d6+1: 3 + 5 + 1 = 9`, and the dice that came up."""
    text = written.lower().replace("−", "-").replace("d%", "d100")
    text = re.sub(r" ?([+-]) ?", r"\1", text).removeprefix("+")
    signed = text if text.startswith("-") else f"+{text}"
    if "d" not in text or _TERM.sub("", signed):
        refuse("dice", f"cannot read {written!r}. Write dice such as d20, 2d6+1 or 1d8+1d4-1.")
    dice: list[int] = []
    parts: list[int] = []
    for sign, count, sides, flat in _TERM.findall(signed):
        if flat:
            parts.append(int(sign + flat))
            continue
        if not 1 <= int(count or 1) <= limits.DICE - len(dice):
            refuse("dice", f"roll from 1 to {limits.DICE} dice.")
        if not 2 <= int(sides) <= limits.DIE_SIDES:
            refuse("dice", f"a die has from 2 to {limits.DIE_SIDES:,} sides.")
        rolled = [1 + stream.below(int(sides)) for _ in range(int(count or 1))]
        dice += rolled
        parts += [-die if sign == "-" else die for die in rolled]
    working = " + ".join(map(str, parts)).replace("+ -", "− ")
    return f"{text}: {working}" + (f" = {sum(parts)}" if len(parts) > 1 else ""), dice
