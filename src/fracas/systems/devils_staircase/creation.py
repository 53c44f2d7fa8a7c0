"""A new character: five cards, any of them changed once, then shared out among the stats."""

from typing import Any

from fracas.kit import Maker, shown
from fracas.kit.cards import JOKER
from fracas.kit.provisional import shown_all
from fracas.systems.devils_staircase.sheet import BEST_SCORE, STATS
from fracas.systems.devils_staircase.switches import WEAPONS

_WEAPONS = [name for name in WEAPONS if name not in ("chair", "bottle")]


def create(maker: Maker) -> dict[str, Any]:
    switches, rules = maker.switches, maker.switches.rules()
    pack = [*range(JOKER), *[JOKER] * switches.pack_jokers]

    def value(card: int) -> int:
        return int(min(rules.value(card), BEST_SCORE))

    def draw() -> int:
        while (card := pack.pop(maker.below(len(pack)))) == JOKER:
            maker.say("A Joker! It goes on the tally, and another card is dealt.")
        return card

    hand = [draw() for _ in range(switches.creation_cards)]
    maker.say(f"The deal is {shown_all(hand)}.")
    changing = [maker.choose(f"{shown(card)}?", ["Keep it", "Change it"]) for card in hand]
    hand = [draw() if change else card for card, change in zip(hand, changing, strict=True)]
    if any(changing):
        maker.say(f"The hand is now {shown_all(hand)}.")
    hand.sort(key=value, reverse=True)
    sheet: dict[str, Any] = dict.fromkeys(STATS)
    # Those that matter most in a fight have first pick.
    for stat in ("endurance", "speed", "strength", "empathy", "logic"):
        options = [f"{shown(card)}, worth {value(card)}" for card in hand]
        place = maker.choose(f"Which card is {stat.title()}?", options) if len(hand) > 1 else 0
        sheet[stat] = value(hand.pop(place))
    sheet["weapon"] = _WEAPONS[maker.choose("Which weapon?", _WEAPONS)]
    jokers = switches.pack_jokers - pack.count(JOKER)
    return sheet | ({"jokers": jokers} if jokers else {})
