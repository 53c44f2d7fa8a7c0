"""The rules, fine print, refusals and rests that the scripted cases leave out."""

from fractions import Fraction
from types import SimpleNamespace

import pytest
from systems.fantasy_core.table import DUEL, hero, ogre, play, shows

import fracas
from fracas.systems.fantasy_core import SYSTEM

SEVEN_BANKED = SimpleNamespace(
    below=lambda limit: 20,
    choose=lambda question, options: len(options) - 1,
    say=lambda text: None,
    switches=SYSTEM.switches(),
)


def carried(fight, who, **rest):
    game, sheet = fight.timeline.game, fight.encounter.members[who].sheet
    fields = SYSTEM.carry(game, game.fighters[who], sheet, SYSTEM.rest(**rest), SEVEN_BANKED)
    return None if fields is None else SYSTEM.sheet.model_validate(fields)


def test_a_sniper_risks_nothing_and_is_not_offered_fate():
    tam = hero(ranged=True, fate=1, draws="2H")
    fight = play("Ogre: pass\nTam: shoot Ogre", tam, ogre(draws="AC"))
    shows(fight, "Tam", heart=5, fate=1)
    assert len(fight.moments()) == 2


def test_an_exchange_of_shots_allows_fate_up_to_the_switch():
    script = "Ogre: shoot Tam\nTam: shoot Ogre, fate, fate"
    tam = hero(ranged=True, fate=3, draws="2H 3H 9H")
    fight = play(script, tam, ogre(ranged=True, draws="8C"), fate_per_round=2)
    shows(fight, "Ogre", heart=5)


@pytest.mark.parametrize(
    ("special", "card", "after"),
    [
        ({"effect": "paralysis"}, "4D", {"status": "standing", "heart": 5}),
        ({"effect": "paralysis"}, "4C", {"status": "out", "heart": 5}),
        ({"effect": "death"}, "4C", {"heart": 2}),
        ({"effect": "weapon"}, "", {"armed": False, "disadvantaged": True}),
        ({"effect": "armor"}, "", {"heart": 4}),
        ({"damage": 6}, "JK", {"heart": 5, "fate": 1}),
    ],
)
def test_what_a_special_does(special, card, after):
    foe = ogre(specials=[{"name": "evil eye", **special}], draws="9C")
    shows(play("Ogre: use evil eye Tam\nTam: pass", hero(draws=f"2H {card}"), foe), "Tam", **after)


def test_a_file_changes_the_suit_table():
    foe = ogre(magic=2, draws="9C")
    fight = play(
        "Ogre: cast lethal Tam\nTam: pass", hero(draws="2H 4H"), foe, suit_table={"hearts": 2}
    )
    shows(fight, "Tam", heart=3)


def test_a_spade_with_no_wealth_moves_up_to_the_weapon():
    fight = play(DUEL + "Tam: consequence", hero(wealth=False, draws="2H 4S"), ogre(draws="KC"))
    shows(fight, "Tam", armed=False, heart=5)


def test_a_diamond_is_the_players_choice():
    script = DUEL + "Tam: consequence\nTam! lose backstab (Consequence Table)\nTam: lose armor"
    fight = play(script, hero(calling="cleric", draws="2H 4D"), ogre(draws="KC"))
    shows(fight, "Tam", armor=False, magic=2)


def test_hindering_earns_fate_when_an_ally_fells_the_foe():
    script = "Ogre: pass\nTam: pass\nCle: cast hinder Ogre\nOgre: pass\nTam: attack Ogre\nCle: pass"
    cleric = hero("Cle", "cleric", draws="9H")
    fight = play(script, hero(draws="KH"), cleric, ogre(heart=2, draws="2C 3C"))
    shows(fight, "Cle", fate=1)


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("shoot Ogre", "no ranged weapon.*Rule 2"),
        ("cast lethal Ogre", "no lethal spells.*Rule 17"),
        ("turn Ogre", "not undead.*Rule 17"),
        ("backstab Ogre", "no Backstab.*Rule 10"),
        ("resurrect Tam", "not dead.*Rule 21"),
        ("recover", "lost no weapon.*Rule 16"),
    ],
)
def test_a_refusal_names_its_rule(move, rule):
    with pytest.raises(fracas.IllegalMove, match=rule):
        play("Ogre: pass", hero(calling="cleric"), ogre()).play("Tam", move)


def test_last_words_are_spoken_and_a_cleric_raises_the_dead_afterwards():
    tam = hero(heart=2, draws="2H", last_words="Not the face.")
    fight = play(DUEL + "Cle: flee", tam, hero("Cle", "cleric"), ogre(draws="AC"), max_rounds=1)
    assert any("Not the face." in line for line in fight.view()["log"])
    assert carried(fight, 0, rested=False).spent.heart == 1
    assert carried(fight, 0, resurrect=False) is None
    assert carried(fight, 1).spent.resurrects == 1
    assert carried(fight, 1, new_sitting=True).spent.resurrects == 0


def test_a_drop_lasts_an_hour():
    fight = play(DUEL + "Tam: drop", hero(heart=2, draws="2H"), ogre(draws="AC"))
    assert [carried(fight, 0, minutes=m).out_minutes for m in (20, 60)] == [40, 0]


def test_a_rest_keeps_trumps_and_lost_gear_and_a_new_sitting_draws_again():
    tam = hero(trump="AH", draws="2H 4S")
    fight = play(DUEL + "Tam: consequence", tam, ogre(draws="KC"), max_rounds=1)
    rested = carried(fight, 0, task_done=True)
    assert (rested.trump, rested.wealth, rested.fate) == ("AH", False, 1)
    later = carried(fight, 0, new_sitting=True)
    assert (later.trump, later.fate) == (None, 7)


def test_creation_spends_the_draw():
    assert SYSTEM.create(SEVEN_BANKED) == {"class": "thief", "heart": 5, "backstabs": 1, "fate": 7}


def test_two_draws_beat_one_two_times_in_three():
    assert SYSTEM.tables_under()[1].rows[1][1][0] == Fraction(2, 3)


@pytest.mark.parametrize(
    ("line", "fields"),
    [
        ("Tam: THIEF, 6 hearts; fate=2", {"name": "Tam", "class": "thief", "heart": 6, "fate": 2}),
        (
            "Cave Troll minor rises bane fire and acid (3)",
            {"name": "Cave Troll", "count": 3, "bane": ["fire", "acid"]},
        ),
        (
            "Heart 9, no armour, bite (2 damage)",
            {"kind": "major", "armor": False, "specials": [{"name": "bite", "damage": 2}]},
        ),
    ],
)
def test_stat_lines(line, fields):
    read = SYSTEM.read_line(line, SimpleNamespace(assume=lambda note: None))
    assert {key: read[key] for key in fields} == fields


def test_a_stat_line_says_what_a_trump_is():
    with pytest.raises(ValueError, match="an Ace or the Joker"):
        SYSTEM.read_line("Tam: thief, trump 10S", None)
