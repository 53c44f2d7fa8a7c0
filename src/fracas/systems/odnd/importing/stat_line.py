"""Reads a line such as `Bone Guards (3): AC 7; MV 12; HD 1; hp 5, 4, 3; #AT 1; D 1-6.`"""

import re
from typing import Any

from fracas.kit import Reading
from fracas.kit.stat_lines import is_prose
from fracas.systems.odnd.importing.rosters import read_row
from fracas.systems.odnd.importing.stat_line_names import EDGES, read_calling, read_name
from fracas.systems.odnd.importing.typed_dice import rescanned

_FIGURE = r"(?=[ :=.]*[-+<\[½¼]?\d|[ :=]*[½¼])"
_LABELS = re.compile(
    r"(?<![^\W\d])(?:"
    rf"(?P<aac>aac|ascending ac){_FIGURE}|(?P<_descending>dac|descending ac){_FIGURE}"
    rf"|(?P<ac>ac\b|ac(?=\d)|armou?r class)|(?P<_worn>armou?r(?=:| \d| as))"
    rf"|(?P<hd>hd|hit di[c]?e)(?:{_FIGURE}|(?= ?:))|(?P<hp>hps?|hit points|hits){_FIGURE}"
    r"|(?P<_attacks>(?:no\.? of |no\. |# ?)?(?:attacks?|atks?|atts?)\b|# ?at\b|(?-i:AT)\b)"
    r"|(?P<damage>damage(?:/attack)?\b|dmg\b|dam\b"
    r"|(?<!\d)(?:(?-i:D)(?=[ :]+d?\d| by)|d(?=[ :]*\d+[-d]\d)))"
    r"|(?P<_weapon>weapons?(?=:))"
    rf"|(?P<level>level|lvl|lv){_FIGURE}|(?P<class>class)(?= ?:)"
    r"|(?P<morale>(?:morale|ml)(?![^\W\d]))"
    r"|(?P<_special>(?:special(?: attacks?| defen[cs]es?| abilit(?:y|ies))?|sa|sd|sp|spells?)\b)"
    r"|(?P<other>(?:move(?:ment)?|mv|sav(?:e as|e|es|ing throws?)|sv|al(?:ignment)?|cl/xp|xp|cl"
    r"|thac[0o]|na|tt|treasure(?: type)?|(?:no\.|number) (?:appearing|enc)|hde/xp"
    r"|hoard class|frequency|size|sz|int|init|act|ab)(?![^\W\d]))"
    r")",
    re.IGNORECASE,
)
_OPENERS = ("ac", "_worn", "aac", "_descending", "hd", "hp")
_DOTTED = re.compile(r"\b([AH])\.([CDP])\b\.?", re.I)
_ABILITIES = re.compile(
    r"\b(?:(?:str|int|wis|dex|con|cha?|co|[siwdc])[ :]*[-+]?\d\d?(?:/\d\d)?\b(?:[,; ]+|$)){5,6}",
    re.I,
)
_NUMBER_FIRST = re.compile(
    r"(?<![\w+/-])(\d+(?:(?:[-+/]| of | to )\d+)?) ?(hd|hit dic?e|hp|ac)\b", re.I
)
# As in `4, 5, 6 hp`, `2 attacks` and `1d8 damage`, each between two marks.
_PHRASE = re.compile(
    r"(?<=[,;(]) ?(?:(?P<hp>(?:\d{1,3}(?: ?hp)?, ?){1,99}\d{1,3}) ?hp"
    r"|(?P<atk>\d) attacks?|(?P<dmg>\d*[d-]\d+(?:[+-]\d+)?) (?:damage|dmg))\b(?![ :=]*\d)",
    re.I,
)
# As in `AC 9, hp 7, dagger 1d4`.
_WEAPON = re.compile(
    r"(?!(?:hd|hp|hit|na|no|act|number|treasure|tt|gold)\b)"
    r"(?:(?:\d ?[x×]? ?)?[a-z][a-z ]{1,30}(?:\+\d )?\(?)?\d*d\d+(?!\d| ?[gsc]p)",
    re.I,
)
_NORMAL_MAN = re.compile(r"[,;(] ?(?:NM|NH|0[- ](?:level|lvl))\b")
# A label after one of these words is part of a sentence.
_LEADING_ON = re.compile(
    r"\b(?:under|over|below|above|to|of|than|has|have|is|are|as|at|an?|per|or|by|every|each|its"
    r"|their|for|from|the|any|no|one|on|with|takes?|gains?|loses?|becomes?) $"
)
# Where each figure ends. What follows may be an attack with no label.
_FIGURE_ENDS = re.compile(
    r"(?<=[\d\])*])(?:;|,(?! ?(?:and )?\d+(?: ?hp)?(?:[,;.)]|$| \(|(?: and | [x×])\d))"
    r"| (?!plus|minus|or |to )(?=(?:[a-z][a-z ]{1,30}\(?)?\d*d\d))"
)
_FIGURES = ("ac", "aac", "_descending", "hd", "hp", "morale", "class", "level")


