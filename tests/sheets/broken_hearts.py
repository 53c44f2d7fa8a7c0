"""Random Broken Hearts sheets that reach the corners: hopeless, tireless and already down."""


def sheet(random):
    swords, hearts = random.choice([1, 2, 3, 5, 8, 40]), random.choice([1, 2, 3, 9])
    return {
        "swords": swords,
        "shields": random.choice([1, 1, 2, 6]),
        "hearts": hearts,
        "hearts_lost": random.choice([0, 0, 0, 0, hearts - 1, hearts]),
        "class": random.choice(["square", "pure", "semi"]),
        "weapon": random.choice(["spear", "none"]),
        "ranks": random.randint(0, swords),
    }
