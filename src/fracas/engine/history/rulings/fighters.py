"""Rulings on fighters: their stats, status, conditions and hurts."""

from typing import Any

from fracas.engine import limits
from fracas.engine.core.fighter import OUT, STANDING, STATUSES, SURRENDERED, Fighter
from fracas.engine.core.game import Game
from fracas.engine.core.piles import NO_PILE
from fracas.engine.core.steps import CHECK_END
from fracas.engine.errors import FracasError, nearest
from fracas.engine.history.rulings.cards import give, take
from fracas.engine.history.rulings.form import Ruling, refuse, tell, tell_of
from fracas.engine.model.sayings import counted, listed
from fracas.engine.model.system import Gauge, System


def change_fighter(system: System, game: Game[Any], me: Fighter, ruling: Ruling) -> None:
    if ruling.kind == "condition":
        _set_condition(game, me, ruling)
        return
    stood = me.standing
    if ruling.kind == "stat":
        _set_stat(system, game, me, ruling)
    elif ruling.kind == "status":
        _set_status(game, me, str(ruling.value))
    elif ruling.kind in ("harm", "heal"):
        _harm_or_heal(system, game, me, ruling)
    elif ruling.kind == "yield":
        if not me.standing:
            raise FracasError(f"{me.name} is no longer in the fight.")
        game.set_status(me, SURRENDERED)
        tell(game, f"{me.name} yields.")
    elif me.hand == NO_PILE:
        raise FracasError(f"{system.title} has no hands, so no card can be given or taken.")
    elif not me.standing:
        raise FracasError(f"{me.name} is no longer in the fight, and has no use for cards.")
    elif ruling.kind == "give":
        give(game, me, ruling.card)
    else:
        take(game, me, ruling.card)
    game.overruled(me)
    if ruling.kind in ("status", "yield") or me.standing != stood:
        game.then(CHECK_END)


def within_full(system: System, me: Fighter, ruling: Ruling) -> Ruling:
    """Only an edit raises a meter's full value."""
    full = system.full(me).get(ruling.stat or "")
    if full is not None and type(ruling.value) is int and full < ruling.value <= limits.STAT:
        return ruling.model_copy(update={"value": full})
    return ruling


def _set_stat(system: System, game: Game[Any], me: Fighter, ruling: Ruling) -> None:
    gauges = {gauge.key: gauge for gauge in system.gauges if gauge.editable}
    gauge = gauges.get(ruling.stat or "")
    if gauge is None:
        hint = nearest(ruling.stat or "", gauges)
        refuse("stat", f"{ruling.stat!r} cannot be changed. {hint}")
    _check_value(gauge, ruling.value)
    system.set_stat(game, me, gauge.key, ruling.value)
    value = system.stats(game, me)[gauge.key]
    words = {"True": "yes", "False": "no", "None": "none"}.get(str(value), value)
    text = f"The referee sets {me.name}'s {gauge.label} to {words}."
    private = gauge.private or gauge.kind in ("meter", "number")
    tell_of(game, me, text, f"The referee changes {me.name}'s {gauge.label}." if private else "")


def _check_value(gauge: Gauge, value: object) -> None:
    if gauge.kind in ("meter", "number", "position"):
        least = -limits.STAT if gauge.kind == "position" else 0
        if type(value) is int and least <= value <= limits.STAT:
            return
        wanted = f"a whole number from {least} to {limits.STAT}"
    elif isinstance(value, bool if gauge.kind == "flag" else str | None):
        return
    else:
        wanted = "true or false" if gauge.kind == "flag" else "text"
    refuse("value", f"{gauge.label} should be {wanted}.")


def _set_status(game: Game[Any], me: Fighter, status: str) -> None:
    if status not in STATUSES:
        refuse("value", f"{status!r} is not a status. {nearest(status, STATUSES)}")
    game.set_status(me, STATUSES.index(status))
    tell(game, f"The referee rules {me.name} {status}.")


def _set_condition(game: Game[Any], me: Fighter, ruling: Ruling) -> None:
    name, rounds, borne = ruling.name, ruling.rounds, [one.name for one in me.under]
    known = name.casefold() in map(str.casefold, borne)
    if rounds == 0 and not known:
        refuse("name", f"{me.name} is not {name}. {nearest(name, borne) if borne else ''}".strip())
    if not known and len(borne) >= limits.CONDITIONS:
        refuse("name", f"a fighter has at most {limits.CONDITIONS} conditions.")
    game.set_condition(me, name, -1 if rounds is None else rounds, ruling.skip)
    if rounds == 0:
        tell_of(game, me, f"{me.name} is no longer {name}.")
        return
    lasts = f" for {counted(rounds, 'round')}" if rounds else ""
    tell(game, f"{me.name} is {name}{lasts}{', and takes no turns' * ruling.skip}.")


def hurt(system: System, game: Game[Any], me: Fighter, amount: int, way: str | None) -> None:
    """A negative amount heals."""
    if system.harm is not None:
        system.harm(game, me, amount, way or next(iter(system.harms), ""))
        return
    key = next((gauge.key for gauge in system.vitals if gauge.editable), None)
    if key is None:
        raise FracasError(f"{system.title} has no meter that a referee can change.")
    now = system.stats(game, me)[key]
    value = max(min(now - amount, max(system.full(me).get(key, limits.STAT), now)), 0)
    system.set_stat(game, me, key, value)
    if value == 0 and me.status == STANDING:
        game.set_status(me, OUT)


def _harm_or_heal(system: System, game: Game[Any], me: Fighter, ruling: Ruling) -> None:
    way, status, heals = ruling.way and ruling.way.casefold(), me.status, ruling.kind == "heal"
    if way is not None and way not in system.harms:
        hint = nearest(way, system.harms) if system.harms else "Leave it out."
        refuse("way", f"{system.title} has no harm by {way!r}. {hint}")
    how = f"{ruling.amount}{f' {way}' if way else ''}"
    did = (
        f"heals {me.name} by {how}" if heals else f"deals {me.name} {how}{'' if way else ' damage'}"
    )
    tell_of(game, me, f"The referee {did}.")
    before = system.stats(game, me)
    hurt(system, game, me, -ruling.amount if heals else ruling.amount, way)
    if heals:
        game.set_status(me, STANDING if ruling.stand else status)
    now = system.stats(game, me)
    meters = [g for g in system.gauges if g.kind == "meter" and now[g.key] != before[g.key]]
    numbers = [f"has {listed(f'{gauge.label} {now[gauge.key]}' for gauge in meters)}"][
        : len(meters)
    ]
    state = []
    if me.status != status:
        state = ["is back on their feet" if me.status == STANDING else f"is {STATUSES[me.status]}"]
    elif heals and status != STANDING:
        state = [f"is still {STATUSES[status]}"]
    if numbers or state:
        veiled = state or ["looks better" if heals else "is hurt"]
        tell_of(game, me, f"{me.name} {listed(numbers + state)}.", f"{me.name} {listed(veiled)}.")
