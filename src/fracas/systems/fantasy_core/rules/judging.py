"""Rules 8 and 9: who wins each pair, and which wins cost the loser anything."""

from fracas.kit import Rule
from fracas.kit.cards import NO_CARD, rank
from fracas.kit.provisional import Who, among
from fracas.systems.fantasy_core.rules import rulebook
from fracas.systems.fantasy_core.rules.combat import Combat
from fracas.systems.fantasy_core.rules.combatant import NOBODY, Combatant
from fracas.systems.fantasy_core.rules.deck import is_number, worth
from fracas.systems.fantasy_core.rules.draws import beats
from fracas.systems.fantasy_core.rules.losses import Loss
from fracas.systems.fantasy_core.rules.magic import Spell
from fracas.systems.fantasy_core.rules.pairs import disadvantage


def why_harmless(fighters: list[Combatant], winner: Combatant, loser: Combatant) -> Rule | None:
    if loser.sniper:
        return rulebook.SNIPING
    if winner.busy:
        return rulebook.BUSY
    if winner.sheet.minor and disadvantage(fighters, winner, loser) is not None:
        return rulebook.HARMLESS
    return None


def casts_on(winner: Combatant, loser: Combatant) -> bool:
    return winner.casting and among(loser.who, winner.targets)


def wins_a_pair(fighters: list[Combatant], me: Combatant) -> bool:
    for who in me.paired:  # noqa: SIM110
        if beats(me, fighters[who]) and not fighters[who].sniper:
            return True
    return False


def _winners(fighters: list[Combatant], me: Combatant) -> list[Who]:
    """All who beat it, highest card first."""
    winners = NOBODY
    for who in me.paired:
        if beats(fighters[who], me):
            winners = [*winners, who]
            place = len(winners) - 1
            while place and worth(fighters[winners[place - 1]].card) < worth(fighters[who].card):
                winners[place] = winners[place - 1]
                place -= 1
            winners[place] = who
    return winners


def judge(game: Combat, me: Combatant) -> None:
    """Queue what it suffers. Nothing is paid until everyone has been judged."""
    fighters = game.fighters
    last_round = me.run
    me.run = NOBODY
    winners = _winners(fighters, me)
    if not winners:
        return
    any_win = game.terms.any_win
    spared = any_win and wins_a_pair(fighters, me)
    strikers = [
        who
        for who in winners
        if why_harmless(fighters, fighters[who], me) is None and not casts_on(fighters[who], me)
    ]
    for who in winners:
        winner = fighters[who]
        if me.card != NO_CARD and rank(me.card) == rank(winner.card):
            game.cite(rulebook.RANK)
        harmless = why_harmless(fighters, winner, me)
        if harmless is not None:
            game.tell(harmless, "no loss", who, me.who)
        elif casts_on(winner, me):
            if spared or (any_win and strikers):
                game.cite(rulebook.LANDS_ANYWAY)
            game.then(Spell(who, me.who))
        elif spared or (any_win and who != strikers[0]):
            game.tell(rulebook.ANY_WIN, "no loss", who, me.who, number=1 if spared else 0)
        else:
            if not any_win and len(me.paired) > 1:
                game.cite(rulebook.EACH_PAIR)
            running = is_number(winner.card) and _runs(
                me, strikers if any_win else [who], last_round
            )
            game.then(Loss(who, me.who, me.armor, running, disadvantage(fighters, me, winner)))


def _runs(me: Combatant, winners: list[Who], last_round: list[Who]) -> bool:
    """Rule 13: whether a loss to a number is the second running. If not, it starts a run."""
    for who in winners:
        if among(who, last_round):
            return True
    me.run = me.run + winners
    return False
