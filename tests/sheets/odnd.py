"""Random OD&D sheets that reach the corners: huge hands, odd dice, armor that nothing reaches."""

THE_REST = {
    "hit_bonus": 2, "attacks": 3, "back": True, "ranged": True, "regenerates": 2, "morale": 7,
    "saves_on": 11, "undead": True,
}  # fmt: skip
SPECIALS = [
    *("Sleep", "Fire Ball", "Cure Light Wounds", "Turn Undead", "Healing Potion", "Poison"),
    {"name": "Acid", "damage": "1d4", "on_hit": True, "uses": 2, "save": "half"},
    {"name": "Mass Cure", "heals": 2, "targets": 3},
]


def sheet(random):
    character = {
        "class": random.choice(["fighter", "Cleric", "magic user", "thief"]),
        "level": random.choice([1, 3, 9, 26, 100]),
    }
    monster = {"hd": random.choice([1, "1/2", "1-1", "4+1", 12, "60"])}
    return {
        **random.choice([character, monster, monster]),
        **random.choice([{}, {"ac": 5}, {"ac": -9}, {"aac": 12}, {"ac": 20}]),
        **random.choice([{}, {"hp": 1}, {"hp": 9, "max_hp": 30}]),
        "damage": random.choice(["1d6", "2d4+1", "d8", "1d6-2", 1, ["1d3", "2d6"]]),
        **dict(random.sample(sorted(THE_REST.items()), random.choice([0, 2, 5]))),
        "specials": random.sample(SPECIALS, random.choice([0, 0, 1, 3])),
    }
