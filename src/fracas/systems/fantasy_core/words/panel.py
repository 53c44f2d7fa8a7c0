"""What screens show of a combatant, and what a referee may change."""

from typing import Any

from fracas.kit import DEAD, OUT, STANDING, Gauge
from fracas.kit.cards import NO_CARD, Card
from fracas.kit.provisional import FracasError, card_text, read_card
from fracas.systems.fantasy_core.classes import GEAR, POINTS
from fracas.systems.fantasy_core.rules.combatant import NOBODY, UNLIMITED, Combatant
from fracas.systems.fantasy_core.rules.deck import is_ace_or_joker
from fracas.systems.fantasy_core.rules.fate_and_death import die, run_out_of_heart
from fracas.systems.fantasy_core.rules.state import FantasyState

_METERS = ("heart", "magic")

GAUGES = (
    Gauge("heart", "Heart", "meter", editable=True, meaning="At 0 it dies, or takes a Drop."),
    Gauge("fate", "Fate", editable=True, meaning="Buys a new Draw, and softens a loss."),
    Gauge("magic", "Magic", "meter", editable=True, spent=True, meaning="Pays for spells."),
    *(Gauge(key, POINTS[key], editable=True) for key in ("backstabs", "turns", "resurrects")),
    Gauge("armor", "Armor", "flag", editable=True, private=True),
    *(Gauge(key, key.title(), "flag", True) for key in ("armed", "wealth", "disadvantaged")),
    Gauge("draw", "Draw", "card"),
    Gauge("trump", "Trump", "card", editable=True),
    Gauge("traits", "Traits", "tags"),
)


def _text(card: Card) -> str | None:
    return None if card == NO_CARD else card_text(card)


def stats(game: FantasyState, me: Combatant) -> dict[str, Any]:
    sheet = me.sheet
    traits = {"rear rank": sheet.back, "ranged": sheet.ranged, "undead": sheet.undead}
    traits["rising" if me.rising else "rises"] = sheet.rises
    specials = [
        special.name + f" ×{left}" * (left != UNLIMITED and not game.veils(me))
        for special, left in zip(sheet.specials, me.uses, strict=True)
    ]
    return {
        **{key: getattr(me, key) for key in (*POINTS, *GEAR, "disadvantaged")},
        "draw": _text(me.card),
        "trump": _text(me.trump),
        "traits": [sheet.calling or sheet.kind, *filter(traits.__getitem__, traits), *specials],
    }


def full(me: Combatant) -> dict[str, int]:
    return {key: max(getattr(me.sheet.full, key), getattr(me, key)) for key in _METERS}


def set_stat(game: FantasyState, me: Combatant, key: str, value: Any) -> None:
    if key == "heart":
        _set_heart(game, me, value)
    elif key == "trump":
        _set_trump(game, me, read_card(value) if value else NO_CARD)
    elif key != "disadvantaged":
        setattr(me, key, value)
    elif value:
        me.cursed = True
    else:
        me.cursed, me.surprised, me.hindered_by = False, False, NOBODY


def _set_heart(game: FantasyState, me: Combatant, heart: int) -> None:
    if me.sheet.minor and heart > 1:
        raise FracasError(f"{me.name} is a Minor, and has 1 Heart at most.")
    fallen = me.status == DEAD or (me.sheet.minor and me.status == OUT)
    me.heart = heart
    if heart and fallen:
        game.set_status(me, STANDING)
    elif not heart and not fallen:
        me.ruled_out = True
        if me.sheet.minor:
            game.set_status(me, OUT)
        else:
            die(game, me)


def _set_trump(game: FantasyState, me: Combatant, card: Card) -> None:
    if card != NO_CARD and not (me.sheet.character and is_ace_or_joker(card)):
        raise FracasError("A Trump is an Ace or the Joker, and only a character holds one.")
    game.change_trump(me, card)


def harm(game: FantasyState, me: Combatant, amount: int, way: str) -> None:
    if amount < 0:
        me.heart = max(me.heart, min(me.heart - amount, me.sheet.full.heart))
    elif amount < me.heart:
        me.heart -= amount
    elif me.heart:
        run_out_of_heart(game, me)
