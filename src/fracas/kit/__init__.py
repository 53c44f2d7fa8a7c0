"""All that somebody else's system needs from the engine. `docs/writing-a-system.md` shows how."""

from fracas.engine.core.card_text import shown
from fracas.engine.core.chance import Deal, Draw, Roll
from fracas.engine.core.fighter import (
    DEAD,
    FLED,
    OUT,
    STANDING,
    SURRENDERED,
    Entry,
    Fighter,
    Lineup,
)
from fracas.engine.core.game import Game, Step
from fracas.engine.core.menu import Menu
from fracas.engine.core.moves import DECLINE, PASS, Move, Verb
from fracas.engine.core.piles import FACE_DOWN, FACE_UP, HELD
from fracas.engine.core.rule import AUTHOR, HOUSE, READING, Rule
from fracas.engine.core.steps import CHECK_END, Question, Sealed
from fracas.engine.core.window import Bot, Window
from fracas.engine.history.fight import Encounter
from fracas.engine.model.forms import BadField, Rest, Sheet, Switches, number, switch
from fracas.engine.model.roster import Member
from fracas.engine.model.roster_habits import Reading, RosterHabits
from fracas.engine.model.sayings import Prompt, Refusal, Saying, Telling
from fracas.engine.model.system import Gauge, Look, Maker, OddsTable, System
from fracas.kit import cards
from fracas.kit.amending import amended
from fracas.kit.stat_lines import name_and_count, note_once

__all__ = [
    "AUTHOR", "CHECK_END", "DEAD", "DECLINE", "FACE_DOWN", "FACE_UP", "FLED", "HELD", "HOUSE",
    "OUT", "PASS", "READING", "STANDING", "SURRENDERED", "BadField", "Bot", "Deal", "Draw",
    "Encounter", "Entry", "Fighter", "Game", "Gauge", "Lineup", "Look", "Maker", "Member", "Menu",
    "Move", "OddsTable", "Prompt", "Question", "Reading", "Refusal", "Rest", "Roll", "RosterHabits",
    "Rule", "Saying", "Sealed", "Sheet", "Step", "Switches", "System", "Telling", "Verb", "Window",
    "amended", "cards", "name_and_count", "note_once", "number", "shown", "switch",
]  # fmt: skip
