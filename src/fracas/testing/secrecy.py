"""Checks that nothing a seat is shown depends on what is hidden from it."""

from typing import Any

from fracas.bots import make_bot
from fracas.engine.core.cards import real
from fracas.engine.core.events import Event, Witness
from fracas.engine.core.game import Game
from fracas.engine.core.luck import Halting
from fracas.engine.core.moves import Move
from fracas.engine.core.piles import FACE_UP, NO_PILE
from fracas.engine.core.redeal import redeal
from fracas.engine.core.rule import Rule
from fracas.engine.core.stream import Stream
from fracas.engine.core.window import Picker, Window
from fracas.engine.history.fight import Encounter
from fracas.engine.history.move_text import move_text
from fracas.engine.history.position import position_of
from fracas.engine.history.story import Story, line_for
from fracas.engine.history.timeline import awaited_in, menu_of, question_of
from fracas.engine.history.views import fighters_for
from fracas.engine.model.system import COMMON_RULES, System


class Eavesdropper(Witness):
    """Stands between a game and its story, and words each event again for a re-deal."""

    def __init__(self, system: System, story: Story, fired: Witness | None) -> None:
        self.story = story
        self.fired = fired or Witness()
        self.rules = {rule.name: rule for rule in (*COMMON_RULES, *system.rulebook)}
        self.echo = Story(system, int, lambda: None)

    def round_starts(self, game: Game[Any]) -> None:
        self.story.round_starts(game)

    def cite(self, rule: Rule) -> None:
        assert self.rules.get(rule.name) is rule, f"{rule.name!r} is not once in the rulebook"
        self.fired.cite(rule)

    def hear(self, game: Game[Any], event: Event) -> None:
        self.cite(event.rule)
        self.story.hear(game, event)
        if event.secret == NO_PILE:
            face_up = [pile for pile in game.piles if pile.facing == FACE_UP]
            for card in event.cards:
                assert any(pile.copies(real(card)) for pile in face_up), (
                    f"the public event {event.kind!r} names a card that lies in no face-up pile"
                )
        sealing, game.sealing = game.sealing, None
        other = redeal(game, [], Stream(game.decisions))
        game.sealing, other.came_up = sealing, game.came_up
        assert self._public(game, event) == self._public(other, event), (
            f"the public words for {event.kind!r} depend on hidden cards"
        )

    def _public(self, game: Game[Any], event: Event) -> list[dict[str, Any]]:
        self.echo.lines = []
        self.echo.hear(game, event)
        return [told for line in self.echo.lines if (told := line_for(line, []))["text"]]


def _known(encounter: Encounter, game: Game[Any], who: int) -> dict[str, Any]:
    """All that a fighter is shown, and what its bots would do."""
    system = encounter.system
    known: dict[str, Any] = {
        "fighters": fighters_for(system, game, [who]),
        "scene": system.scene(game),
        "awaited": awaited_in(game),
    }
    if who in awaited_in(game):
        known["moves"] = [move_text(game, move) for move in menu_of(game, who).listed()]
        for name in ("tactician", "random"):
            window: Window[Any] = Window(game, Picker(Stream(7)))
            window.turn_to(who)
            known[name] = move_text(game, make_bot(name, encounter).choose(window))
    return known


def _whole(game: Game[Any]) -> Any:
    sealed = [[move_text(game, move) for move in game.chosen(me)] for me in game.fighters]
    return position_of(game), sealed


def check_secrets(encounter: Encounter, game: Game[Any], who: int, seed: int) -> Game[Any]:
    """Returns the re-deal that it compared the fight with."""
    known, other = _known(encounter, game, who), redeal(game, [who], Stream(seed))
    if known != _known(encounter, other, who):
        assert known == _known(encounter, game.copy(), who), "a copy is not whole: see MARKS"
        raise AssertionError("a view, a move or a bot's choice changed with the hidden cards")
    assert _whole(redeal(game, [who], Stream(1))) == _whole(redeal(other, [who], Stream(1))), (
        "a re-deal depends on the hidden cards"
    )
    return other


def check_silence(game: Game[Any], who: int, move: Move, seed: int) -> None:
    """Who is asked, now and after the move, must not show a hand."""
    fault = "whether a question is asked depends on hidden cards"
    if game.sealing is not None:
        return
    onlookers = redeal(game, [], Stream(seed))
    assert question_of(game).asked(onlookers, onlookers.fighters[who]), fault
    one, two = game.copy(), redeal(game, [who], Stream(seed))
    for each in (one, two):
        each.luck = Halting()
        each.answer(who, move)
    # A hidden card that the move turned up may rightly change what follows.
    if _turned_up(one) == _turned_up(two):
        assert (type(one.pending), awaited_in(one)) == (type(two.pending), awaited_in(two)), fault


def _turned_up(game: Game[Any]) -> list[list[int]]:
    return [pile.listed() for pile in game.piles if pile.facing == FACE_UP]
