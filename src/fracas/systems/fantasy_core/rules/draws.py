"""Rules 4, 6 and 7: the Draw, keeping a Trump, and bettering a card with Fate or a Trump."""

from typing import Final, final

from fracas.kit import DECLINE, Draw, Menu, Move, Question, Rule, Step
from fracas.kit.cards import NO_CARD, Card
from fracas.kit.provisional import Who, one_each
from fracas.systems.fantasy_core.rules import rulebook, verbs
from fracas.systems.fantasy_core.rules.combatant import Combatant
from fracas.systems.fantasy_core.rules.deck import is_ace_or_joker, worth
from fracas.systems.fantasy_core.rules.pairs import at_odds
from fracas.systems.fantasy_core.rules.state import FantasyState


def _take_if_better(me: Combatant, card: Card) -> None:
    if worth(card) > worth(me.card):
        me.spare = me.card
        me.card = card
    else:
        me.spare = card


@final
class CombatDraw(Draw[FantasyState, Combatant]):
    def __init__(self, who: Who, why: Rule) -> None:
        super().__init__(who)
        self.why: Final = why

    def due(self, game: FantasyState, me: Combatant) -> bool:
        return me.standing

    def drawn(self, game: FantasyState, me: Combatant, card: Card) -> None:
        game.lay(card)
        # Of the Round's own Draws, the best two are kept in mind: one may become a Trump.
        if self.why is rulebook.SPENDING_FATE or worth(card) > worth(me.spare):
            _take_if_better(me, card)
        if self.why is rulebook.TWO_DRAWS:
            game.cite(rulebook.BEST_DRAW)
        game.tell(self.why, "draws", me.who, card=card)


@final
class Keep(Question[FantasyState, Combatant]):
    def asked(self, game: FantasyState, me: Combatant) -> bool:
        return me.standing and me.trump == NO_CARD and is_ace_or_joker(me.card)

    def offer(self, game: FantasyState, me: Combatant, menu: Menu) -> None:
        menu.add(verbs.KEEP)
        menu.add(DECLINE)

    def answer(self, game: FantasyState, me: Combatant, move: Move) -> None:
        if move.verb is DECLINE:
            return
        game.piles[game.table].give(me.card, game.piles[game.trumps])
        me.trump = me.card
        me.card = me.spare
        me.spare = NO_CARD
        me.just_kept = True
        game.tell(rulebook.KEEPING, "kept", me.who, card=me.trump)
        if game.rules.trump_redraw:
            game.then(CombatDraw(me.who, rulebook.REDRAW))
        elif me.card == NO_CARD:
            game.cite(rulebook.NO_CARD_LEFT)


def beats(winner: Combatant, loser: Combatant) -> bool:
    return worth(winner.card) > worth(loser.card) and at_odds(winner, loser)


def behind(fighters: list[Combatant], me: Combatant) -> bool:
    for who in me.paired:  # noqa: SIM110
        if beats(fighters[who], me):
            return True
    return False


def may_spend_fate(game: FantasyState, me: Combatant) -> bool:
    rules = game.rules
    if me.fate < rules.fate_cost or me.sniper or me.fate_spent >= rules.fate_per_round:
        return False
    return behind(game.fighters, me) and game.deck(me).size + game.discards(me).size > 0


def may_play_trump(game: FantasyState, me: Combatant) -> bool:
    if not me.trump_ready:
        return False
    if game.rules.trump_any_time:
        return any(at_odds(me, game.fighters[who]) for who in me.paired)
    return behind(game.fighters, me)


@final
class Better(Question[FantasyState, Combatant]):
    def asked(self, game: FantasyState, me: Combatant) -> bool:
        return may_spend_fate(game, me) or may_play_trump(game, me)

    def offer(self, game: FantasyState, me: Combatant, menu: Menu) -> None:
        if may_spend_fate(game, me):
            menu.add(verbs.FATE)
        if may_play_trump(game, me):
            menu.add(verbs.TRUMP)
        menu.add(DECLINE)

    def answer(self, game: FantasyState, me: Combatant, move: Move) -> None:
        if move.verb is verbs.FATE:
            game.spent = True
            me.fate -= game.rules.fate_cost
            me.fate_spent += 1
            game.then(CombatDraw(me.who, rulebook.SPENDING_FATE))
        elif move.verb is verbs.TRUMP:
            game.spent = True
            card = game.play_trump(me)
            game.cite(
                rulebook.EARLIER_TRUMP if game.rules.trump_any_time else rulebook.TRUMP_BEHIND
            )
            _take_if_better(me, card)
            game.tell(rulebook.PLAYING_TRUMP, "draws", me.who, card=card)


def go_round_the_table(game: FantasyState) -> None:
    """Characters first. Whoever has the means is queued, since another's card may put it behind."""
    game.spent = False
    asked = _ask(game, True)
    if _ask(game, False) or asked:
        game.then(_ROUND_AGAIN)


def _ask(game: FantasyState, characters: bool) -> bool:
    asked = False
    for me in game.fighters:
        if me.sheet.character == characters and me.paired and (me.fate or me.trump_ready):
            game.then(_BETTERS[me.who])
            asked = True
    return asked


@final
class RoundAgain(Step[FantasyState]):
    def run(self, game: FantasyState) -> None:
        if game.spent:
            go_round_the_table(game)


_BETTERS: Final = one_each(Better)
_ROUND_AGAIN: Final = RoundAgain()
