"""A player's calls: looking, weighing a move, making it and taking it back."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Response
from pydantic import BeforeValidator, Field

from fracas.engine.model.forms import FighterName, Form, Note
from fracas.server import limits
from fracas.server.http.calls import Anyone, Player, body_of, reply, while_wanted
from fracas.session import play, replay, undoing
from fracas.session.lesson_table import LessonTable
from fracas.session.refusals import Refused
from fracas.session.views import with_moves

router = APIRouter(prefix="/api/tables/{table_id}")


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


Id = Annotated[str, Field(max_length=100, coerce_numbers_to_str=True)]
OneOrMore = Annotated[
    list[Annotated[str, Field(coerce_numbers_to_str=True)]],
    Field(min_length=1, max_length=limits.PIECES),
    BeforeValidator(_as_list),
]


class About(Form):
    question: Id


class Answer(About):
    move: OneOrMore


class Beginning(About):
    after: list[str] = Field([], max_length=limits.PIECES)


class Weighing(Beginning):
    move: str


class Yielding(Form):
    fighter: FighterName


class Speech(Yielding):
    text: Note


class Entry(Form):
    wanted: Id | None = None
    outcomes: OneOrMore


@router.post("/moves")
async def move(call: Player) -> Response:
    answer = await body_of(call.request, Answer)
    if await call.table.answer(call.visitor, answer.question, answer.move):
        call.tables.rate_limit.reward(call.visitor.token)
    return await call.new_view()


@router.get("")
async def view(call: Anyone) -> Response:
    return await call.view()


@router.post("/question")
async def follow_up(call: Player) -> Response:
    body = await body_of(call.request, Beginning)
    async with call.table.held(call.visitor) as fight:
        name = play.asked(call.table, call.visitor, body.question)
        veiled = call.table.veiled_from(call.visitor)
        question = await call.table.work(partial(fight.question, name, body.after, veiled=veiled))
    return reply({"question": question and {"id": body.question, **with_moves(question)}})


@router.post("/preview")
async def preview(call: Player) -> Response:
    body = await body_of(call.request, Weighing)
    async with call.table.held(call.visitor) as fight:
        name = play.asked(call.table, call.visitor, body.question)
        veiled = call.table.veiled_from(call.visitor)
        words = partial(fight.preview, name, body.move, body.after, veiled=veiled)
        return reply({"text": await call.table.work(words)})


@router.post("/hint")
async def hint(call: Player) -> Response:
    body = await body_of(call.request, About)
    async with call.table.held(call.visitor) as fight:
        if call.visitor.role == "seat" and not call.table.setup.hints:
            raise Refused("forbidden", "The referee has switched hints off.")
        name, record = play.asked(call.table, call.visitor, body.question), fight.snapshot()
        veiled = call.table.veiled_from(call.visitor)
    if isinstance(call.table, LessonTable):
        moves = call.table.learning.answer()
        return reply({"move": moves[0], "moves": moves, "why": "", "chance": None, "playouts": 0})
    work = call.tables.quick_pool.turn_of(call.table.id)(replay.advice, record, name, veiled)
    return reply(await while_wanted(call.request, work))


@router.post("/yield")
async def give_up(call: Player) -> Response:
    body, table = await body_of(call.request, Yielding), call.table
    async with table.change(call.visitor):
        await table.work(play.give_up, table, call.visitor, body.fighter)
    return await call.new_view()


@router.post("/say")
async def say(call: Player) -> Response:
    body, table = await body_of(call.request, Speech), call.table
    async with table.change(call.visitor):
        await table.work(play.say, table, call.visitor, body.fighter, body.text)
    return await call.new_view()


@router.post("/undo")
async def undo(call: Player) -> Response:
    async with call.table.change(call.visitor) as writing:
        undone = await call.table.run(undoing.undo, call.table, call.visitor)
        writing.drop_answer(undone.question)
    return await call.new_view()


@router.post("/outcomes")
async def enter(call: Player) -> Response:
    entry = await body_of(call.request, Entry)
    async with call.table.change(call.visitor):
        await call.table.work(play.enter, call.table, call.visitor, entry.outcomes, entry.wanted)
    return await call.new_view()
