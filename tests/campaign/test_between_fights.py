"""A kept campaign's sheets: what a fight writes on them, and what a rest gives back."""

import pytest

import fracas
from fracas.campaign.creation import SeededMaker
from fracas.campaign.kept import library, party, recovery
from fracas.campaign.kept.campaign import Campaign
from fracas.campaign.kept.parts import Change, Character, Heading
from fracas.engine.model.registry import system_ids

RESTS = {
    "odnd": {"days": 4},
    "fantasy-core": {},
    "traveller": {"minutes": 20},
    "traveller-dice": {"minutes": 20},
    "devils-staircase": {"healed": 2},
    "broken-hearts": {"hearts": 1},
}


def begun(system, seed=1):
    """A campaign with the first side of the `party` example, and its fight with the rest."""
    example = fracas.load(f"{system}/party")
    campaign = Campaign([Heading(system=system, title="Ours", created=0, seed=1)])
    ours = [who for who, one in enumerate(example.members) if one.side == example.sides[0]]
    for who in ours:
        entry = example.entry_of(who)
        party.add_character(campaign, {k: v for k, v in entry.items() if k != "side"}, None)
    characters = party.present(campaign)
    fight = library.with_party(campaign, example.data(), characters).start(seed)
    return campaign, fight, {one.id: fight.id_of(one.name) for one in characters}


def played_out(fight):
    while fight.result is None:
        name = fight.waiting[0]
        fight.play(name, fight.ask(name, fight.system.tactician(fight.encounter.lineup.rules)))


def called(campaign, name):
    return next(one for one in campaign.all(Character) if one.name == name)


def in_full(campaign, sheet):
    member = party.member_of(campaign, sheet)
    return member.sheet.model_dump(by_alias=True, exclude=set(campaign.system.staging))


@pytest.mark.parametrize("system", sorted(set(RESTS) & set(system_ids())))
@pytest.mark.parametrize("seed", [1, 2])
def test_settling_and_then_resting_is_what_the_next_fight_would_bring(system, seed):
    campaign, fight, cast = begun(system, seed)
    played_out(fight)
    recovery.settle(campaign, fight, cast, "The first")
    recovery.rest(campaign, recovery.resting(campaign), RESTS[system])

    rest = fight.system.rest(**RESTS[system])
    maker = SeededMaker(0, None, len, fight.encounter.switches)
    for character in campaign.all(Character):
        who = cast[character.id]
        sheet = fight.encounter.members[who].sheet
        carried = fight.system.carry(fight.game, fight.game.fighters[who], sheet, rest, maker)
        assert (character.status == "active") == (carried is not None)
        if carried is not None:
            expected = in_full(campaign, carried | {"name": character.name})
            assert in_full(campaign, character.sheet) == expected


def ended(fight, *rulings):
    for ruling in [*rulings, {"kind": "end", "winner": "party"}]:
        fight.overrule(ruling)
    return fight


def test_an_edit_made_during_the_fight_outlasts_the_settling():
    campaign, fight, cast = begun("odnd")
    party.rewrite(campaign, called(campaign, "Bram"), {"ac": 1}, "active", "Ann", "Edited")
    hurt = {"kind": "stat", "fighter": "Bram", "stat": "hp", "value": 1}
    renamed = {"kind": "edit", "fighter": "Bram", "sheet": {"name": "Sir Bram", "side": "foes"}}
    recovery.settle(campaign, ended(fight, hurt, renamed), cast, "The ford")
    sheet = called(campaign, "Sir Bram").sheet
    assert (sheet["hp"], sheet["ac"], "side" in sheet) == (1, 1, False)


def test_one_who_is_down_stays_so_until_healed_and_the_dead_stay_dead():
    campaign, fight, cast = begun("odnd")
    first, second = (one.name for one in campaign.all(Character)[:2])
    rulings = [
        {"kind": "stat", "fighter": first, "stat": "hp", "value": 0},
        {"kind": "status", "fighter": first, "value": "out"},
        {"kind": "status", "fighter": second, "value": "dead"},
    ]
    written = recovery.settle(campaign, ended(fight, *rulings), cast, "The ford")
    assert [one.status for one in written[:2]] == ["down", "dead"]
    assert written[1].text == f"{second} died in The ford."
    recovery.rest(campaign, recovery.resting(campaign), {"days": 1})
    assert called(campaign, first).status == "down"
    recovery.rest(campaign, recovery.resting(campaign), {"hp": 2})
    assert (called(campaign, first).status, called(campaign, first).sheet["hp"]) == ("active", 2)
    assert called(campaign, second).status == "dead"


def test_a_change_is_taken_back_unless_a_later_one_is_in_its_way():
    campaign, _, _ = begun("odnd")
    was = called(campaign, "Bram").sheet
    for fields in ({"ac": 1}, {"notes": "Owes money."}, {"ac": 0}):
        party.rewrite(campaign, called(campaign, "Bram"), fields, "active", "Ann", "Edited")
    first, _, third = campaign.all(Change)
    with pytest.raises(fracas.FracasError, match="ac has changed again"):
        party.take_back(campaign, first, "Ann")
    party.take_back(campaign, third, "Ann")
    party.take_back(campaign, first, "Ann")
    assert called(campaign, "Bram").sheet == was | {"notes": "Owes money."}


@pytest.mark.parametrize("field", [{"side": "foes"}, {"Rolls": [6]}, {"hand": "AS"}, {"count": 9}])
def test_a_sheet_cannot_choose_its_side_or_its_luck(field):
    campaign, _, _ = begun("odnd")
    with pytest.raises(fracas.FracasError, match="belongs to a fight"):
        party.add_character(campaign, called(campaign, "Bram").sheet | field, None)
