from fracas.testing import check_lessons, play_script, run_battery

LISTS = """
system = "joust"
rules = { hand = 2 }
fighter = [
  { name = "Ann", side = "white", hand = "KS 2H" },
  { name = "Bo", side = "black", hand = "9D 4S", rolls = [2] },
]
"""


def test_a_card_of_the_lances_suit_turns_the_hit_aside():
    fight = play_script(LISTS, "Ann: tilt Bo KS \n Bo: tilt Ann 9D \n Bo: brace 4S")
    assert fight.view()["fighters"]["Bo"]["poise"] == 3


def test_a_low_roll_costs_two_poise():
    fight = play_script(LISTS, "Ann: tilt Bo KS \n Bo: tilt Ann 4S \n Bo! brace 9D \n Bo: decline")
    assert fight.view()["fighters"]["Bo"]["poise"] == 1


def test_the_battery():
    run_battery("joust")


def test_the_lesson():
    check_lessons("joust")
