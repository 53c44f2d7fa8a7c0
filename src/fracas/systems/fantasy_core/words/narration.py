"""The story of a fight."""

from fracas.kit import Saying, Telling, shown
from fracas.kit.cards import NO_CARD, rank
from fracas.kit.provisional import counted, names_of
from fracas.systems.fantasy_core.rules import combatant as acts
from fracas.systems.fantasy_core.rules import rulebook
from fracas.systems.fantasy_core.rules.combatant import Combatant

_DECLARED = {
    acts.WAITING: "{who} stands ready.",
    acts.ATTACKING: "{who} attacks {target}.",
    acts.BACKSTABBING: "{who} slips behind {target}.",
    acts.SHOOTING: "{who} takes aim at {target}.",
    acts.LETHAL: "{who} begins a lethal spell against {target}.",
    acts.HINDER: "{who} begins a hindering spell against {target}.",
    acts.TURNING: "{who} raises a holy symbol against {target}.",
    acts.RESURRECTING: "{who} kneels to Resurrect {target}.",
    acts.RECOVERING: "{who} dives for the lost weapon.",
    acts.FLEEING: "{who} turns to flee.",
}
_ERRANDS = {
    acts.RESURRECTING: "praying",
    acts.RECOVERING: "after a weapon",
    acts.FLEEING: "fleeing",
}
_SPOILED = {
    acts.RESURRECTING: "{who}'s prayer is broken, and the Resurrect is not spent.",
    acts.RECOVERING: "{who} is driven back from the weapon.",
    acts.FLEEING: "{who} is caught, and does not get away.",
}


