"""Rules 8 to 10: who wins each pair, which wins cost anything, and who is Disadvantaged."""

from mypy_extensions import i64

from fracas.kit import Rule
from fracas.kit.cards import NO_CARD, rank
from fracas.kit.provisional import Who, among
from fracas.systems.fantasy_core.rules import combatant as acts
from fracas.systems.fantasy_core.rules import rulebook
from fracas.systems.fantasy_core.rules.combatant import NOBODY, Combatant, joined
from fracas.systems.fantasy_core.rules.deck import is_number, worth
from fracas.systems.fantasy_core.rules.draws import beats
from fracas.systems.fantasy_core.rules.in_force import FantasyRules
from fracas.systems.fantasy_core.rules.losses import Loss
from fracas.systems.fantasy_core.rules.magic import Spell
from fracas.systems.fantasy_core.rules.pairs import at_odds
from fracas.systems.fantasy_core.rules.state import FantasyState


def why_harmless(
    rules: FantasyRules, fighters: list[Combatant], winner: Combatant, loser: Combatant
) -> Rule | None:
    if loser.sniper:
        return rulebook.SNIPING
    if winner.busy:
        return rulebook.BUSY
    if winner.surprised and rules.helpless:
        return rulebook.HELPLESS
    if winner.sheet.minor and disadvantage(rules, fighters, winner, loser) is not None:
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
            winners = joined(winners, who)
    return winners if len(winners) < 2 else _highest_first(fighters, winners)


def _highest_first(fighters: list[Combatant], winners: list[Who]) -> list[Who]:
    return sorted(winners, key=lambda who: worth(fighters[who].card), reverse=True)


def judge(game: FantasyState, me: Combatant) -> None:
    """Queue what it suffers. Nothing is paid until everyone has been judged."""
    rules, fighters = game.rules, game.fighters
    last_round = me.run
    me.run = NOBODY
    winners = _winners(fighters, me)
    if not winners:
        return
    spared = rules.any_win and wins_a_pair(fighters, me)
    strikers = NOBODY
    for who in winners:
        winner = fighters[who]
        if why_harmless(rules, fighters, winner, me) is None and not casts_on(winner, me):
            strikers = joined(strikers, who)
    for who in winners:
        winner = fighters[who]
        if me.card != NO_CARD and rank(me.card) == rank(winner.card):
            game.cite(rulebook.RANK)
        if winner.surprised and not rules.helpless:
            game.cite(rulebook.ONLY_DISADVANTAGED)
        harmless = why_harmless(rules, fighters, winner, me)
        if harmless is not None:
            game.tell(harmless, "no loss", who, me.who)
        elif casts_on(winner, me):
            if spared or (rules.any_win and strikers):
                game.cite(rulebook.LANDS_ANYWAY)
            game.then(Spell(who, me.who, disadvantage(rules, fighters, me, winner)))
        elif spared or (rules.any_win and who != strikers[0]):
            game.tell(rulebook.ANY_WIN, "no loss", who, me.who, number=1 if spared else 0)
        else:
            if not rules.any_win and len(me.paired) > 1:
                game.cite(rulebook.EACH_PAIR)
            runners = strikers if rules.any_win else joined(NOBODY, who)
            running = is_number(winner.card) and _runs(rules, me, runners, last_round)
            game.then(
                Loss(who, me.who, me.armor, running, disadvantage(rules, fighters, me, winner))
            )


def run_so_far(run: list[Who], winner: Who) -> i64:
    rounds: i64 = 0
    for who in run:
        if who == winner:
            rounds += 1
    return rounds


def _runs(rules: FantasyRules, me: Combatant, winners: list[Who], last_round: list[Who]) -> bool:
    """Rule 13: whether a loss to a number completes a run. If not, each winner's run grows."""
    for who in winners:
        if run_so_far(last_round, who) + 1 >= rules.run_rounds:
            return True
    for who in winners:
        for _ in range(run_so_far(last_round, who) + 1):
            me.run = joined(me.run, who)
    return False


def disadvantage(
    rules: FantasyRules, fighters: list[Combatant], me: Combatant, foe: Combatant
) -> Rule | None:
    """The rule by which it is Disadvantaged toward this foe, if it is."""
    if me.surprised:
        return rulebook.SURPRISE
    if me.disadvantaged or me.act == acts.FLEEING:
        return rulebook.DISADVANTAGE
    if foe.act == acts.BACKSTABBING and among(me.who, foe.targets):
        return rulebook.BACKSTABBED
    if len(me.named_by) > rules.even_attackers:
        place: i64 = 0
        for who in me.named_by:
            attacker = fighters[who]
            if at_odds(attacker, me) and not attacker.sniper and among(me.who, attacker.targets):
                place += 1
                if attacker is foe and place > rules.even_attackers:
                    return rulebook.SWARMED
    return None
