"""The words that both games share: for events, questions, previews and refusals."""

from typing import Any

from fracas.engine.moves import Move
from fracas.engine.sayings import (
    Prompt,
    Refusal,
    Saying,
    Telling,
    counted,
    listed,
    names_of,
)
from fracas.systems.traveller.rules import rulebook, verbs
from fracas.systems.traveller.rules.arms import MELEE
from fracas.systems.traveller.rules.damage import WHOLE_STAT, NameStat
from fracas.systems.traveller.rules.line import Go, distance, reaches
from fracas.systems.traveller.rules.lulls import DrawOrWalk
from fracas.systems.traveller.rules.scrap import NO_MOVEMENT, SQUARES, Scrap
from fracas.systems.traveller.rules.traveller import STATS, Traveller


def paces(game: Any, number: int) -> str:
    return counted(number, "square" if game.terms.movement == SQUARES else "band")


def _stat_now(told: Telling) -> str:
    stat = STATS.index(told.detail)
    return f"{told.detail.title()} {told.who.stat(stat)} of {told.who.full[stat]}"


def _moved(told: Telling) -> str:
    gap = distance(told.who, told.target)
    apart = f"{paces(told.game, gap)} from" if gap else "toe to toe with"
    went = "closes" if told.detail.closing else "backs off"
    return f"{told.who.name} {went} {paces(told.game, told.number)}, {apart} {told.target.name}."


def _readied(told: Telling) -> str:
    weapon = told.who.weapon
    if weapon.loose:
        return (
            f"{told.who.name} {'takes up' if weapon.mode == MELEE else 'draws'} the {weapon.name}."
        )
    stance = "drops into an open-hand stance" if weapon.mode == MELEE else "squares up bare-handed"
    return f"{told.who.name} {stance}."


def _order(told: Telling) -> str:
    game: Any = told.game
    order = [game.fighters[who].name for who in game.order if game.fighters[who].standing]
    return f"Order: {', '.join(order)}."


_FALLS = {
    "unmet Ace": "An Ace, and nothing in its way: {who} is knocked out.",
    "struck with no cards": "Caught with no cards, {who} is knocked out.",
    "out cold": "{who} is still out cold.",
}

SAYINGS = {
    "order": Saying(_order, tone="quiet"),
    "waited": Saying("{who} waits, and lets the others go first."),
    "readied": Saying(_readied),
    "fled": Saying("{who} turns and runs.", tone="fall"),
    "moved": Saying(_moved),
    "held": Saying("{target} keeps pace, and {who} gets nowhere."),
    "disarmed": Saying(
        lambda t: f"{t.who.name} sends {t.target.name}'s {t.target.weapon.name} flying.", tone="hit"
    ),
    "first blood": Saying("First blood: {who} rolls {number} for where it lands.", dice=True),
    "stunned": Saying(lambda t: f"{t.who.name} takes {t.number} Stun: {_stat_now(t)}.", tone="hit"),
    "wounded": Saying(
        lambda t: f"{t.who.name} is wounded for {t.number}: {_stat_now(t)}.", tone="hit"
    ),
    "knocked out": Saying(
        lambda t: t.fill(_FALLS.get(t.rule.name, "{who} is knocked out.")), tone="fall"
    ),
    "killed": Saying("{who} is dead.", tone="fall"),
    "lull": Saying("A Lull: everyone stands off, breathing hard."),
    "breathed": Saying(lambda t: f"{t.who.name} shakes off {t.number} Stun: {_stat_now(t)}."),
    "fought on": Saying(
        lambda t: f"The fight goes on: {names_of(t.game, t.detail)} will not walk away."
    ),
    "walked": Saying("Everyone walks away: the fight is a draw.", tone="end"),
}


def prompt(game: Scrap, question: Any, me: Traveller) -> Prompt:
    if isinstance(question, NameStat):
        if question.points == WHOLE_STAT:
            return Prompt("You are dazed. Which stat is stunned to 0?")
        victim = game.fighters[question.victim]
        whose = "your" if victim is me else f"{victim.name}'s"
        damage = f"{question.points} Stun" if question.stuns else f"a wound of {question.points}"
        return Prompt(f"Which of {whose} stats takes {damage}?")
    if isinstance(question, Go):
        return Prompt(f"How far do you go, up to {paces(game, question.furthest(game, me))}?")
    if isinstance(question, DrawOrWalk):
        return Prompt("A Lull. Fight on (draw), or offer to walk away?")
    return Prompt("Your turn.")


def preview(game: Scrap, question: Any, me: Traveller, move: Move) -> str:
    if not isinstance(question, NameStat):
        return ""
    victim, name = game.fighters[question.victim], move.word.title()
    left = victim.stat(STATS.index(move.word))
    if question.points != WHOLE_STAT and question.points < left:
        return f"{name} falls from {left} to {left - question.points}."
    out = victim.zeroed() + 1 >= game.terms.knockouts
    return f"{name} falls from {left} to 0{', a knockout' if out else ''}."


def refusal(game: Scrap, question: Any, me: Traveller, move: Move, turn: bool) -> Refusal | None:
    """`turn` is whether the question is an ordinary turn."""
    verb = move.verb
    if verb is verbs.WOUND and isinstance(question, NameStat):
        cause = "is at 0 already" if move.word in STATS else "is not str, dex or end"
        return Refusal(rulebook.NAMING, f"{move.word!r} {cause}.")
    if verb is verbs.MOVE and isinstance(question, Go):
        most = paces(game, question.furthest(game, me))
        return Refusal(rulebook.MANEUVER, f"This maneuver goes from one square up to {most}.")
    if not turn:
        return None
    if verb is verbs.WAIT:
        return Refusal(rulebook.WAITING, "One may wait once, just after initiative, and not last.")
    if verb is verbs.FLEE:
        foe = next(
            f for f in map(game.fighters.__getitem__, game.foes(me)) if reaches(game.terms, f, me)
        )
        return Refusal(rulebook.FLEEING, f"{foe.name} can still reach {me.name}.")
    if verb is verbs.READY:
        others = [weapon.name for weapon in me.sheet.weapons if weapon is not me.weapon]
        choices = listed(others, "or") or "nothing else"
        return Refusal(
            rulebook.READYING, f"{me.name} has {me.weapon.name}, and can ready {choices}."
        )
    if verb.name in ("close", "withdraw"):
        if game.terms.movement == NO_MOVEMENT:
            return Refusal(rulebook.THE_LINE, "This fight is played without movement.")
        if verb.name == "close" and distance(me, game.fighters[move.target]) == 0:
            return Refusal(rulebook.THE_LINE, f"{me.name} is on that very spot already.")
    if verb.name == "disarm" and me.weapon.mode != MELEE:
        return Refusal(rulebook.DISARM, "A disarm needs a melee weapon in hand.")
    if verb.name == "disarm" and not game.fighters[move.target].weapon.loose:
        foe = game.fighters[move.target]
        return Refusal(rulebook.DISARM, f"{foe.name} holds nothing that can be knocked away.")
    return None


def attack_refusal(game: Scrap, me: Traveller, move: Move) -> Refusal | None:
    """What is wrong with a strike, disarm or trick, its card aside."""
    foe = game.fighters[move.target]
    if not reaches(game.terms, me, foe):
        gap, reach = paces(game, distance(me, foe)), paces(game, me.weapon.reach)
        return Refusal(
            rulebook.REACH, f"{foe.name} is {gap} away, and {me.weapon.name} can reach {reach}."
        )
    if move.verb.form.endswith("stun") and not me.weapon.stuns:
        return Refusal(rulebook.STUN, "Only a club can choose to stun; fists always do.")
    return None
