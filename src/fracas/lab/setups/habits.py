"""The simple habits that a player might have, in any system, and each one in words."""

from collections.abc import Iterator

from fracas.bots import habit_bot
from fracas.bots.habit_bot import ALWAYS, ANY, AS_USUAL, HIGHEST, LOWEST, NEVER, Habit
from fracas.engine.core.moves import Verb

# The levels tried for each thing that a habit may depend on, and its words when under and not.
_CONDITIONS = {
    habit_bot.CARDS_AHEAD: ((0, 1, 2, 3, 5), "until {} cards ahead", "when {} or more cards ahead"),
    habit_bot.HEALTH_AHEAD: ((0, 1), "until {} health ahead", "when {} or more health ahead"),
    habit_bot.CARDS_HELD: ((2, 4, 7), "while holding under {} cards", "with {} cards or more"),
    habit_bot.HEALTH: ((2, 4), "when under {} health", "with {} health or more"),
    habit_bot.FOES_CARDS: ((1, 3), "against a hand of under {}", "against a hand of {} or more"),
    habit_bot.FOES_HEALTH: ((2, 4), "against health under {}", "against health of {} or more"),
    habit_bot.ROUND: ((2, 4), "before round {}", "from round {}"),
    habit_bot.RANK: ((6, 9, 11, 14), "if the card's rank is under {}", "at rank {} or more"),
    habit_bot.QUARTERS: ((1, 2, 3), "{} times in 4", ""),
}
_NEED_HANDS = (habit_bot.CARDS_AHEAD, habit_bot.CARDS_HELD, habit_bot.FOES_CARDS)


def move_name(form: str) -> str:
    """A verb's form without its slots: `strike T C stun` is "strike stun"."""
    return " ".join(word for word in form.split() if not (len(word) == 1 and word.isupper()))


def does_nothing(verb: Verb) -> bool:
    """Passing, declining and leaving are there to be had, and need not be worth choosing."""
    return verb.leaves or verb.name in ("pass", "decline")


def ends_for(verb: Verb) -> tuple[int, ...]:
    return (LOWEST, HIGHEST) if verb.takes_card or verb.takes_number else (LOWEST,)


def plain_habits(verb: Verb) -> Iterator[Habit]:
    """Those that depend on nothing."""
    yield from (Habit(verb.form, ALWAYS, end) for end in ends_for(verb))
    yield Habit(verb.form, NEVER, LOWEST)
    if verb.takes_card or verb.takes_number:
        yield from (Habit(verb.form, AS_USUAL, end) for end in ends_for(verb))
    if verb.takes_number or "W" in verb.form.split():
        yield Habit(verb.form, ALWAYS, ANY)


def with_conditions(habit: Habit, verb: Verb, hands: bool) -> Iterator[Habit]:
    for depends, (levels, _, otherwise) in _CONDITIONS.items():
        if verb.takes_card if depends == habit_bot.RANK else hands or depends not in _NEED_HANDS:
            for level in levels:
                for under in (True, False) if otherwise else (True,):
                    yield habit._replace(depends=depends, level=level, under=under)


def in_words(habit: Habit) -> str:
    slots, name = set(habit.form.split()), move_name(habit.form)
    thing = "card" if slots & {"C", "H"} else "number" if "N" in slots else ""
    end = "lowest" if habit.end == LOWEST else "highest"
    which = f" with the {end} {thing}" if thing and habit.end != ANY else ""
    instead = f"{move_name(habit.instead)} in place of" if habit.instead else "never"
    words = {
        ALWAYS: f"{'' if habit.depends else 'always '}{name}{which}",
        NEVER: f"{instead} {name}",
        AS_USUAL: f"{name} only{which}",
    }[habit.act]
    if not habit.depends:
        return words
    _, under, otherwise = _CONDITIONS[habit.depends]
    return f"{words} {(under if habit.under else otherwise).format(habit.level)}"
