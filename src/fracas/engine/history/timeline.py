"""A game with its history and its story: the working parts behind a `Fight`."""

from bisect import bisect_right
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from operator import itemgetter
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
from fracas.engine.core.stream import CHANCE_STREAM, REFEREE_STREAM, Stream
from fracas.engine.errors import BadRecord, Fault, FracasError, IllegalMove, nearest
from fracas.engine.history.checkpoints import Checkpoint, Checkpoints, Snapshot
from fracas.engine.history.dealer import Act, Dealer
from fracas.engine.history.move_text import move_text, readings
from fracas.engine.history.position import restore
from fracas.engine.history.refusals import why_refused
from fracas.engine.history.rulings.dice import roll
from fracas.engine.history.rulings.edits import follow_edit, recast, tell_edit
from fracas.engine.history.rulings.fighters import change_fighter, within_full
from fracas.engine.history.rulings.form import ONLY_TOLD, Ruling, read_ruling, refuse, tell
from fracas.engine.history.rulings.scene import bring_in, end_fight
from fracas.engine.history.story import Line, Story
from fracas.engine.model.checking import brief
from fracas.engine.model.encounter import CheckedEncounter
from fracas.engine.model.sayings import listed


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
        # How many of the story's first lines were worded with no thought of veils.
        self.veils_from = 0
        # Who was in the fight, and as what, from each moment on.
        self.casts: list[tuple[int, CheckedEncounter]] = []
        # Reinforcements and edits so far. Each list is replaced and never changed.
        self._joined: list[dict[str, Any]] = []
        self._edits: list[dict[str, Any]] = []
        self._checkpoints = Checkpoints()
        self._cast(opening, 0)

    def _cast(self, encounter: CheckedEncounter, moment: int) -> None:
        self.encounter = encounter
        self.casts = [*self.casts, (moment, encounter)]
        self._places = {name.casefold(): who for who, name in enumerate(encounter.names)}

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

    def read_move(
        self, game: Game[Any], who: int, text: object, hidden: Sequence[int] = ()
    ) -> Move:
        """The legal move that `text` names, in this timeline's game or a stand-in for it."""
        if not isinstance(text, str) or len(text) > limits.MOVE_LENGTH:
            raise IllegalMove(f"A move is text of at most {limits.MOVE_LENGTH} characters.")
        menu = menu_of(game, who)
        meant = readings(text, self.system.verbs, self._places, menu)
        for move in meant:
            if menu.allows(move):
                return move
        known = redeal(game, [who], Stream(0))
        known.veiled = list(hidden)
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
        ruling = read_ruling(data)
        told_only = ruling.kind in ONLY_TOLD
        if not told_only and self.game.outcome != GOING:
            raise FracasError("The fight is over. Rewind it to change anything.")
        if not told_only and ruling.kind != "end" and self.dealer.wanted is not None:
            raise FracasError("First enter the card or die that the fight is waiting for.")
        # A record of an earlier release may hold a ruling that raised a maximum.
        if ruling.kind == "stat" and not self.story.muted:
            ruling = within_full(self.system, self.game.fighters[self.who(ruling.fighter)], ruling)
        self.history.append(("ruling", "", ruling.model_dump(mode="json", exclude_defaults=True)))
        if told_only:
            self._add_to_story(ruling)
            return
        self._change(ruling)
        game = self.game
        if game.sealing is not None and game.outcome == GOING:
            # Keeping only the choices that are still legal would show which those were.
            game.sealing = None
            tell(game, "Any sealed choices are made afresh.")
        game.advance()
        self._note_end()

    def _add_to_story(self, ruling: Ruling) -> None:
        if ruling.kind == "note":
            tell(self.game, ruling.text)
        elif ruling.kind == "say":
            self.game.tell(REFEREE_RULES, "spoke", self.who(ruling.fighter), detail=ruling.text)
        else:
            stream = Stream(self.seed, REFEREE_STREAM, len(self.history) * limits.DICE)
            self.story.tell_roll(self.game, *roll(ruling.dice, stream), ruling.secret)

    def _change(self, ruling: Ruling) -> None:
        game = self.game
        if ruling.kind == "end":
            end_fight(game, ruling)
            self.dealer.wanted = None
        elif ruling.kind == "join":
            self._admit(ruling.fighters, len(self.history))
            bring_in(game)
        elif ruling.kind == "thing":
            thing = self.encounter.thing(ruling.name, Fault("", "The ruling", "name", ("name",)))
            if len(game.at_hand) >= limits.THINGS:
                refuse("name", f"at most {limits.THINGS} things can be at hand.")
            game.at_hand = [*game.at_hand, thing]
            tell(game, f"Now at hand: {thing}.")
        elif ruling.kind == "edit":
            who = self.who(ruling.fighter)
            was, before = self.encounter.members[who], game.fighters[who]
            self._edit(who, ruling.sheet, len(self.history))
            self.game = recast(game, self.encounter, who, ruling.sheet)
            tell_edit(self.game, self.game.fighters[who], was, self.encounter.members[who])
            follow_edit(self.game, self.encounter, self.game.fighters[who], before)
        else:
            names = ruling.targets if ruling.kind in ("harm", "heal") else [str(ruling.fighter)]
            for who in dict.fromkeys(map(self.who, names)):
                change_fighter(self.system, game, game.fighters[who], ruling)

    def _admit(self, fighters: list[dict[str, Any]], moment: int) -> None:
        self._cast(self.encounter.with_fighters(fighters), moment)
        self._joined = [*self._joined, *fighters]
        self.game.lineup = self.encounter.lineup
        self.dealer.admit(self.encounter.members)

    def _edit(self, who: int, sheet: dict[str, Any], moment: int) -> None:
        self._cast(self.encounter.with_edit(who, sheet), moment)
        edit = {"moment": moment, "joined": len(self._joined), "fighter": who, "sheet": sheet}
        self._edits = [*self._edits, edit]

    # Checkpoints and replays

    def _note_end(self) -> None:
        if self.game.outcome != GOING:
            self._mark_checkpoint()

    def _mark_checkpoint(self) -> None:
        self._checkpoints.add(
            Snapshot(
                len(self.history),
                self.game.copy(),
                self.casts,
                self._joined,
                self._edits,
                *self.dealer.fixed_luck(),
            )
        )

    def checkpoint(self) -> Checkpoint | None:
        """The position when the latest round started or the fight ended."""
        latest = self._checkpoints.latest()
        return None if latest is None else latest.as_data()

    def begin(self) -> None:
        self.game.begin()
        self._note_end()

    def replay(
        self,
        acts: Sequence[Act],
        lines: list[Line],
        start: Checkpoint | Snapshot | None,
        at_each_pause: Callable[["Timeline"], None] = lambda _: None,
    ) -> None:
        """In place of `begin`: play stored acts again, from the first or from `start`."""
        done = start.moment if isinstance(start, Snapshot) else start["moment"] if start else 0
        self.history.extend(acts[:done])
        past = self.dealer.past = deque(acts[done:])
        self.story.muted = True
        try:
            if start is None:
                self.begin()
            else:
                self._begin_at(start)
            at_each_pause(self)
            while past:
                self.redo(past.popleft())
                at_each_pause(self)
        except FracasError as error:
            raise BadRecord(
                f"entry {max(len(acts) - len(past), 1)} of its history: {error}"
            ) from None
        # A round that starts afresh from its position draws its own cards.
        if len(self.history) != len(acts) and done < len(acts) + (start is None):
            raise BadRecord("its history lacks a card or die that the fight needs")
        self.story.lines = lines
        self.story.muted = False

    def _begin_at(self, start: Checkpoint | Snapshot) -> None:
        if isinstance(start, Snapshot):
            self.casts, self._joined, self._edits = start.casts[:-1], start.joined, start.edits
            self._cast(start.casts[-1][1], start.casts[-1][0])
            self.game = start.game.copy()
            self.game.luck, self.game.witness = self.dealer, self.story
            self.dealer.admit(self.encounter.members)
            self.dealer.fix_luck(start.draws, start.rolls)
        else:
            self._restore(start)
        self.game.advance()
        self._note_end()

    def _restore(self, origin: Checkpoint) -> None:
        self.origin, moment = origin, 0
        # Until its next edit, a reinforcement's name is nobody else's, so it may come in early.
        for edit in [*origin.get("edits", []), None]:
            if joined := origin["joined"][len(self._joined) : edit and edit["joined"]]:
                self._admit(joined, moment)
            if edit:
                self._edit(edit["fighter"], edit["sheet"], moment := edit["moment"])
        self.game.lineup = self.encounter.lineup
        restore(self.game, origin)
        self.dealer.fix_luck(
            {self.who(name): read_cards(cards) for name, cards in origin["draws"].items()},
            {self.who(name): dice for name, dice in origin["rolls"].items()},
        )

    def redo(self, act: Act) -> None:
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
        lines = self.story.lines[: bisect_right(self.story.lines, moment, key=itemgetter("moment"))]
        earlier.origin, earlier.veils_from = self.origin, min(self.veils_from, len(lines))
        earlier._checkpoints, start = self._checkpoints.back_to(moment)
        earlier.replay(self.history[:moment], lines, start or self.origin)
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
