"""How the fight is told."""

from typing import Any

from fracas.kit import Saying, Telling
from fracas.kit.provisional import names_of
from fracas.systems.traveller.dice.rules.rolls import wear
from fracas.systems.traveller.rules.arms import FIRE, FISTS
from fracas.systems.traveller.words import narration as shared

# The author names these blows and gives them no rules, so the dice only pick the word.
_BARE_BLOWS = ("swings a fist at", "aims a head butt at", "kicks at", "tries a body slam on")


def _sum(told: Telling) -> str:
    """11 (4+5, +3 skill, -1 worn)"""
    game: Any = told.game
    if game.veils(told.who):
        return str(told.number)
    parts = [
        (told.who.training.levels, "skill"),
        (-wear(game.rules, told.who, told.detail.purpose), "worn"),
        (-told.who.penalty, "staggered"),
    ]
    shown = "".join(f", {amount:+} {why}" for amount, why in parts if amount)
    return f"{told.number} ({told.fill('{dice}')}{shown})"


def _attack(told: Telling) -> str:
    me, foe = told.who, told.game.fighters[told.detail.foe]
    if told.detail.disarms:
        return f"{me.name} goes for {foe.name}'s {foe.weapon.name}: {_sum(told)}."
    if me.weapon.mode == FISTS:
        return f"{me.name} {_BARE_BLOWS[told.dice[0] % 4]} {foe.name}: {_sum(told)}."
    does = "fires at" if me.weapon.mode == FIRE else "strikes at"
    weapon = f"the {me.weapon.name}" if me.weapon.loose else "an open hand"
    gently = ", to stun" if told.detail.stuns else ""
    return f"{me.name} {does} {foe.name} with {weapon}{gently}: {_sum(told)}."


def _shift(told: Telling) -> str:
    tackle = "rushes in to tackle" if told.who.weapon.mode == FISTS else "tries to close on"
    way = tackle if told.detail.closing else "tries to get away from"
    return f"{told.who.name} {way} {told.game.fighters[told.detail.foe].name}: {_sum(told)}."


def _missed(told: Telling) -> str:
    shot = told.who.weapon.mode == FIRE
    return told.fill("The shot misses {target}." if shot else "{target} fends it off.")


def _answer(does: str) -> Saying:
    return Saying(
        lambda t: f"{t.who.name} {does}: {_sum(t)}.", lays="answer", dice=True, private_dice=True
    )


SAYINGS = shared.SAYINGS | {
    "rolled for order": Saying(
        lambda t: f"{t.who.name} rolls {_sum(t)} for initiative.",
        lays="show",
        dice=True,
        private_dice=True,
        tone="quiet",
    ),
    "tied": Saying(lambda t: f"{names_of(t.game, t.detail)} tie, and roll again.", tone="quiet"),
    "rolled attack": Saying(_attack, lays="lead", dice=True, private_dice=True),
    "rolled to move": Saying(_shift, lays="lead", dice=True, private_dice=True),
    "rolled defence": _answer("defends"),
    "rolled counter": _answer("counters"),
    "rolled at mover": _answer("lashes out"),
    "missed": Saying(_missed),
    "hit": Saying("{who} hits {target} by {number}.", tone="hit"),
    "caught moving": Saying("{who} catches {target} on the move for {number}.", tone="hit"),
    "staggered": Saying("{who} is staggered: {number} comes off the next roll."),
    "fell short": Saying("The roll leaves {number} of {who}'s penalty uncovered.", tone="hit"),
    "eased": Saying(
        lambda t: t.fill(
            "{who}'s Wear Down eases" + ("." if t.game.veils(t.who) else " to {number}.")
        )
    ),
    "passed": Saying("{who} passes."),
}
