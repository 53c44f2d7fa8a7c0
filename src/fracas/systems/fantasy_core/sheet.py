"""The sheet of a character, a Major or a Minor."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from fracas.kit import BadField, Sheet
from fracas.kit.cards import JOKER, NO_CARD
from fracas.kit.provisional import (
    Form,
    Name,
    Note,
    Stat,
    Whole,
    card_from,
    card_text,
    limits,
    read_card,
)
from fracas.systems.fantasy_core.classes import ARMORED, POINTS, start_of
from fracas.systems.fantasy_core.rules.combatant import UNLIMITED, Points, Profile, Special
from fracas.systems.fantasy_core.rules.deck import is_ace_or_joker
from fracas.systems.fantasy_core.switches import FantasySwitches

_MOST_LISTED = 50


def _folded(word: object) -> object:
    return word.strip().casefold() if isinstance(word, str) else word


def _words(words: object) -> object:
    if isinstance(words, str):
        words = [word for word in words.split(",") if word.strip()]
    return [_folded(word) for word in words] if isinstance(words, list) else words


AnyCase = BeforeValidator(_folded)
Words = Annotated[list[Name], Field(max_length=_MOST_LISTED), BeforeValidator(_words)]
Positive = Annotated[Whole, Field(ge=1, le=limits.STAT)]
Effect = Literal["death", "paralysis", "armor", "weapon", "wealth", "fate", "magic"]


class SpecialRow(Form):
    name: Name = Field(description="What it is called, as in `use breath Tam`.")
    damage: Positive | None = Field(None, description="The Heart that it takes.")
    effect: Annotated[Effect | None, AnyCase] = Field(
        None, description="In place of damage: death, paralysis, or the thing that it takes."
    )
    uses: Stat | None = Field(None, description="Uses between Rests. None means no limit.")
    used: Stat = Field(0, description="Uses already spent.")
    targets: Whole = Field(1, ge=1, le=limits.FIGHTERS, description="How many it can name.")
    ranged: bool = Field(False, description="It acts at range. Otherwise it is melee.")

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if (self.damage is None) == (self.effect is None):
            raise ValueError(f"{self.name!r} needs either damage or an effect, and not both")
        if self.used > (self.uses or 0):
            raise ValueError(f"{self.name!r} has used more than its uses")
        return self

    def special(self) -> Special:
        left = UNLIMITED if self.uses is None else self.uses - self.used
        return Special(
            self.name, self.damage or 0, self.effect or "", left, self.targets, self.ranged
        )


class Spent(Form):
    heart: Stat = Field(0, description="Heart lost.")
    fate: Stat = Field(0, description="Fate spent.")
    magic: Stat = Field(0, description="Magic spent.")
    backstabs: Stat = Field(0, description="Backstabs spent.")
    turns: Stat = Field(0, description="Turns spent.")
    resurrects: Stat = Field(0, description="Resurrects spent this sitting.")


class FantasySheet(Sheet):
    calling: Annotated[Literal["fighter", "wizard", "cleric", "thief"] | None, AnyCase] = Field(
        None, alias="class", title="Class", description="It sets the stats that are left out."
    )
    kind: Annotated[Literal["character", "minor", "major"] | None, AnyCase] = Field(
        None, description="A character if it has a class, and otherwise a Minor."
    )
    heart: Positive | None = Field(
        None, description="Its class, or being a Major, sets it. A Minor always has 1."
    )
    fate: Stat = Field(0, description="Buys new Draws, and softens losses.")
    magic: Stat | None = Field(None, description="Pays for spells. A Major casts as a wizard.")
    backstabs: Stat | None = Field(None, description="Each gives one attack the advantage.")
    turns: Stat | None = Field(None, description="Each drives off a group of undead.")
    resurrects: Stat | None = Field(None, description="Each raises one dead ally.")
    armor: bool | None = Field(None, description="Absorbs losses to numbers.")
    wealth: bool | None = Field(None, description="Has goods to lose. Characters do.")
    ranged: bool = Field(False, description="Has a ranged weapon.")
    back: bool = Field(False, description="In the rear rank, safe from melee while a front stands.")
    undead: bool = Field(False, description="Undead or a demon: it can be Turned.")
    surprised: bool = Field(False, description="Disadvantaged as the fight opens.")
    disadvantaged: bool = Field(False, description="For the whole fight: a trap or a curse.")
    trump: Name | None = Field(None, description="An Ace or Joker brought in, such as AS or JK.")
    deals: Words = Field([], description="What its blows carry, such as fire.")
    rises: bool = Field(False, description="A Minor that stands again soon after it falls.")
    bane: Words = Field([], description="What keeps it from rising, such as fire and acid.")
    specials: list[SpecialRow] = Field(
        [], max_length=_MOST_LISTED, description="Special attacks, skills and magic weapons."
    )
    last_words: Note = Field("", description="Spoken if it dies.")
    armed: bool = Field(True, description="Has its weapon. Without one it is Disadvantaged.")
    spent: Spent = Field(Spent(), description="What an earlier fight took and no Rest gave back.")
    out_minutes: Stat = Field(0, description="Minutes left of a Drop: it sits the fight out.")

    @field_validator("trump")
    @classmethod
    def _read_trump(cls, text: str | None) -> str | None:
        if text is None:
            return None
        card = card_from(text)
        if card is None or card > JOKER or not is_ace_or_joker(card):
            raise ValueError(f"{text!r} is no Trump. Write AH, AD, AC, AS or JK")
        return card_text(card)

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.role == "minor" and self.heart not in (None, 1):
            raise BadField("heart", 'a Minor has 1 Heart. For more, add kind = "major"')
        if self.rises and self.role != "minor":
            raise BadField("rises", "only a Minor rises")
        if self.trump and self.role != "character":
            raise BadField("trump", "only a character holds a Trump")
        names = [special.name.casefold() for special in self.specials]
        if len(set(names)) < len(names):
            raise BadField("specials", "two of them have the same name")
        return self

    @property
    def role(self) -> str:
        return self.kind or ("character" if self.calling else "minor")

    def points(self, switches: FantasySwitches) -> dict[str, int]:
        """Each counted stat at its full value."""
        start = start_of(switches, self.calling) if self.calling else {}
        if self.role != "character":
            start["heart"] = switches.major_heart if self.role == "major" else 1
        start.setdefault("heart", switches.fighter_heart)
        given = {stat: getattr(self, stat) for stat in POINTS}
        return {stat: start.get(stat, 0) if n is None else n for stat, n in given.items()}

    def profile(self, switches: FantasySwitches) -> Profile:
        full = self.points(switches)
        for stat, most in full.items():
            if getattr(self.spent, stat) > most - (stat == "heart"):
                raise BadField("spent", f"that is too much of its {most} {POINTS[stat]}.")
        if self.trump == "JK" and not switches.deck_jokers:
            raise BadField("trump", "the deck has no Joker, since `deck_jokers` is 0.")
        armored = self.calling in ARMORED
        return Profile(
            kind=self.role,
            calling=self.calling or "",
            full=Points(**full),
            left=Points(**{stat: n - getattr(self.spent, stat) for stat, n in full.items()}),
            armor=armored if self.armor is None else self.armor,
            armed=self.armed,
            wealth=self.role == "character" if self.wealth is None else self.wealth,
            ranged=self.ranged,
            back=self.back,
            undead=self.undead,
            surprised=self.surprised,
            cursed=self.disadvantaged,
            trump=read_card(self.trump) if self.trump else NO_CARD,
            deals=self.deals,
            rises=self.rises,
            bane=self.bane,
            specials=[row.special() for row in self.specials],
            last_words=self.last_words,
            out_minutes=self.out_minutes,
        )
