"""Fantasy Core: Rounds that want more cards than the deck has."""

import pytest
from systems.fantasy_core.table import DUEL, encounter, hero, ogre, orc, play, shows

CROWD = 26


def crowded(script, tam, foe, settle=True):
    """Tam and the Ogre draw first, and two crowds that pair off take every card that is left."""
    crowds = "\n".join(
        f"{name} {number}: attack {other} {number}"
        for name, other in (("Red", "Blue"), ("Blue", "Red"))
        for number in range(1, CROWD + 1)
    )
    first, rest = script.split("\n", 1)
    reds, blues = orc("Red", count=CROWD, side="a"), orc("Blue", count=CROWD)
    return play(f"{first}\n{crowds}\n{rest}", tam, foe, reds, blues, settle=settle)


def test_draws_are_skipped_and_fate_is_not_offered():
    fight = crowded(DUEL, hero(fate=1, draws="2H"), ogre(draws="9C"), settle=False)
    assert "No card is left for Blue 26 to draw." in fight.view()["log"]
    shows(fight, "Blue 26", status="out")
    assert (fight.round, fight.waiting) == (2, ["Ogre"])


def test_a_consequence_with_no_card_costs_the_heart():
    fight = crowded(DUEL + "Tam: consequence", hero(draws="2H"), ogre(draws="KC"))
    assert "Tam finds no card to draw on the Consequence Table." in fight.view()["log"]
    shows(fight, "Tam", heart=4, wealth=True, armed=True)


def test_a_save_with_no_card_lets_everything_through():
    script = "Ogre: cast lethal Tam\nTam: pass"
    shows(crowded(script, hero(heart=6, draws="2H"), ogre(magic=2, draws="9C")), "Tam", heart=1)


def test_a_trump_stands_in_for_the_missing_save():
    script = "Ogre: cast lethal Tam\nTam: pass, decline"
    fight = crowded(script, hero(trump="AH", draws="2H"), ogre(magic=2, draws="9C"), settle=False)
    assert [fight.preview("Tam", move) for move in fight.moves("Tam")] == [
        "Unharmed.",
        "Lose 5 Heart.",
    ]
    fight.play("Tam", "trump")
    shows(fight, "Tam", heart=5, fate=1, trump=None)


@pytest.mark.parametrize(
    ("calling", "undead", "warned"),
    [
        ("thief", True, False),
        ("fighter", False, True),
        ("cleric", False, False),
        ("cleric", True, True),
    ],
)
def test_the_warning_counts_second_draws(calling, undead, warned):
    said = encounter(hero(calling=calling, count=20), orc(count=20, undead=undead)).warnings()
    assert ["could take 60 cards" in warning for warning in said] == [True] * warned
