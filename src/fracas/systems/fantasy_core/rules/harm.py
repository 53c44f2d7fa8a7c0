"""Marking things off a sheet, and putting a fighter down."""

from mypy_extensions import i64

from fracas.kit import OUT, Rule
from fracas.systems.fantasy_core.rules import rulebook
from fracas.systems.fantasy_core.rules.combat import Combat
from fracas.systems.fantasy_core.rules.combatant import Combatant
from fracas.systems.fantasy_core.rules.deck import is_number


def lose(game: Combat, me: Combatant, thing: str, why: Rule) -> bool:
    """Take something other than Heart, and say whether there was any to take."""
    if thing == "fate" and me.fate:
        me.fate -= 1
    elif thing == "magic" and me.magic:
        me.magic -= 1
    elif thing == "backstab" and me.backstabs:
        me.backstabs -= 1
    elif thing == "armor" and me.armor:
        me.armor = False
    elif thing == "weapon" and me.armed:
        me.armed = False
    elif thing == "wealth" and me.wealth:
        me.wealth = False
    else:
        return False
    game.tell(why, "lost", me.who, detail=thing)
    return True


def lose_heart(game: Combat, me: Combatant, winner: Combatant, hearts: i64, why: Rule) -> None:
    if me.up:
        me.heart = me.heart - hearts if hearts < me.heart else 0
        game.tell(why, "hurt", me.who, winner.who, number=hearts)
        if me.heart == 0:
            credit(me, winner)


def lose_to_ace(game: Combat, me: Combatant, winner: Combatant, why: Rule) -> None:
    lose_heart(game, me, winner, 1 if lose(game, me, "fate", why) else 2, why)


def credit(fallen: Combatant, winner: Combatant) -> None:
    """Rule 19 pays for a foe put down by a face or better."""
    if not is_number(winner.card):
        fallen.felled_by = winner.who


def fell_minor(game: Combat, me: Combatant, winner: Combatant) -> None:
    """Rule 11. A later loss of the same Round can still bring its bane."""
    if me.standing:
        me.heart = 0
        me.rising = 2 if me.sheet.rises else 0
        game.set_status(me, OUT)
        credit(me, winner)
        game.tell(rulebook.MINORS, "felled", me.who)
    if me.rising:
        for dealt in winner.sheet.deals:
            if me.rising and dealt in me.sheet.bane:
                me.rising = 0
                game.tell(rulebook.RISING, "bane", me.who, winner.who, detail=dealt)
