"""Short ways to write a fight."""

import fracas


def brawl(*fighters, rules="", system="traveller"):
    """TOML for Ann and Di on one side and Bo and Cy on the other, each with the given fields."""
    cast = zip(["Ann", "Bo", "Cy", "Di"], "abba", fighters, strict=False)
    rows = [
        f'{{ name = "{name}", side = "{side}", '
        + ("" if "upp" in fields else 'upp = "777777"' + ", " * bool(fields))
        + f"{fields} }}"
        for name, side, fields in cast
    ]
    return f'system = "{system}"\nrules = {{ {rules} }}\nfighter = [{", ".join(rows)}]'


def seen(fight, name):
    return fight.view(fracas.REFEREE)["fighters"][name]


def play_on(fight, moves=10_000, bot=None):
    while fight.result is None and moves:
        name, moves = fight.waiting[0], moves - 1
        fight.play(name, fracas.bot_move(fight, name, bot))
    return fight


def play_until_offered(fight, verb):
    """Play on until somebody may use the verb, and say who."""
    while not any(move.startswith(verb) for move in fight.moves(fight.waiting[0])):
        play_on(fight, 1)
    return fight.waiting[0]
