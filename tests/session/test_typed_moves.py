import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scenes import brawl

import fracas
from fracas.engine.model.registry import system_ids
from fracas.session.typed.reading import AmbiguousMove, TypedMoves

CROWD = """
system = "traveller"
rules = { jokers = true }
[[fighter]]
name = "Mara"
side = "crew"
upp = "8A8777"
skills = { brawling = 2 }
hand = "AS 10C 7C 5C QH 9D JK"
[[fighter]]
name = "Zo"
side = "crew"
upp = "777777"
hand = ""
[[fighter]]
name = "Zoë Ash"
side = "locals"
upp = "777777"
hand = ""
[[fighter]]
name = "Thug"
side = "locals"
count = 11
upp = "777777"
hand = "2D"
"""


def on_turn(fight):
    fight.play("Mara", "throw AS")
    while "Mara" not in fight.waiting:
        fight.play(fight.waiting[0], fight.moves(fight.waiting[0])[0])
    return TypedMoves(fight, "Mara")


@pytest.fixture(scope="module")
def crowd():
    return on_turn(fracas.loads(CROWD).start(seed=1))


@pytest.mark.parametrize(
    ("line", "moves"),
    [
        ("STRIKE  thug 1 tc", ["strike Thug 1 10C"]),
        ("s t1 10c", ["strike Thug 1 10C"]),
        ("10♣ 11", ["strike Thug 11 10C"]),
        ("9d zoe", ["strike Zoë Ash 9D"]),
        ("strike ash jk=as", ["strike Zoë Ash JK=AS"]),
        ("p", ["pass"]),
        ("t2 10c + 7c", ["strike Thug 2 10C", "add 7C"]),
        ("strike Thug 2 10C, add 7C", ["strike Thug 2 10C", "add 7C"]),
        ("t2 10c no", ["strike Thug 2 10C", "decline"]),
    ],
)
def test_short_forms_mean_the_full_moves(crowd, line, moves):
    assert crowd.read(line) == moves


@pytest.mark.parametrize("line", ["10c", "strike thug 10c", "w", "strike t1", "strike t1 jk"])
def test_an_ambiguous_line_is_its_own_error(crowd, line):
    with pytest.raises(AmbiguousMove, match="Say which"):
        crowd.read(line)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("s t1 qh", r"\(Rule "),
        ("s t1 2s", "does not hold 2♠"),
        ("strike zo 10c", "an ally"),
        ("t1 7c 10c", r"\(Rule "),
        ("pass 7c", "complete after `pass`"),
        ("strke t1 10c", "Did you mean 'strike'"),
        ("strike nobody 10c", "Cannot read"),
        ("x" * 400, "at most 300"),
    ],
)
def test_an_illegal_short_form_gets_the_rules_reason(crowd, line, reason):
    with pytest.raises(fracas.IllegalMove, match=reason):
        crowd.read(line)


def test_a_lone_target_can_be_left_out():
    duel = brawl('hand = "AS 9D"', 'hand = "2D"').replace("Ann", "Mara")
    assert on_turn(fracas.loads(duel).start(seed=1)).read("9d") == ["strike Bo 9D"]


def test_completion_offers_the_next_piece_of_a_combo(crowd):
    assert [(at, o["text"], after) for at, o, after in crowd.completions("t2 10c 7")] == [
        (7, "add 7C", ["strike Thug 2 10C"])
    ]


@pytest.mark.parametrize("system", system_ids())
def test_a_listed_move_means_itself_with_or_without_punctuation(system):
    fight, picks = fracas.load(f"{system}/party").start(seed=1), random.Random(1)
    for _ in range(40):
        if fight.result is None:
            name = fight.waiting[0]
            move, typed = picks.choice(fight.moves(name)), TypedMoves(fight, name)
            assert typed.read(move) == typed.read(f"{move.lower()},") == [move]
            fight.play(name, move)


WORDS = "s strike add no t1 thug 1 11 -1 10c 7c qh jk jk=as zo w pass , + = ² \u0301".split()  # noqa: SIM905


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=5).map(" ".join))
def test_any_line_is_legal_moves_or_a_refusal(crowd, line):
    list(crowd.completions(line))
    try:
        moves = crowd.read(line)
    except fracas.FracasError:
        return
    for place, move in enumerate(moves):
        assert move in [option["text"] for option in crowd.options(moves[:place])]
