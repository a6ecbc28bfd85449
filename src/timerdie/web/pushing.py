"""A page's socket. It sends how the latest view differs from the last one sent."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from timerdie.engine.viewers import GM
from timerdie.store.tokens import JOIN
from timerdie.web.access import Visit
from timerdie.web.live_table import Watcher
from timerdie.web.pieces import Pieces
from timerdie.web.rendering import version_of

HEARTBEAT_SECONDS = 15
SEND_SECONDS = 10
NOT_WELCOME = 4401
"""The close code that tells a page not to try again."""


async def send_away(socket: WebSocket) -> None:
    # A browser can't tell a refused handshake from a dead server.
    await socket.accept()
    await socket.close(NOT_WELCOME)


async def push(socket: WebSocket, visit: Visit, render: Callable[[], str]) -> None:
    """Keeps a page up to date until it leaves, stops reading or loses its right to the table."""
    await socket.accept()
    watcher = Watcher(visit.grant)
    visit.live.watchers.add(watcher)
    visit.live.wake()
    sending = asyncio.create_task(_Sender(socket, visit, render).follow(watcher))
    leaving = asyncio.create_task(socket.receive())  # pages send nothing, so any message ends it
    try:
        await asyncio.wait((sending, leaving), return_when=asyncio.FIRST_COMPLETED)
        if sending.done():
            with suppress(TimeoutError, WebSocketDisconnect):
                sending.result()
    finally:
        sending.cancel()
        leaving.cancel()
        visit.live.watchers.discard(watcher)
        visit.live.wake()


class _Sender:
    def __init__(self, socket: WebSocket, visit: Visit, render: Callable[[], str]) -> None:
        self._socket = socket
        self._visit = visit
        self._render = render
        self._key = visit.hall.key if visit.by_key else None
        self._pieces = Pieces()

    async def follow(self, watcher: Watcher) -> None:
        clock = asyncio.get_running_loop().time
        heartbeat = clock()
        while self._is_welcome():
            watcher.woken.clear()
            # A secret wakes this too, so only a send may move the heartbeat.
            if message := self._news() or ("{}" if clock() >= heartbeat else None):
                async with asyncio.timeout(SEND_SECONDS):
                    await self._socket.send_text(message)
                heartbeat = clock() + HEARTBEAT_SECONDS
                del message
            with suppress(TimeoutError):
                async with asyncio.timeout_at(heartbeat):
                    await watcher.woken.wait()
        async with asyncio.timeout(SEND_SECONDS):
            await self._socket.close(NOT_WELCOME)

    def _is_welcome(self) -> bool:
        has_key = self._key is None or self._key == self._visit.hall.key
        return has_key and self._visit.live.honours(self._visit.grant)

    def _news(self) -> str | None:
        visit, version = self._visit, version_of(self._visit)
        if version == self._pieces.version and visit.grant.holder not in (GM.key, JOIN):
            return None
        return self._pieces.news(version, self._render())
