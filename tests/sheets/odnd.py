"""Random OD&D sheets that reach the corners: huge hands, odd dice, armor that nothing reaches."""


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
        "damage": random.choice(["1d6", "2d4+1", "d8", "1d6-2", 1]),
    }
