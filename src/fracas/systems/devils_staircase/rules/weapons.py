"""Rule 16: readying a carried weapon, and grabbing one that lies at hand."""

from mypy_extensions import i64

from fracas.kit import Menu, Move
from fracas.systems.devils_staircase.rules.gunslinger import FISTS, NO_LIMIT, Gunslinger, Weapon
from fracas.systems.devils_staircase.rules.rulebook import READYING
from fracas.systems.devils_staircase.rules.state import StaircaseState
from fracas.systems.devils_staircase.rules.verbs import GRAB, READY


def offer_weapons(game: StaircaseState, me: Gunslinger, menu: Menu) -> None:
    if me.carries:
        for name in dict.fromkeys([*me.carries, FISTS]):
            # Of two alike, only guns are worth changing over.
            if name != me.weapon or me.shots != NO_LIMIT:
                menu.add(READY, word=name)
    if game.at_hand:
        for name in dict.fromkeys(game.at_hand):
            menu.add(GRAB, word=name)


def fullest(me: Gunslinger, name: str) -> i64:
    """The place of the carried weapon of that name that has most shots, or -1."""
    best: i64 = -1
    for place in range(len(me.carries)):
        if me.carries[place] == name and (best < 0 or me.spare_shots[place] > me.spare_shots[best]):
            best = place
    return best


def change_weapon(game: StaircaseState, me: Gunslinger, move: Move) -> None:
    weapon = game.rules.armoury[move.word]
    if move.verb is GRAB:
        game.at_hand.remove(move.word)
    take_up(me, weapon, fullest(me, move.word) if move.verb is READY else -1)
    game.tell(READYING, "readied" if move.verb is READY else "grabbed", me.who)


def take_up(me: Gunslinger, weapon: Weapon, place: i64) -> None:
    """From that place among those carried, or else a new one."""
    names, shots = [*me.carries, me.weapon], [*me.spare_shots, me.shots]
    me.weapon, me.yards, me.shots = weapon.name, weapon.yards, weapon.shots
    if place >= 0:
        names.pop(place)
        me.shots = shots.pop(place)
    me.carries, me.spare_shots = names, shots
