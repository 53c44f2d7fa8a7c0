"""How the fight is told."""

from typing import Any

from fracas.kit import DEAD, FLED, OUT, Game, Saying, Telling
from fracas.kit.provisional import counted, listed, names_of
from fracas.systems.odnd.dice import damage_text, plus_text
from fracas.systems.odnd.rules.blows import Blow
from fracas.systems.odnd.rules.fighters import UNLIMITED, Combatant, Special
from fracas.systems.odnd.rules.magic import place_of
from fracas.systems.odnd.rules.tables import Effect

ORDINALS = (
    *("first", "second", "third", "fourth", "fifth", "sixth"),
    *("seventh", "eighth", "ninth", "tenth", "eleventh", "twelfth"),
)
_FATES = {OUT: "is put out of the fight", DEAD: "is struck dead", FLED: "flees"}
_DEEDS = {
    "prone": "knocks {target} prone",
    "feinted": "feints at {target}",
    "disarmed": "disarms {target}",
    "guarded": "takes guard",
    "mighty": "winds up for a mighty blow",
    "rally": "rallies",
}


def meaning(effect: Effect, player: str, bearer: str, turns: int = 1) -> str:
    """What a row of the court table does, from its numbers."""
    multiple = "double" if effect.times == 2 else f"{effect.times} times the damage"
    parts = [
        effect.blows_at and f"blows at {bearer} get {effect.blows_at:+}",
        effect.own_blows and f"{bearer}'s blows get {effect.own_blows:+}",
        effect.no_parry and f"{bearer} cannot parry {player}",
        effect.deals and f"{bearer}'s hits deal {effect.deals}",
        effect.times > 1 and f"{bearer}'s hits deal {multiple}",
    ]
    recovery = f"{bearer} spends a turn to recover"
    end = f"{player}'s next turn ends" if turns == 1 else f"{player} has had {turns} more turns"
    until = recovery if effect.until_recovered else end
    lasting = listed([part for part in parts if part]) or f"{bearer} is {effect.name}"
    told = [f"{lasting} until {until}"] if effect.lasts else []
    drawn = [f"{player} draws {counted(effect.draws, 'card')} at once"] if effect.draws else []
    return ", and ".join(told + drawn)


def arithmetic(game: Game[Any], me: Combatant, target: Combatant, worth: int, earlier: int) -> str:
    """6 + 1 (bonus) + 3 (flurry) = 10, needing 7 for AC 5"""
    parts = [(me.sheet.bonus, "bonus"), (me.rules.flurry_step * earlier, "flurry")]
    parts += [(effect.own_blows, effect.name) for effect in me.borne()]
    parts += [(effect.blows_at, f"foe {effect.name}") for effect in target.borne()]
    added = "".join(f" {'+' if by > 0 else '-'} {abs(by)} ({why})" for by, why in parts if by)
    total = f" = {worth + sum(by for by, _ in parts)}" if added else ""
    needing = f", needing {target.sheet.number} for AC {target.sheet.ac}"
    return f"{worth}{added}{total}{'' if game.veils(target) else needing}"


def _checked(told: Telling, verdict: str) -> str:
    blow: Blow = told.detail
    which = f"The {ORDINALS[blow.earlier]} blow" if blow.blows > 1 else "It"
    if told.game.veils(told.who):
        return f"{which} {verdict}."
    working = arithmetic(told.game, told.who, told.target, blow.worth, blow.earlier)
    return f"{which} {verdict}: {working}."


def _courted(told: Telling) -> str:
    effect: Effect = told.detail
    deed = _DEEDS.get(effect.name)
    if deed is None or ("{target}" in deed) != effect.on_foe:
        deed = told.fill("plays {cards}") + f", {effect.name}"
    else:
        deed = told.fill(deed + " with {cards}")
    does = meaning(effect, told.who.name, told.target.name, told.who.rules.effect_turns)
    return f"{told.who.name} {deed}: {does}."


def _hurt(told: Telling) -> str:
    me, target = told.who, told.target
    rolled = f"rolled {told.fill('{dice}')}{plus_text(me.dice())}"
    plain = told.dice in ([], [told.number]) and not me.dice().plus
    why = [rolled] if told.dice and not plain and not told.game.veils(me) else []
    why += [effect.name for effect in me.borne() if effect.deals or effect.times > 1]
    note = f" ({', '.join(why)})" if why else ""
    return f"{target.name} takes {told.number} damage{note}{_left(told, target)}."


def _left(told: Telling, me: Combatant) -> str:
    return f", and has {me.hp} hp left" if me.hp and not told.game.veils(me) else ""


def what_it_does(special: Special) -> str:
    """`deals 5d6 to each of up to 6 (a save halves it)`"""
    whom = f"each of up to {special.targets}" if special.targets > 1 else "one"
    dice = damage_text(special.dice)
    does = {
        OUT: f"puts {whom} out of the fight",
        DEAD: f"kills {whom}",
        FLED: f"puts {whom} to flight",
    }.get(special.status, f"heals {whom} by {dice}" if special.heals else f"deals {dice} to {whom}")
    return does + f" (a save {'halves' if special.halved else 'negates'} it)" * special.saved


