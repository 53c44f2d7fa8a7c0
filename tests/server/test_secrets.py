"""Two tables that differ only in a secret must send the same bytes to those not in on it."""

import json
import os

from server.club import KEY
from server.fights import BRAWL, brawl, melee

SEED = 731_905_226_481


def blurred(table, data):
    return json.dumps(data).replace(table.id, "ID")


def all_that_is_told(table, guest):
    """Every reply that this token can get without changing anything."""
    told = [guest.call("GET", story=True).text]
    paths = ("replay", "log", "system", "chances", "record", "encounter", "links", "moments")
    told += [guest.call("GET", path).text for path in paths]
    for question in guest.view()["questions"]:
        asked, moves = question["id"], question["moves"]
        told += [guest.call("POST", "preview", {"question": asked, "move": m}).text for m in moves]
        told += [guest.call("POST", "question", {"question": asked, "after": moves[:1]}).text]
        told += [guest.call("POST", "moves", {"question": asked, "move": "block QD"}).text]
    return blurred(table, told)


def test_nothing_sent_depends_on_another_hand_or_on_the_seed(club):
    def evening(bobs_hand, seed):
        encounter = BRAWL.replace("9C QD KH JS 8S", bobs_hand)
        table = brawl(club, encounter=encounter, seed=seed, rules={"max_rounds": 2})
        told, outsiders = [], (table["Ann"], table.spectator)
        with table["Ann"].live() as ann:
            ann.next()
            for name, move in [("Bob", "throw 2D"), ("Ann", "throw AS")]:
                table[name].play(move)
                told += [all_that_is_told(table, guest) for guest in outsiders]
            table.referee.post("rulings", kind="give", fighter="Bob")
            told += [all_that_is_told(table, guest) for guest in outsiders]
            told.append(table["Ann"].post("hint", question=table["Ann"].question()["id"]))
            told.append(blurred(table, table.referee.view(peek=False)))
            ann.catch_up()
        return [*told, blurred(table, ann.heard)]

    told = evening("9C QD KH JS 8S", SEED)
    assert str(SEED) not in json.dumps(told)
    assert "The referee gives Bob a card." in told[-1]
    assert told == evening("4S 4H 10D AC KS", 6)


def test_nothing_sent_shows_how_many_pieces_a_sealed_choice_took(club):
    def evening(pieces):
        table = melee(club)
        table["Orc 1"].play("pass")
        outsiders = (table["Orc 1"], table["Orc 2"], table.spectator)
        with outsiders[0].live() as done, outsiders[1].live() as deciding:
            deciding.next()
            done.until(lambda view: view["table"]["seats"][2]["online"])
            for piece in pieces:
                if piece == "undo":
                    table["Ann"].post("undo")
                else:
                    table["Ann"].play(piece)
            pushed = [done.catch_up(), deciding.catch_up()]
            return blurred(table, pushed), [all_that_is_told(table, guest) for guest in outsiders]

    assert evening([]) == evening(["defend Orc 1", "add Orc 2"])
    assert evening(["attack Orc 2"]) == evening(["defend Orc 1", "add Orc 2", "undo", "decline"])


def test_guessing_at_anothers_question_learns_nothing(club):
    table = melee(club)
    first = table["Ann"].question()["id"]
    second = table["Ann"].play("defend Orc 1")["questions"][0]["id"]
    replies = {
        table["Orc 1"].call("POST", path, {"question": asked, "move": move}).text
        for path in ("moves", "preview")
        for asked in (first, second)
        for move in ("defend Orc 1", "pass")
    }
    assert len(replies) == 1


def test_the_server_prints_no_token(own_club):
    club = own_club()
    table = brawl(club)
    with table["Ann"].live() as live:
        live.next()
        table["Ann"].play("throw AS")
        table["Ann"].refusal("rulings")
    printed = club.stop()
    # Windows cannot ask a process to stop, only end it.
    assert club.process.returncode == (os.name == "nt") and "Traceback" not in printed
    assert not any(token in printed for token in (table["Ann"].token, table.referee.token, KEY))
