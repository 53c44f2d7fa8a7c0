"""The pieces from which a system words its story, its questions and its refusals."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from fracas.engine.core.card_text import shown_all
from fracas.engine.core.fighter import DEAD, FLED, OUT, SURRENDERED, Fighter
from fracas.engine.core.game import Game
from fracas.engine.core.rule import Rule

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905


@dataclass(frozen=True, slots=True)
class Telling:
    """An event as its words may use it. In the public wording of a secret, `cards` is empty."""

    game: Game[Any]
    rule: Rule
    who: Any
    target: Any
    cards: list[int]
    dice: list[int]
    number: int
    detail: Any

    def fill(self, template: str) -> str:
        return template.format(
            who=_name(self.who),
            target=_name(self.target),
            cards=shown_all(self.cards),
            dice="+".join(map(str, self.dice)),
            number=self.number,
            n_cards=counted(self.number, "card"),
            detail=self.detail,
        )


def _name(fighter: Fighter | None) -> str:
    return "" if fighter is None else fighter.name


Words = str | Callable[[Telling], str]


class Saying(NamedTuple):
    """How one kind of event is told: a template (see `Telling.fill`) or a function.

    `secret` is the wording for those who may see a secret event's cards. Empty words make no line.
    `lays` puts the event's cards or dice in the middle of a table: a `lead` clears it and starts
    an attack, `add` joins the attack, `answer` meets it, and `show` lies among others shown.
    `dice` attaches the roll under way. `tone` lets a screen set the line off. `private_dice` are
    not shown under a veil.
    """

    words: Words
    secret: Words = ""
    lays: Literal["", "lead", "add", "answer", "show"] = ""
    dice: bool = False
    tone: Literal["", "round", "quiet", "hit", "fall", "end", "referee", "speech"] = ""
    private_dice: bool = False


class Prompt(NamedTuple):
    """A question in words. `picks` is how many more cards a payment needs, where that is fixed."""

    text: str
    picks: int = 0


class Refusal(NamedTuple):
    rule: Rule
    text: str


def counted(number: int, thing: str, things: str = "") -> str:
    """`one card`, `six cards`, `14 cards`."""
    word = _NUMBERS[number] if 0 <= number < len(_NUMBERS) else str(number)
    return f"{word} {thing if number == 1 else things or thing + 's'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """`A`, `A and B`, `A, B and C`."""
    *most, final = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def names_of(game: Game[Any], fighters: list[int]) -> str:
    return listed([game.fighters[who].name for who in fighters])


def how_left(me: Fighter, out: str, hurts: list[str]) -> str:
    """An aftermath's sentence. `out` is what the system says of a fighter who is out."""
    if me.status == DEAD:
        return f"{me.name} is dead."
    gone = {OUT: out, FLED: "has fled", SURRENDERED: "gave up"}
    parts = [gone[me.status], *hurts] if me.status in gone else hurts
    return f"{me.name} {listed(parts) or 'is unhurt'}."


def _ruled(told: Telling) -> str:
    """The detail is a sentence, or that and what a veil leaves of it."""
    if isinstance(told.detail, str):
        return told.detail
    return str(told.detail[told.game.veils(told.who)])


def _turn_lost(told: Telling) -> str:
    return f"{told.who.name} loses the turn: {listed(c.name for c in told.who.under if c.skip)}."


def _won(told: Telling) -> str:
    names = [one.name for one in told.game.fighters if one.side == told.number]
    winner = names[0] if len(names) == 1 else told.game.lineup.sides[told.number]
    return f"The fight is over: victory to {winner}."


# A system may reword any of these.
COMMON_SAYINGS = {
    "round": Saying("Round {number}", tone="round"),
    "drew": Saying("{who} draws {n_cards}.", secret="{who} draws {cards}.", tone="quiet"),
    "reshuffled": Saying("The discards are shuffled into a new deck.", tone="quiet"),
    "won": Saying(_won, tone="end"),
    "nobody stands": Saying("Nobody is left standing: the fight is a draw.", tone="end"),
    "stalemate": Saying("Time is called: the fight is a stalemate.", tone="end"),
    "ruling": Saying(_ruled, tone="referee"),
    "spoke": Saying("{who}: “{detail}”", tone="speech"),
    "turn lost": Saying(_turn_lost),
    "condition ended": Saying("{who} is no longer {detail}."),
    "given": Saying(
        "The referee gives {who} a card.", secret="The referee gives {who} {cards}.", tone="referee"
    ),
    "taken": Saying(
        "The referee takes a card from {who}.",
        secret="The referee takes {cards} from {who}.",
        tone="referee",
    ),
    "called off": Saying("The referee ends the fight as a draw.", tone="end"),
}
