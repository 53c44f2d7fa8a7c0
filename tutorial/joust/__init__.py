"""Joust: all tilt with a card at once, and whoever is outranked must brace or risk the saddle."""

from importlib.resources import files
from typing import Any

from pydantic import Field

from fracas import kit
from fracas.kit import DECLINE, HOUSE, Menu, Move, Rule, Saying, Verb, cards

HAND = Rule("1", "hand", HOUSE, "Each pass opens with every knight drawing up to a full hand.")
TILTING = Rule("2", "tilt", HOUSE, "All show a card at once, and hit a foe whose card is lower.")
BRACING = Rule("3", "brace", HOUSE, "A card of the lance's suit turns a hit aside.")
SADDLE = Rule("4", "saddle", HOUSE, "Any other hit costs 1 Poise, or 2 on a d6 roll of 1 or 2.")

TILT = Verb("tilt T C", "Ride at a foe with this card.")
BRACE = Verb("brace C", "Turn the hit aside with a card of its suit.")


class JoustSheet(kit.Sheet):
    poise: int = Field(3, ge=1, le=20, description="A knight with none left is unhorsed.")


class JoustSwitches(kit.Switches):
    hand: int = kit.switch(4, HOUSE, "How many cards make a full hand.", ge=1, le=10)


class Knight(kit.Fighter):
    MARKS = ("poise",)

    def __init__(self, entry: kit.Entry) -> None:
        super().__init__(entry)
        self.poise: int = entry.profile.poise

    def health(self) -> int:
        return self.poise


class Joust(kit.Game[Knight]):
    def enlist(self, entry: kit.Entry) -> Knight:
        me = Knight(entry)
        me.deck = self.new_deck()
        me.hand = self.new_pile(me.deck, kit.HELD, me.who)
        me.discards = self.new_pile(me.deck, kit.FACE_UP)
        self.deck(me).add_all(cards.PACK)
        return me

    def play_round(self) -> None:
        for who in self.standing():
            held = self.hand(self.fighters[who]).size
            self.then(kit.Deal(who, self.lineup.rules.hand - held, HAND))
        self.then(Tilt())


class Tilt(kit.Sealed[Joust, Knight]):
    def asked(self, game: Joust, me: Knight) -> bool:
        return game.hand(me).size > 0

    def offer(self, game: Joust, me: Knight, menu: Menu) -> None:
        menu.add(TILT, targets=game.foes(me), cards=game.hand(me).cards)

    def reveal(self, game: Joust) -> None:
        tilts = {me.who: game.chosen(me)[0] for me in game.fighters if game.chosen(me)}
        for who, tilt in tilts.items():
            me = game.fighters[who]
            game.hand(me).give(tilt.card, game.discards(me))
            game.tell(TILTING, "tilted", who, tilt.target, tilt.card)
            met = tilts.get(tilt.target)
            if met is None or cards.rank(met.card) < cards.rank(tilt.card):
                game.then(Brace(tilt.target, tilt.card))


class Brace(kit.Question[Joust, Knight]):
    def __init__(self, who: int, lance: int) -> None:
        super().__init__(who)
        self.lance = lance

    def asked(self, game: Joust, me: Knight) -> bool:
        # Asked even with no card of the suit: silence would show the hand.
        return me.standing and game.hand(me).size > 0

    def skip(self, game: Joust, me: Knight) -> None:
        game.then(KeepSaddle(me.who, 1))

    def offer(self, game: Joust, me: Knight, menu: Menu) -> None:
        menu.add(BRACE, cards=game.hand(me).cards & cards.of_suit(cards.suit(self.lance)))
        menu.add(DECLINE)

    def answer(self, game: Joust, me: Knight, move: Move) -> None:
        if move.verb is DECLINE:
            self.skip(game, me)
        else:
            game.hand(me).give(move.card, game.discards(me))
            game.tell(BRACING, "braced", me.who, card=move.card)


class KeepSaddle(kit.Roll[Joust, Knight]):
    def due(self, game: Joust, me: Knight) -> bool:
        return me.standing

    def rolled(self, game: Joust, me: Knight, total: int) -> None:
        me.poise = max(me.poise - (2 if total <= 2 else 1), 0)
        game.tell(SADDLE, "rocked" if me.poise else "unhorsed", me.who, number=me.poise)
        if me.poise == 0:
            game.set_status(me, kit.OUT)


class Tactician(kit.Bot[Knight]):
    def choose(self, window: kit.Window[Knight]) -> Move:
        if isinstance(window.question, Tilt):
            return Move(TILT, window.aim(window.foes), cards.highest(window.hand))
        braces = window.menu.find(BRACE)
        return Move(DECLINE) if braces is None else Move(BRACE, card=cards.lowest(braces.cards))


def prompt(game: Joust, question: Any, me: Knight) -> kit.Prompt:
    if isinstance(question, Brace):
        return kit.Prompt(f"You are hit by {kit.shown(question.lance)}. Brace in its suit?")
    return kit.Prompt("Choose a foe and a card to tilt with.")


SYSTEM = kit.System(
    id="joust",
    title="Joust",
    author="The Fracas developers",
    summary="Knights tilt with a card each, and the higher lance strikes home.",
    sheet=JoustSheet,
    switches=JoustSwitches,
    game=Joust,
    rulebook=[HAND, TILTING, BRACING, SADDLE],
    verbs=[TILT, BRACE, DECLINE],
    tactician=lambda rules: Tactician(),
    sayings={
        "tilted": Saying("{who} rides at {target} with {cards}.", lays="show"),
        "braced": Saying("{who} braces with {cards}, and the lance skids off.", lays="answer"),
        "rocked": Saying("{who} rolls {dice}, and is down to {number} Poise.", dice=True),
        "unhorsed": Saying("{who} rolls {dice}, and is unhorsed.", dice=True, tone="fall"),
    },
    prompt=prompt,
    stats=lambda game, me: {"poise": me.poise},
    full=lambda me: {"poise": me.entry.profile.poise},
    gauges=[kit.Gauge("poise", "Poise", "meter", editable=True)],
    examples=files(__name__) / "examples",
    lessons=files(__name__) / "lessons",
    levers=["poise"],
)
