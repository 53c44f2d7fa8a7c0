"""What screens show of a fighter, and what a referee may change."""

from typing import Any

from fracas.kit import DEAD, STANDING, Gauge
from fracas.systems.odnd.dice import damage_text
from fracas.systems.odnd.rules.court import put_down
from fracas.systems.odnd.rules.fighters import UNLIMITED, Combatant
from fracas.systems.odnd.rules.rulebook import DEATH
from fracas.systems.odnd.rules.state import OdndState

GAUGES = (
    Gauge("hp", "Hit points", "meter", editable=True),
    Gauge("ac", "AC", meaning="Armor class. Lower is better."),
    Gauge("hit_on", "Hit on", meaning="What a card and its bonus must reach to hit it."),
    Gauge("bonus", "Bonus", meaning="Added to its number cards."),
    Gauge("damage", "Damage", "text", private=True),
    Gauge("effects", "Effects", "tags"),
    Gauge("rank", "Rank", "tags"),
    Gauge("abilities", "Abilities", "tags", private=True),
)


def _abilities(me: Combatant) -> list[str]:
    sheet = me.sheet
    has = {
        f"{sheet.attacks} attacks": sheet.attacks > 1,
        f"regenerates {sheet.regenerates}": sheet.regenerates,
        f"morale {sheet.morale}": sheet.morale >= 0,
        "undead": sheet.undead,
    }
    specials = [
        special.name + f" ×{left}" * (left != UNLIMITED)
        for special, left in zip(sheet.specials, me.uses, strict=True)
    ]
    return [*filter(has.__getitem__, has), *specials]


def stats(game: OdndState, me: Combatant) -> dict[str, Any]:
    return {
        "hp": me.hp,
        "ac": me.sheet.ac,
        "hit_on": me.sheet.number,
        "bonus": me.sheet.bonus,
        "damage": "/".join(map(damage_text, me.sheet.damage)),
        "rank": ["back rank"] * me.sheet.back + ["missiles"] * me.sheet.ranged,
        "abilities": _abilities(me),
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
        put_down(game, me, DEAD, DEATH, "died")


def harm(game: OdndState, me: Combatant, amount: int, way: str) -> None:
    me.hp = min(max(me.hp - amount, 0), me.max_hp)
    if me.hp == 0 and me.status != DEAD:
        put_down(game, me, DEAD, DEATH, "died")
