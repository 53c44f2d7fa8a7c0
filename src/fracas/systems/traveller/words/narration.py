"""How the events that both games share are told."""

from typing import Any, Literal

from fracas.kit import Saying, Telling
from fracas.kit.provisional import counted, names_of
from fracas.systems.traveller.rules.arms import MELEE
from fracas.systems.traveller.rules.line import distance
from fracas.systems.traveller.rules.state import SQUARES
from fracas.systems.traveller.rules.traveller import STATS


def paces(game: Any, number: int) -> str:
    return counted(number, "square" if game.rules.movement == SQUARES else "band")


def _on_a_stat(template: str, veiled: str, tone: Literal["", "hit"] = "") -> Saying:
    """What a stat takes or wins back tells how much it had, so a veil hides that too."""

    def words(told: Telling) -> str:
        if told.game.veils(told.who):
            return told.fill(veiled)
        stat = STATS.index(told.detail)
        now = f"{told.detail.title()} {told.who.stat(stat)} of {told.who.full[stat]}"
        return f"{told.fill(template)}: {now}."

    return Saying(words, tone=tone)


def _moved(told: Telling) -> str:
    gap = distance(told.who, told.target)
    apart = f"{paces(told.game, gap)} from" if gap else "toe to toe with"
    went = "closes in" if told.detail.closing else "backs off"
    far = paces(told.game, told.number)
    return f"{told.who.name} {went} {far}, and is now {apart} {told.target.name}."


def _readied(told: Telling) -> str:
    weapon = told.who.weapon
    if weapon.loose:
        does = "takes up" if weapon.mode == MELEE else "readies"
        return f"{told.who.name} {does} the {weapon.name}."
    stance = "drops into an open-hand stance" if weapon.mode == MELEE else "squares up bare-handed"
    return f"{told.who.name} {stance}."


def _order(told: Telling) -> str:
    game: Any = told.game
    order = [game.fighters[who].name for who in game.order if game.fighters[who].standing]
    return f"Order: {', '.join(order)}."


_FALLS = {
    "unmet Ace": "An Ace, and nothing in its way: {who} is knocked out.",
    "struck with no cards": "Caught with no cards, {who} is knocked out.",
    "out cold": "{who} is still out cold.",
}

SAYINGS = {
    "order": Saying(_order, tone="quiet"),
    "waited": Saying("{who} waits, and lets the others go first."),
    "readied": Saying(_readied),
    "grabbed": Saying(lambda t: f"{t.who.name} snatches up the {t.who.weapon.name}."),
    "fled": Saying("{who} turns and runs.", tone="fall"),
    "moved": Saying(_moved),
    "held": Saying("{target} keeps pace, and {who} gets nowhere."),
    "disarmed": Saying(
        lambda t: f"{t.who.name} sends {t.target.name}'s {t.target.weapon.name} flying.", tone="hit"
    ),
    "first blood": Saying("First blood: {who} rolls {number} for where it lands.", dice=True),
    "stunned": _on_a_stat("{who} takes {number} Stun", "{who} is stunned.", "hit"),
    "wounded": _on_a_stat("{who} is wounded for {number}", "{who} is wounded.", "hit"),
    "knocked out": Saying(
        lambda t: t.fill(_FALLS.get(t.rule.name, "{who} is knocked out.")), tone="fall"
    ),
    "killed": Saying("{who} is dead.", tone="fall"),
    "lull": Saying("A Lull: everyone stands off, breathing hard."),
    "breathed": _on_a_stat("{who} shakes off {number} Stun", "{who} shakes off some Stun."),
    "fought on": Saying(
        lambda t: f"The fight goes on: {names_of(t.game, t.detail)} will not walk away."
    ),
    "walked": Saying("Everyone walks away: the fight is a draw.", tone="end"),
}
