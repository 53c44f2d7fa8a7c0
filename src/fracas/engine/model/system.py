"""What a game gives the engine, so that the terminal, the table and the lab can all run it."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from importlib.resources.abc import Traversable
from types import ModuleType
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from fracas.engine.core import rule
from fracas.engine.core.game import Game, Step
from fracas.engine.core.moves import Move, Verb
from fracas.engine.core.rule import Rule
from fracas.engine.core.window import Bot
from fracas.engine.model.forms import Rest, Sheet, Switches
from fracas.engine.model.roster_habits import Reading, RosterHabits
from fracas.engine.model.sayings import Prompt, Refusal, Saying, counted

T = TypeVar("T")
_SLOT = re.compile(r"\{([\w.]+)(?::([^{}]+))?\}")


class Gauge(NamedTuple):
    """How screens show one of a fighter's stats. A `meter` is shown against its full value.

    A `position` puts the fighter on a range line. A referee may change an `editable` stat. A veil
    hides meters, numbers and whatever is `private`. The `vital` meters, or else the first meter,
    say how hurt a fighter is. A meter that is `spent`, such as spells, is no kind of health.
    """

    key: str
    label: str
    kind: Literal["meter", "number", "text", "flag", "tags", "card", "position"] = "number"
    editable: bool = False
    private: bool = False
    vital: bool = False
    spent: bool = False
    meaning: str = ""


class Look(NamedTuple):
    """A system's look at the table: CSS colours for cloth and trim, a typeface and an emblem."""

    cloth: str = "#1f5138"
    trim: str = "#e3b552"
    typeface: Literal["serif", "slab", "sans", "mono"] = "serif"
    emblem: str = "♠"


class OddsTable(NamedTuple):
    """Exact chances. `columns` heads the rows' labels, then each cell."""

    title: str
    columns: Sequence[str]
    rows: Sequence[tuple[str, Sequence[Fraction]]]
    note: str = ""


class Maker(Protocol):
    """Whoever is making a character: a person, or chance."""

    # The switches in force.
    switches: Any

    def choose(self, question: str, options: Sequence[str]) -> int:
        """The place in `options` of the one chosen."""

    def below(self, limit: int) -> int:
        """A random number under `limit`, for a die or a card."""

    def say(self, text: str) -> None:
        """Tell the player what came up."""


def came_up(maker: Maker, question: str, outcomes: Sequence[str]) -> int:
    """One by chance. A maker that has `pick` may ask instead which real card came up."""
    pick: Callable[[str, Sequence[str]], int] | None = getattr(maker, "pick", None)
    return pick(question, outcomes) if pick else maker.below(len(outcomes))


def _set_mark(game: Any, me: Any, key: str, value: Any) -> None:
    setattr(me, key, value)


