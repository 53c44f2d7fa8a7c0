"""Rules 20 to 22: how a fight leaves everyone, and what they bring to the next."""

from typing import Any

from pydantic import Field

from fracas.kit import DEAD, OUT, Maker, Rest, shown
from fracas.kit.cards import NO_CARD
from fracas.kit.provisional import (
    Minutes,
    came_up,
    card_text,
    counted,
    how_left,
    limits,
    listed,
    read_card,
)
from fracas.systems.fantasy_core.classes import ARMORED, GEAR, POINTS
from fracas.systems.fantasy_core.creation import pack_of, spend_draw
from fracas.systems.fantasy_core.rules.combatant import Combatant
from fracas.systems.fantasy_core.rules.state import FantasyState
from fracas.systems.fantasy_core.sheet import FantasySheet
from fracas.systems.fantasy_core.switches import FantasySwitches
from fracas.systems.fantasy_core.words.narration import span


def aftermath(game: FantasyState, me: Combatant) -> str:
    switches = game.rules.switches
    if me.status == DEAD:
        return (
            f"{me.name} is dead. A Resurrect would work for {span(60 * switches.resurrect_hours)}."
        )
    if me.sheet.minor and me.status == OUT:
        return f"{me.name} is down{', but will rise if left alone' * bool(me.rising)}."
    out = f"is out for {span(switches.drop_minutes)} after the Drop" if me.dropped else "is out"
    if game.veils(me):
        return how_left(me, out, ["is hurt"] if me.heart < me.sheet.full.heart else [])
    parts = []
    if not me.sheet.minor:
        parts.append(f"has {me.heart} of {me.sheet.full.heart} Heart with {me.fate} Fate")
    gear = {"Armor": me.sheet.armor > me.armor, "a weapon": me.sheet.armed > me.armed}
    gear["all wealth"] = me.sheet.wealth > me.wealth
    if lost := [thing for thing in gear if gear[thing]]:
        parts.append(f"lost {listed(lost)}")
    if me.trump != NO_CARD:
        parts.append(f"holds {shown(me.trump)} as a Trump")
    return how_left(me, out, parts)


class FantasyRest(Rest):
    rested: bool = Field(True, description="They Rest: Heart, Magic, Backstabs and Turns return.")
    minutes: Minutes = Field(
        60, description="Time until the next fight, in which a Drop may wear off."
    )
    resurrect: bool = Field(True, description="Those who can Resurrect their dead allies do.")
    task_done: bool = Field(False, description="Every character earns Fate for a task done.")
    new_sitting: bool = Field(
        False, description="Resurrects return, Trumps end and each character Draws for points."
    )


def _out_for(game: FantasyState, me: Combatant) -> int:
    if me.dropped:
        return int(game.rules.switches.drop_minutes)
    return me.sheet.out_minutes if me.status == OUT else 0


def _resurrections(game: FantasyState, side: int, rest: FantasyRest) -> dict[int, tuple[int, bool]]:
    """For each of the dead who is raised: by whom, and whether it took the new sitting's power."""
    in_time = 60 * game.rules.switches.resurrect_hours
    allies = [me for me in game.fighters if me.side == side and rest.resurrect]
    able = [
        me
        for me in allies
        if me.status != DEAD and _out_for(game, me) <= min(rest.minutes, in_time)
    ]
    powers = [(me.who, False) for me in able for _ in range(min(me.resurrects, len(allies)))]
    if rest.new_sitting and rest.minutes <= in_time:
        powers += [
            (me.who, True) for me in able for _ in range(min(me.sheet.full.resurrects, len(allies)))
        ]
    dead = [me.who for me in allies if me.status == DEAD and not me.sheet.minor]
    return dict(zip(dead, powers, strict=False))


