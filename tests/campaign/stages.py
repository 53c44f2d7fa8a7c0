"""Fights that are over, and foes to go on to."""

import fracas

SYSTEMS = [
    "traveller",
    "traveller-dice",
    "fantasy-core",
    "devils-staircase",
    "odnd",
    "broken-hearts",
]


def played(encounter, seed):
    fight = encounter.start(seed)
    while fight.result is None:
        name = fight.encounter.names[fight.timeline.game.asking]
        fight.play(name, fracas.bot_move(fight, name))
    return fight


def file(system, *fighters, **rules):
    return {"system": system, "rules": rules, "fighter": list(fighters)}


def one(name, side, **fields):
    return {"name": name, "side": side, **fields}


def traveller(name, side, **fields):
    return one(name, side, upp="777777", **fields)


def called_off(data, *rulings, winner="us"):
    """A fight in which only the referee has done anything."""
    fight = fracas.Encounter(data).start(1)
    for fighter, stat, value in rulings:
        kind = {"kind": "status"} if stat == "status" else {"kind": "stat", "stat": stat}
        fight.overrule({**kind, "fighter": fighter, "value": value})
    fight.overrule({"kind": "end", "winner": winner})
    return fight


def seen(sequel, name, *keys):
    """How the fighter starts the next fight."""
    fighter = sequel.encounter.start(1).view()["fighters"][name]
    return tuple(fighter[key] for key in keys)
