"""Why a move is refused, and by which rule."""

from typing import Any

from fracas.kit import DEAD, DECLINE, Move, Refusal
from fracas.kit.provisional import counted, nearest
from fracas.systems.fantasy_core.rules import combatant as acts
from fracas.systems.fantasy_core.rules import rulebook, verbs
from fracas.systems.fantasy_core.rules.combatant import Combatant
from fracas.systems.fantasy_core.rules.declaring import DECLARATIONS, AddTarget, Declare, spell_cost
from fracas.systems.fantasy_core.rules.draws import Better, Keep, behind
from fracas.systems.fantasy_core.rules.fate_and_death import LastHeart
from fracas.systems.fantasy_core.rules.losses import Diamond, FaceLoss, TableCard
from fracas.systems.fantasy_core.rules.state import FantasyState, crowded

_FIRST = {
    Keep: Refusal(rulebook.KEEPING, "First settle the Ace or Joker: `keep` or `decline`."),
    FaceLoss: Refusal(rulebook.FACE, "First pay for the loss: `heart` or `consequence`."),
    Diamond: Refusal(rulebook.CONSEQUENCES, "First choose what the Diamond takes."),
    LastHeart: Refusal(rulebook.DROPPING, "First settle the last Heart: `drop` or `decline`."),
}


def refusal(game: FantasyState, question: Any, me: Combatant, move: Move) -> Refusal | None:
    verb = move.verb
    if isinstance(question, Declare) and verb in DECLARATIONS:
        return _lacks_means(game, me, move) or _bad_target(game, me, move, verb is verbs.TURN)
    if isinstance(question, AddTarget) and verb is verbs.ADD:
        if move.target in me.named:
            return Refusal(rulebook.GROUPS, f"{game.fighters[move.target].name} is named already.")
        return _bad_target(game, me, move, me.act == acts.TURNING)
    if isinstance(question, Better) and verb is verbs.FATE:
        return _no_fate(game, me)
    if isinstance(question, TableCard) and verb is verbs.FATE:
        return Refusal(rulebook.CONSEQUENCES, "Fate cannot change a card drawn on a table.")
    if verb is verbs.TRUMP and me.just_kept:
        return Refusal(rulebook.EARLIER_TRUMP, f"{me.name} kept that Trump only this Round.")
    if verb is verbs.TRUMP and not me.trump_ready:
        return Refusal(rulebook.PLAYING_TRUMP, f"{me.name} holds no Trump.")
    if isinstance(question, Diamond) and verb.name == "lose":
        return Refusal(rulebook.CONSEQUENCES, f"{me.name} has no {verb.form.split()[1]} to lose.")
    return _untimely(question, move)


def _untimely(question: Any, move: Move) -> Refusal | None:
    """A kind of move that does not answer this question."""
    if move.verb is verbs.FATE:
        return Refusal(rulebook.SPENDING_FATE, "Fate buys a Draw only before the pairs are judged.")
    if move.verb is verbs.ADD:
        return Refusal(rulebook.GROUPS, "No more targets can be named now.")
    if isinstance(question, Declare) and move.verb is DECLINE:
        return Refusal(rulebook.DECLARING, "Everyone declares: to name nobody, `pass`.")
    return _FIRST.get(type(question))


def _no_fate(game: FantasyState, me: Combatant) -> Refusal:
    if me.sniper:
        return Refusal(rulebook.SNIPING, f"{me.name} is sniping, and cannot spend Fate.")
    if me.fate == 0:
        why = f"{me.name} has no Fate."
    elif me.fate < game.rules.fate_cost:
        why = f"A Draw costs {game.rules.fate_cost} Fate, and {me.name} has {me.fate}."
    elif not behind(game.fighters, me):
        why = f"{me.name} is behind in no pair."
    elif me.fate_spent >= game.rules.fate_per_round:
        spent = me.fate_spent * game.rules.fate_cost
        why = f"{me.name} has spent {spent} Fate this Round, which is the limit."
    else:
        why = "No card is left to draw."
    return Refusal(rulebook.SPENDING_FATE, why)


def _lacks_means(game: FantasyState, me: Combatant, move: Move) -> Refusal | None:
    verb, name = move.verb, me.name
    if verb is verbs.SHOOT and not me.sheet.ranged:
        return Refusal(rulebook.DECLARING, f"{name} has no ranged weapon.")
    if verb is verbs.BACKSTAB and not me.backstabs:
        return Refusal(rulebook.BACKSTABBED, f"{name} has no Backstab to spend.")
    if verb is verbs.TURN and not me.turns:
        return Refusal(rulebook.TURNING, f"{name} has no Turn to spend.")
    if verb is verbs.RECOVER:
        return Refusal(rulebook.UNHURT, f"{name} has lost no weapon.")
    if verb is verbs.RESURRECT:
        ally = game.fighters[move.target]
        why = f"{ally.name} is {'no ally' if ally.status == DEAD else 'not dead'}."
        return Refusal(rulebook.RESURRECTION, why if me.resurrects else f"{name} has no Resurrect.")
    if verb is verbs.USE:
        return _cannot_use(me, move.word)
    return _cannot_cast(game, me, verb is verbs.CAST_LETHAL) if verb.name == "cast" else None


def _cannot_use(me: Combatant, word: str) -> Refusal | None:
    names = [special.name for special in me.sheet.specials]
    for name, left in zip(names, me.uses, strict=True):
        if name.casefold() == word.casefold():
            spent = Refusal(rulebook.SPECIALS, f"{me.name} has no use of {name} left.")
            return None if left else spent
    lacks = f"special {word!r}. {nearest(word, names)}" if names else "specials."
    return Refusal(rulebook.SPECIALS, f"{me.name} has no {lacks}")


def _cannot_cast(game: FantasyState, me: Combatant, lethal: bool) -> Refusal | None:
    rule = rulebook.LETHAL_MAGIC if lethal else rulebook.HINDERING
    cost = spell_cost(game.rules, acts.LETHAL if lethal else acts.HINDER, False)
    if me.sheet.cleric and lethal:
        return Refusal(rule, "A cleric has no lethal spells.")
    if not (me.sheet.all_spells or me.sheet.cleric):
        return Refusal(rule, "Only wizards, clerics and Majors cast spells.")
    if me.magic < cost:
        return Refusal(rule, f"That spell costs {cost} Magic, and {me.name} has {me.magic}.")
    return None


def _bad_target(game: FantasyState, me: Combatant, move: Move, turning: bool) -> Refusal:
    foe = game.fighters[move.target]
    if turning and not foe.sheet.undead:
        return Refusal(rulebook.TURNING, f"{foe.name} is not undead.")
    if crowded(game.fighters, foe, most := game.rules.most_attackers):
        many = counted(most, "attacker has", "attackers have").capitalize()
        return Refusal(rulebook.MOST_ATTACKERS, f"{many} named {foe.name} already.")
    return Refusal(
        rulebook.REAR_RANK, f"{foe.name} is in the rear rank, and the front still stands."
    )
