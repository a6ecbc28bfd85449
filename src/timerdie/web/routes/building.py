"""The builder's pages: a room with all that is in it, one thing's form, and the house rules."""

from typing import Any

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from timerdie.engine.state import Thing
from timerdie.web.access import Visit, gm_visit
from timerdie.web.building import WORKSHOPS, shelf
from timerdie.web.building.forms import form_of, forms_for
from timerdie.web.building.pages import address, side_page
from timerdie.web.building.site import Site
from timerdie.web.building.workshop import Kind


async def build(request: Request) -> Response:
    who, query = await gm_visit(request), request.query_params
    site = Site.of(who.table, query.get("room"))
    if "edit" in query:
        kind, thing = site.find(query["edit"], query.get("kind"))
        # A link with no room comes from a card on the GM's screen.
        back = address("build", room=site.room.name) if "room" in query else "./"
        if kind.word == "room":
            site = Site.of(who.table, thing.name)
        return await _form(who, site, kind, thing, shelf.keys_of(thing), back)
    if "new" in query:
        kind = site.workshop.kind(query["new"])
        keys = dict(kind.start)
        if "like" in query:
            keys |= shelf.pattern_of(site.workshop, kind, site.find(query["like"], kind.word)[1])
        elif "from" in query:
            entries = await _shelved(who, kind)
            keys |= next((e.keys for e in entries if e.keys["name"] == query["from"]), {})
        return await _form(who, site, kind, None, keys, address("build", room=site.room.name))
    return side_page(
        who,
        "build/room.html",
        site=site,
        head=who.table.head,
        version=who.table.version(),
        latest=who.table.log()[-1:],
    )


async def house_rules(request: Request) -> Response:
    who = await gm_visit(request)
    table = who.table
    options = table.game.powers.options(table.state)
    form = form_of(type(options), WORKSHOPS[table.game.name].layouts[type(options)], {}, {})
    return side_page(
        who,
        "build/rules.html",
        fields=[*form.first, *form.rest],
        values=msgspec.to_builtins(options),
        house=table.state.house,
    )


async def _shelved(who: Visit, kind: Kind[Any]) -> list[shelf.Shelved]:
    game = who.table.game.name
    own = shelf.kept(who.hall.store.reader, game, kind)
    return await who.hall.aside(lambda: shelf.shelved(WORKSHOPS[game], kind, own))


async def _form(
    who: Visit, site: Site, kind: Kind[Any], thing: Thing | None, keys: dict[str, Any], back: str
) -> Response:
    workshop, state = site.workshop, who.table.state
    names = workshop.choices(state, site.room), workshop.suggestions(state, site.room)
    forms = forms_for(workshop, kind, *names, is_new=thing is None)
    words = sorted({form.layout.shelf for form in forms[1:]} - {""})
    shelves = {word: await _shelved(who, workshop.kind(word)) for word in words}
    return side_page(
        who,
        "build/form.html",
        site=site,
        kind=kind,
        thing=thing,
        keys=keys,
        blanks=shelf.blank_keys(kind.model) if thing is None or kind.is_rule else None,
        has_picture=issubclass(kind.model, Thing),
        back=back,
        forms=forms,
        shelves={word: [entry.keys for entry in entries] for word, entries in shelves.items()},
        shelved=[] if thing else await _shelved(who, kind),
    )


PAGE_ROUTES = [Route("/build", build), Route("/rules", house_rules)]
