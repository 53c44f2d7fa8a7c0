"""`traveller-dice`: the same fights with 2d6."""

from importlib.resources import files
from typing import Any

from fracas.kit import Gauge, Look, System
from fracas.kit.provisional import moves, rules_in, verbs_in
from fracas.systems.traveller.common import SHARED
from fracas.systems.traveller.dice.odds import odds_under
from fracas.systems.traveller.dice.rules import rulebook, verbs
from fracas.systems.traveller.dice.rules.game import TravellerDiceGame
from fracas.systems.traveller.dice.switches import DiceSwitches
from fracas.systems.traveller.dice.tactics import Tactician
from fracas.systems.traveller.dice.words.narration import SAYINGS
from fracas.systems.traveller.dice.words.questions import preview, prompt
from fracas.systems.traveller.dice.words.refusals import refusal
from fracas.systems.traveller.rules import rulebook as shared_rulebook
from fracas.systems.traveller.rules import verbs as shared_verbs
from fracas.systems.traveller.rules.traveller import Traveller
from fracas.systems.traveller.words import panel


def _stats(game: TravellerDiceGame, me: Traveller) -> dict[str, Any]:
    return panel.stats(game, me) | {"wear_down": me.wear_down, "penalty": me.penalty}


SYSTEM = System(
    id="traveller-dice",
    title="Traveller with dice",
    summary="The same brawls with no cards: 2d6 plus skill against 2d6 plus skill, and Wear Down.",
    switches=DiceSwitches,
    game=TravellerDiceGame,
    rulebook=rules_in(rulebook, shared_rulebook),
    turn=rulebook.A_ROUND,
    verbs=verbs_in(verbs, shared_verbs, moves),
    tactician=Tactician,
    sayings=SAYINGS,
    prompt=prompt,
    refusal=refusal,
    preview=preview,
    stats=_stats,
    gauges=(
        *panel.GAUGES,
        Gauge("wear_down", "Wear Down", editable=True),
        Gauge("penalty", "Penalty", editable=True),
    ),
    look=Look(cloth="#22262b", trim="#5fd0c5", typeface="mono", emblem="⚄"),
    examples=files(__package__) / "examples",
    variants=files(__package__) / "variants",
    lessons=files(__package__) / "lessons",
    odds_under=odds_under,
    **SHARED,
)
