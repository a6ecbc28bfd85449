"""The things that the GM has put by for any table of this game."""

from typing import Any

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from timerdie.engine.names import vet
from timerdie.store import library
from timerdie.web.access import gm_visit
from timerdie.web.bodies import answer, read_json


class ToKeep(Struct):
    kind: str
    keys: dict[str, Any]


class ToForget(Struct):
    kind: str
    name: str


async def list_things(request: Request) -> Response:
    who = await gm_visit(request)
    return answer({"things": library.every(who.hall.store.reader, who.table.game.name)})


async def keep(request: Request) -> Response:
    """The keys are checked when they are used, by the line that adds them to a table."""
    who = await gm_visit(request)
    asked = await read_json(request, ToKeep)
    name = str(asked.keys.get("name") or "")
    vet(name, ())
    thing = library.Kept(who.table.game.name, asked.kind, name, asked.keys)
    await who.live.change(lambda db: library.keep(db, thing))
    return answer(thing)


async def forget(request: Request) -> Response:
    who = await gm_visit(request)
    asked = await read_json(request, ToForget)
    game = who.table.game.name
    await who.live.change(lambda db: library.forget(db, game, asked.kind, asked.name))
    return answer({})


PAGE_ROUTES = [
    Route("/library", list_things),
    Route("/library", keep, methods=["POST"]),
    Route("/library/forget", forget, methods=["POST"]),
]
