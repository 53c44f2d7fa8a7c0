"""What screens show of a fighter, and what a referee may change."""

from typing import Any

from fracas.kit import DEAD, STANDING, Gauge
from fracas.systems.odnd.dice import damage_text
from fracas.systems.odnd.rules.blows import die
from fracas.systems.odnd.rules.fighters import Combatant
from fracas.systems.odnd.rules.state import OdndState

GAUGES = (
    Gauge("hp", "Hit points", "meter", editable=True),
    Gauge("ac", "AC"),
    Gauge("hit_on", "Hit on"),
    Gauge("bonus", "Bonus"),
    Gauge("damage", "Damage", "text"),
    Gauge("effects", "Effects", "tags"),
)


def stats(game: OdndState, me: Combatant) -> dict[str, Any]:
    return {
        "hp": me.hp,
        "ac": me.sheet.ac,
        "hit_on": me.sheet.number,
        "bonus": me.sheet.bonus,
        "damage": damage_text(me.sheet.damage),
        "hand_limit": game.limit(me) if me.standing else 0,
        "shares_hand": me.shares and me.standing,
        "effects": sorted(effect.name for effect in me.borne()),
    }


def scene(game: OdndState) -> dict[str, Any]:
    return {"deck": game.piles[game.the_deck].size}


def set_stat(game: OdndState, me: Combatant, key: str, hp: int) -> None:
    if me.status == DEAD and me.hp == 0 < hp:
        game.set_status(me, STANDING)
    me.hp, me.max_hp = hp, max(me.max_hp, hp)
    if hp == 0 and me.status != DEAD:
        die(game, me)