def read_line(line: str, reading: Reading) -> dict[str, Any]:
    if start := re.search(r"(?i)\b(?:ac|hd|hp|armou?r class|hit dice)\b", line):
        line = line[: start.start()] + rescanned(line[start.start() :], reading)
    for scores in _ABILITIES.findall(line):
        reading.leave(scores)
    line = _labels_first(_ABILITIES.sub("; ", _DOTTED.sub(r"\1\2", line)))
    labels = list(_LABELS.finditer(line))
    first = next((label.start() for label in labels if _opens(label, line)), len(line))
    cells, loose = _cells(
        line, _true_labels(line, [n for n in labels if n.start() >= first]), reading
    )
    heading = read_calling(line[:first], loose, cells, reading)
    if not cells.keys() & {"damage", "_attacks", "_weapon"}:
        _find_weapon(cells, loose, reading)
    if not cells.keys() & {"hd", "class", "level"}:
        if not _NORMAL_MAN.search(line):
            raise ValueError("it has no hit dice (HD 1+1), nor a class and level (Cleric 3)")
        cells["level"] = "0"
    if first == len(line) and (not re.search(r"[(:,]", line) or re.search(r":.*\w.*\d", heading)):
        raise ValueError("it has no armor class or hit points")
    for words in loose:
        if is_prose(words) or re.search(r"[a-z]{4}", words):
            cells["_special"] = f"{cells.get('_special', '')}; {words}"
        else:
            reading.leave(words)
    return read_row(read_name(heading, reading) | cells, reading)


def _find_weapon(cells: dict[str, Any], loose: list[str], reading: Reading) -> None:
    for words in loose:
        if _WEAPON.match(words) and not is_prose(words):
            attack, *after = re.split(r"(?<=\d) (?=[A-Z]+\d)", words, maxsplit=1)
            cells["_weapon"] = attack
            reading.assume(f"Its attack was taken to be {attack.strip(EDGES)}")
            loose[loose.index(words) : loose.index(words) + 1] = after
            return


def _true_labels(line: str, labels: list[re.Match[str]]) -> list[re.Match[str]]:
    """Less those within a sentence, or within the brackets of an attack or an ability."""
    true: list[re.Match[str]] = []
    for label in labels:
        since = line[true[-1].end() : label.start()] if true else ""
        wordy = bool(true) and true[-1].lastgroup in ("_attacks", "_weapon", "_special", "damage")
        clause = re.split("[;]", since)[-1]
        bracketed = wordy and since.count("(") > since.count(")") and label.lastgroup != "damage"
        follows_words = (
            label[0].islower()
            and re.search(r"[a-z\d] $", since)
            and not re.match(r"[ :=]*[-+]?[\d(]|:", line[label.end() :])
        )
        in_prose = _LEADING_ON.search(since) or (is_prose(clause) and "," not in clause[-3:])
        listed = true and true[-1].lastgroup == label.lastgroup == "_special" and label[0].islower()
        if not (
            bracketed or follows_words or listed or (in_prose and line[label.end() :][:1] != ":")
        ):
            true.append(label)
    return true


