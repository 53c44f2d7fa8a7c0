"""Rules 8 to 10: who wins each pair, which wins cost anything, and who is Disadvantaged."""

from mypy_extensions import i64

from fracas.kit import Rule
from fracas.kit.cards import NO_CARD, rank
from fracas.kit.provisional import Who, among
from fracas.systems.fantasy_core.rules import combatant as acts
from fracas.systems.fantasy_core.rules import rulebook
from fracas.systems.fantasy_core.rules.combatant import NOBODY, Combatant
from fracas.systems.fantasy_core.rules.deck import is_number, worth
from fracas.systems.fantasy_core.rules.draws import beats
from fracas.systems.fantasy_core.rules.losses import Loss
from fracas.systems.fantasy_core.rules.magic import Spell
from fracas.systems.fantasy_core.rules.state import FantasyState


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
    winners = [who for who in me.paired if beats(fighters[who], me)]
    if len(winners) > 1:
        winners.sort(key=lambda who: worth(fighters[who].card), reverse=True)
    return winners


def judge(game: FantasyState, me: Combatant) -> None:
    """Queue what it suffers. Nothing is paid until everyone has been judged."""
    fighters = game.fighters
    last_round = me.run
    me.run = NOBODY
    winners = _winners(fighters, me)
    if not winners:
        return
    any_win = game.rules.any_win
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


def disadvantage(fighters: list[Combatant], me: Combatant, foe: Combatant) -> Rule | None:
    """The rule by which it is Disadvantaged toward this foe, if it is."""
    if me.surprised:
        return rulebook.SURPRISE
    if me.disadvantaged or me.act == acts.FLEEING:
        return rulebook.DISADVANTAGE
    if foe.act == acts.BACKSTABBING and among(me.who, foe.targets):
        return rulebook.BACKSTABBED
    if len(me.named_by) > 3:
        place: i64 = 0
        for who in me.named_by:
            if not fighters[who].sniper and among(me.who, fighters[who].targets):
                place += 1
                if who == foe.who and place > 3:
                    return rulebook.SWARMED
    return None
