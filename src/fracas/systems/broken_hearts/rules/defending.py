"""Rule 6: whom a defence names, and defending in answer to an attack already shown."""

from typing import ClassVar, Final, final

from mypy_extensions import i64

from fracas.kit import DECLINE, Menu, Move, Question, Step
from fracas.kit.provisional import Who
from fracas.systems.broken_hearts.rules import rulebook
from fracas.systems.broken_hearts.rules.blows import Swing
from fracas.systems.broken_hearts.rules.fighters import Combatant
from fracas.systems.broken_hearts.rules.state import BrokenHeartsState
from fracas.systems.broken_hearts.rules.verbs import ADD, ATTACK, DEFEND


def namings(chosen: list[Move], foe: Who) -> i64:
    """How many times these moves defend against that foe."""
    times: i64 = 0
    for move in chosen:
        if move.target == foe and move.verb is not ATTACK:
            times += 1
    return times


def may_name_more(game: BrokenHeartsState, me: Combatant, chosen: list[Move]) -> bool:
    if chosen[0].verb is not DEFEND or chosen[-1].verb is DECLINE:
        return False
    return len(chosen) < me.hearts and (game.rules.deep or len(chosen) < len(game.foes(me)))


def offer_more(game: BrokenHeartsState, me: Combatant, chosen: list[Move], menu: Menu) -> None:
    foes = game.foes(me)
    menu.add(ADD, foes if game.rules.deep else [foe for foe in foes if namings(chosen, foe) == 0])
    menu.add(DECLINE)


def defend(game: BrokenHeartsState, me: Combatant, chosen: list[Move]) -> None:
    me.attacks_left -= 1
    if game.witness is not None:
        named = [move.target for move in chosen if move.verb is not DECLINE]
        why = rulebook.FOE_A_HEART if len(named) > 1 else rulebook.DEFENDING
        deep = len(set(named)) < len(named)
        game.tell(rulebook.DEEP_RISK if deep else why, "defended", me.who, detail=named)
        game.cite(rulebook.DEFENCE_RESTS)


def swing(game: BrokenHeartsState, me: Combatant, target: Who, defence: list[Move]) -> None:
    game.then(Swing(me.who, me.dice, game.rules.die_sides, target, namings(defence, me.who)))
    me.attacks_left -= 1
    me.dice += game.rules.tiring_dice


@final
class Answers(Step[BrokenHeartsState]):
    """The attacks shown, those who may still answer them, and the defences made so far."""

    def __init__(
        self, attacks: dict[int, int], passers: list[Who], defences: dict[int, list[Move]]
    ) -> None:
        self.attacks: Final = attacks
        self.passers: Final = passers
        self.defences: Final = defences

    def run(self, game: BrokenHeartsState) -> None:
        if self.passers:
            game.then(Answer(self, []))
            return
        for who, target in self.attacks.items():
            me, foe = game.fighters[who], game.fighters[target]
            # The referee may have stepped in since the attack was shown.
            if me.standing and foe.standing and me.side != foe.side and me.attacks_left > 0:
                swing(game, me, target, self.defences.get(target, []))


@final
class Answer(Question[BrokenHeartsState, Combatant]):
    GATHERS: ClassVar[bool] = True

    def __init__(self, answers: Answers, chosen: list[Move]) -> None:
        super().__init__(answers.passers[0])
        self.answers: Final = answers
        self.chosen: Final = chosen

    def asked(self, game: BrokenHeartsState, me: Combatant) -> bool:
        if not me.standing or me.attacks_left == 0 or not game.foes(me):
            return False
        return not self.chosen or may_name_more(game, me, self.chosen)

    def offer(self, game: BrokenHeartsState, me: Combatant, menu: Menu) -> None:
        if self.chosen:
            offer_more(game, me, self.chosen, menu)
        else:
            menu.add(DEFEND, game.foes(me))
            menu.add(DECLINE)

    def answer(self, game: BrokenHeartsState, me: Combatant, move: Move) -> None:
        if move.verb is DECLINE:
            self.skip(game, me)
        else:
            game.then(Answer(self.answers, [*self.chosen, move]))

    def skip(self, game: BrokenHeartsState, me: Combatant) -> None:
        answers = self.answers
        defences = answers.defences.copy()
        if self.chosen and me.standing and me.attacks_left > 0:
            game.cite(rulebook.ANSWERING)
            defend(game, me, self.chosen)
            defences[me.who] = self.chosen
        game.then(Answers(answers.attacks, answers.passers[1:], defences))
