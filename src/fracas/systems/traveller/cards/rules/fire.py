"""Rule 27: where a shot lands when it goes straight to a stat."""

from mypy_extensions import i64

from fracas.kit.cards import suit
from fracas.systems.traveller.cards.rules.aims import Aim
from fracas.systems.traveller.cards.rules.combos import Play
from fracas.systems.traveller.cards.rules.state import TravellerState
from fracas.systems.traveller.rules.damage import NameStat, harm_stat


def shoot(game: TravellerState, aim: Aim, shot: Play, block: Play | None, damage: i64) -> None:
    """Blocked in its own suit, it wounds that suit's stat. Otherwise the attacker names one."""
    victim = game.fighters[aim.target]
    if block is not None and suit(block.lead) == suit(shot.lead):
        harm_stat(game, victim, victim.sheet.stat_of_suit[suit(shot.lead)], damage, aim.stuns)
    else:
        game.then(NameStat(aim.attacker, victim.who, damage, aim.stuns))