def carry(
    game: FantasyState, me: Combatant, sheet: FantasySheet, rest: FantasyRest, maker: Maker
) -> dict[str, Any] | None:
    raised = _resurrections(game, me.side, rest)
    stays_dead = me.status == DEAD and me.who not in raised
    stays_down = me.sheet.minor and me.status == OUT and not me.rising
    if stays_dead or stays_down:
        return None
    resurrects_used = list(raised.values()).count((me.who, rest.new_sitting))
    brought = {
        "trump": me.trump != NO_CARD and not rest.new_sitting and card_text(me.trump),
        "spent": _still_spent(game, me, sheet, rest, resurrects_used),
        "out_minutes": max(_out_for(game, me) - rest.minutes, 0),
    }
    # A stat that the switches set is written out, so that the sheet says it by itself.
    had = sheet.points(FantasySwitches()) | {gear: getattr(me.sheet, gear) for gear in GEAR}
    has = _full_points(game.rules.switches, me, sheet, rest, maker) | {
        gear: getattr(me, gear) for gear in GEAR
    }
    return {
        **_lasting_fields(me, sheet, rest),
        **{key: value for key, value in has.items() if value != had[key]},
        **{key: value for key, value in brought.items() if value},
    }


def _still_spent(
    game: FantasyState, me: Combatant, sheet: FantasySheet, rest: FantasyRest, resurrects_used: int
) -> dict[str, int]:
    full = sheet.points(game.rules.switches)
    left = {stat: getattr(me, stat) for stat in POINTS}
    left["heart"] = me.heart or game.rules.resurrect_heart
    if rest.rested:
        left = full | {"resurrects": me.resurrects}
    if rest.new_sitting:
        left["resurrects"] = full["resurrects"]
    left["resurrects"] -= resurrects_used
    if me.sheet.character:
        # A character's Fate has no full value to return to.
        left["fate"] = full["fate"]
    return {stat: full[stat] - left[stat] for stat in POINTS if left[stat] < full[stat]}


def _full_points(
    switches: FantasySwitches, me: Combatant, sheet: FantasySheet, rest: FantasyRest, maker: Maker
) -> dict[str, int]:
    full = sheet.points(switches)
    if not me.sheet.character:
        return full
    full["fate"] = me.fate + rest.task_done * switches.task_fate
    if rest.new_sitting:
        maker.say(f"A new sitting for {me.name}.")
        card = came_up(maker, f"Which card did {me.name} Draw?", pack_of(switches))
        full = spend_draw(maker, switches, card, sheet.calling, full)
    return full | {"fate": min(full["fate"], limits.STAT)}


def _lasting_fields(me: Combatant, sheet: FantasySheet, rest: FantasyRest) -> dict[str, Any]:
    """The sheet as written, less what was true only of the last fight."""
    fields = sheet.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    for passing in ("surprised", "disadvantaged", "trump", "spent", "out_minutes"):
        fields.pop(passing, None)
    for row, special, uses in zip(fields.get("specials", []), sheet.specials, me.uses, strict=True):
        row.pop("used", None)
        if special.uses is not None and uses < special.uses and not rest.rested:
            row["used"] = special.uses - uses
    return fields


def condition(sheet: FantasySheet) -> str:
    counts = [
        f"{full - spent} of {full} {POINTS[stat]}" if spent else f"{full} {POINTS[stat]}"
        for stat, full in sheet.points(FantasySwitches()).items()
        if (spent := getattr(sheet.spent, stat)) or (full and stat in ("heart", "fate", "magic"))
    ]
    had_armor = sheet.calling in ARMORED
    gear = {"Armor": had_armor and sheet.armor is False, "weapon": not sheet.armed}
    gear["wealth"] = sheet.role == "character" and sheet.wealth is False
    parts = [f"has {', '.join(counts + [f'no {thing}' for thing in gear if gear[thing]])}"]
    if sheet.trump:
        parts.append(f"holds {shown(read_card(sheet.trump))} as a Trump")
    if sheet.out_minutes:
        parts.append(f"is out for another {counted(sheet.out_minutes, 'minute')}")
    return listed(parts)
