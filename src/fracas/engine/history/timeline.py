"""A game with its history and its story: the working parts behind a `Fight`."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from typing import Any
from unicodedata import normalize

from fracas.engine import limits
from fracas.engine.core.card_text import read_card, read_cards, shown
from fracas.engine.core.game import GOING, Game
from fracas.engine.core.menu import Menu
from fracas.engine.core.moves import NO_ONE, Move
from fracas.engine.core.redeal import redeal
from fracas.engine.core.rule import REFEREE_RULES
from fracas.engine.core.steps import Ask
from fracas.engine.core.stream import CHANCE_STREAM, Stream
from fracas.engine.errors import BadRecord, FracasError, IllegalMove, nearest
from fracas.engine.history import rulings
from fracas.engine.history.dealer import Act, Dealer
from fracas.engine.history.move_text import move_text, readings
from fracas.engine.history.position import cards_text, position_of, restore
from fracas.engine.history.refusals import why_refused
from fracas.engine.history.story import Line, Story
from fracas.engine.model.checking import brief
from fracas.engine.model.encounter import CheckedEncounter
from fracas.engine.model.sayings import listed

# A position, with the moment at which it stood and the fixed luck and reinforcements by then.
Checkpoint = dict[str, Any]


class Timeline:
    def __init__(self, opening: CheckedEncounter, seed: int, manual: bool, place: int = 0) -> None:
        self.opening = self.encounter = opening
        self.system = opening.system
        self.seed = seed
        self.dealer = Dealer(Stream(seed, CHANCE_STREAM, place), opening.members, manual)
        self.history = self.dealer.history
        self.story = Story(self.system, self.history.__len__, self._mark_checkpoint)
        self.game = self.system.game(opening.lineup)
        self.game.luck = self.dealer
        self.game.witness = self.story
        # Where replays start, if the rules have changed since the earlier moves were made.
        self.origin: Checkpoint | None = None
        self._joined: list[dict[str, Any]] = []
        self._checkpoint: tuple[Game[Any], Checkpoint] | None = None
        self._index_names()

    def _index_names(self) -> None:
        self._places = {name.casefold(): who for who, name in enumerate(self.encounter.names)}

    def who(self, name: object, error: type[FracasError] = FracasError) -> int:
        if not isinstance(name, str):
            raise error(f"A fighter is named by text, not by {brief(name)}.")
        who = self._places.get(name.casefold())
        if who is None:
            # The encounter tidied its names in this way.
            who = self._places.get(normalize("NFC", " ".join(name.split())).casefold())
        if who is None:
            hint = nearest(name, self.encounter.names)
            raise error(f"Nobody in this fight is called {name[:80]!r}. {hint}")
        return who

    def awaited(self) -> list[int]:
        return awaited_in(self.game)

    def known_to(self, seat: list[int]) -> Game[Any]:
        """A stand-in for the game that holds none of the secrets kept from `seat`."""
        return redeal(self.game, seat, Stream(0))

    def read_move(self, game: Game[Any], who: int, text: object) -> Move:
        """The legal move that `text` names, in this timeline's game or a stand-in for it."""
        if not isinstance(text, str) or len(text) > limits.MOVE_LENGTH:
            raise IllegalMove(f"A move is text of at most {limits.MOVE_LENGTH} characters.")
        menu = menu_of(game, who)
        meant = readings(text, self.system.verbs, self._places, menu)
        for move in meant:
            if menu.allows(move):
                return move
        known = redeal(game, [who], Stream(0))
        raise why_refused(self.system, known, known.fighters[who], menu, text, meant)

    def asked(self, name: object) -> int:
        """The fighter of that name, who must owe a decision."""
        who = self.who(name, IllegalMove)
        game = self.game
        if game.outcome != GOING:
            raise IllegalMove("The fight is over.")
        if self.dealer.wanted is not None:
            raise IllegalMove("The fight is waiting to be told which card or die came up.")
        if who != game.asking and who not in self.awaited():
            awaited = listed([game.fighters[other].name for other in self.awaited()])
            raise IllegalMove(f"It is not {game.fighters[who].name}'s move. Waiting for {awaited}.")
        return who

    # The three ways in which a fight goes on

    def play(self, who: int, move: Move) -> None:
        self.history.append(("move", self.game.fighters[who].name, move_text(self.game, move)))
        self.game.answer(who, move)
        self._note_end()

    def enter(self, text: str) -> None:
        wanted = self.dealer.wanted
        if wanted is None:
            raise IllegalMove("The fight is not waiting for a card or a die.")
        if wanted.deck is not None:
            outcome = read_card(text)
            if not wanted.deck.copies(outcome):
                name = self.game.fighters[wanted.who].name
                raise IllegalMove(f"{name} cannot have drawn {shown(outcome)}: it is not there.")
        else:
            outcome = int(text) if text.strip().isdecimal() and len(text) < 9 else 0
            if not 1 <= outcome <= wanted.sides:
                raise IllegalMove(
                    f"A d{wanted.sides} shows 1 to {wanted.sides}, not {text[:20]!r}."
                )
        self.dealer.entered = outcome
        self.game.advance()
        self._note_end()

    def overrule(self, data: Mapping[str, Any]) -> None:
        game, ruling = self.game, rulings.read_ruling(data)
        if ruling.kind != "note" and game.outcome != GOING:
            raise FracasError("The fight is over. Rewind it to change anything.")
        if ruling.kind not in ("note", "end") and self.dealer.wanted is not None:
            raise FracasError("First enter the card or die that the fight is waiting for.")
        self.history.append(("ruling", "", ruling.model_dump(mode="json", exclude_defaults=True)))
        if ruling.kind == "note":
            rulings.add_note(game, ruling)
            return
        if ruling.kind == "end":
            rulings.end_fight(game, ruling)
            self.dealer.wanted = None
        elif ruling.kind == "join":
            self._admit(ruling.fighters)
            rulings.bring_in(game)
        elif ruling.fighter is None:
            raise FracasError("The ruling, fighter: this is required.")
        else:
            me = game.fighters[self.who(ruling.fighter)]
            rulings.change_fighter(self.system, game, me, ruling)
        if game.sealing is not None and game.outcome == GOING:
            # Keeping only the choices that are still legal would show which those were.
            game.sealing = None
            game.tell(REFEREE_RULES, "ruling", detail="Any sealed choices are made afresh.")
        game.advance()
        self._note_end()

    def _admit(self, fighters: list[dict[str, Any]]) -> None:
        self.encounter = self.encounter.with_fighters(fighters)
        self._joined = [*self._joined, *fighters]
        self.game.lineup = self.encounter.lineup
        self.dealer.admit(self.encounter.members)
        self._index_names()

    # Checkpoints and replays

    def _note_end(self) -> None:
        if self.game.outcome != GOING:
            self._mark_checkpoint()

    def _mark_checkpoint(self) -> None:
        # Copying is quick. The copy is put into words only if a record is asked for.
        names, dealer = self.encounter.names, self.dealer
        extras = {
            "moment": len(self.history),
            "joined": self._joined,
            "draws": {
                names[who]: cards_text(left) for who, left in enumerate(dealer.draws) if left
            },
            "rolls": {names[who]: list(left) for who, left in enumerate(dealer.rolls) if left},
        }
        self._checkpoint = self.game.copy(), extras

    def checkpoint(self) -> Checkpoint | None:
        """The position when the latest round started or the fight ended."""
        if self._checkpoint is None:
            return None
        game, extras = self._checkpoint
        return position_of(game) | extras

    def begin(self) -> None:
        self.game.begin()
        self._note_end()

    def replay(
        self,
        acts: Sequence[Act],
        lines: list[Line],
        origin: Checkpoint | None,
        at_each_pause: Callable[["Timeline"], None] = lambda _: None,
    ) -> None:
        """In place of `begin`: play stored acts again, from the start or from `origin`."""
        done = 0 if origin is None else origin["moment"]
        self.history.extend(acts[:done])
        past = self.dealer.past = deque(acts[done:])
        self.story.muted = True
        try:
            if origin is None:
                self.begin()
            else:
                self._begin_at(origin)
            at_each_pause(self)
            while past:
                self._redo(past.popleft())
                at_each_pause(self)
        except FracasError as error:
            raise BadRecord(
                f"entry {max(len(acts) - len(past), 1)} of its history: {error}"
            ) from None
        # A round that starts afresh from its position draws its own cards.
        if len(self.history) != len(acts) and done < len(acts) + (origin is None):
            raise BadRecord("its history lacks a card or die that the fight needs")
        self.story.lines = lines
        self.story.muted = False

    def _begin_at(self, origin: Checkpoint) -> None:
        self.origin = origin
        if origin["joined"]:
            self._admit(origin["joined"])
        restore(self.game, origin)
        for who, name in enumerate(self.encounter.names):
            self.dealer.draws[who] = deque(read_cards(origin["draws"].get(name, "")))
            self.dealer.rolls[who] = deque(origin["rolls"].get(name, []))
        self.game.advance()
        self._note_end()

    def _redo(self, act: Act) -> None:
        kind, name, what = act
        if kind == "move":
            who = self.asked(name)
            self.play(who, self.read_move(self.game, who, what))
        elif kind == "ruling":
            self.overrule(what)
        elif (wanted := self.dealer.wanted) and (wanted.deck is None) == (kind == "die"):
            # At a real table, a note may come while a card or die is awaited.
            self.dealer.past.appendleft(act)
            self.game.advance()
            self._note_end()
        else:
            raise BadRecord(f"no such {kind} was due")

    def retrace(self, at_each_pause: Callable[["Timeline"], None]) -> None:
        """Play the timeline again on the side, in one pass, showing it at each pause."""
        again = Timeline(self.opening, self.seed, self.dealer.manual)
        again.replay(list(self.history), [], self.origin, at_each_pause)

    def back_to(self, moment: int, same_luck: bool = True) -> "Timeline":
        """A new timeline, as this one stood when its history was `moment` long."""
        undone = sum(act[0] in ("card", "die") for act in self.history[moment:])
        place = self.dealer.stream.place - (undone if same_luck else 0)
        earlier = Timeline(self.opening, self.seed, self.dealer.manual, max(place, 0))
        lines = [line for line in self.story.lines if line["moment"] <= moment]
        earlier.replay(self.history[:moment], lines, self.origin)
        return earlier


def awaited_in(game: Game[Any]) -> list[int]:
    if game.asking == NO_ONE:
        return []
    return [game.asking] if game.sealing is None else game.sealing.awaited[::-1]


def question_of(game: Game[Any]) -> Ask[Any, Any]:
    assert isinstance(game.pending, Ask)
    return game.pending


def menu_of(game: Game[Any], who: int) -> Menu:
    menu = Menu()
    question_of(game).offer(game, game.fighters[who], menu)
    return menu
