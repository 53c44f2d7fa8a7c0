"""A fight in the terminal from its opening to its end, or until the people stop."""

import shlex
import time

from fracas.cli.terminal.asking import Asking
from fracas.cli.terminal.shell import Shell
from fracas.cli.terminal.story import tell_aftermath, tell_opening, tell_warnings
from fracas.session.bots import bots_due, play_bot
from fracas.session.typed.notation import roll_call


def play_through(shell: Shell, resumed: bool, pace: float) -> None:
    shell.save()
    _open(shell, resumed)
    try:
        _fight(shell, pace if shell.screen.live else 0)
    except EOFError:
        pass
    finally:
        try:
            shell.viewers.look_together()
        finally:
            shell.save()
        _close(shell)


def _open(shell: Shell, resumed: bool) -> None:
    screen, fight = shell.screen, shell.fight
    tell_opening(screen, fight.encounter)
    if fight.result is None:
        tell_warnings(screen, fight.encounter)
        seats = "; ".join(map(roll_call, shell.seats))
        who = f"Sharing the keyboard: {seats}." if shell.viewers.shared else f"You play {seats}."
        screen.say(who if seats else "Bots play everyone.", "dim")
        screen.draw([screen.text(f"Saving to {shell.file}", "dim")])
    screen.say()
    if resumed:
        shell.viewers.recap(fight)


def _fight(shell: Shell, pace: float) -> None:
    asking = Asking(shell)
    while (fight := shell.fight).result is None:
        shell.save()
        # Bots seal their choices first, so that a person's answer brings the reveal.
        bot = next(iter(bots_due(shell.table, fight.waiting)), None)
        if bot is None:
            if fight.wanted:
                asking.for_outcomes()
            else:
                looking = shell.viewers.looking
                asking.for_move(min(fight.waiting, key=lambda name: name not in looking))
            continue
        # A private screen may be wiped before anyone has read it, so its news waits.
        lines = [] if shell.viewers.private else shell.viewers.catch_up(fight)
        if pace and any(line.get("tone") in ("hit", "fall") for line in lines):
            time.sleep(pace)
        play_bot(shell.table, bot)


def _close(shell: Shell) -> None:
    screen, fight, file = shell.screen, shell.fight, shell.file
    shell.viewers.catch_up(fight)
    screen.say()
    if fight.result is None:
        steps = {"Saved. To go on": "play"}
    else:
        shell.draw_everyone()
        screen.say()
        tell_aftermath(screen, fight)
        if fight.aftermath():
            screen.say()
        steps = {"Read it back": "replay"}
        if shell.seats:
            who = shlex.quote(",".join(shell.seats[0]))
            steps["See your mistakes"] = f"replay --review --as {who}"
        if fight.encounter.system.carry:
            steps["Rest, and fight again"] = "next"
    # Not wrapped, so that each command can be copied whole.
    screen.draw(screen.text(f"{why}: fracas {how} {file}", "dim") for why, how in steps.items())