def span(minutes: int) -> str:
    named = {60: "an hour", 24 * 60: "a day"}
    hours = counted(minutes // 60, "hour")
    return named.get(minutes) or (counted(minutes, "minute") if minutes % 60 else hours)


def some(count: int, thing: str) -> str:
    """`a Fate`, `2 Fate`."""
    return f"{'a' if count == 1 else count} {thing}"


def _left(told: Telling, count: int) -> str:
    return "" if told.game.veils(told.who) else f" ({count} left)"


def power_of(me: Combatant) -> str:
    """What it declared, as a thing that it has."""
    if me.act == acts.SPECIAL:
        return me.sheet.specials[me.special].name
    return {acts.SHOOTING: "shot", acts.TURNING: "Turn"}.get(me.act, "spell")


def _declared(told: Telling) -> str:
    if told.who.act == acts.SPECIAL:
        return f"{told.who.name} uses {power_of(told.who)} on {told.target.name}."
    return told.fill(_DECLARED[told.who.act])


def _engaged(told: Telling) -> str:
    me = told.who
    left = names_of(told.game, me.targets)
    power = power_of(me)
    outcome = f"can aim the {power} only at {left}" if left else f"has to give up the {power}"
    return f"{me.name} is caught in melee, and {outcome}."


def _paid(told: Telling) -> str:
    me = told.who
    if me.act == acts.SPECIAL:
        return f"{me.name} spends a use of {power_of(me)}{_left(told, me.uses[me.special])}."
    price, left = {
        acts.BACKSTABBING: ("a Backstab", me.backstabs),
        acts.TURNING: ("a Turn", me.turns),
    }.get(me.act, (f"{told.number} Magic", me.magic))
    return f"{me.name} spends {price}{_left(told, left)}."


def _draws(told: Telling) -> str:
    me = told.who
    if not told.cards:
        return f"No card is left for {me.name} to draw."
    card, fate = shown(told.cards[0]), some(told.game.lineup.rules.fate_cost, "Fate")
    how = {
        rulebook.ONE_DRAW: f"snipes with {card}" if me.sniper else f"draws {card}",
        rulebook.TWO_DRAWS: f"has another Draw, {card}",
        rulebook.REDRAW: f"draws {card} in its place",
        rulebook.SPENDING_FATE: f"spends {fate}{_left(told, me.fate)} and draws {card}",
        rulebook.PLAYING_TRUMP: f"plays a Trump, {card}",
    }[told.rule]
    return f"{me.name} {how}{'' if me.card == told.cards[0] else f', but {shown(me.card)} stands'}."


def _kept(told: Telling) -> str:
    card = told.who.card
    fights = "is left with no card" if card == NO_CARD else f"fights with {shown(card)}"
    return told.fill(f"{{who}} keeps {{cards}} as a Trump, and {fights}.")


def held(me: Combatant) -> str:
    if me.card == NO_CARD:
        return f"{me.name}, who has no card"
    return f"{me.name}'s {shown(me.card).removeprefix('a ')}"


def _beats(told: Telling) -> str:
    winner, loser = told.who, told.target
    by_suit = loser.card != NO_CARD and rank(loser.card) == rank(winner.card)
    return f"{held(winner)} beats {held(loser)}{' by suit' * by_suit}"


def _lands(told: Telling) -> str:
    power = power_of(told.who)
    # A special's name may be a plural, such as claws, so it is never the subject.
    if told.who.act == acts.SPECIAL:
        return f"{_beats(told)}: a hit with the {power}."
    return f"{_beats(told)}, and the {power} strikes home."


def _no_loss(told: Telling) -> str:
    if told.rule is rulebook.SNIPING:
        return f"{_beats(told)}: the sniper misses, and risks nothing."
    if told.rule is rulebook.BUSY:
        why = f"{told.who.name} is {_ERRANDS[told.who.act]} and strikes no blow"
    elif told.rule is rulebook.HARMLESS:
        why = "a Disadvantaged Minor does no harm"
    elif told.rule is rulebook.HELPLESS:
        why = f"{told.who.name} is still too surprised to strike"
    elif told.number:
        why = f"{told.target.name} wins another pair and is spared"
    else:
        why = f"{told.target.name} takes just one loss, from a higher card"
    return f"{_beats(told)}, but {why}."


def _disadvantaged(told: Telling) -> str:
    me = told.who
    causes = [
        (told.rule is rulebook.SURPRISE, "surprised"),
        (told.rule is rulebook.BACKSTABBED, "stabbed from behind"),
        (told.rule is rulebook.SWARMED, f"facing more than {counted(told.number, 'attacker')}"),
        (me.act == acts.FLEEING, "fleeing"),
        (me.hindered_by, "hindered"),
        (not me.armed, "disarmed"),
    ]
    cause = next((cause for holds, cause in causes if holds), "trapped or cursed")
    return f"{me.name} is Disadvantaged: {cause}."


def _lost(told: Telling) -> str:
    me = told.who
    if told.game.veils(me) and told.detail not in ("weapon", "wealth"):
        return f"{me.name} gives ground."
    thing = {
        "fate": some(told.number, "Fate") + _left(told, me.fate),
        "magic": some(told.number, "Magic") + _left(told, me.magic),
        "backstab": "a Backstab" + _left(told, me.backstabs),
        "armor": "their Armor",
        "weapon": "their weapon, and is Disadvantaged until it is recovered",
        "wealth": "their wealth and inventory",
    }[told.detail]
    return f"{me.name} loses {thing}."


def _table(name: str) -> Saying:
    def words(told: Telling) -> str:
        drew = "draws {cards}" if told.cards else "finds no card to draw"
        return told.fill(f"{{who}} {drew} on the {name} Table.")

    return Saying(words, lays="show")


def _died(told: Telling) -> str:
    words = told.who.sheet.last_words
    return f"{told.who.name} dies{f', with these last words: “{words}”' if words else '.'}"


def _earned(told: Telling) -> str:
    why = f"the fall of {told.target.name}" if told.target else "an Ace or Joker on the Suit Table"
    now = "" if told.game.veils(told.who) else f" (now {told.who.fate})"
    return f"{told.who.name} earns {told.number} Fate for {why}{now}."


def _hurt(told: Telling) -> str:
    # How much a loss takes can tell of Fate, Armor or the Heart that was left.
    if told.game.veils(told.who):
        return f"{told.who.name} is wounded."
    return f"{told.who.name} loses {told.number} Heart ({told.who.heart} left)."


def _absorbed(told: Telling) -> str:
    veiled = told.game.veils(told.who)
    return told.fill("{who} gives ground." if veiled else "{who}'s Armor takes the blow.")


def _with_heart(told: Telling, me: Combatant) -> str:
    return "" if told.game.veils(me) else f" with {me.heart} Heart"


def _resurrected(told: Telling) -> str:
    return told.fill("{who} Resurrects {target}, who stands") + f"{_with_heart(told, told.target)}."


def _dropped(told: Telling) -> str:
    return f"{told.who.name} takes a Drop: senseless, but alive{_with_heart(told, told.who)}."


def _running(told: Telling) -> str:
    run = f"{counted(told.number, 'number')} running" if told.number > 1 else "a number"
    return f"That is {run} for {told.who.name}, as bad as a face."


SAYINGS = {
    "holds trump": Saying("{who} holds a Trump, {cards}.", tone="quiet"),
    "still out": Saying("{who} has not come round from the Drop.", tone="quiet"),
    "surprised": Saying("{who} is taken by surprise."),
    "declared": Saying(_declared, tone="quiet"),
    "added": Saying("{who} names {target} as well.", tone="quiet"),
    "engaged": Saying(_engaged),
    "paid": Saying(_paid, tone="quiet"),
    "draws": Saying(_draws, lays="show"),
    "kept": Saying(_kept),
    "no loss": Saying(_no_loss, tone="quiet"),
    "beats": Saying(lambda told: f"{_beats(told)}."),
    "lands": Saying(_lands),
    "running": Saying(_running),
    "at a disadvantage": Saying(_disadvantaged),
    "absorbed": Saying(_absorbed),
    "lost": Saying(_lost, tone="hit"),
    "hurt": Saying(_hurt, tone="hit"),
    "felled": Saying("{who} goes down.", tone="fall"),
    "bane": Saying("{target}'s {detail} makes sure that {who} stays down."),
    "rose": Saying("{who}'s wounds close, and it stands again."),
    "consequence": _table("Consequence"),
    "save": _table("Suit"),
    "replaced": Saying("{who} plays a Trump, {cards}, in its place.", lays="show"),
    "unharmed": Saying("{who} comes through unharmed."),
    "paralysed": Saying("{who} is paralysed, and out of the fight.", tone="fall"),
    "hindered": Saying("{who} is Disadvantaged for the rest of the fight.", tone="hit"),
    "turned": Saying("{who} is Turned, and flees.", tone="fall"),
    "spoiled": Saying(lambda told: told.fill(_SPOILED[told.who.act])),
    "fled": Saying("{who} gets away.", tone="fall"),
    "recovered": Saying("{who} is armed again."),
    "resurrected": Saying(_resurrected),
    "dropped": Saying(_dropped, tone="fall"),
    "no drop": Saying("{who} cannot take a Drop while {target} has a Resurrect.", tone="quiet"),
    "died": Saying(_died, tone="fall"),
    "earned": Saying(_earned),
}
