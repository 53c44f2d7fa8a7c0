"""A referee who overrules at random, and a player who tries anything."""

from contextlib import suppress
from random import Random
from typing import Any

from fracas.engine.core.card_text import card_text
from fracas.engine.core.fighter import STATUSES
from fracas.engine.errors import FracasError, IllegalMove
from fracas.engine.history.fight import Fight
from fracas.engine.history.views import REFEREE
from fracas.engine.model.checking import keys_of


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
        {"kind": "say", "fighter": name, "text": "Is that all?"},
        {"kind": "roll", "dice": "2d6+1", "secret": random.random() < 0.5},
        {"kind": "thing", "name": random.choice(encounter.at_hand or ["chair"])},
        {
            "kind": "condition",
            "fighter": name,
            "name": "dazed",
            "rounds": random.choice([None, 0, 1, 2]),
            "skip": random.random() < 0.7,
        },
        {"kind": "harm", **_hurts(fight, random)},
        {"kind": "heal", **_hurts(fight, random), "stand": random.random() < 0.5},
        *(
            {"kind": "edit", "fighter": name, "sheet": fields}
            for fields in _edits(fight, name, random)
        ),
    ]
    now = fight.view(REFEREE, log=False)["fighters"][name]
    for gauge in encounter.system.gauges:
        values: dict[str, Any] = {"flag": not now[gauge.key], "text": now[gauge.key], "card": None}
        value = values.get(gauge.kind, random.choice([0, 1, 2, 5, 30]))
        if gauge.editable:
            rulings.append({"kind": "stat", "fighter": name, "stat": gauge.key, "value": value})
    with suppress(FracasError):
        fight.overrule(random.choice(rulings))


def _hurts(fight: Fight, random: Random) -> dict[str, Any]:
    return {
        "targets": random.sample(fight.encounter.names, random.randint(1, 2)),
        "amount": random.choice([1, 2, 7, 30]),
        "way": random.choice([None, *fight.system.harms]),
    }


def _edits(fight: Fight, name: str, random: Random) -> list[dict[str, Any]]:
    """A new name or side, a field of somebody else's sheet, and the whole of it."""
    encounter = fight.encounter
    model = random.choice(encounter.members).sheet
    theirs = model.model_dump(mode="json", by_alias=True, exclude_unset=True)
    blank = dict.fromkeys(keys_of(fight.system.sheet))
    return [
        {"name": f"Stranger {fight.moment}"},
        {"side": random.choice([*encounter.sides, "turncoats"])},
        {"neutral": not fight.member(name).common.neutral},
        dict(random.sample(sorted(theirs.items()), min(len(theirs), 1))),
        blank | theirs,
    ]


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
