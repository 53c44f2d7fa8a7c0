"""Rules 18 to 21: a lead card and its extras."""

from typing import Final, final

from mypy_extensions import i64

from fracas.kit import DECLINE, Menu, Move
from fracas.kit.cards import HEARTS, NO_CARD, PACK, Card, Cards, count, only
from fracas.systems.traveller.cards.rules import rulebook
from fracas.systems.traveller.cards.rules.state import TravellerState
from fracas.systems.traveller.cards.rules.verbs import ADD, ADD_CLOSE, ADD_WITHDRAW
from fracas.systems.traveller.rules.arms import Skill
from fracas.systems.traveller.rules.rulebook import SKILL_EXTRAS
from fracas.systems.traveller.rules.state import NO_MOVEMENT
from fracas.systems.traveller.rules.traveller import Traveller


@final
class Play:
    """The cards of one attack or defence. An attack's added `heart` is no part of its total."""

    def __init__(
        self,
        lead: Card,
        total: i64,
        before: "Play | None" = None,
        last: Card = NO_CARD,
        heart: Card = NO_CARD,
        closing: bool = False,
    ) -> None:
        self.lead: Final = lead
        self.total: Final = total
        self.before: Final = before
        self.last: Final = last
        self.heart: Final = heart
        self.closing: Final = closing

    def extras(self) -> Cards:
        if self.before is None:
            return 0
        return self.before.extras() | only(self.last)

    def cards(self) -> list[Card]:
        return [self.lead] if self.before is None else [*self.before.cards(), self.last]

    def plus(self, game: TravellerState, move: Move) -> "Play":
        card = move.card
        if move.verb is ADD:
            return Play(
                self.lead, self.total + game.rules.value(card), self, card, self.heart, self.closing
            )
        return Play(self.lead, self.total, self, card, card, move.verb is ADD_CLOSE)


def lead_with(game: TravellerState, card: Card) -> Play:
    return Play(card, game.rules.value(card))


def breaks_left(game: TravellerState, skill: Skill, play: Play) -> i64:
    """How many more extras may be outside the skill's suits; under 0 if it forbids the play."""
    suits = skill.suits_for(play.lead)
    if not suits & only(play.lead):
        return -1
    return (1 if skill.level >= game.rules.off_suit_level else 0) - count(play.extras() & ~suits)


def next_extras(game: TravellerState, me: Traveller, play: Play, attacking: bool) -> Cards:
    """Every card of the match that could be added, held or not."""
    training = me.training
    if (training.attack_extras if attacking else training.defence_extras) == 0:
        return 0
    extras = play.extras()
    allowed: Cards = 0
    for skill in training.skills:
        if skill.extras(attacking) > count(extras):
            breaks = breaks_left(game, skill, play)
            if breaks >= 0:
                allowed |= skill.suits_for(play.lead)
                if breaks > 0:
                    allowed = PACK
    if attacking and (play.heart != NO_CARD or game.rules.movement == NO_MOVEMENT):
        allowed &= ~HEARTS
    return allowed & game.rules.worth_under(game.rules.value(play.lead)) & game.rules.pack & ~extras


def may_extend(game: TravellerState, me: Traveller, play: Play, attacking: bool) -> bool:
    return next_extras(game, me, play, attacking) != 0 and game.unsealed(me) > 0


def offer_attack_extras(
    game: TravellerState, me: Traveller, foe: Traveller, play: Play, menu: Menu
) -> None:
    allowed = next_extras(game, me, play, True)
    game.offer_cards(me, menu, ADD, allowed & ~HEARTS)
    if me.position != foe.position:
        game.offer_cards(me, menu, ADD_CLOSE, allowed & HEARTS)
    game.offer_cards(me, menu, ADD_WITHDRAW, allowed & HEARTS)
    menu.add(DECLINE)


def offer_defence_extras(game: TravellerState, me: Traveller, play: Play, menu: Menu) -> None:
    game.offer_cards(me, menu, ADD, next_extras(game, me, play, False))
    menu.add(DECLINE)


def declare(game: TravellerState, me: Traveller, play: Play, attacking: bool) -> None:
    """Name the skill behind a finished combo."""
    if play.before is None or game.witness is None:
        return
    game.cite(SKILL_EXTRAS)
    game.cite(rulebook.COMBO_SUITS)
    game.cite(rulebook.COMBO_TOTAL)
    if not attacking and play.extras() & HEARTS:
        game.cite(rulebook.HEART_IN_DEFENCE)
    for skill in me.training.skills:
        if skill.extras(attacking) >= count(play.extras()) and breaks_left(game, skill, play) >= 0:
            kind = "declared attack" if attacking else "declared defence"
            game.tell(rulebook.COMBO, kind, me.who, number=play.total, detail=skill.name)
            return
