"""`traveller`: fist fights, melee and fire fights with a deck each."""

from importlib.resources import files
from typing import Any

from fracas.kit import Gauge, Look, System
from fracas.kit.provisional import moves, rules_in, verbs_in
from fracas.systems.traveller.cards.duelling import Duellist
from fracas.systems.traveller.cards.odds import odds_under
from fracas.systems.traveller.cards.rules import rulebook, verbs
from fracas.systems.traveller.cards.rules.game import TravellerGame
from fracas.systems.traveller.cards.switches import CardSwitches
from fracas.systems.traveller.cards.words.narration import SAYINGS
from fracas.systems.traveller.cards.words.questions import preview, prompt
from fracas.systems.traveller.cards.words.refusals import refusal
from fracas.systems.traveller.common import SHARED
from fracas.systems.traveller.rules import rulebook as shared_rulebook
from fracas.systems.traveller.rules import verbs as shared_verbs
from fracas.systems.traveller.rules.traveller import Traveller
from fracas.systems.traveller.words import panel


def _stats(game: TravellerGame, me: Traveller) -> dict[str, Any]:
    return panel.stats(game, me) | {"deck": game.deck(me).size, "tricked": me.tricked}


SYSTEM = System(
    id="traveller",
    title="Traveller card combat",
    summary="Bar fights that turn to knives and guns. Your hand is your attack, guard and stamina.",
    switches=CardSwitches,
    game=TravellerGame,
    rulebook=rules_in(rulebook, shared_rulebook),
    turn=rulebook.A_ROUND,
    verbs=verbs_in(verbs, shared_verbs, moves),
    tactician=Duellist,
    sayings=SAYINGS,
    prompt=prompt,
    refusal=refusal,
    preview=preview,
    stats=_stats,
    gauges=(
        *panel.GAUGES,
        Gauge("deck", "Deck"),
        Gauge("tricked", "Tricked", "flag", editable=True),
    ),
    look=Look(cloth="#14202e", trim="#ff5a47", typeface="sans", emblem="✦"),
    examples=files(__package__) / "examples",
    variants=files(__package__) / "variants",
    lessons=files(__package__) / "lessons",
    odds_under=odds_under,
    **SHARED,
)
