"""How the card game's events are told."""

from typing import Any

from fracas.kit import Saying, Telling, shown
from fracas.kit.cards import CLUB, DIAMOND, SPADE, suit
from fracas.kit.provisional import counted, listed, names_of, shown_all
from fracas.systems.traveller.cards.rules.aims import Aim
from fracas.systems.traveller.cards.rules.blows import Blow
from fracas.systems.traveller.cards.rules.verbs import ADD_CLOSE, ADD_WITHDRAW
from fracas.systems.traveller.words import narration as shared

# By mode, then suit: what the blow is called, and what its maker does.
_BLOWS = (
    {
        CLUB: ("punch", "throws a punch at"),
        DIAMOND: ("body blow", "aims a body blow at"),
        SPADE: ("kick", "kicks at"),
    },
    {
        CLUB: ("stab", "stabs at"),
        DIAMOND: ("body blow", "aims a body blow at"),
        SPADE: ("swing", "swings at"),
    },
    {
        CLUB: ("snapshot", "fires a snapshot at"),
        DIAMOND: ("aimed shot", "takes an aimed shot at"),
        SPADE: ("response shot", "fires a response shot at"),
    },
)


def blow_name(aim: Aim, lead: int) -> str:
    return "disarm" if aim.disarms else _BLOWS[aim.mode][suit(lead)][0]


def _attacked(told: Telling) -> str:
    aim, card, target = told.detail, told.cards[0], told.target
    if aim.disarms:
        return f"{told.who.name} goes for {target.name}'s {target.weapon.name} with {shown(card)}."
    gently = ", to stun" if aim.stuns and told.who.weapon.stuns else ""
    does = _BLOWS[aim.mode][suit(card)][1]
    return f"{told.who.name} {does} {target.name} with {shown(card)}{gently}."


def _added(told: Telling) -> str:
    why = {ADD_CLOSE: ", to close in", ADD_WITHDRAW: ", to back off"}.get(told.detail, "")
    return f"{told.who.name} adds {shown_all(told.cards)}{why}."


def _meeting(told: Telling) -> str:
    """Mara's kick, 10♠, half blocked by 4♠"""
    blow: Blow = told.detail
    attack = shown_all((card for card in blow.attack.cards() if card != blow.attack.heart), " + ")
    opening = f"{told.target.name}'s {blow_name(blow.aim, blow.attack.lead)}, {attack},"
    if blow.defence is None:
        return f"{opening} meets nothing"
    share = int(blow.margin()) / int(blow.attack.total)
    how = "" if share == 0 else "mostly " if share < 0.35 else "half " if share < 0.7 else "barely "
    met = "blocked by" if blow.blocked() else "dodged with"
    return f"{opening} {how}{met} {shown_all(told.cards, ' + ')}"


def _cards_lost(game: Any, victim: Any, damage: int) -> str:
    held = game.hand(victim).size
    if held > damage:
        return f"{victim.name} loses {counted(damage, 'card')}"
    if held == 0:
        return f"{victim.name} has no cards to lose, so {damage} gets through"
    unpaid = f", and {damage - held} more gets through" if damage > held else ""
    hand = "card" if held == 1 else counted(held, "card")
    return f"{victim.name} loses the last {hand}{unpaid}"


def _landed(told: Telling) -> str:
    return f"{_meeting(told)}: {_cards_lost(told.game, told.who, told.detail.margin())}."


def _stopped(told: Telling) -> str:
    return f"{_meeting(told)}{': its very twin' if told.detail.twinned() else ''}."


def _maneuvered(told: Telling) -> str:
    way = "close on" if told.detail.closing else "get away from"
    return f"{told.who.name} tries to {way} {told.target.name} with {shown_all(told.cards)}."


def _caught_moving(told: Telling) -> str:
    paid = _cards_lost(told.game, told.target, told.number)
    return told.fill("{who} catches {target} on the move with {cards}: ") + f"{paid}."


def _cut(told: Telling) -> str:
    prices = [(told.detail, "card"), (told.number, "wound")]
    costs = listed([f"a {what}" if n == 1 else counted(n, what) for n, what in prices if n])
    return f"The Ace bites too: it costs {told.who.name} {costs}." if costs else ""


def _declared(does: str) -> Saying:
    def words(told: Telling) -> str:
        skill = told.detail.replace("_", " ").title()
        article = "an" if skill[0] in "AEIOU" else "a"
        return f"{told.who.name} {does} {article} {skill} combo, worth {told.number}."

    return Saying(words)


SAYINGS = shared.SAYINGS | {
    "threw": Saying("{who} throws {cards}.", lays="show", tone="quiet"),
    "threw nothing": Saying("{who} has no card to throw.", tone="quiet"),
    "together": Saying(lambda t: f"{names_of(t.game, t.detail)} act in the same instant."),
    "attacked": Saying(_attacked, lays="lead"),
    "attacked at once": Saying(_attacked, lays="show"),
    "added": Saying(_added, lays="add"),
    "declared attack": _declared("makes it"),
    "declared defence": _declared("defends with"),
    "stopped": Saying(_stopped, lays="answer"),
    "landed": Saying(_landed, lays="answer", tone="hit"),
    "got through": Saying(
        lambda t: f"{_meeting(t)}: {t.detail.margin()} gets through.", lays="answer", tone="hit"
    ),
    "kept weapon": Saying(
        lambda t: f"{_meeting(t)}: {t.who.name} keeps the weapon.", lays="answer"
    ),
    "beaten": Saying(lambda t: f"{_meeting(t)}.", lays="answer"),
    "cut": Saying(_cut, tone="hit"),
    "dazed": Saying("That would fell most people. {who} reels, dazed.", tone="hit"),
    "twinned": Saying("The twin earns {who} a free answer."),
    "maneuvered": Saying(_maneuvered, lays="lead"),
    "countered": Saying("{who} counters with {cards}.", lays="answer"),
    "caught moving": Saying(_caught_moving, lays="answer", tone="hit"),
    "tricked": Saying("{who} spends a Joker on a dirty trick at {target}.", lays="lead"),
    "lost turn": Saying("{who}, still reeling from the trick, loses the turn."),
    "passed": Saying(
        lambda t: t.fill("{who} passes." if t.number else "{who}, out of cards, passes.")
    ),
    "all reshuffled": Saying("Every deck is spent, so all reshuffle for free."),
    "went without": Saying("{who} has spent the deck, and does not reshuffle."),
    "called uncle": Saying('{who} has spent the deck, and calls "Uncle!"'),
    "accepted": Saying("{who} accepts, and {target} surrenders.", tone="fall"),
    "refused": Saying("{who} will not hear of it."),
    "remade deck": Saying("{who} has spent the deck, and drops all guard to reshuffle."),
    "struck free": Saying("{who} takes a free strike at {target} with {cards}.", lays="lead"),
    "burned": Saying("{who} loses {n_cards} off the new deck: {cards}.", tone="hit"),
}
