"""Random Fantasy Core sheets that reach the corners: odd specials, trolls, the barely alive."""

EFFECTS = ["death", "paralysis", "armor", "weapon", "wealth", "fate", "magic"]
FLAGS = ["armor", "wealth", "ranged", "back", "undead", "surprised", "disadvantaged"]


def special(random, name):
    harm = random.choice([{"damage": random.choice([1, 5])}, {"effect": random.choice(EFFECTS)}])
    limit = random.choice([{}, {"uses": 1}])
    reach = {"targets": random.choice([1, 3]), "ranged": random.random() < 0.5}
    return {"name": name, **harm, **limit, **reach}


def sheet(random):
    heart = random.choice([1, 2, 6])
    calling = {"class": random.choice(["fighter", "wizard", "cleric", "thief"]), "heart": heart}
    major = {"kind": "major", "heart": heart, "magic": random.choice([0, 3])}
    return {
        **random.choice([calling, calling, major, {"rises": True, "bane": ["fire"]}]),
        **{flag: random.random() < 0.3 for flag in FLAGS},
        "fate": random.choice([0, 1, 4]),
        "armed": random.random() < 0.9,
        "deals": random.choice([[], "fire"]),
        "specials": [
            special(random, name) for name in ["sting", "Evil Eye"][: random.randrange(3)]
        ],
    }
