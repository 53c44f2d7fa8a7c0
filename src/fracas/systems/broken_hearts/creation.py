"""A new character: four Aces, and four court cards to place on them."""

from typing import Any

from fracas.kit import Maker
from fracas.systems.broken_hearts.sheet import ABILITIES, CLASSES, stacked

_CLASSES = ("Square: Kings, for brawn", "Pure: Queens, for wits", "Semi: Jacks, for both")
_COURTS = ("King", "Queen", "Jack")
_ACES = ("Swords (A♠)", "Shields (A♦)", "Coins (A♣)", "Hearts (A♥)")
_WEAPONS = ("spear", "sword", "axe", "club", "knife", "unarmed")


def create(maker: Maker) -> dict[str, Any]:
    kind = maker.choose("Which class?", _CLASSES)
    if kind:
        maker.say(
            "The author has given this class no combat rules yet: it fights as a Square does."
        )
    court = _COURTS[kind]
    ways = [f"Place all four {court}s freely", f"One {court} on each Ace, then move one"]
    one_each = maker.switches.creation_cards == len(_ACES)
    place = (
        _one_each if one_each and maker.choose(f"How are the {court}s placed?", ways) else _freely
    )
    points = place(maker, court)
    swords, shields, coins, hearts = points
    maker.say(
        f"Swords {swords}, Shields {shields}, Coins {coins}, Hearts {hearts}: "
        f"{stacked(hearts, shields)} with the Shields on top."
    )
    weapon = _WEAPONS[maker.choose("Which weapon?", _WEAPONS)]
    ranks = swords - maker.choose(
        "How many ranks of skill with it?", [str(rank) for rank in range(swords, -1, -1)]
    )
    armed = {} if weapon == "unarmed" else {"weapon": weapon}
    abilities = dict(zip(ABILITIES, points, strict=True))
    return {"class": CLASSES[kind], **abilities, **armed, "ranks": ranks}


def _freely(maker: Maker, court: str) -> list[int]:
    points = [1, 1, 1, 1]
    cards = maker.switches.creation_cards
    for card in range(1, cards + 1):
        points[maker.choose(f"Where does {court} {card} of {cards} go?", _ACES)] += 1
    return points


def _one_each(maker: Maker, court: str) -> list[int]:
    points = [2, 2, 2, 2]
    source = maker.choose(f"Move a {court} from which Ace?", ["Move none", *_ACES]) - 1
    if source >= 0:
        others = [place for place in range(4) if place != source]
        points[source] -= 1
        points[others[maker.choose("To which Ace?", [_ACES[place] for place in others])]] += 1
    return points
