"""`fantasy-core`: everyone draws at once, and the high card wins the Round."""

from importlib.resources import files

from fracas.kit import DECLINE, Look, System
from fracas.kit.provisional import rules_in, verbs_in
from fracas.systems.fantasy_core import afterwards
from fracas.systems.fantasy_core.creation import create
from fracas.systems.fantasy_core.importing.rosters import ROSTERS
from fracas.systems.fantasy_core.importing.stat_line import read_line
from fracas.systems.fantasy_core.odds import odds_under
from fracas.systems.fantasy_core.rules import rulebook, verbs
from fracas.systems.fantasy_core.rules.game import FantasyGame
from fracas.systems.fantasy_core.sheet import FantasySheet
from fracas.systems.fantasy_core.switches import FantasySwitches
from fracas.systems.fantasy_core.tactics import Tactician
from fracas.systems.fantasy_core.words import panel
from fracas.systems.fantasy_core.words.narration import SAYINGS
from fracas.systems.fantasy_core.words.questions import preview, prompt
from fracas.systems.fantasy_core.words.refusals import refusal
from fracas.systems.fantasy_core.words.warnings import warnings

SYSTEM = System(
    id="fantasy-core",
    title="Fantasy Core",
    author="Jerry Harris",
    summary="Heroes against hordes and dragons. All draw at once, and the high card wins.",
    revision=2,
    earlier={1: {"trump": "behind", "disadvantaged_special": 1}},
    sheet=FantasySheet,
    switches=FantasySwitches,
    game=FantasyGame,
    rulebook=rules_in(rulebook),
    turn=rulebook.A_ROUND,
    verbs=[*verbs_in(verbs), DECLINE],
    tactician=Tactician,
    sayings=SAYINGS,
    prompt=prompt,
    refusal=refusal,
    preview=preview,
    aftermath=afterwards.aftermath,
    warnings=warnings,
    stats=panel.stats,
    full=panel.full,
    scene=lambda game: {"deck": game.piles[game.stock].size},
    gauges=panel.GAUGES,
    set_stat=panel.set_stat,
    harm=panel.harm,
    veils=True,
    look=Look(cloth="#2c1a45", trim="#e8c468", typeface="serif", emblem="♛"),
    examples=files(__package__) / "examples",
    variants=files(__package__) / "variants",
    lessons=files(__package__) / "lessons",
    bestiary=files(__package__) / "bestiary.toml",
    levers=("heart", "fate", "magic"),
    odds_under=odds_under,
    create=create,
    read_line=read_line,
    rosters=ROSTERS,
    rest=afterwards.FantasyRest,
    carry=afterwards.carry,
    condition=afterwards.condition,
    staging=("surprised", "disadvantaged"),
)
