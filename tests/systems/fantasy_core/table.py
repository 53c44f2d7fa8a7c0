"""Fighters and scripts that these tests share."""

from fracas.engine.history.fight import Encounter
from fracas.testing import play_script

DUEL = "Ogre: attack Tam\nTam: attack Ogre\n"


def hero(name="Tam", calling="thief", **sheet):
    return {"name": name, "side": "a", "class": calling, **sheet}


def ogre(name="Ogre", **sheet):
    return {"name": name, "side": "b", "kind": "major", "heart": 6, **sheet}


def orc(name="Orc", **sheet):
    return {"name": name, "side": "b", **sheet}


def encounter(*fighters, **rules):
    return Encounter({"system": "fantasy-core", "rules": rules, "fighter": list(fighters)})


def play(script, *fighters, settle=True, **rules):
    return play_script(encounter(*fighters, **rules).start(1), script, settle=settle)


def shows(fight, name, **stats):
    seen = fight.view()["fighters"][name]
    assert {key: seen[key] for key in stats} == stats
