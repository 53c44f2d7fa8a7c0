"""A fight in the terminal from its opening to its end, or until the people stop."""

import time

from fracas.bots import bot_move
from fracas.cli.terminal.asking import Asking
from fracas.cli.terminal.notation import roll_call
from fracas.cli.terminal.onlookers import EVERYONE
from fracas.cli.terminal.sitting import Sitting
from fracas.cli.terminal.story import tell_aftermath, tell_opening, tell_warnings


def play_through(sitting: Sitting, resumed: bool, pace: float) -> None:
    sitting.save()
    _open(sitting, resumed)
    try:
        _fight(sitting, pace if sitting.screen.live else 0)
    except EOFError:
        pass
    finally:
        try:
            sitting.onlookers.look_together()
        finally:
            sitting.save()
        _close(sitting)


def _open(sitting: Sitting, resumed: bool) -> None:
    screen, fight = sitting.screen, sitting.fight
    tell_opening(screen, fight.encounter)
    if fight.result is None:
        tell_warnings(screen, fight.encounter)
        seats = "; ".join(map(roll_call, sitting.seats))
        who = (
            f"Sharing the keyboard: {seats}." if sitting.onlookers.shared else f"You play {seats}."
        )
        screen.say(who if seats else "Bots play everyone.", "dim")
        screen.draw([screen.text(f"Saving to {sitting.file}", "dim")])
    screen.say()
    if resumed:
        sitting.onlookers.recap(fight)


def _fight(sitting: Sitting, pace: float) -> None:
    asking = Asking(sitting)
    while (fight := sitting.fight).result is None:
        sitting.save()
        # Bots seal their choices first, so that a person's answer brings the reveal.
        bot = next((name for name in fight.waiting if sitting.seat_of(name) == EVERYONE), None)
        if bot is None:
            if fight.wanted:
                asking.for_outcomes()
            else:
                looking = sitting.onlookers.looking
                asking.for_move(min(fight.waiting, key=lambda name: name not in looking))
            continue
        # A private screen may be wiped before anyone has read it, so its news waits.
        lines = [] if sitting.onlookers.private else sitting.onlookers.catch_up(fight)
        if pace and any(line.get("tone") in ("hit", "fall") for line in lines):
            time.sleep(pace)
        fight.play(bot, bot_move(fight, bot))


def _close(sitting: Sitting) -> None:
    screen, fight, file = sitting.screen, sitting.fight, sitting.file
    sitting.onlookers.catch_up(fight)
    screen.say()
    if fight.result is None:
        steps = {"Saved. To go on": "play"}
    else:
        sitting.draw_everyone()
        screen.say()
        tell_aftermath(screen, fight)
        if fight.aftermath():
            screen.say()
        steps = {"Read it back": "replay"}
        if fight.encounter.system.carry:
            steps["Rest, and fight again"] = "next"
    # Not wrapped, so that each command can be copied whole.
    screen.draw(screen.text(f"{why}: fracas {how} {file}", "dim") for why, how in steps.items())
