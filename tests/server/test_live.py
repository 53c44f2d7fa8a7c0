import pytest
from server.fights import MELEE, at_anns_turn, brawl, melee
from websockets.exceptions import ConnectionClosed, InvalidStatus


def test_the_story_comes_a_few_lines_at_a_time_and_afresh_after_a_rewind(club):
    table = brawl(club, rules={"max_rounds": 3})
    with table["Ann"].live() as ann:
        while table.step():
            pass
        ann.until(lambda view: view["result"])
        assert ann.story == table["Ann"].view(story=True)["story"]
        assert sum(len(push["story"]) for push in ann.heard) == len(ann.story)
        table.referee.post("rewind", moment=0)
        assert ann.next()["since"] == 0
        assert [line["text"] for line in ann.story] == ["Round 1"]


@pytest.mark.parametrize("form", ["@", '"@"', "Bearer @", "Authorization: bearer @\n"])
def test_a_bare_token_gets_whole_views(club, form):
    table = at_anns_turn(club)
    with table["Bob"].live(form.replace("@", table["Bob"].token)) as bob:
        bob.next()
        table["Ann"].play("pass")
        assert bob.next() == {"type": "view", **table["Bob"].view()}


@pytest.mark.parametrize("key", ["token", "Authorization"])
def test_a_token_may_be_written_as_its_header_and_a_ping_as_a_word(club, key):
    guest = brawl(club).spectator
    with guest.live(f'{{"{key}": "Bearer {guest.token}"}}') as live:
        assert live.next()["you"]["role"] == "spectator"
        live.socket.send("ping")
        assert live.until(lambda message: message["type"] != "view") == {"type": "pong"}


def test_everyone_sees_who_is_offline(club):
    def online(view):
        return [seat["online"] for seat in view["table"]["seats"]]

    table = brawl(club)
    with table["Ann"].live() as ann:
        assert online(ann.next()) == [True, False]
        with table["Bob"].live():
            assert online(ann.next()) == [True, True]
        assert online(ann.next()) == [True, False]


@pytest.mark.parametrize(
    ("greeting", "code"),
    [("wrong", 4401), ("{broken", 4422), ('{"token": 1}', 4422), ("x" * 5000, 1009)],
    ids=["wrong", "broken", "mistyped", "long"],
)
def test_a_bad_first_message_closes_the_socket_unanswered(club, greeting, code):
    with brawl(club).spectator.live(greeting) as live, pytest.raises(ConnectionClosed) as closed:
        live.until(lambda message: message["type"] == "view")
    assert closed.value.rcvd.code == code


def test_another_sites_page_cannot_open_a_socket(club):
    guest = brawl(club).spectator
    with guest.live(origin=club.address) as live:
        assert live.next()["type"] == "view"
    with pytest.raises(InvalidStatus, match="403"), guest.live(origin="http://elsewhere.invalid"):
        pass


def test_a_crowded_table_plays_and_pushes_like_any_other(club):
    table = melee(club, encounter=MELEE.replace("count = 3", "count = 60"), people=["Ann"])
    with table["Ann"].live() as ann:
        ann.until(lambda view: view["waiting"] == ["Ann"])
        table["Ann"].play("attack Orc 60")
        ann.until(lambda view: view["story"])
    assert any(line.get("target") == "Orc 60" for line in ann.story)
