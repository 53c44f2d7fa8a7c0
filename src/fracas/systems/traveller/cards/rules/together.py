"""Rule 7: fighters who threw the same card strike at once."""

from typing import Final

from mypy_extensions import i64

from fracas.kit import DECLINE, PASS, Menu, Move, Sealed
from fracas.kit.cards import HEARTS, NO_CARD
from fracas.kit.provisional import Who
from fracas.systems.traveller.cards.rules import combos
from fracas.systems.traveller.cards.rules.aims import Aim, offer_strikes
from fracas.systems.traveller.cards.rules.blows import Blow
from fracas.systems.traveller.cards.rules.combos import Play
from fracas.systems.traveller.cards.rules.maneuvers import follow_through
from fracas.systems.traveller.cards.rules.passing import Passing
from fracas.systems.traveller.cards.rules.rulebook import TIED_MAY_PASS, TOGETHER
from fracas.systems.traveller.cards.rules.state import TravellerState
from fracas.systems.traveller.cards.rules.strikes import Twin, extend, lead, offer_defences
from fracas.systems.traveller.rules.line import foes_in_reach
from fracas.systems.traveller.rules.traveller import Traveller


def sealed_attack(game: TravellerState, chosen: list[Move]) -> Play:
    attack = combos.lead_with(game, chosen[0].card)
    for move in chosen[1:]:
        if move.verb is not DECLINE:
            attack = attack.plus(game, move)
    return attack


class StrikeTogether(Sealed[TravellerState, Traveller]):
    def __init__(self, tied: list[Who]) -> None:
        self.tied: Final = tied

    def among(self, game: TravellerState) -> list[Who]:
        return self.tied

    def asked(self, game: TravellerState, me: Traveller) -> bool:
        return me.standing and game.hand(me).size > 0 and len(foes_in_reach(game, me)) > 0

    def offer(self, game: TravellerState, me: Traveller, menu: Menu) -> None:
        chosen = game.chosen(me)
        if chosen:
            foe = game.fighters[chosen[0].target]
            combos.offer_attack_extras(game, me, foe, sealed_attack(game, chosen), menu)
        else:
            offer_strikes(game, me, menu, foes_in_reach(game, me), ~HEARTS)
            menu.add(PASS)

    def goes_on(self, game: TravellerState, me: Traveller, chosen: list[Move]) -> bool:
        return chosen[-1].verb.takes_card and combos.may_extend(
            game, me, sealed_attack(game, chosen), True
        )

    def reveal(self, game: TravellerState) -> None:
        tied = [game.fighters[who] for who in self.tied if game.fighters[who].standing]
        strikers = [me for me in tied if game.chosen(me) and game.chosen(me)[0].verb is not PASS]
        if len(tied) > 1:
            game.tell(TOGETHER, "together", detail=[me.who for me in tied])
            game.cite(TIED_MAY_PASS)
        # Every aim is taken before a card is laid: rule 13 looks at the hands as they were.
        aims = [Aim(game, me, game.chosen(me)[0], dodgeable=True) for me in strikers]
        blows = [self.lay_out(game, aim) for aim in aims]
        if blows:
            game.break_run_of_passes()
            game.then(DefendTogether(blows))
        for me in tied:
            if me not in strikers and not me.skips:
                game.then(Passing(me.who))

    def lay_out(self, game: TravellerState, aim: Aim) -> Blow:
        me = game.fighters[aim.attacker]
        chosen = game.chosen(me)
        attack = lead(game, me, aim, chosen[0], "attacked at once")
        for move in chosen[1:]:
            if move.verb is not DECLINE:
                attack = extend(game, me, attack, move)
        combos.declare(game, me, attack, True)
        return Blow(aim, attack, None)


class Guard:
    """One target's sealed defences so far: those `made`, and one that is still `growing`."""

    def __init__(self, game: TravellerState, me: Traveller, chosen: list[Move]) -> None:
        self.made: list[Play | None] = []
        self.growing: Play | None = None
        self.cards_left: i64 = game.hand(me).size
        for move in chosen:
            growing = self.growing
            if move.verb is not DECLINE:
                self.cards_left -= 1
                growing = (
                    combos.lead_with(game, move.card)
                    if growing is None
                    else growing.plus(game, move)
                )
                if self.cards_left > 0 and combos.next_extras(game, me, growing, False):
                    self.growing = growing
                    continue
            self.made.append(growing)
            self.growing = None


class DefendTogether(Sealed[TravellerState, Traveller]):
    """Each target meets the blows aimed at it, in the strikers' order."""

    def __init__(self, blows: list[Blow]) -> None:
        self.blows: Final = blows

    def coming(self, fighters: list[Traveller]) -> list[Blow]:
        """A ruling may have stopped some since they were laid."""
        return [blow for blow in self.blows if fighters[blow.aim.attacker].standing]

    def at(self, fighters: list[Traveller], who: Who) -> list[Blow]:
        return [blow for blow in self.coming(fighters) if blow.aim.target == who]

    def among(self, game: TravellerState) -> list[Who]:
        return sorted({blow.aim.target for blow in self.coming(game.fighters)})

    def asked(self, game: TravellerState, me: Traveller) -> bool:
        return me.standing and game.hand(me).size > 0

    def offer(self, game: TravellerState, me: Traveller, menu: Menu) -> None:
        guard = Guard(game, me, game.chosen(me))
        if guard.growing is None:
            blow = self.at(game.fighters, me.who)[len(guard.made)]
            offer_defences(game, me, blow.aim, blow.attack, menu)
        else:
            combos.offer_defence_extras(game, me, guard.growing, menu)

    def goes_on(self, game: TravellerState, me: Traveller, chosen: list[Move]) -> bool:
        guard = Guard(game, me, chosen)
        return guard.cards_left > 0 and len(guard.made) < len(self.at(game.fighters, me.who))

    def reveal(self, game: TravellerState) -> None:
        made = {who: self.made_by(game, game.fighters[who]) for who in self.among(game)}
        blows: list[Blow] = []
        for blow in self.coming(game.fighters):
            defences = made[blow.aim.target]
            blows.append(Blow(blow.aim, blow.attack, defences.pop(0) if defences else None))
        for blow in blows:
            game.then(blow)
        for blow in blows:
            game.then(blow.settling(game))
        for blow in blows:
            if blow.twinned():
                game.then(Twin(blow.aim))
        for blow in blows:
            if blow.attack.heart != NO_CARD:
                follow_through(game, blow)

    def made_by(self, game: TravellerState, me: Traveller) -> list[Play | None]:
        made = Guard(game, me, game.chosen(me)).made
        for defence in made:
            if defence is not None:
                for card in defence.cards():
                    game.lay(me, card)
                combos.declare(game, me, defence, False)
        return made
