"""What `new` and `next` share: asking for a choice, and writing an encounter file."""

import sys
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from fracas.engine.errors import FracasError
from fracas.files.writing import write_whole


def tell(text: str, end: str = "\n") -> None:
    # Standard output may be the file.
    print(text, end=end, file=sys.stderr, flush=True)


def reply_to(prompt: str) -> str:
    tell(prompt, end="")
    try:
        line = sys.stdin.readline()
    except UnicodeDecodeError:
        return "\0"
    if not line:
        raise FracasError("\nThe input ended, so nothing was written.")
    return line.strip()


def ask(question: str, options: Sequence[str]) -> int:
    """The place of the option given by its number or its first letters, or -1 for chance."""
    labels = [option.replace("_", " ") for option in options]
    if all(label.isdecimal() for label in labels):
        return _ask_number(question, labels)
    tell("\n".join(["", question, *(f"{n:>4}  {label}" for n, label in enumerate(labels, 1))]))
    while reply := reply_to("Number or name (Enter leaves it to chance): ").casefold():
        reply, lower = reply.replace("_", " "), [label.casefold() for label in labels]
        for fits in (
            [n for n in range(len(labels)) if reply == str(n + 1)],
            [n for n, label in enumerate(lower) if label == reply],
            [n for n, label in enumerate(lower) if label.startswith(reply)],
        ):
            if len(fits) == 1:
                return fits[0]
        tell(f"Type a number from 1 to {len(labels)}, or enough of one name to tell it apart.")
    return -1


def _ask_number(question: str, numbers: list[str]) -> int:
    """Options that are numbers get no numbers of their own, or `2` could mean either."""
    tell(f"\n{question}")
    while reply := reply_to(f"{', '.join(numbers)} (Enter leaves it to chance): "):
        if reply in numbers:
            return numbers.index(reply)
        tell("Type one of those numbers.")
    return -1


def free_name(stem: str) -> Path:
    paths = (Path(f"{stem}-{number}.toml") for number in count(1))
    return next(path for path in paths if not path.exists())


def write_new(path: Path, text: str, force: bool) -> None:
    try:
        if path.exists() and not force:
            raise FracasError(f"{path} already exists.")
        write_whole(path, text)
    except FracasError as error:
        # The choices just made are not lost.
        sys.stdout.buffer.write(text.encode("utf-8"))
        raise FracasError(f"{error} It was printed.") from None
