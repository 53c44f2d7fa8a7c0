"""How a fight is told."""

from collections.abc import Callable

from fracas.kit import Saying, Telling
from fracas.kit.provisional import counted, listed, shown_all
from fracas.systems.devils_staircase.rules.attacks import Volley
from fracas.systems.devils_staircase.rules.to_hit import apart

_GUNS = {"bow": "looses an arrow at", "shotgun": "lets a barrel go at", "rifle": "draws a bead on"}
_BLOWS = {"fists": "swings a fist at", "knife": "slashes at", "stool": "swings a bar stool at"}


def _laid(told: Telling) -> str:
    lays = f"lays {shown_all(told.cards) or 'a card'} face down"
    return f"{lays} and calls a Joker!" if told.detail.joker else f"and {lays}."


def _attacked(told: Telling) -> str:
    volley, weapon = told.detail.volley, told.who.weapon
    if volley.shooting:
        yards = apart(told.who, told.target)
        where = f"from {yards} yards" if yards else "point-blank"
        deed = f"{_GUNS.get(weapon, 'fires at')} {told.target.name} {where}"
    elif told.who.yards:
        deed = f"swings the empty {weapon} at {told.target.name}"
    else:
        deed = f"{_BLOWS.get(weapon, f'swings the {weapon} at')} {told.target.name}"
    return f"{told.who.name} {deed}, needing {volley.need}, {_laid(told)}"


def _fired_on(told: Telling) -> str:
    deed = "keeps shooting" if told.detail.volley.shooting else "swings again"
    return f"{told.who.name} {deed}, {_laid(told)}"


def _sum(volley: Volley) -> str:
    less = f" less the dodge of {volley.dodge} is {volley.total - volley.dodge},"
    return f"{volley.total}{less if volley.dodge else ''} against {volley.need}"


def _verdict(told: Telling, shot: str, blow: str) -> str:
    volley = told.detail
    veiled = told.game.veils(told.who) or (volley.dodge and told.game.veils(told.target))
    working = "" if veiled else f": {_sum(volley)}"
    return f"{told.who.name}'s {shot if volley.shooting else blow}{working}."


def _unless_veiled(words: str, figures: str) -> Callable[[Telling], str]:
    """`figures` would give a stat away."""
    return lambda told: told.fill(words + ("." if told.game.veils(told.who) else f"{figures}."))


def _wounded(told: Telling) -> str:
    usual = {1: "a wound", 2: "a double wound"}
    wound = usual.get(told.number, f"a wound of {told.number}")
    rules = told.game.lineup.rules
    wound += " from the picture card" * (told.number == rules.picture_wound > rules.number_wound)
    left = "" if told.game.veils(told.target) else f": down to Endurance {told.target.endurance}"
    return f"{told.target.name} takes {wound}{left}."


def _rested(told: Telling) -> str:
    reloads = f" and reloads {counted(told.number, 'shot')}" if told.number else ""
    return f"{told.who.name} takes a breather{reloads}."


def _moved(told: Telling, gait: str) -> str:
    here = told.who.position
    return f"{told.who.name} {gait} {counted(abs(here - told.number), 'yard')}, to position {here}."


def _names(told: Telling) -> list[str]:
    fighters = [told.game.fighters[who] for who in told.detail]
    return [me.name for me in fighters if me.standing]


def _order_stat(told: Telling) -> str:
    return str(told.game.lineup.rules.order_stat)


def _turned(told: Telling) -> str:
    total = f": {{number}} with {_order_stat(told)}"
    return _unless_veiled("{who} turns {cards} for order", total)(told)


def _drew_on(told: Telling) -> str:
    joker = ", with a Joker!" if told.detail.joker else "."
    speed = (
        f"{_order_stat(told)} {told.who.sheet.speed} and {shown_all(told.cards)} make {told.number}"
    )
    if told.game.veils(told.who):
        speed = shown_all(told.cards)
    return f"{told.who.name} draws on {told.target.name}: {speed}{joker}"


def _dealing(words: str) -> Saying:
    return Saying(words.replace("*", "{n_cards}"), words.replace("*", "{cards}"), tone="quiet")


SAYINGS = {
    "dealt": _dealing("{who} is dealt *."),
    "replaced": _dealing("{who} takes * instead."),
    "recovered": _dealing("{who} is rested, and takes *."),
    "tallied": Saying(_unless_veiled("A Joker! {who} chalks it up", ", for a tally of {number}")),
    "no joker": Saying("{who} sets a Joker aside: a bit part has no such luck.", tone="quiet"),
    "turned": Saying(_turned, lays="show"),
    "order": Saying(lambda told: f"The order of play: {', '.join(_names(told))}."),
    "draw": Saying("Draw!"),
    "drew on": Saying(_drew_on, lays="show"),
    "dived": Saying(
        _unless_veiled("{who} dives aside with {cards}", ": a dodge of {number}"), lays="show"
    ),
    "stood still": Saying("{who} makes no move, and will go last."),
    "together": Saying(lambda told: f"{listed(_names(told))} let fly in the same instant."),
    "too slow": Saying("{who} is down before clearing leather."),
    "no target": Saying("{who} holds back: {target} is no longer there to hit."),
    "attacked": Saying(_attacked, _attacked, lays="lead"),
    "fired on": Saying(_fired_on, _fired_on, lays="add"),
    "dodged": Saying(
        _unless_veiled("{who} ducks with {cards}", ": a dodge of {number}"), lays="answer"
    ),
    "dodged on": Saying(
        _unless_veiled("{who} keeps ducking with {cards}", ": a dodge of {number}"), lays="answer"
    ),
    "caught resting": Saying("{who} is caught resting, and cannot dodge."),
    "turned over": Saying(
        _unless_veiled("{who} turns over {cards}", ", for a total of {number}"), lays="add"
    ),
    "hit": Saying(lambda told: _verdict(told, "shot strikes home", "blow lands")),
    "missed": Saying(lambda told: _verdict(told, "shot kicks up dust", "blow finds only air")),
    "joker lost": Saying("{who}'s Joker is wasted."),
    "broke off": Saying("{who} breaks off.", tone="quiet"),
    "wounded": Saying(_wounded, tone="hit"),
    "knocked out": Saying("{who}'s Joker tells: {target} is out cold.", tone="fall"),
    "killed": Saying("{who} meant it. {target} is bound for Boot Hill.", tone="fall"),
    "spared": Saying("{target} goes down, but {who} lets them live.", tone="fall"),
    "burned": Saying(
        _unless_veiled("{who} burns Endurance to keep going", ": down to {number}"), tone="hit"
    ),
    "burned in secret": Saying("", "{who} burns Endurance, unseen until the draw, for {cards}."),
    "rested": Saying(_rested),
    "hand full": Saying(
        _unless_veiled("{who} gets no card", ": Endurance {number} allows no more"), tone="quiet"
    ),
    "ran": Saying(lambda told: _moved(told, "runs")),
    "walked": Saying(lambda told: _moved(told, "walks")),
    "readied": Saying(lambda told: f"{told.who.name} changes to the {told.who.weapon}."),
    "grabbed": Saying(lambda told: f"{told.who.name} snatches up the {told.who.weapon}."),
    "fled": Saying("{who} lights out of town.", tone="fall"),
    "passed": Saying("{who} waits and watches.", tone="quiet"),
}