def _cells(
    line: str, labels: list[re.Match[str]], reading: Reading
) -> tuple[dict[str, Any], list[str]]:
    """What stands between each label and the next, and the clauses that have no label."""
    cells: dict[str, Any] = {}
    loose: list[str] = []
    for label, after in zip(labels, [*labels[1:], None], strict=False):
        key, value = str(label.lastgroup), line[label.end() : after.start() if after else None]
        value = _closed(value.lstrip(" :=").rstrip(EDGES + "(").removeprefix(". "))
        if key != "_special":
            ends = (
                _FIGURE_ENDS
                if key in (*_FIGURES, "other")
                else re.compile(r"; ?(?![^(]*\))|(?<=\))\. ")
            )
            value, *rest = ends.split(value, maxsplit=1)
            value, *more = re.split(r";(?![^(]*\))|(?<=[\d)\]])\. (?=[A-Z])", value, maxsplit=1)
            clauses = re.split(r";(?![^(]*\))|(?<!\)),(?![^(]*\))", "; ".join(more + rest))
            loose += filter(None, (_closed(clause.strip(EDGES)) for clause in clauses))
        if key in cells and key in ("ac", "hd") and re.match(r"-?\d", value):
            raise ValueError(f"it gives {key.upper()} twice. Put each kind on its own line")
        if key == "other":
            reading.leave(f"{label[0]} {value}")
        elif key == "_special":
            cells[key] = f"{cells.get(key, '')}; {value or label[0]}"
        elif value and cells.setdefault(key, value) != value:
            reading.keep(f"{label[0]} {value}")
    for key in cells.keys() & {"class", "level"}:
        cells[key], *rest = re.split("[,;)]", cells[key], maxsplit=1)
        loose += rest
    return cells, loose


def _closed(text: str) -> str:
    """Without the bracket that closes a whole stat line."""
    return text.removesuffix(")").rstrip(EDGES) if text.count(")") > text.count("(") else text


def _opens(label: re.Match[str], line: str) -> bool:
    """Whether the name ends here. `Attack Dog` and `Level 2 Guard` are names."""
    before, after = line[: label.start()][-2:], line[label.end() :][:9]
    coloned = after[:1] == ":" and before in ("", "; ", ", ", ": ")
    # A row of saves, such as `D14 W15`, follows its label.
    figured = label.lastgroup in ("other", "morale") and re.match(
        r" (?:\d+(?:['\"]|[,;] )|D\d)", after
    )
    set_apart = before.endswith(("(", "; ", ": ")) and after[:1] == " "
    listed = label.lastgroup != "level" and set_apart and (label[0].isupper() or len(label[0]) < 5)
    return label.lastgroup in _OPENERS or coloned or bool(figured) or listed


def _labels_first(line: str) -> str:
    """`2 HD, 7 AC` and `(3hp)`, turned round. In `AC 7 HD 1` each label has its own number."""
    line = _PHRASE.sub(_phrase_turned, line)
    found = list(_NUMBER_FIRST.finditer(line))
    every = len(found) == len(re.findall(r"(?i)(?<![a-z])(?:hd|hit dic?e|hp|ac)\b", line))

    def followed(match: re.Match[str]) -> bool:
        return bool(re.match(r"[ :=]*[-½¼]?[\d½¼]", line[match.end() :][:9]))

    def turned(match: re.Match[str]) -> str:
        before = line[: match.start()][-40:]
        claimed = re.search(r"(?i)(?:hd|hit dice)[ :]*$", before)
        backwards = every and not followed(found[-1])
        if _LEADING_ON.search(before) or (match[2].casefold() == "hp" and _not_its_own(before)):
            return match[0]
        if backwards or not (followed(match) or claimed):
            return f"{match[2]} {match[1]};"
        return match[0]

    return _NUMBER_FIRST.sub(turned, line)


def _phrase_turned(phrase: re.Match[str]) -> str:
    label = str(phrase.lastgroup)
    return f" {label} {re.sub('(?i) ?hp', '', phrase[label])}"


def _not_its_own(before: str) -> bool:
    """The hit points of `bite (1hp)` are damage, and those of `regenerates 3 hp` are healing."""
    clause = re.split("[,;]", before)[-1]
    dealt = any(label.lastgroup in ("_attacks", "damage") for label in _LABELS.finditer(clause))
    specials = [
        one for one in _LABELS.finditer(before.split(";")[-1]) if one.lastgroup == "_special"
    ]
    if specials or (dealt and not re.search(r"[\d)] $", clause)):
        return True
    return bool(re.search(r"(?i)\b(?:regen|heal|drain|suck|deal|do|los)\w{0,8} $", clause))