def _used(told: Telling) -> str:
    me, special = told.who, told.detail
    left = me.uses[place_of(me, special.name)]
    uses = "" if left == UNLIMITED or told.game.veils(me) else f" ({left} left)"
    whom = "themselves" if told.target is me else told.target.name
    return f"{me.name} uses {special.name} on {whom}{uses}."


def _save(told: Telling, verdict: str) -> str:
    needing = "" if told.game.veils(told.who) else f", needing {told.who.sheet.saves_on}"
    return f"{told.who.name} {verdict} against {told.detail.name}: {told.number}{needing}."


def _healed(told: Telling, me: Combatant, verb: str) -> str:
    if told.game.veils(me):
        return f"{me.name}'s wounds close."
    return f"{me.name} {verb} {counted(told.number, 'hit point')}, and has {me.hp}."


def _tested(told: Telling) -> str:
    me = told.who
    verdict = "breaks" if told.number > me.sheet.morale else "holds"
    score = "" if told.game.veils(me) else f": {told.number} against {me.sheet.morale}"
    return f"{me.name}'s morale {verdict}{score}."


def _wasted(told: Telling) -> str:
    blows = "blow is" if told.number == 1 else f"{counted(told.number, 'blow')} are"
    return f"{told.who.name}'s last {blows} wasted."


def _recovered(told: Telling) -> str:
    ended = [effect.name for effect in told.who.borne() if effect.until_recovered]
    return f"{told.who.name} spends the turn to recover, and is no longer {listed(ended, 'or')}."


def _stocked(told: Telling) -> str:
    if told.game.round:
        return f"The table has grown: {told.number} more cards are shuffled into the deck."
    return f"A deck of {told.number} cards is shuffled, for {counted(told.detail, 'player')}."


def _rolled_hit_points(told: Telling) -> str:
    if told.game.veils(told.who):
        return ""
    dice = told.who.sheet.hit_dice
    rolled = damage_text(dice) + (f"/{dice.divisor}" if dice.divisor > 1 else "")
    return f"{told.who.name} rolls {counted(told.number, 'hit point')} on {rolled}."


SAYINGS = {
    "stocked": Saying(_stocked, tone="quiet"),
    "rolled hit points": Saying(_rolled_hit_points, dice=True, tone="quiet", private_dice=True),
    "drew for all": Saying(
        "{who} draws {n_cards} for the monsters' shared hand.",
        secret="{who} draws {cards} for the monsters' shared hand.",
        tone="quiet",
    ),
    "rolled initiative": Saying(
        "{who} rolls {number} for initiative.", lays="show", dice=True, tone="quiet"
    ),
    "tied": Saying(lambda t: f"A tie: {names_of(t.game, t.detail)} roll again.", tone="quiet"),
    "went first": Saying("{who}'s side has the initiative."),
    "attacked": Saying("{who} strikes at {target} with {cards}.", lays="lead"),
    "played joker": Saying("{who} plays a Joker at {target}: it cannot miss.", lays="lead"),
    "added": Saying("{who} adds {cards}: a flurry of {number} blows.", lays="add"),
    "hit": Saying(lambda t: _checked(t, "hits")),
    "missed": Saying(lambda t: _checked(t, "misses")),
    "wasted": Saying(_wasted),
    "parried": Saying("{who} parries with {cards}.", lays="answer"),
    "wrong-footed": Saying("{who}, wrong-footed by {target}, cannot parry."),
    "hurt": Saying(_hurt, lays="add", dice=True, tone="hit", private_dice=True),
    "died": Saying("{who} is slain.", tone="fall"),
    "courted": Saying(_courted, lays="lead"),
    "wore off": Saying(lambda t: f"{t.who.name} is no longer {t.detail.name}.", tone="quiet"),
    "recovered": Saying(_recovered),
    "passed": Saying(
        lambda t: t.fill(
            "{who} waits for an opening." if t.number else "{who} has no card to play."
        )
    ),
    "used": Saying(_used),
    "named": Saying("{who} names {target} as well.", tone="quiet"),
    "envenomed": Saying(lambda t: f"{t.who.name}'s hit carries {t.detail.name}."),
    "saved": Saying(lambda t: _save(t, "saves"), lays="show", dice=True),
    "unsaved": Saying(lambda t: _save(t, "fails to save"), lays="show", dice=True),
    "overcome": Saying(lambda t: f"{t.who.name} {_FATES[t.who.status]}.", tone="fall"),
    "blasted": Saying(
        lambda t: f"{t.target.name} takes {t.number} damage{_left(t, t.target)}.",
        lays="show",
        dice=True,
        tone="hit",
        private_dice=True,
    ),
    "healed": Saying(lambda t: _healed(t, t.target, "gets back"), dice=True, private_dice=True),
    "regenerated": Saying(lambda t: _healed(t, t.who, "regenerates")),
    "tested": Saying(_tested, dice=True, private_dice=True),
    "discarded": Saying("{who} discards {cards}.", tone="quiet"),
}
