"""How the fight is told."""

from fracas.kit import Saying, Telling
from fracas.kit.provisional import counted, listed, names_of
from fracas.systems.odnd.dice import damage_text, plus_text
from fracas.systems.odnd.rules.blows import MOMENTUM, Blow
from fracas.systems.odnd.rules.fighters import Combatant
from fracas.systems.odnd.rules.tables import Effect

ORDINALS = ("first", "second", "third", "fourth")
_DEEDS = {
    "prone": "knocks {target} prone",
    "feinted": "feints at {target}",
    "disarmed": "disarms {target}",
    "guarded": "takes guard",
    "mighty": "winds up for a mighty blow",
    "rally": "rallies",
}


def meaning(effect: Effect, player: str, bearer: str) -> str:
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
    until = recovery if effect.until_recovered else f"{player}'s next turn ends"
    lasting = listed([part for part in parts if part]) or f"{bearer} is {effect.name}"
    told = [f"{lasting} until {until}"] if effect.lasts else []
    drawn = [f"{player} draws {counted(effect.draws, 'card')} at once"] if effect.draws else []
    return ", and ".join(told + drawn)


def arithmetic(me: Combatant, target: Combatant, worth: int, earlier: int) -> str:
    """6 + 1 (bonus) + 3 (flurry) = 10, needing 7 for AC 5"""
    parts = [(me.sheet.bonus, "bonus"), (MOMENTUM * earlier, "flurry")]
    parts += [(effect.own_blows, effect.name) for effect in me.borne()]
    parts += [(effect.blows_at, f"foe {effect.name}") for effect in target.borne()]
    added = "".join(f" {'+' if by > 0 else '-'} {abs(by)} ({why})" for by, why in parts if by)
    total = f" = {worth + sum(by for by, _ in parts)}" if added else ""
    return f"{worth}{added}{total}, needing {target.sheet.number} for AC {target.sheet.ac}"


def _checked(told: Telling, verdict: str) -> str:
    blow: Blow = told.detail
    which = f"The {ORDINALS[blow.earlier]} blow" if blow.blows > 1 else "It"
    return f"{which} {verdict}: {arithmetic(told.who, told.target, blow.worth, blow.earlier)}."


def _courted(told: Telling) -> str:
    effect: Effect = told.detail
    deed = _DEEDS.get(effect.name)
    if deed is None or ("{target}" in deed) != effect.on_foe:
        deed = told.fill("plays {cards}") + f", {effect.name}"
    else:
        deed = told.fill(deed + " with {cards}")
    return f"{told.who.name} {deed}: {meaning(effect, told.who.name, told.target.name)}."


def _hurt(told: Telling) -> str:
    me, target = told.who, told.target
    rolled = f"rolled {told.fill('{dice}')}{plus_text(me.sheet.damage)}"
    plain = told.dice in ([], [told.number]) and not me.sheet.damage.plus
    why = [rolled] if told.dice and not plain else []
    why += [effect.name for effect in me.borne() if effect.deals or effect.times > 1]
    note = f" ({', '.join(why)})" if why else ""
    left = f", and has {target.hp} hp left" if target.hp else ""
    return f"{target.name} takes {told.number} damage{note}{left}."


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
    dice = told.who.sheet.hit_dice
    rolled = damage_text(dice) + (f"/{dice.divisor}" if dice.divisor > 1 else "")
    return f"{told.who.name} rolls {counted(told.number, 'hit point')} on {rolled}."


SAYINGS = {
    "stocked": Saying(_stocked, tone="quiet"),
    "rolled hit points": Saying(_rolled_hit_points, dice=True, tone="quiet"),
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
    "hurt": Saying(_hurt, lays="add", dice=True, tone="hit"),
    "died": Saying("{who} is slain.", tone="fall"),
    "courted": Saying(_courted, lays="lead"),
    "wore off": Saying(lambda t: f"{t.who.name} is no longer {t.detail.name}.", tone="quiet"),
    "recovered": Saying(_recovered),
    "passed": Saying(
        lambda t: t.fill(
            "{who} waits for an opening." if t.number else "{who} has no card to play."
        )
    ),
    "discarded": Saying("{who} discards {cards}.", tone="quiet"),
}
