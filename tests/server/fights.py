"""Small encounters that put a table in a known position."""

# Initiative is sealed. Ann's Ace goes first; with 9C each, they strike at once.
BRAWL = """
system = "traveller"
title = "A brawl"

[[fighter]]
name = "Ann"
side = "crew"
upp = "777777"
skills = { boxing = 2 }
hand = "AS 9C 5C 6C 7C 3H"

[[fighter]]
name = "Bob"
side = "locals"
upp = "777777"
skills = { boxing = 2 }
hand = "2D 9C QD KH JS 8S"
"""

# Every step is sealed, and a defence goes on to a second piece where an attack does not.
MELEE = """
system = "broken-hearts"

[[fighter]]
name = "Ann"
side = "crew"
hearts = 3

[[fighter]]
name = "Orc"
side = "orcs"
count = 3
hearts = 3
"""
EVERYONE = ["Ann", "Orc 1", "Orc 2", "Orc 3"]


def brawl(club, **more):
    return club.open(**{"encounter": BRAWL, "people": ["Ann", "Bob"], "seed": 5} | more)


def melee(club, **more):
    return club.open(**{"encounter": MELEE, "people": EVERYONE, "seed": 5} | more)


def at_anns_turn(club, **more):
    table = brawl(club, **more)
    table["Ann"].play("throw AS")
    table["Bob"].play("throw 2D")
    return table
