"""Random Devil's Staircase sheets that reach the corners: empty hands, odd yards, no skills."""

WEAPONS = ["revolver", "revolver", "bow", "shotgun", "rifle", "fists", "knife", "stool"]


def sheet(random):
    endurance = random.choice([1, 2, 3, 6, 10])
    return {
        "strength": random.randint(1, 10),
        "speed": random.choice([1, 5, 5, 10]),
        "endurance": endurance,
        "wounds": random.choice([0, 0, endurance - 1]),
        "skills": random.sample(["ranged", "melee", "dodge"], random.randrange(4)),
        "weapon": random.choice(WEAPONS),
        "carries": random.choices(WEAPONS, k=random.choice([0, 0, 2])),
        "position": random.choice([0, 0, 0, 25, -7, 13, 90]),
        "jokers": random.choice([0, 0, 1, 3]),
        "extra": random.randrange(4) == 0,
        **random.choice([{}, {}, {"hand": ""}, {"hand": "2C AS"}]),
    }
