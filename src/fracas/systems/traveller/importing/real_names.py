"""The skills and weapons of published Traveller, and which of ours each counts as."""

import re

from fracas.systems.traveller.armoury import SKILLS, WEAPONS

_WEAPONS = {
    "fists": "fist hands unarmed none",
    "knife": "dagger blade bayonet stiletto shiv butterflyknife combatknife smallblade",
    "knuckles": "brassknuckles knuckleduster knuckledusters",
    "sword": "cutlass foil broadsword rapier sabre saber longsword shortsword largeblade machete "
    "axe handaxe battleaxe spear halberd pike polearm",
    "club": "cudgel staff baton truncheon mace stunstick bludgeon",
    "pistol": "revolver autopistol automaticpistol bodypistol snubpistol laserpistol gausspistol "
    "snubrevolver magnumrevolver handgun sidearm",
    "crossbow": "bow longbow shortbow",
    "rifle": "carbine autorifle automaticrifle assaultrifle laserrifle lasercarbine gaussrifle acr "
    "acceleratorrifle advancedcombatrifle combatrifle cbtrifle cbtr huntingrifle",
    "machine-gun": "smg submachinegun lmg lightmachinegun",
}
_SKILLS = {
    "brawling": "brawl unarmed unarmedcombat unarmedcbt handtohand handcombat handcbt "
    "streetfighting wrestling naturalweapons natural meleeunarmed meleenatural",
    "martial_arts": "martialart karate judo kungfu aikido",
    "melee": "meleebludgeon meleecombat meleecbt meleeweapons bludgeoningweapons",
    "blade": "blades bladecombat bladecbt bladecmbt fencing slashingweapons piercingweapons "
    "meleeblade",
    "gun": "guns guncombat guncbt guncmbt firearms slug slugrifle slugpistol slugthrower archery "
    "energyrifle energypistol energyweapons laserweapons laserwpns highenergyweapons bowcombat",
}
# Enough of the rest to tell `Pilot 2` from a name such as `Thug 2`.
PEACEFUL_SKILLS = frozenset(
    re.findall(
        r"\w+",
        "admin advocate airraft animals astrogation athletics atv battledress bribery broker "
        "carouse carousing comms computer computers deception demolitions diplomat drive "
        "electronic electronics engineering explosives flyer forgery forwardobserver gambler "
        "gambling gunnery heavyweapons investigate jackofalltrades jackotrades jot leader "
        "leadership liaison mechanical medical navigation persuade pilot recon shipsboat stealth "
        "steward streetwise survival tactics vacc vaccsuit vehicle medic mechanic engineer gunner",
    )
)
# A skill with one weapon is skill with its kind.
_SKILL_WITH = {
    "blade": ("knife", "sword"),
    "melee": ("club",),
    "gun": ("pistol", "shotgun", "crossbow", "rifle", "machine-gun"),
}


def letters(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.casefold())


WEAPON_FOR = {
    letters(name): ours for ours in WEAPONS for name in [ours, *_WEAPONS.get(ours, "").split()]
}
SKILL_FOR = {
    name: skill
    for skill, weapons in _SKILL_WITH.items()
    for name, weapon in WEAPON_FOR.items()
    if weapon in weapons
} | {letters(name): ours for ours in SKILLS for name in [ours, *_SKILLS.get(ours, "").split()]}
