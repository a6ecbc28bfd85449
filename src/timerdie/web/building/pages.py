"""The GM's pages away from the table, which are drawn when asked for and never pushed."""

from urllib.parse import urlencode

from starlette.responses import HTMLResponse

from timerdie.web.access import Visit
from timerdie.web.templating import template


def address(page: str, **query: str | None) -> str:
    return f"{page}?{urlencode({key: text for key, text in query.items() if text is not None})}"


def side_page(who: Visit, name: str, /, **values: object) -> HTMLResponse:
    game = who.table.game
    shared = {"game": game.name, "game_title": game.title, "saved": who.live.saved}
    return HTMLResponse(template(name).render(shared | values, address=address))
