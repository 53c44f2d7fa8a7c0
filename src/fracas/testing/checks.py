"""The battery: what must hold at every move of every fight, in every system."""

import json
from collections import Counter
from random import Random
from typing import Any

from fracas.bots import bot_move
from fracas.bots.random_bot import RandomBot
from fracas.engine.core.events import Witness
from fracas.engine.core.game import Game
from fracas.engine.core.luck import Luck
from fracas.engine.core.stream import Stream
from fracas.engine.core.window import Picker, play_out
from fracas.engine.history.fight import Encounter, Fight
from fracas.engine.history.position import position_of
from fracas.engine.history.timeline import Timeline, menu_of
from fracas.engine.history.views import REFEREE
from fracas.files.encounters import resume
from fracas.testing.meddling import overrule_at_random, try_wrong_moves
from fracas.testing.secrecy import Eavesdropper, check_secrets, check_silence
from fracas.testing.veils import check_veils

BOTS = ("random", "tactician")
# One move in this many is any legal one, even one that no bot would make.
WHIMS = 12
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
    fight = Fight(Timeline(encounter, seed, False))
    listener = fight.timeline.game.witness = Eavesdropper(
        encounter.system, fight.timeline.story, fired
    )
    fight.timeline.begin()
    while fight.result is None:
        assert fight.moment < _MOST_MOVES, "the fight does not end"
        name = random.choice(fight.waiting)
        if fight.moment < _CHECKED_IN_FULL or random.randrange(4) == 0:
            check_pause(fight, name, random)
            _check_wording(fight, name, random)
            if random.randrange(8) == 0:
                check_veils(fight, random)
        move = bot_move(fight, name, random.choice(BOTS))
        if random.randrange(WHIMS) == 0:
            move = random.choice(fight.moves(name))
        check_move(fight, name, move)
        if rulings and fight.result is None and random.randrange(8) == 0:
            overrule_at_random(fight, random)
            # A refused ruling leaves a fresh timeline.
            listener.story, fight.timeline.game.witness = fight.timeline.story, listener
        _check_position(fight)
    assert resume(fight.record()).view(REFEREE) == fight.view(REFEREE)
    assert all(fight.aftermath())
    _check_going_back(fight, random)
    return fight


def check_pause(fight: Fight, name: str, random: Random) -> None:
    """Listed moves play, copies are independent, and nothing shown depends on a secret."""
    game, who = fight.timeline.game, fight.timeline.who(name)
    before, menu = position_of(game), menu_of(game, who)
    assert menu.size, "a fighter is asked, but has no move"
    for place in random.sample(range(menu.size), min(menu.size, _MOVES_TRIED)):
        copy = copy_with(game, Stream(1))
        copy.answer(who, menu.nth(place))
        assert copy.outcome or menu_of(copy, copy.asking).size, "a move leads to a dead end"
    check_silence(game, who, menu.nth(random.randrange(menu.size)), random.randrange(2**30))
    seat = random.choice([who, random.randrange(len(game.fighters))])
    other = check_secrets(fight.encounter, game, seat, random.randrange(2**30))
    if random.randrange(4) == 0:
        play_out(other, [RandomBot()] * len(other.fighters), Picker(Stream(game.decisions)))
    assert position_of(game) == before, "a copy or a bot changed the fight"


def check_move(fight: Fight, name: str, move: str) -> Fight:
    """Play a move, which must conserve the cards and take a copy and a resumed twin the same way.

    Returns the twin.
    """
    cards = cards_in(fight.timeline.game)
    # Whatever stores a record may reorder its keys.
    twin = resume(json.loads(json.dumps(fight.record(), sort_keys=True)))
    copy = _copy_after(fight, name, move)
    fight.play(name, move)
    twin.play(name, move)
    assert twin.view(REFEREE) == fight.view(REFEREE), "a resumed fight went another way"
    assert copy in (None, position_of(fight.timeline.game)), "a copy went another way: see MARKS"
    assert cards_in(fight.timeline.game) == cards, "a card was lost or made"
    return twin


def cards_in(game: Game[Any]) -> Counter[tuple[int, int]]:
    return Counter((pile.deck, card) for pile in game.piles for card in pile.listed())


def copy_with(game: Game[Any], stream: Stream) -> Game[Any]:
    copy = game.copy()
    copy.luck = Luck(stream)
    return copy


def _check_wording(fight: Fight, name: str, random: Random) -> None:
    before, moves = position_of(fight.timeline.game), fight.moves(name)
    assert len(set(moves)) == len(moves), "a move is listed twice"
    question = fight.question(name)
    assert question is not None and question["prompt"]
    assert [option["text"] for option in question["options"]] == moves
    for move in random.sample(moves, min(len(moves), _MOVES_TRIED)):
        assert fight.preview(name, move)
    try_wrong_moves(fight, name, random)
    assert position_of(fight.timeline.game) == before, "a preview or a refusal changed the fight"


def _copy_after(fight: Fight, name: str, move: str) -> dict[str, Any] | None:
    """Where the move takes a copy that has the same luck. Fixed luck cannot be copied."""
    timeline = fight.timeline
    if any(timeline.dealer.draws) or any(timeline.dealer.rolls):
        return None
    copy = copy_with(timeline.game, timeline.dealer.stream.copy())
    who = timeline.who(name)
    copy.answer(who, timeline.read_move(copy, who, move))
    return position_of(copy)


def _check_going_back(fight: Fight, random: Random) -> None:
    """Going back by a checkpoint leads where a replay from the start does."""
    moment = random.choice([fight.moment, *(at for at, _, _ in fight.moments())])
    again = Timeline(fight.opening, fight.seed, False)
    again.replay(fight.history[:moment], [], None)
    assert position_of(fight.rewound(moment).game) == position_of(again.game), "see MARKS"


def _check_position(fight: Fight) -> None:
    """Play can go on from the stored position alone, as it must after a change of rules."""
    timeline = fight.timeline
    again = Timeline(timeline.opening, timeline.seed, False)
    again.replay(timeline.history, [], json.loads(json.dumps(timeline.checkpoint())))
    assert position_of(again.game) == position_of(timeline.game), "the stored position is not whole"
