"""Making, reading and carrying characters, the odds tables and the tactician's standing."""

from fractions import Fraction
from types import SimpleNamespace

import pytest

import fracas
from fracas.bots import bots_for
from fracas.engine.core.cards import PACK, each
from fracas.engine.core.stream import BOT_STREAM, Stream
from fracas.engine.core.window import Picker, play_out
from fracas.files.stat_lines import Place
from fracas.systems.devils_staircase import SYSTEM
from fracas.testing import play_script


def test_creation_tallies_jokers_and_changes_a_card_once():
    # Off the top come both Jokers, four Aces and a King. The first Ace is changed for a King.
    answers = iter([1])
    maker = SimpleNamespace(
        below=lambda limit: limit - 1, choose=lambda *_: next(answers, 0), say=lambda _: None
    )
    maker.switches = SYSTEM.switches()
    stats = {"endurance": 10, "speed": 10, "strength": 1, "empathy": 1, "logic": 1}
    assert SYSTEM.create(maker) == stats | {"weapon": "revolver", "jokers": 2}


@pytest.mark.parametrize(("healed", "wounds"), [(0, 2), (1, 1), (9, 0)])
def test_jokers_and_wounds_are_carried_on(healed, wounds):
    fight = play_script(
        """system = "devils-staircase"
        fighter = [{ name = "Ann", side = "a", hand = "KS", draws = "KD" },
                   { name = "Bo", side = "b", speed = 6, hand = "JK 2H", draws = "2C" }]""",
        "Ann: attack Bo KS",
    )
    game, sheet = fight.timeline.game, fight.encounter.members[1].sheet
    brought = SYSTEM.carry(game, game.fighters[1], sheet, SYSTEM.rest(healed=healed), None)
    assert brought == {"speed": 6, "endurance": 5, "wounds": wounds, "jokers": 1}


def read(line):
    notes = []
    return SYSTEM.read_line(line, Place("", notes=notes)), notes


def test_a_stat_line_is_read_in_any_order_with_its_assumptions():
    fields, notes = read("3 Rustlers: Winchester; END=4, spd 6, ranged, 2 jokers, at -10")
    assert fields == {
        **{"name": "Rustlers", "count": 3, "weapon": "rifle", "endurance": 4, "speed": 6},
        **{"skills": ["ranged"], "jokers": 2, "position": -10},
    }
    assert notes == ["'winchester' is read as rifle", "no Strength is given, so it is 5"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [("Bob", "no stat"), ("Speed 5, Speed 6", "twice"), ("Speed 5, rifel", "rifle")],
)
def test_an_unreadable_line_says_why(line, cause):
    with pytest.raises(ValueError, match=cause):
        read(line)


def test_six_shots_average_the_authors_five_only_for_one_who_often_misses():
    def six_shots(stat):
        rules = SYSTEM.switches().rules()
        hits = [card for card in each(PACK) if stat + rules.value(card) >= 10]
        return 6 * Fraction(sum(map(rules.wound_of, hits)), 52)

    assert (six_shots(10), six_shots(4)) == (Fraction(96, 13), Fraction(66, 13))


def test_one_card_never_beats_an_equal_dodger_at_25_yards():
    open_shot, dodged, _ = SYSTEM.tables_under()
    column = dodged.columns.index("25 yards") - 1
    assert dict(dodged.rows)["+0"][column] == 0
    assert dict(open_shot.rows)["5"][column] == Fraction(9, 13)


def test_the_tactician_wins_three_mirror_duels_in_four_against_random():
    mirror = fracas.loads(
        'system = "devils-staircase"\n'
        'fighter = [{ name = "Ann", side = "a" }, { name = "Bo", side = "b" }]'
    )
    wins = 0
    for seed in range(100):
        game, bots = mirror.new_game(seed), bots_for(mirror, {"ba"[seed % 2]: "random"})
        play_out(game, bots, Picker(Stream(seed, BOT_STREAM)))
        wins += game.winner == seed % 2
    assert wins >= 75
