"""The battery at one move of a fight, picked at random: quick enough for a million fights."""

from random import Random
from typing import Any

from fracas.bots import bots_for
from fracas.engine.core.events import Witness
from fracas.engine.core.game import GOING
from fracas.engine.core.moves import Move
from fracas.engine.core.stream import BOT_STREAM, Stream
from fracas.engine.core.window import Bot, Picker, Window, play_out
from fracas.engine.history.fight import Encounter, Fight
from fracas.engine.history.position import position_of
from fracas.engine.history.timeline import Timeline
from fracas.testing.checks import BOTS, WHIMS, cards_in, check_move, check_pause, copy_with
from fracas.testing.secrecy import Eavesdropper

# The story and the resume cost most, and grow with the moves before the check. So most checks
# come early, though any move may get one.
_USUALLY_WITHIN = 24
_ANYWHERE = 20


class _Whimsical(Bot[Any]):
    def __init__(self, bot: Bot[Any]) -> None:
        self.bot = bot

    def choose(self, window: Window[Any]) -> Move:
        if window.pick(WHIMS) == 0:
            return window.menu.nth(window.pick(window.menu.size))
        return self.bot.choose(window)


def spot_check(encounter: Encounter, seed: int, fired: Witness | None = None) -> None:
    """Play a fight bare, as the lab does, and again as a table does, with one move checked.

    The fight that was saved and resumed at that move must end exactly as the bare one did.
    """
    random = Random(seed)
    by_side = {side: random.choice(BOTS) for side in encounter.sides}
    bots: list[Bot[Any]] = [_Whimsical(bot) for bot in bots_for(encounter, by_side)]
    picker = Picker(Stream(seed, BOT_STREAM))
    bare = encounter.new_game(seed, fired)
    cards = cards_in(bare)
    play_out(bare, bots, picker)
    assert cards_in(bare) == cards, "a card was lost or made"

    fight = Fight(Timeline(encounter, seed, False))
    timeline = fight.timeline
    timeline.begin()
    if timeline.game.outcome == GOING:
        reach = bare.decisions if random.randrange(_ANYWHERE) == 0 else _USUALLY_WITHIN
        window: Window[Any] = Window(timeline.game, picker)
        for _ in range(random.randrange(min(reach, bare.decisions))):
            window.turn_to(who := timeline.game.asking)
            timeline.play(who, bots[who].choose(window))
        name = encounter.names[who := timeline.game.asking]
        check_pause(fight, name, random)
        timeline.game.witness = Eavesdropper(encounter.system, timeline.story, None)
        timeline = check_move(fight, name, fight.ask(name, bots[who])).timeline
    resumed = copy_with(timeline.game, timeline.dealer.stream)
    play_out(resumed, bots, picker)
    assert position_of(resumed) == position_of(bare), "a resumed fight ended another way"
