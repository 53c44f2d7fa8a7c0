"""Rules 11 to 16: what a loss costs, and the Consequence Table."""

from typing import Final, final

from mypy_extensions import i64

from fracas.kit import DECLINE, Draw, Menu, Move, Question, Rule, Step
from fracas.kit.cards import DIAMOND, HEART, JOKER, NO_CARD, SPADE, Card, suit
from fracas.kit.provisional import Who
from fracas.systems.fantasy_core.rules import rulebook, verbs
from fracas.systems.fantasy_core.rules.combatant import Combatant
from fracas.systems.fantasy_core.rules.deck import is_ace_or_joker, is_number
from fracas.systems.fantasy_core.rules.marking_off import fell_minor, lose, lose_heart
from fracas.systems.fantasy_core.rules.state import FantasyState


@final
class Loss(Step[FantasyState]):
    """Armor and Disadvantage are as they were before any of the Round's losses."""

    def __init__(
        self, winner: Who, loser: Who, armored: bool, running: bool, disadvantage: Rule | None
    ) -> None:
        self.winner: Final = winner
        self.loser: Final = loser
        self.armored: Final = armored
        self.running: Final = running
        self.disadvantage: Final = disadvantage

    def run(self, game: FantasyState) -> None:
        winner, me = game.fighters[self.winner], game.fighters[self.loser]
        if not still_lands(winner, me):
            return
        me.hit = True
        game.tell(rulebook.HIGH_CARD, "beats", winner.who, me.who)
        if me.sheet.minor:
            fell_minor(game, me, winner)
            return
        if self.running:
            game.cite(rulebook.RUN_COUNT)
            game.tell(rulebook.RUN, "running", me.who, number=game.rules.run_rounds)
        light = is_number(winner.card) and not self.running
        if self.disadvantage is not None:
            tell_disadvantage(game, me, winner, self.disadvantage)
            _lose_at_a_disadvantage(game, me, winner, light, self.armored)
        elif is_ace_or_joker(winner.card):
            lose_to_ace(game, me, winner, rulebook.ACE_LOSS)
        elif not light:
            game.then(FaceLoss(me.who, winner.who))
        elif self.armored:
            game.tell(rulebook.ARMOR, "absorbed", me.who)
        else:
            _lose_to_number(game, me, winner)


def still_lands(winner: Combatant, me: Combatant) -> bool:
    """The fallen pay no more, though a troll may yet meet its bane. A ruling can stop a blow."""
    return (me.up or me.rising > 0) and not winner.withdrawn and winner.side != me.side


def _lose_to_number(game: FantasyState, me: Combatant, winner: Combatant) -> None:
    owed = game.rules.number_loss
    owed -= lose(game, me, "fate", rulebook.NUMBER, owed)
    owed -= lose(game, me, "magic", rulebook.NUMBER, owed)
    lose_heart(game, me, winner, owed, rulebook.NUMBER)


def lose_to_ace(game: FantasyState, me: Combatant, winner: Combatant, why: Rule) -> None:
    rules = game.rules
    missing_fate = rules.ace_fate - lose(game, me, "fate", why, rules.ace_fate)
    lose_heart(game, me, winner, rules.ace_loss + missing_fate, why)


def tell_disadvantage(game: FantasyState, me: Combatant, winner: Combatant, why: Rule) -> None:
    if why is rulebook.SWARMED:
        game.cite(rulebook.EXTRA_ATTACKERS)
    game.tell(why, "at a disadvantage", me.who, winner.who, number=game.rules.even_attackers)


def _lose_at_a_disadvantage(
    game: FantasyState, me: Combatant, winner: Combatant, light: bool, armored: bool
) -> None:
    rules = game.rules
    cushioned = light and (armored or me.fate + me.magic >= rules.number_loss)
    if is_ace_or_joker(winner.card):
        lose(game, me, "fate", rulebook.ACE_LOSS, rules.ace_fate)
    elif not light:
        game.cite(rulebook.NO_WAY_OUT)
    hearts = rules.disadvantaged_loss if cushioned else rules.disadvantaged_wound
    lose_heart(game, me, winner, hearts, rulebook.HARD_LOSS)


