"""Moves as data. Their text is made only when somebody asks for it."""

from typing import Final, TypeAlias, final

from mypy_extensions import i64, mypyc_attr

from fracas.engine.core.cards import NO_CARD, Card

# A fighter's place in the encounter. Steps name fighters so, since copies of a game share steps.
Who: TypeAlias = i64
NO_ONE: Final = -1


def among(wanted: i64, numbers: list[i64]) -> bool:
    """`in`, which compiles to a slow comparison of objects."""
    for number in numbers:  # noqa: SIM110
        if number == wanted:
            return True
    return False


@final
class Verb:
    """A kind of move, written as on a rules page: `strike T C stun`.

    T is a fighter, C or H a card, N a number and W a word. A verb that `leaves` the fight is
    never chosen at random. An `aside` is carried out at once, even within a sealed choice. Only a
    `friendly` verb may name an ally or one of the fallen. A `label` is for a button, where the form
    would read badly: `Close in[ on T]`, whose brackets show once their slot is filled. A verb that
    `adds` puts one more card or target into the choice under way.
    """

    def __init__(
        self,
        form: str,
        meaning: str,
        leaves: bool = False,
        aside: bool = False,
        friendly: bool = False,
        label: str = "",
        adds: bool = False,
    ) -> None:
        words = form.split()
        self.form: Final = form
        self.name: Final = words[0]
        self.meaning: Final = meaning
        self.leaves: Final = leaves
        self.aside: Final = aside
        self.friendly: Final = friendly
        self.label: Final = label
        self.adds: Final = adds
        self.takes_target: Final = "T" in words
        self.takes_card: Final = "C" in words or "H" in words
        self.takes_number: Final = "N" in words


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Move:
    def __init__(
        self,
        verb: Verb,
        target: Who = NO_ONE,
        card: Card = NO_CARD,
        number: i64 = 0,
        word: str = "",
    ) -> None:
        self.verb: Final = verb
        self.target: Final = target
        self.card: Final = card
        self.number: Final = number
        self.word: Final = word


DECLINE: Final = Verb("decline", "Let the chance go by.")
PASS: Final = Verb("pass", "Give up this turn.")
