"""Random Traveller sheets that reach the corners: deep skills, spent decks, brought-in damage."""

SKILLS = ["boxing", "kick_boxing", "brawling", "martial_arts", "melee", "blade", "gun"]
WEAPONS = ["fists", "fists", "knife", "club", "sword", "pistol", "rifle"]


def sheet(random):
    stats = [random.choice([2, 5, 7, 12, 30]) for _ in range(3)]
    skills = random.sample(SKILLS, random.choice([0, 1, 2, 5]))
    return {
        **dict(zip(["str", "dex", "end"], stats, strict=True)),
        "skills": {skill: random.randrange(7) for skill in skills},
        "weapon": random.choice(WEAPONS),
        "carries": random.sample(WEAPONS, random.randrange(3)),
        "position": random.choice([0, 0, 0, 1, -2, 9]),
        "stun": {"dex": random.choice([0, 0, 1, 2])},
        "wounds": {"str": random.choice([0, 0, 1])},
    }
