"""What a person can type besides a move."""

from collections.abc import Callable
from typing import Any, NamedTuple

from fracas.bots import bot_move
from fracas.cli.terminal import rulebook
from fracas.cli.terminal.shell import Shell
from fracas.cli.terminal.story import tell
from fracas.engine.errors import FracasError
from fracas.session import play
from fracas.session.typed.rulings import FORMS, read_ruling

_LOG_LINES = 20
_SHORT_FORMS = (
    "A move can be short: the first letters of each word, a card alone, or no target if there is "
    "only one. `t2` is Thug 2, and `no` is decline. Cards are typed like 10s, qh or jk=as. Put "
    "several on one line for a combo or a payment. Tab lists the moves, with what each would do."
)


class Command(NamedTuple):
    """`act` takes the shell, the fighter being asked ("" for none) and the rest of the line."""

    act: Callable[[Shell, str, str], None]
    meaning: str
    takes: str = ""


def _help(shell: Shell, name: str, _: str) -> None:
    screen, fight = shell.screen, shell.fight
    if name and (question := fight.question(name)):
        forms = {option["form"] for option in question["options"]}
        verbs = fight.encounter.system.verbs
        screen.pairs([(verb.form, verb.meaning) for verb in verbs if verb.form in forms])
        screen.say(_SHORT_FORMS)
    else:
        screen.say("Type what came up, with spaces between: cards like 10s qh jk, dice like 3 5.")
    screen.pairs(
        [(f"{word} {command.takes}", command.meaning) for word, command in COMMANDS.items()]
    )


def _how_many(text: str, default: int) -> int:
    if text and not (text.isdecimal() and len(text) < 8 and int(text) > 0):
        raise FracasError(f"{text[:20]!r} is not a number of lines.")
    return int(text or default)


def _why(shell: Shell, _: str, rest: str) -> None:
    fight = shell.fight
    lines = [line for line in fight.story(shell.viewers.looking) if line.get("tone") != "round"]
    if rest and not rest.isdecimal():
        lines = [line for line in lines if rest.casefold() in line["text"].casefold()][-1:]
    else:
        lines = lines[-_how_many(rest, 1) :]
    if not lines:
        raise FracasError(
            f"No line of the story has {rest!r}." if rest else "Nothing has happened."
        )
    for line in lines:
        rulebook.explain(shell.screen, fight.system, line, fight.encounter.switches)


def _log(shell: Shell, _: str, rest: str) -> None:
    lines = shell.fight.story(shell.viewers.looking)
    tell(shell.screen, lines if rest == "all" else lines[-_how_many(rest, _LOG_LINES) :])


def _rules(shell: Shell, _: str, topic: str) -> None:
    system, switches = shell.fight.system, shell.fight.encounter.switches
    if topic:
        rulebook.draw_rules(shell.screen, rulebook.rules_about(system, topic, switches))
    else:
        rulebook.draw_verbs(shell.screen, system)
        rulebook.draw_rules(shell.screen, system.rules_under(switches))


def _look(shell: Shell, name: str, _: str) -> None:
    shell.draw_everyone()
    if name:
        shell.draw_question(name, board=False)


def _open_to_advice(shell: Shell, name: str) -> dict[str, Any]:
    if not shell.table.setup.hints:
        raise FracasError("Hints are switched off for this fight.")
    question = shell.fight.question(name) if name else None
    if question is None:
        raise FracasError("That is for a move, and none is being asked for.")
    return question


def _auto(shell: Shell, name: str, _: str) -> None:
    """The tactician makes one move, or the rest of a payment."""
    fight, moves = shell.fight, []
    for _piece in range(_open_to_advice(shell, name)["picks"] or 1):
        move = bot_move(fight, name, "tactician")
        goes_on = fight.question(name, [move])
        play.answer(shell.table, shell.player_of(name), name, [move])
        moves.append(move)
        if goes_on is None:
            break
    if name in shell.viewers.looking:
        shell.screen.say(", ".join(moves), "dim", lead="  ")


def _hint(shell: Shell, name: str, _: str) -> None:
    from fracas.bots.advice.hints import hint

    screen = shell.screen
    _open_to_advice(shell, name)
    with screen.waiting("Thinking"):
        advice = hint(shell.fight, name)
    screen.say(advice.why, lead=screen.text(f"Try {', '.join(advice.moves)}. ", "cyan"))
    screen.say(
        f"Your side then wins about {advice.chance:.0%} of {advice.playouts} fights played on "
        f"from what {name} knows.",
        "dim",
    )


def _say(shell: Shell, name: str, words: str) -> None:
    if not (name and words):
        raise FracasError("When a fighter is asked for a move, type say and then its words.")
    play.say(shell.table, shell.player_of(name), name, words)


def _referee(shell: Shell, _: str, words: str) -> None:
    if words:
        play.overrule(shell.table, read_ruling(shell.fight, words))
    else:
        shell.screen.pairs([(f"referee {form}", meaning) for form, meaning in FORMS.items()])


def _undo(shell: Shell, name: str, _: str) -> None:
    shell.undo(name)
    shell.screen.say("Taken back.", "italic")


def _yield(shell: Shell, name: str, _: str) -> None:
    if not name:
        raise FracasError("First type what came up. A fighter yields when asked for a move.")
    play.give_up(shell.table, shell.player_of(name), name)


def _quit(*_: object) -> None:
    raise EOFError


COMMANDS = {
    "help": Command(_help, "How to type a move."),
    "hint": Command(_hint, "A good move, why, and your chance of winning."),
    "auto": Command(_auto, "Let the tactician make this move, or this whole payment."),
    "why": Command(_why, "The rule behind the last event, the last N, or one with a word.", "[N]"),
    "look": Command(_look, "Everyone's state, your hand and the question again."),
    "log": Command(_log, "The last lines of the story, or `log all`.", "[N]"),
    "rules": Command(_rules, "The rules, or those with a number or a word.", "[WORD]"),
    "say": Command(_say, "A line in the story, under your fighter's name.", "WORDS"),
    "referee": Command(_referee, "Make a ruling. Alone, it lists them.", "[RULING]"),
    "undo": Command(_undo, "Take back your last line."),
    "yield": Command(_yield, "Give up: this fighter leaves the fight."),
    "quit": Command(_quit, "Stop for now. The fight is saved."),
}
_ALIASES = {"?": "help", "q": "quit", "exit": "quit", "hand": "look", "moves": "look"}


def command_in(line: str) -> tuple[Command, str] | None:
    """The command that a line asks for, and the rest of the line."""
    word, _, rest = " ".join(line.split()).partition(" ")
    command = COMMANDS.get(_ALIASES.get(word.casefold(), word.casefold()))
    return None if command is None or (rest and not command.takes) else (command, rest)
