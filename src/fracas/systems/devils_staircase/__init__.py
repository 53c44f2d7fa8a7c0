"""`devils-staircase`: Wild West gunfights and brawls, where your cards are your wind."""

from importlib.resources import files

from fracas.kit import Look, System
from fracas.kit.provisional import moves, rules_in, verbs_in
from fracas.systems.devils_staircase import afterwards
from fracas.systems.devils_staircase.creation import create
from fracas.systems.devils_staircase.duelling import Duellist
from fracas.systems.devils_staircase.importing.rosters import ROSTERS
from fracas.systems.devils_staircase.importing.stat_line import read_line
from fracas.systems.devils_staircase.odds import odds_under
from fracas.systems.devils_staircase.rules import rulebook, verbs
from fracas.systems.devils_staircase.rules.game import StaircaseGame
from fracas.systems.devils_staircase.sheet import StaircaseSheet
from fracas.systems.devils_staircase.switches import StaircaseSwitches
from fracas.systems.devils_staircase.words import panel, warnings
from fracas.systems.devils_staircase.words.narration import SAYINGS
from fracas.systems.devils_staircase.words.questions import preview, prompt
from fracas.systems.devils_staircase.words.refusals import refusal

SYSTEM = System(
    id="devils-staircase",
    title="Devil's Staircase",
    author="Peter R., on Stargazer's World (2017)",
    summary="Wild West gunfights and brawls. Your cards are your wind, and a Joker drops anyone.",
    revision=2,
    sheet=StaircaseSheet,
    switches=StaircaseSwitches,
    game=StaircaseGame,
    rulebook=rules_in(rulebook),
    turn=rulebook.A_ROUND,
    verbs=verbs_in(verbs, moves),
    tactician=Duellist,
    sayings=SAYINGS,
    prompt=prompt,
    refusal=refusal,
    preview=preview,
    aftermath=afterwards.aftermath,
    warnings=warnings.warnings,
    stats=panel.stats,
    full=panel.full,
    scene=panel.scene,
    gauges=panel.GAUGES,
    set_stat=panel.set_stat,
    thing=StaircaseSwitches.thing,
    veils=True,
    look=Look(cloth="#3d2314", trim="#e9b44c", typeface="slab", emblem="★"),
    examples=files(__package__) / "examples",
    variants=files(__package__) / "variants",
    lessons=files(__package__) / "lessons",
    bestiary=files(__package__) / "bestiary.toml",
    levers=("endurance", "speed", "jokers", "strength"),
    odds_under=odds_under,
    create=create,
    usual={"Which card is Endurance?": 0},
    read_line=read_line,
    rosters=ROSTERS,
    rest=afterwards.StaircaseRest,
    carry=afterwards.carry,
    condition=afterwards.condition,
    staging=("position",),
)
