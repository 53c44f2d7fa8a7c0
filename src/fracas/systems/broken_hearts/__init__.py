"""`broken-hearts`: characters from cards, fights with tiring dice."""

from importlib.resources import files

from fracas.kit import DECLINE, Look, RosterHabits, System
from fracas.kit.provisional import rules_in, verbs_in
from fracas.systems.broken_hearts import afterwards
from fracas.systems.broken_hearts.creation import create
from fracas.systems.broken_hearts.importing.stat_line import read_line, read_row
from fracas.systems.broken_hearts.odds import odds_under
from fracas.systems.broken_hearts.rules import rulebook, verbs
from fracas.systems.broken_hearts.rules.game import BrokenHeartsGame
from fracas.systems.broken_hearts.sheet import HeartsSheet
from fracas.systems.broken_hearts.switches import HeartsSwitches
from fracas.systems.broken_hearts.tactics import Tactician
from fracas.systems.broken_hearts.words import narration, panel, questions, warnings
from fracas.systems.broken_hearts.words.refusals import refusal

SYSTEM = System(
    id="broken-hearts",
    title="A Broken Hearts System",
    author="These Old Games (2023)",
    summary="Six sealed steps a turn. Every swing adds a die, and a defence risks a Heart.",
    sheet=HeartsSheet,
    switches=HeartsSwitches,
    game=BrokenHeartsGame,
    rulebook=rules_in(rulebook),
    turn=rulebook.A_ROUND,
    verbs=[*verbs_in(verbs), DECLINE],
    tactician=Tactician,
    sayings=narration.SAYINGS,
    prompt=questions.prompt,
    refusal=refusal,
    preview=questions.preview,
    aftermath=afterwards.aftermath,
    warnings=warnings.warnings,
    stats=panel.stats,
    full=panel.full,
    scene=lambda game: {"step": game.step},
    gauges=panel.GAUGES,
    set_stat=panel.set_stat,
    veils=True,
    look=Look(cloth="#4a1424", trim="#f2a7b8", typeface="serif", emblem="♥"),
    examples=files(__package__) / "examples",
    variants=files(__package__) / "variants",
    lessons=files(__package__) / "lessons",
    bestiary=files(__package__) / "bestiary.toml",
    levers=("swords", "shields", "hearts", "ranks", "coins"),
    odds_under=odds_under,
    create=create,
    usual={"Which class?": 0, "How many ranks of skill with it?": 0, "Which weapon?": 0},
    read_line=read_line,
    rosters=RosterHabits(read_row=read_row),
    rest=afterwards.HeartsRest,
    carry=afterwards.carry,
    condition=afterwards.condition,
)
