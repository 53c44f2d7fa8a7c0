"""All that somebody else's system needs from the engine. `docs/writing-a-system.md` shows how."""

from fracas.engine import cards
from fracas.engine.card_text import shown
from fracas.engine.chance import Deal, Draw, Roll
from fracas.engine.encounter import Encounter
from fracas.engine.fighter import DEAD, FLED, OUT, STANDING, SURRENDERED, Entry, Fighter, Lineup
from fracas.engine.game import Game
from fracas.engine.menu import Menu
from fracas.engine.moves import DECLINE, PASS, Move, Verb
from fracas.engine.piles import FACE_DOWN, FACE_UP, HELD
from fracas.engine.roster import Member
from fracas.engine.rule import AUTHOR, HOUSE, READING, Rule
from fracas.engine.sayings import Prompt, Refusal, Saying, Telling
from fracas.engine.sheets import BadField, Rest, Sheet, Switches, switch
from fracas.engine.stat_lines import name_and_count, note_once
from fracas.engine.steps import CHECK_END, Question, Sealed, Step
from fracas.engine.system import Gauge, Look, Maker, OddsTable, Reading, RosterHabits, System
from fracas.engine.window import Bot, Window

__all__ = [
    "AUTHOR", "CHECK_END", "DEAD", "DECLINE", "FACE_DOWN", "FACE_UP", "FLED", "HELD", "HOUSE",
    "OUT", "PASS", "READING", "STANDING", "SURRENDERED", "BadField", "Bot", "Deal", "Draw",
    "Encounter", "Entry", "Fighter", "Game", "Gauge", "Lineup", "Look", "Maker", "Member", "Menu",
    "Move", "OddsTable", "Prompt", "Question", "Reading", "Refusal", "Rest", "Roll", "RosterHabits",
    "Rule", "Saying", "Sealed", "Sheet", "Step", "Switches", "System", "Telling", "Verb", "Window",
    "cards", "name_and_count", "note_once", "shown", "switch",
]  # fmt: skip
