"""The referee's word: changes that no rule makes. Each goes in the story and the record."""

from collections.abc import Mapping
from typing import Any, Literal

from pydantic import Field

from fracas.engine import limits
from fracas.engine.core.card_text import read_card, shown
from fracas.engine.core.chance import Chance, Deal
from fracas.engine.core.fighter import STATUSES, SURRENDERED, Fighter
from fracas.engine.core.game import DRAW, NO_SIDE, WIN, Game
from fracas.engine.core.luck import NOT_YET
from fracas.engine.core.piles import NO_PILE
from fracas.engine.core.rule import REFEREE_RULES
from fracas.engine.core.steps import CHECK_END
from fracas.engine.errors import FracasError, nearest
from fracas.engine.model.checking import checked
from fracas.engine.model.forms import Form, Name, Note
from fracas.engine.model.plain_data import plain_copy
from fracas.engine.model.sayings import listed
from fracas.engine.model.system import Gauge, System


class Ruling(Form):
    """What each kind needs:

    `stat`: fighter, stat, value. `status`: fighter, value. `give`, `take`: fighter, and a card
    unless it is left to chance. `yield`: fighter. `join`: fighters. `note`: text. `end`: a winner,
    or none for a draw.
    """

    kind: Literal["stat", "status", "give", "take", "yield", "join", "note", "end"]
    fighter: Name | None = None
    stat: Name | None = None
    value: bool | int | Name | None = None
    card: Name | None = None
    fighters: list[dict[str, Any]] = Field([], max_length=limits.FIGHTERS)
    text: Note = ""
    winner: Name | None = None


def read_ruling(data: Mapping[str, Any]) -> Ruling:
    return checked(
        Ruling, plain_copy(data, "The ruling", FracasError), "The ruling", (), FracasError
    )


def _say(game: Game[Any], text: str) -> None:
    game.tell(REFEREE_RULES, "ruling", detail=text)


def add_note(game: Game[Any], ruling: Ruling) -> None:
    if not ruling.text:
        raise FracasError("The ruling, text: there is nothing to add to the story.")
    _say(game, ruling.text)


def end_fight(game: Game[Any], ruling: Ruling) -> None:
    sides = game.lineup.sides
    if ruling.winner is None:
        game.finish(DRAW, NO_SIDE, REFEREE_RULES, "called off")
    elif ruling.winner in sides:
        _say(game, "The referee ends the fight.")
        game.finish(WIN, sides.index(ruling.winner), REFEREE_RULES, "won")
    else:
        hint = nearest(ruling.winner, sides)
        raise FracasError(f"The ruling, winner: there is no side {ruling.winner!r}. {hint}")


def bring_in(game: Game[Any]) -> None:
    """Enlist and ready those whom the game's lineup has gained."""
    before = len(game.fighters)
    game.muster()
    newcomers = game.fighters[before:]
    if not newcomers:
        raise FracasError("The ruling, fighters: there is nobody to bring in.")
    _say(game, f"Reinforcements: {listed([me.name for me in newcomers])}.")
    for me in newcomers:
        if (cards := game.lineup.hands[me.who]) is not None:
            game.fix_hand(me, cards)
    for me in newcomers:
        game.equip(me)


def change_fighter(system: System, game: Game[Any], me: Fighter, ruling: Ruling) -> None:
    stood = me.standing
    if ruling.kind == "stat":
        _set_stat(system, game, me, ruling)
    elif ruling.kind == "status":
        _set_status(game, me, str(ruling.value))
    elif ruling.kind == "yield":
        if not me.standing:
            raise FracasError(f"{me.name} is no longer in the fight.")
        game.set_status(me, SURRENDERED)
        _say(game, f"{me.name} yields.")
    elif me.hand == NO_PILE:
        raise FracasError(f"{system.title} has no hands, so no card can be given or taken.")
    elif not me.standing:
        raise FracasError(f"{me.name} is no longer in the fight, and has no use for cards.")
    elif ruling.kind == "give":
        _give(game, me, ruling.card)
    else:
        _take(game, me, ruling.card)
    game.overruled(me)
    if ruling.kind in ("status", "yield") or me.standing != stood:
        game.then(CHECK_END)


def _set_stat(system: System, game: Game[Any], me: Fighter, ruling: Ruling) -> None:
    gauges = {gauge.key: gauge for gauge in system.gauges if gauge.editable}
    gauge = gauges.get(ruling.stat or "")
    if gauge is None:
        hint = nearest(ruling.stat or "", gauges)
        raise FracasError(f"The ruling, stat: {ruling.stat!r} cannot be changed. {hint}")
    _check_value(gauge, ruling.value)
    system.set_stat(game, me, gauge.key, ruling.value)
    value = system.stats(game, me)[gauge.key]
    words = {"True": "yes", "False": "no", "None": "none"}.get(str(value), value)
    _say(game, f"The referee sets {me.name}'s {gauge.label} to {words}.")


def _check_value(gauge: Gauge, value: object) -> None:
    if gauge.kind in ("meter", "number", "position"):
        least = -limits.STAT if gauge.kind == "position" else 0
        if type(value) is int and least <= value <= limits.STAT:
            return
        wanted = f"a whole number from {least} to {limits.STAT}"
    elif isinstance(value, bool if gauge.kind == "flag" else str | None):
        return
    else:
        wanted = "true or false" if gauge.kind == "flag" else "text"
    raise FracasError(f"The ruling, value: {gauge.label} should be {wanted}.")


def _set_status(game: Game[Any], me: Fighter, status: str) -> None:
    if status not in STATUSES:
        hint = nearest(status, STATUSES)
        raise FracasError(f"The ruling, value: {status!r} is not a status. {hint}")
    game.set_status(me, STATUSES.index(status))
    _say(game, f"The referee rules {me.name} {status}.")


def _give(game: Game[Any], me: Fighter, named: str | None) -> None:
    if named is None:
        game.then(Deal(me.who, 1, REFEREE_RULES, "given", fixable=False))
        return
    card = read_card(named)
    source = next((pile for pile in (game.deck(me), game.discards(me)) if pile.copies(card)), None)
    if source is None:
        raise FracasError(f"Neither {me.name}'s deck nor its discards hold {shown(card)}.")
    source.give(card, game.hand(me))
    game.tell(REFEREE_RULES, "given", me.who, card=card, secret=me.hand)


def _take(game: Game[Any], me: Fighter, named: str | None) -> None:
    if game.hand(me).size == 0:
        raise FracasError(f"{me.name} holds no card.")
    if named is None:
        game.then(_TakeAny(me.who, 1))
        return
    card = read_card(named)
    if not game.hand(me).copies(card):
        raise FracasError(f"{me.name} does not hold {shown(card)}.")
    _discard(game, me, card)


def _discard(game: Game[Any], me: Fighter, card: int) -> None:
    game.hand(me).give(card, game.discards(me))
    game.tell(REFEREE_RULES, "taken", me.who, card=card, secret=me.discards)


class _TakeAny(Chance[Any, Fighter]):
    def pauses(self, game: Game[Any]) -> bool:
        me = game.fighters[self.who]
        card = game.luck.card(game, self.who, game.hand(me), False)
        if card != NOT_YET:
            _discard(game, me, card)
        return card == NOT_YET
