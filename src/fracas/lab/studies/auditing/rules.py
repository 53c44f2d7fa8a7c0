"""Rules that never fire."""

from functools import partial

from fracas.engine.core.stream import BOT_STREAM, Stream, spawn
from fracas.engine.core.window import Picker, Window
from fracas.lab.reports.contents import DataTable, Section
from fracas.lab.reports.wording import counted
from fracas.lab.running.bulk import Listener, finish
from fracas.lab.running.tally import Tally
from fracas.lab.setups import matchups
from fracas.lab.setups.setup import Arm
from fracas.lab.studies.auditing.playtest import Finding, Playtest

_SENSIBLE, _CARELESS, _NEVER = "in sensible play", "only in random play", "never"


def _listen(arm: Arm, seed: int, start: int, stop: int) -> Tally:
    tally = Tally(stop - start)
    for number in range(start, stop):
        fight_seed, listener = spawn(seed, number), Listener()
        setup = arm.ready(fight_seed)
        game = setup.new_game(fight_seed, listener)
        finish(game, setup.bots, Window(game, Picker(Stream(fight_seed, BOT_STREAM))))
        tally.counts.update(("fired", rule.number, rule.name) for rule in listener.fired)
        tally.counts["decisions",] += game.decisions
    return tally


def idle_rules(test: Playtest) -> Finding:
    """Each rule is put down to the first of these in which it fires."""
    plays = {
        _SENSIBLE: [*test.subject.arms(test.usual).values()],
        _CARELESS: [*test.subject.arms("random").values()],
    }
    for name, rules in matchups.other_switches(test.subject.first).items():
        both = (test.subject.arms(bot, rules).values() for bot in (test.usual, "random"))
        plays[f"only with {name}"] = [arm for arms in both for arm in arms]
    fires = {(rule.number, rule.name): _NEVER for rule in test.system.rulebook}
    fights = 0
    for place, (when, arms) in enumerate(plays.items()):
        scale = 1.0 if when in (_SENSIBLE, _CARELESS) else 0.2
        work = partial(_listen, matchups.Mixture(arms), test.seed)
        tally = test.measure(work, 1 / (len(plays) - place), seeds=scale / 2, effort=2 * scale)
        fights += tally.seeds
        fires |= {rule: when for rule in tally.under("fired") if fires.get(rule) == _NEVER}

    never = sum(when == _NEVER for when in fires.values())
    usual = sum(when == _SENSIBLE for when in fires.values())
    sentence = (
        f"In {counted(fights, 'fight')}, {usual} of the rules' {len(fires)} clauses fired in "
        f"sensible play, and {len(fires) - usual - never} only in random play or under another "
        f"switch. {f'That leaves {never} that never fired' if never else 'That is all of them'}."
    )
    order = [_NEVER, *plays]
    idle = [(f"{name} (rule {n})", when) for (n, name), when in fires.items() if when != _SENSIBLE]
    idle.sort(key=lambda row: order.index(row[1]))
    note = "A clause that never fired may be very rare, or need a sheet that nobody here had."
    tables = [DataTable("", ["clause", "fires"], idle, note=note if never else "")] if idle else []
    figures = [{"rule": n, "name": name, "fires": when} for (n, name), when in fires.items()]
    return Finding(Section("Rules that never fire", [sentence], tables), figures)
