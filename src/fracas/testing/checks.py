"""The battery: what must hold at every move of every fight, in every system."""

import json
from collections import Counter
from random import Random
from typing import Any

from fracas.bots import bot_move, bots_for
from fracas.bots.random_bot import RandomBot
from fracas.encounters import resume
from fracas.engine.bout import Bout, menu_of
from fracas.engine.encounter import Encounter
from fracas.engine.events import Witness
from fracas.engine.fight import Fight
from fracas.engine.game import GOING, Game
from fracas.engine.luck import Luck
from fracas.engine.position import position_of
from fracas.engine.stream import Stream
from fracas.engine.views import REFEREE
from fracas.engine.window import Picker, play_out
from fracas.testing.meddling import overrule_at_random, try_wrong_moves
from fracas.testing.secrecy import Eavesdropper, check_secrets

_BOTS = ("random", "tactician")
_MOST_MOVES = 100_000
# With more legal moves than this, a sample of them is played.
_MOVES_TRIED = 12
# Past this much history, a sample of the questions get the costlier checks.
_CHECKED_IN_FULL = 60


def check_fight(
    encounter: Encounter, seed: int, *, rulings: bool = False, fired: Witness | None = None
) -> Fight:
    """Play one fight to its end, and raise AssertionError at the first thing wrong.

    With `rulings`, a referee meddles as it goes. `fired` is told of each rule that has an effect.
    """
    random = Random(seed)
    fight = Fight(Bout(encounter, seed, False))
    listener = fight.bout.game.witness = Eavesdropper(encounter.system, fight.bout.chronicle, fired)
    fight.bout.begin()
    cards = _cards(fight.bout.game)
    while fight.result is None:
        assert fight.moment < _MOST_MOVES, "the fight does not end"
        name = random.choice(fight.waiting)
        if fight.moment < _CHECKED_IN_FULL or random.randrange(4) == 0:
            _check_question(fight, name, random)
        twin = resume(json.loads(json.dumps(fight.record())))
        move = bot_move(fight, name, random.choice(_BOTS))
        if random.randrange(12) == 0:
            move = random.choice(fight.moves(name))
        copy = _copy_after(fight, name, move)
        fight.play(name, move)
        twin.play(name, move)
        assert twin.view(REFEREE) == fight.view(REFEREE), "a resumed fight went another way"
        assert copy in (None, position_of(fight.bout.game)), "a copy went another way: see MARKS"
        assert _cards(fight.bout.game) == cards, "a card was lost or made"
        if rulings and fight.result is None and random.randrange(8) == 0:
            overrule_at_random(fight, random)
            # A refused ruling leaves a fresh bout, and reinforcements bring cards.
            listener.chronicle, fight.bout.game.witness = fight.bout.chronicle, listener
            cards = _cards(fight.bout.game)
        _check_position(fight)
    assert resume(fight.record()).view(REFEREE) == fight.view(REFEREE)
    assert all(fight.aftermath())
    return fight


def _cards(game: Game[Any]) -> Counter[tuple[int, int]]:
    return Counter((pile.deck, card) for pile in game.piles for card in pile.listed())


def check_quickly(encounter: Encounter, seed: int, fired: Witness | None = None) -> None:
    """For a soak: one fight with no story or record, checked at one pause picked at random."""
    random = Random(seed)
    game = encounter.new_game(seed, fired)
    cards = _cards(game)
    for _ in range(random.randrange(40)):
        if game.outcome == GOING:
            menu = menu_of(game, game.asking)
            game.answer(game.asking, menu.nth(random.randrange(menu.size)))
    if game.outcome == GOING:
        _check_pause(encounter, game, game.asking, random)
    bots = bots_for(encounter, {side: random.choice(_BOTS) for side in encounter.sides})
    copy = _copy(game, game.luck.stream.copy())
    for one in (game, copy):
        play_out(one, bots, Picker(Stream(seed)))
    assert position_of(copy) == position_of(game), "a copy went another way: see MARKS"
    assert _cards(game) == cards, "a card was lost or made"


def _check_pause(encounter: Encounter, game: Game[Any], who: int, random: Random) -> None:
    before, menu = position_of(game), menu_of(game, who)
    assert menu.size, "a fighter is asked, but has no move"
    for place in random.sample(range(menu.size), min(menu.size, _MOVES_TRIED)):
        copy = _copy(game, Stream(1))
        copy.answer(who, menu.nth(place))
        assert copy.outcome or menu_of(copy, copy.asking).size, "a move leads to a dead end"
    seat = random.choice([who, random.randrange(len(game.fighters))])
    other = check_secrets(encounter, game, seat, random.randrange(2**30))
    if random.randrange(4) == 0:
        play_out(other, [RandomBot()] * len(other.fighters), Picker(Stream(game.decisions)))
    assert position_of(game) == before, "a copy or a bot changed the fight"


def _check_question(fight: Fight, name: str, random: Random) -> None:
    game, moves = fight.bout.game, fight.moves(name)
    _check_pause(fight.encounter, game, fight.bout.who(name), random)
    before = position_of(game)
    assert len(set(moves)) == len(moves), "a move is listed twice"
    question = fight.question(name)
    assert question is not None and question["prompt"]
    assert [option["text"] for option in question["options"]] == moves
    for move in random.sample(moves, min(len(moves), _MOVES_TRIED)):
        assert fight.preview(name, move)
    try_wrong_moves(fight, name, random)
    assert position_of(game) == before, "a preview or a refusal changed the fight"


def _copy(game: Game[Any], stream: Stream) -> Game[Any]:
    copy = game.copy()
    copy.luck = Luck(stream)
    return copy


def _copy_after(fight: Fight, name: str, move: str) -> dict[str, Any] | None:
    """Where the move takes a copy that has the same luck. Fixed luck cannot be copied."""
    bout = fight.bout
    if any(bout.dealer.draws) or any(bout.dealer.rolls):
        return None
    copy = _copy(bout.game, bout.dealer.stream.copy())
    who = bout.who(name)
    copy.answer(who, bout.read_move(copy, who, move))
    return position_of(copy)


def _check_position(fight: Fight) -> None:
    """Play can go on from the stored position alone, as it must after a change of rules."""
    bout = fight.bout
    again = Bout(bout.opening, bout.seed, False)
    again.replay(bout.history, [], json.loads(json.dumps(bout.checkpoint())))
    assert position_of(again.game) == position_of(bout.game), "the stored position is not whole"
