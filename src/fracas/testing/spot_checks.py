"""The battery at one move of a fight, picked at random: quick enough for a million fights."""

from random import Random
from typing import Any

from fracas.bots import bots_for
from fracas.engine.bout import Bout
from fracas.engine.encounter import Encounter
from fracas.engine.events import Witness
from fracas.engine.fight import Fight
from fracas.engine.game import GOING
from fracas.engine.moves import Move
from fracas.engine.position import position_of
from fracas.engine.stream import BOT_STREAM, Stream
from fracas.engine.window import Bot, Picker, Window, play_out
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

    fight = Fight(Bout(encounter, seed, False))
    bout = fight.bout
    bout.begin()
    if bout.game.outcome == GOING:
        reach = bare.decisions if random.randrange(_ANYWHERE) == 0 else _USUALLY_WITHIN
        window: Window[Any] = Window(bout.game, picker)
        for _ in range(random.randrange(min(reach, bare.decisions))):
            window.turn_to(who := bout.game.asking)
            bout.play(who, bots[who].choose(window))
        name = encounter.names[who := bout.game.asking]
        check_pause(fight, name, random)
        bout.game.witness = Eavesdropper(encounter.system, bout.chronicle, None)
        bout = check_move(fight, name, fight.ask(name, bots[who])).bout
    resumed = copy_with(bout.game, bout.dealer.stream)
    play_out(resumed, bots, picker)
    assert position_of(resumed) == position_of(bare), "a resumed fight ended another way"
