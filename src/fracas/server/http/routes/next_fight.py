"""Resting the survivors of a fight, and making the encounter that follows. Nothing is stored."""

import asyncio
from collections.abc import Callable
from typing import Any

from fastapi import APIRouter, Response
from pydantic import Base64Bytes, Field, StrictBool, StrictInt

from fracas.campaign import carrying
from fracas.campaign.creation import Chooser, answered
from fracas.engine import limits
from fracas.engine.errors import FracasError
from fracas.engine.history.fight import Fight
from fracas.engine.model.forms import Form, Name
from fracas.files.examples import example_file
from fracas.files.toml_text import dumps, file_text
from fracas.server import catalogue
from fracas.server.http.calls import Referee, body_of, reply
from fracas.session.refusals import Refused

router = APIRouter(prefix="/api/tables/{table_id}/next")

_MOST_ANSWERS = 20 * limits.FIGHTERS


class Onward(Form):
    rest: dict[str, Any] = Field({})
    side: Name | None = None
    example: Name | None = None
    encounter: str | None = None
    file: Base64Bytes | None = None
    replace: Name | None = None
    answers: list[StrictInt] = Field([], max_length=_MOST_ANSWERS)
    at_random: StrictBool = False
    manual: StrictBool = False

    def foes(self) -> bytes | None:
        """Always the file's content, since a name could be taken for a path on the host."""
        if sum(one is not None for one in (self.example, self.encounter, self.file)) > 1:
            raise FracasError("Give at most one of example, encounter and file.")
        if self.example is not None:
            return example_file(self.example)
        return self.file if self.encounter is None else self.encounter.encode("utf-8")


def _check_over(fight: Fight) -> None:
    carrying.carry_of(fight.system)
    if fight.result is None:
        raise Refused("conflict", "The fight is not over yet.")


@router.get("")
async def choices(call: Referee) -> Response:
    async with call.table.held(call.visitor) as fight:
        _check_over(fight)
        encounter, side = fight.encounter, carrying.going_on(fight, None)
    examples = await asyncio.to_thread(catalogue.examples)
    own = [example for example in examples if example["system"] == encounter.system.id]
    rest = encounter.system.rest.model_json_schema()
    return reply({"sides": encounter.sides, "side": side, "rest": rest, "examples": own})


@router.post("")
async def go_on(call: Referee) -> Response:
    onward = await body_of(call.request, Onward)
    async with call.table.held(call.visitor) as fight:
        _check_over(fight)
        return await asyncio.to_thread(lambda: reply(_as_far_as_answered(fight, onward)))


def _as_far_as_answered(fight: Fight, onward: Onward) -> dict[str, Any]:
    foes = onward.foes()
    following = (
        None if foes is None else carrying.next_for(fight, foes, onward.side, onward.replace)
    )

    def rest(choose: Chooser, say: Callable[[str], object]) -> dict[str, Any]:
        survivors = carrying.survivors_of(
            fight, onward.rest, onward.side, None, choose, say, manual=onward.manual
        )
        text = None
        if survivors.fighters and following:
            text = dumps(following.encounter(survivors.fighters))
        elif survivors.fighters:
            alone = {"title": None, "description": None, "fighter": survivors.fighters}
            text = file_text(fight.system, fight.encounter.data() | alone)
        return survivors.data() | {"encounter": text}

    making = answered(rest, onward.answers, onward.at_random)
    place = {
        "notes": following.notes if following else [],
        "sides": following.sides if following else [],
    }
    asked = {"said": making.said, "question": making.question, "options": making.options}
    return asked | place | (making.sheet or {})
