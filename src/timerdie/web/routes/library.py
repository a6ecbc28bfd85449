"""The things that the GM has put by for any table of this game."""

from typing import Any

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from timerdie.engine.names import vet
from timerdie.engine.shapes import convert
from timerdie.store import library
from timerdie.web.access import gm_visit
from timerdie.web.bodies import answer, read_json
from timerdie.web.building import WORKSHOPS, shelf
from timerdie.web.building.pages import side_page


class ToKeep(Struct, forbid_unknown_fields=True):
    kind: str
    keys: dict[str, Any]


class ToForget(Struct, forbid_unknown_fields=True):
    kind: str
    name: str


async def shelf_page(request: Request) -> Response:
    who = await gm_visit(request)
    game = who.table.game.name
    workshop = WORKSHOPS[game]
    kinds = [kind for kind in workshop.kinds if not kind.shelf]
    own = {kind.word: shelf.kept(who.hall.store.reader, game, kind) for kind in kinds}
    shelves = await who.hall.aside(
        lambda: [(kind, shelf.shelved(workshop, kind, own[kind.word])) for kind in kinds]
    )
    return side_page(who, "build/shelf.html", shelves=shelves)


async def list_things(request: Request) -> Response:
    who = await gm_visit(request)
    return answer({"things": library.every(who.hall.store.reader, who.table.game.name)})


async def keep(request: Request) -> Response:
    who = await gm_visit(request)
    asked = await read_json(request, ToKeep)
    game = who.table.game.name
    kind = WORKSHOPS[game].kind(asked.kind)
    keys = shelf.pattern_of(WORKSHOPS[game], kind, convert(asked.keys, kind.model))
    vet(keys.get("name", ""), ())
    thing = library.Kept(game, kind.kept_as, keys["name"], keys)
    await who.live.change(lambda db: library.keep(db, thing))
    return answer(thing)


async def forget(request: Request) -> Response:
    who = await gm_visit(request)
    asked = await read_json(request, ToForget)
    game = who.table.game.name
    await who.live.change(lambda db: library.forget(db, game, asked.kind, asked.name))
    return answer({})


PAGE_ROUTES = [
    Route("/shelf", shelf_page),
    Route("/library", list_things),
    Route("/library", keep, methods=["POST"]),
    Route("/library/forget", forget, methods=["POST"]),
]
