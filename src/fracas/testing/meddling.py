"""A referee who overrules at random, and a player who tries anything."""

from contextlib import suppress
from random import Random
from typing import Any

from fracas.engine.core.card_text import card_text
from fracas.engine.core.fighter import STATUSES
from fracas.engine.errors import FracasError, IllegalMove
from fracas.engine.history.fight import Fight
from fracas.engine.history.views import REFEREE


def overrule_at_random(fight: Fight, random: Random) -> None:
    encounter = fight.encounter
    name = random.choice(encounter.names)
    newcomer = random.choice(encounter.data()["fighter"]) | {"name": f"Latecomer {fight.moment}"}
    rulings: list[dict[str, Any]] = [
        {"kind": "status", "fighter": name, "value": random.choice(STATUSES)},
        {"kind": "status", "fighter": name, "value": "standing"},
        {"kind": random.choice(["give", "take", "take", "yield"]), "fighter": name},
        {"kind": "give", "fighter": name, "card": card_text(random.randrange(53))},
        {"kind": "join", "fighters": [newcomer | {"count": 1}]},
        {"kind": "note", "text": "A bottle smashes."},
    ]
    now = fight.view(REFEREE, log=False)["fighters"][name]
    for gauge in encounter.system.gauges:
        values: dict[str, Any] = {"flag": not now[gauge.key], "text": now[gauge.key], "card": None}
        value = values.get(gauge.kind, random.choice([0, 1, 2, 5, 30]))
        if gauge.editable:
            rulings.append({"kind": "stat", "fighter": name, "stat": gauge.key, "value": value})
    with suppress(FracasError):
        fight.overrule(random.choice(rulings))


def try_wrong_moves(fight: Fight, name: str, random: Random) -> None:
    """Whatever the move, a refusal is an `IllegalMove` and changes nothing."""
    legal, moment = set(fight.moves(name)), fight.moment
    hand = fight.view(name, log=False)["fighters"][name].get("hand") or ["7C"]
    for verb in fight.encounter.system.verbs:
        card = random.choice([*hand, *hand, card_text(random.randrange(53)), "JK=9S"])
        slots = {"T": random.choice(fight.encounter.names), "C": card, "H": card, "W": "spoon"}
        slots["N"] = str(random.randrange(-9, 60))
        move = " ".join(slots.get(word, word) for word in verb.form.split())
        if move not in legal:
            try:
                fight.play(name, move)
            except IllegalMove:
                assert fight.moment == moment, f"refusing {move!r} changed the fight"
            else:
                raise AssertionError(f"{move!r} was played, though it was not listed")