@dataclass(frozen=True, kw_only=True, eq=False)
class System:
    """One game. A `fracas.systems` entry point names an instance.

    `prompt`, `refusal` and `preview` are given a re-deal of what the fighter knows, so they
    cannot give a secret away. All that `stats` and `scene` return is public.
    """

    id: str
    title: str
    author: str
    summary: str
    # Goes up whenever a change to the rules could make an old record replay differently.
    revision: int = 1
    # By revision: the switches, added since, under which its records play as they did.
    earlier: Mapping[int, Mapping[str, Any]] = field(default_factory=dict)

    sheet: type[Sheet]
    switches: type[Switches] = Switches
    game: type[Game[Any]]
    rulebook: Sequence[Rule]
    # How a round goes, in a few short sentences. They can hold switches, as a rule's text can.
    turn: Sequence[str] = ()
    verbs: Sequence[Verb]
    # Takes `Switches.rules()`.
    tactician: Callable[[Any], Bot[Any]]
    # By the name of a step's class: takes the game and that step, and gives the step to play.
    instead: Mapping[str, Callable[[Any, Any], Step[Any]]] = field(default_factory=dict)

    sayings: Mapping[str, Saying]
    # These three take the game, the question and the fighter; the last two, the move as well.
    prompt: Callable[[Any, Any, Any], Prompt]
    refusal: Callable[[Any, Any, Any, Move], Refusal | None] = lambda *_: None
    preview: Callable[[Any, Any, Any, Move], str] = lambda *_: ""
    # A sentence on how a fighter is left when the fight is over, or "".
    aftermath: Callable[[Any, Any], str] = lambda *_: ""
    # Takes the `Encounter`. What to say before it starts, such as that nobody can win it.
    warnings: Callable[[Any], list[str]] = lambda _: []

    # What the view adds for a fighter, each meter's full value, and what it adds for the fight.
    stats: Callable[[Any, Any], dict[str, Any]]
    full: Callable[[Any], dict[str, int]] = lambda _: {}
    scene: Callable[[Any], dict[str, Any]] = lambda _: {}
    gauges: Sequence[Gauge] = ()
    # Takes the game, the fighter, an editable gauge's key and a value of the gauge's kind.
    set_stat: Callable[[Any, Any, str, Any], None] = _set_mark
    # The ways in which a referee can hurt or heal, as Stun or wounds. `harm` takes the game, the
    # fighter, an amount (negative to heal) and the way. Without it, harm comes off a vital meter.
    harms: Sequence[str] = ()
    harm: Callable[[Any, Any, int, str], None] | None = None
    # Takes the switches and the name of a thing at hand. Gives its spelling, or raises ValueError.
    thing: Callable[[Any, str], str] | None = None
    # Whether its words ask `game.veils`. If not, a veil blots out the figures in them.
    veils: bool = False
    look: Look = field(default_factory=Look)

    # A folder of encounter files, and a file of `[[fighter]]` entries to pick foes from.
    examples: Traversable | None = None
    bestiary: Traversable | None = None
    # Folders of variant files and of lessons.
    variants: Traversable | None = None
    lessons: Traversable | None = None
    # Dotted paths to the sheet's whole-number fields that the lab may vary, most telling first.
    levers: Sequence[str] = ()
    odds_tables: Callable[[], list[OddsTable]] = list
    # In its place, for tables that depend on the switches.
    odds_under: Callable[[Any], list[OddsTable]] | None = None
    # Makes a character's sheet fields by the system's own procedure.
    create: Callable[[Maker], dict[str, Any]] | None = None
    # By a question of `create`, the option that every starting character takes.
    usual: Mapping[str, int] = field(default_factory=dict)
    # Reads one stat line into `[[fighter]]` fields, or raises ValueError with the cause.
    read_line: Callable[[str, Reading], dict[str, Any]] | None = None
    rosters: RosterHabits = field(default_factory=RosterHabits)
    # Takes the finished game, a fighter, its sheet, the rest and a `Maker`. Returns the sheet
    # fields that it brings to the next fight, or None if it will not be there.
    rest: type[Rest] = Rest
    carry: Callable[[Any, Any, Any, Any, Maker], dict[str, Any] | None] | None = None
    # Takes a carried sheet. What to say after the fighter's name, as "has 3 of 8 hit points".
    condition: Callable[[Any], str] = lambda _: ""
    # Sheet fields that belong to the scene, such as a position. No fighter carries them on.
    staging: Sequence[str] = ()

    @property
    def vitals(self) -> list[Gauge]:
        meters = [gauge for gauge in self.gauges if gauge.kind == "meter"]
        return [gauge for gauge in meters if gauge.vital] or meters[:1]

    def tables_under(self, switches: Switches | None = None) -> list[OddsTable]:
        if self.odds_under is None:
            return self.odds_tables()
        return self.odds_under(switches or self.switches())

    def rules_under(self, switches: Switches | None = None) -> list[Rule]:
        """Its own rules and then the common ones, each giving the numbers in force."""
        fill = _filler(switches or self.switches())
        return [
            Rule(one.number, one.name, one.origin, fill(one.text), one.source)
            for one in dict.fromkeys([*self.rulebook, *COMMON_RULES])
        ]

    def turn_under(self, switches: Switches | None = None) -> list[str]:
        return list(map(_filler(switches or self.switches()), self.turn))


def _filler(switches: Switches) -> Callable[[str], str]:
    values = switches.model_dump(mode="json", by_alias=True)

    def filled(slot: re.Match[str]) -> str:
        name, thing = slot.groups()
        name, _, row = name.partition(".")
        if name not in values:
            return slot[0]
        value = values[name][row] if row else values[name]
        return counted(value, *thing.split("/")) if thing else str(value)

    return lambda text: _SLOT.sub(filled, text)


def _found_in(kind: type[T], modules: tuple[ModuleType, ...]) -> list[T]:
    values = [value for module in modules for value in vars(module).values()]
    return list(dict.fromkeys(value for value in values if isinstance(value, kind)))


def rules_in(*modules: ModuleType) -> list[Rule]:
    """The rules that these modules name, by number."""
    return sorted(_found_in(Rule, modules), key=lambda rule: (rule.number.isdigit(), _digits(rule)))


def _digits(rule: Rule) -> int:
    return int("".join(filter(str.isdigit, rule.number)) or 0)


def verbs_in(*modules: ModuleType) -> list[Verb]:
    """The verbs that these modules name or import, in order."""
    return _found_in(Verb, modules)


COMMON_RULES = rules_in(rule)
