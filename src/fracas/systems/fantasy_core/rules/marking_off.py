"""Marking things off a sheet, and putting a Minor down: what losses and spells both come to."""

from mypy_extensions import i64

from fracas.kit import OUT, Rule
from fracas.systems.fantasy_core.rules import rulebook
from fracas.systems.fantasy_core.rules.combatant import Combatant
from fracas.systems.fantasy_core.rules.deck import is_number
from fracas.systems.fantasy_core.rules.state import FantasyState


def lose(game: FantasyState, me: Combatant, thing: str, why: Rule, most: i64 = 1) -> i64:
    """Take up to so many of something other than Heart, and say how many there were to take."""
    lost: i64 = 1
    if thing == "fate":
        lost = min(me.fate, most)
        me.fate -= lost
    elif thing == "magic":
        lost = min(me.magic, most)
        me.magic -= lost
    elif thing == "backstab" and me.backstabs:
        me.backstabs -= 1
    elif thing == "armor" and me.armor:
        me.armor = False
    elif thing == "weapon" and me.armed:
        me.armed = False
    elif thing == "wealth" and me.wealth:
        me.wealth = False
    else:
        lost = 0
    if lost:
        game.tell(why, "lost", me.who, number=lost, detail=thing)
    return lost


def lose_heart(
    game: FantasyState, me: Combatant, winner: Combatant, hearts: i64, why: Rule
) -> None:
    if me.up and hearts > 0:
        me.heart = max(me.heart - hearts, 0)
        game.tell(why, "hurt", me.who, winner.who, number=hearts)
        if me.heart == 0:
            credit(me, winner)


def credit(fallen: Combatant, winner: Combatant) -> None:
    """Rule 19 pays for a foe put down by a face or better."""
    if not is_number(winner.card):
        fallen.felled_by = winner.who


def knock_down(game: FantasyState, me: Combatant) -> None:
    """Rule 11. One that rises sits out the rest of this Round, and those that it misses."""
    me.heart = 0
    me.rising = 1 + game.rules.rising_rounds if me.sheet.rises else 0
    game.put_down(me, OUT)
    game.tell(rulebook.MINORS, "felled", me.who)


def fell_minor(game: FantasyState, me: Combatant, winner: Combatant) -> None:
    """A later loss of the same Round can still bring its bane."""
    if me.standing:
        credit(me, winner)
        knock_down(game, me)
    for dealt in winner.sheet.deals:
        if me.rising and dealt in me.sheet.bane:
            me.rising = 0
            game.tell(rulebook.RISING, "bane", me.who, winner.who, detail=dealt)
