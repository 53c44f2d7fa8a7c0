"""The referee's calls for the next fight."""

import tomllib

from server.conftest import club

import fracas

__all__ = ["club"]


def finished(club):
    table = club.open(example="fantasy-core/troll", people=["Tam"], paused=True, seed=1)
    assert table.referee.refusal("next") == (409, "conflict")
    table.referee.post("rulings", kind="stat", fighter="Tam", stat="heart", value=2)
    table.referee.post("rulings", kind="end", winner="heroes")
    return table


def test_only_the_referee_carries_the_survivors_alone_or_into_an_encounter(club):
    table = finished(club)
    assert table["Tam"].refusal("next") == table.spectator.refusal("next") == (403, "forbidden")
    offer = table.referee.ok("GET", "next")
    assert (offer["side"], offer["rest"]["properties"]["minutes"]["default"]) == ("heroes", 60)
    alone = tomllib.loads(table.referee.post("next", rest={"rested": False})["encounter"])
    assert [entry.get("spent") for entry in alone["fighter"]] == [None, {"heart": 3}]
    text = table.referee.post("next", example="fantasy-core/dragon")["encounter"]
    assert fracas.loads(text).names == ["Osric", "Tam", "Old Cinder"]
    for bad in ({"example": __file__}, {"encounter": __file__}, {"rest": {"days": 1}}):
        assert table.referee.refusal("next", **bad)[0] == 422


def test_a_rest_that_brings_choices_asks_them_one_by_one(club):
    table, rest = finished(club), {"new_sitting": True}
    first = table.referee.post("next", rest=rest)
    assert (first["options"][0], "encounter" in first) == ("Heart to 6", False)
    done = table.referee.post("next", rest=rest, answers=[0], at_random=True)
    assert done["question"] is None
    assert done["account"][0]["said"] == done["said"][: len(done["account"][0]["said"])]
    assert done["fighters"][0]["heart"] >= 6