@final
class FaceLoss(Question[FantasyState, Combatant]):
    def __init__(self, who: Who, winner: Who) -> None:
        super().__init__(who)
        self.winner: Final = winner

    def asked(self, game: FantasyState, me: Combatant) -> bool:
        return me.up and me.sheet.character

    def offer(self, game: FantasyState, me: Combatant, menu: Menu) -> None:
        menu.add(verbs.TAKE_HEART)
        menu.add(verbs.CONSEQUENCE)

    def answer(self, game: FantasyState, me: Combatant, move: Move) -> None:
        if move.verb is verbs.CONSEQUENCE:
            game.then(DrawConsequence(me.who, self.winner))
        else:
            self.skip(game, me)

    def skip(self, game: FantasyState, me: Combatant) -> None:
        lose_heart(game, me, game.fighters[self.winner], game.rules.face_loss, rulebook.FACE)


class TableCard(Question[FantasyState, Combatant]):
    """Rule 7: a card drawn on either table stands, unless a Trump replaces it."""

    def __init__(self, who: Who, winner: Who, card: Card) -> None:
        super().__init__(who)
        self.winner: Final = winner
        self.card: Final = card

    def asked(self, game: FantasyState, me: Combatant) -> bool:
        return me.up and me.trump_ready

    def offer(self, game: FantasyState, me: Combatant, menu: Menu) -> None:
        menu.add(verbs.TRUMP)
        menu.add(DECLINE)

    def answer(self, game: FantasyState, me: Combatant, move: Move) -> None:
        card = self.card
        if move.verb is verbs.TRUMP:
            card = game.play_trump(me)
            game.tell(rulebook.PLAYING_TRUMP, "replaced", me.who, card=card)
        self.suffer(game, me, game.fighters[self.winner], card)

    def skip(self, game: FantasyState, me: Combatant) -> None:
        if me.up:
            self.suffer(game, me, game.fighters[self.winner], self.card)

    def suffer(self, game: FantasyState, me: Combatant, winner: Combatant, card: Card) -> None:
        raise NotImplementedError


@final
class DrawConsequence(Draw[FantasyState, Combatant]):
    def __init__(self, who: Who, winner: Who) -> None:
        super().__init__(who)
        self.winner: Final = winner

    def due(self, game: FantasyState, me: Combatant) -> bool:
        return me.up

    def drawn(self, game: FantasyState, me: Combatant, card: Card) -> None:
        game.lay(card)
        game.tell(rulebook.CONSEQUENCES, "consequence", me.who, card=card)
        game.then(Consequence(me.who, self.winner, card))


@final
class Consequence(TableCard):
    def suffer(self, game: FantasyState, me: Combatant, winner: Combatant, card: Card) -> None:
        why = rulebook.CONSEQUENCES
        if card == NO_CARD:
            lose_heart(game, me, winner, game.rules.face_loss, rulebook.FACE)
        elif card == JOKER or suit(card) == HEART:
            lose_to_ace(game, me, winner, why)
        elif not _loses_gear(game, me, suit(card)):
            game.then(Diamond(me.who, winner.who))


def _loses_gear(game: FantasyState, me: Combatant, row: i64) -> bool:
    """A Spade takes wealth, or moves up to the Club, which takes the weapon."""
    if row == SPADE and lose(game, me, "wealth", rulebook.CONSEQUENCES):
        return True
    return row != DIAMOND and lose(game, me, "weapon", rulebook.CONSEQUENCES) > 0


def diamond_choices(me: Combatant) -> i64:
    return int(me.armor) + int(me.magic > 0) + int(me.backstabs > 0)


@final
class Diamond(Question[FantasyState, Combatant]):
    def __init__(self, who: Who, winner: Who) -> None:
        super().__init__(who)
        self.winner: Final = winner

    def asked(self, game: FantasyState, me: Combatant) -> bool:
        return me.up and diamond_choices(me) > 1

    def offer(self, game: FantasyState, me: Combatant, menu: Menu) -> None:
        if me.armor:
            menu.add(verbs.LOSE_ARMOR)
        if me.magic:
            menu.add(verbs.LOSE_MAGIC)
        if me.backstabs:
            menu.add(verbs.LOSE_BACKSTAB)

    def answer(self, game: FantasyState, me: Combatant, move: Move) -> None:
        lose(game, me, move.verb.form.split()[1], rulebook.CONSEQUENCES)

    def skip(self, game: FantasyState, me: Combatant) -> None:
        if not me.up:
            return
        for thing in ("armor", "magic", "backstab"):
            if lose(game, me, thing, rulebook.CONSEQUENCES):
                return
        lose_to_ace(game, me, game.fighters[self.winner], rulebook.CONSEQUENCES)
