"""Importing into a table or the library. The file is sent for the preview, and again to keep it."""

from functools import partial
from sqlite3 import Connection

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from timerdie.engine.tokens import quoted
from timerdie.files.text import MAX_FILE_BYTES
from timerdie.store import library, pictures
from timerdie.web.access import Visit, gm_visit
from timerdie.web.arrivals import reading_deadline
from timerdie.web.bodies import answer, read_body
from timerdie.web.building import WORKSHOPS
from timerdie.web.building.importing import Haul, haul_of
from timerdie.web.building.pages import side_page
from timerdie.web.building.shelf import gist_of, portable
from timerdie.web.building.site import Site
from timerdie.web.live_table import Command
from timerdie.web.refusing import Refused
from timerdie.web.templating import template


async def import_page(request: Request) -> Response:
    return side_page(await gm_visit(request), "build/import.html")


async def preview(request: Request) -> Response:
    who = await gm_visit(request)
    haul = await _read(request, who)
    site = Site.of(who.table, None)
    return answer({"html": template("build/haul.html").render(haul=haul, site=site, gist=gist_of)})


async def into_table(request: Request) -> Response:
    who, query = await gm_visit(request), request.query_params
    if not query.get("id"):
        raise Refused(422, 'This needs an "id", so that it acts once however often it is sent.')
    haul = await _read(request, who)
    site = Site.of(who.table, query.get("room"))
    await who.hall.write(lambda db: [pictures.keep(db, webp) for webp in haul.pictures])
    where = f"in {quoted(site.room.name)} " if haul.fits_any_room(site.workshop) else ""
    data = await who.hall.aside(lambda: haul.by_kind(site.workshop))
    receipt = await who.live.command(
        who.grant, Command(query["id"], f"gm {where}import", data=data)
    )
    return Response(receipt.answer, receipt.status, media_type="application/json")


async def into_library(request: Request) -> Response:
    who = await gm_visit(request)
    haul, game = await _read(request, who), who.table.game.name

    def keep_all(db: Connection) -> None:
        for webp in haul.pictures:
            pictures.keep(db, webp)
        for kind, things in haul.things:
            for keys in (portable(WORKSHOPS[game], thing) for thing in things):
                library.keep(db, library.Kept(game, kind.kept_as, keys["name"], keys))

    await who.hall.write(keep_all)
    return answer({})


async def _read(request: Request, who: Visit) -> Haul:
    raw = await read_body(request, MAX_FILE_BYTES, "A file to import")
    source = request.query_params.get("name") or "The pasted text"
    read = partial(haul_of, raw, source, who.table.game.name)
    return await who.hall.file_workers.run(read, reading_deadline(source))


PAGE_ROUTES = [
    Route("/import", import_page),
    Route("/import/preview", preview, methods=["POST"]),
    Route("/import/table", into_table, methods=["POST"]),
    Route("/import/library", into_library, methods=["POST"]),
]
