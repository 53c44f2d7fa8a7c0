"""Numbers and names as a report writes them."""


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def stat_name(path: str) -> str:
    """A sheet's field as people say it: `skills.brawling` is Brawling, and `hp` is HP."""
    word = path.rpartition(".")[2].replace("_", " ")
    return word.upper() if len(word) <= 2 else word.capitalize()


def percent(share: float) -> str:
    """Never 0% or 100% for something that only nearly is."""
    if 0 < share < 0.0005:
        return "<0.1%"
    if 0.9995 <= share < 1:
        return ">99.9%"
    return f"{share:.0%}" if share in (0, 1) else f"{share:.1%}"


def signed(number: float) -> str:
    return f"{number:+.1f}" if round(number, 1) else "0.0"


def value_text(value: object) -> str:
    """A switch's value as a file spells it."""
    return str(value).lower() if isinstance(value, bool) else str(value)
