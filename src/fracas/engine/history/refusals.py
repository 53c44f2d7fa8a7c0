"""Says why a move was refused. It runs only after the menu has refused it."""

from difflib import get_close_matches
from typing import Any

from fracas.engine.core import rule
from fracas.engine.core.card_text import shown
from fracas.engine.core.cards import real
from fracas.engine.core.fighter import STATUSES, Fighter
from fracas.engine.core.game import Game
from fracas.engine.core.menu import Menu
from fracas.engine.core.moves import Move
from fracas.engine.core.piles import HELD
from fracas.engine.errors import Fault, IllegalMove, nearest
from fracas.engine.history.move_text import move_text
from fracas.engine.history.veils import for_veils
from fracas.engine.model.sayings import Refusal, listed
from fracas.engine.model.system import System

_MOST_COMPARED = 2_000


def why_refused(
    system: System, known: Game[Any], me: Fighter, menu: Menu, text: str, meant: list[Move]
) -> IllegalMove:
    """`known` is a re-deal of what the fighter knows, and `meant` is how the text can be read."""
    if not meant:
        return IllegalMove(_unreadable(system, known, menu, text))
    move = next((move for move in meant if menu.has(move.verb)), meant[0])
    if move.verb.takes_card and not _holds(known, me, real(move.card)) and menu.has(move.verb):
        return IllegalMove(
            Fault(f"{me.name} does not hold {shown(real(move.card))}.", code="not held")
        )
    aims = any(offer.verb.takes_target for offer in menu.offers())
    refusal = _wrong_target(known, me, move) if aims else None
    refusal = refusal or system.refusal(known, known.pending, me, move)
    if refusal is not None:
        why = for_veils(system, known, refusal.text)
        error = IllegalMove(f"{why} (Rule {refusal.rule.number}: {refusal.rule.name}.)")
        error.rule = refusal.rule.name
        return error
    question = system.prompt(known, known.pending, me).text
    cause = f"`{move_text(known, move)}` is not open to {me.name} now. {question} {_forms(menu)}"
    return IllegalMove(Fault(cause, code="not open"))


def _holds(game: Game[Any], me: Fighter, card: int) -> bool:
    if game.hand(me).facing != HELD:
        return True
    spare = [pile for pile in game.piles if pile.owner == me.who and pile.facing == HELD]
    # A sealed aside can leave a card in a pile beside the hand.
    return any(pile.copies(card) for pile in [game.hand(me), *(spare if game.sealing else [])])


def _wrong_target(game: Game[Any], me: Fighter, move: Move) -> Refusal | None:
    if not move.verb.takes_target or move.verb.friendly:
        return None
    target = game.fighters[move.target]
    if target.side == me.side:
        whom = "themselves" if target is me else f"{target.name}, an ally"
        return Refusal(rule.SIDES, f"{me.name} cannot target {whom}.")
    if target.entry.neutral:
        return Refusal(rule.BYSTANDERS, f"{target.name} is a bystander, and no target.")
    if not target.standing:
        return Refusal(rule.SIDES, f"{target.name} is no target: {STATUSES[target.status]}.")
    return None


def _forms(menu: Menu) -> str:
    forms = dict.fromkeys(offer.verb.form.replace("W", offer.word) for offer in menu.offers())
    return f"The moves are {listed([f'`{form}`' for form in forms], 'or')}."


def _unreadable(system: System, game: Game[Any], menu: Menu, text: str) -> str:
    words = text.casefold().split()
    if not words:
        return f"No move was given. {_forms(menu)}"
    if not any(verb.name == words[0] for verb in system.verbs):
        offered = [offer.verb.name for offer in menu.offers()]
        return f"There is no move {words[0][:40]!r}. {nearest(words[0], offered)}"
    legal = [move_text(game, menu.nth(place)) for place in range(min(menu.size, _MOST_COMPARED))]
    by_folded = {move.casefold(): move for move in legal if move.startswith(words[0])}
    close = get_close_matches(" ".join(words), by_folded, n=1)
    hint = f" Did you mean {by_folded[close[0]]!r}?" if close else ""
    return f"Cannot read {text[:60]!r} as a move.{hint} {_forms(menu)}"
