"""`odnd`: a hand of cards in place of the d20."""

from importlib.resources import files

from fracas.kit import Look, System
from fracas.kit.provisional import moves, rules_in, verbs_in
from fracas.systems.odnd import afterwards
from fracas.systems.odnd.creation import create
from fracas.systems.odnd.importing.rosters import ROSTERS
from fracas.systems.odnd.importing.stat_line import read_line
from fracas.systems.odnd.odds import odds_under
from fracas.systems.odnd.rules import rulebook, verbs
from fracas.systems.odnd.rules.game import OdndGame
from fracas.systems.odnd.sheet import OdndSheet
from fracas.systems.odnd.switches import OdndSwitches
from fracas.systems.odnd.tactics import Tactician
from fracas.systems.odnd.words import narration, panel, questions, warnings
from fracas.systems.odnd.words.refusals import refusal

SYSTEM = System(
    id="odnd",
    title="OD&D card combat",
    author="an unnamed college referee, as retold on the RetroRoleplaying blog (2009)",
    summary="A hand of cards in place of the d20: sets are flurries, and courts trip or parry.",
    sheet=OdndSheet,
    switches=OdndSwitches,
    game=OdndGame,
    rulebook=rules_in(rulebook),
    turn=rulebook.A_ROUND,
    verbs=verbs_in(verbs, moves),
    tactician=Tactician,
    sayings=narration.SAYINGS,
    prompt=questions.prompt,
    refusal=refusal,
    preview=questions.preview,
    aftermath=afterwards.aftermath,
    warnings=warnings.warnings,
    stats=panel.stats,
    full=lambda me: {"hp": me.max_hp},
    scene=panel.scene,
    gauges=panel.GAUGES,
    set_stat=panel.set_stat,
    harm=panel.harm,
    veils=True,
    look=Look(cloth="#173d2b", trim="#e9e0c0", typeface="serif", emblem="♜"),
    examples=files(__package__) / "examples",
    variants=files(__package__) / "variants",
    lessons=files(__package__) / "lessons",
    bestiary=files(__package__) / "bestiary.toml",
    levers=("hp", "level", "ac"),
    odds_under=odds_under,
    create=create,
    usual={"Which level?": 0, "Which armor?": 3},
    read_line=read_line,
    rosters=ROSTERS,
    rest=afterwards.OdndRest,
    carry=afterwards.carry,
    condition=afterwards.condition,
)
