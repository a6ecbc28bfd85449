"""The time from a command to the last screen, through the real pages' sockets, on loopback."""

import asyncio
import json
import time
from argparse import ArgumentParser
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from uuid import uuid4

import psutil
from websockets.asyncio.client import connect

from benchmarks import brawl
from tests.web.running import Hosted, Server
from timerdie.web.server import allow_many_sockets


class Party:
    """A table with the GM's page, the TV and a phone for each hero."""

    def __init__(self, table: Hosted, heroes: int, monsters: int) -> None:
        self.table = table
        self.lines = brawl.lines(heroes, monsters)
        self.pages = [table.socket_address(who) for who in ("gm", "tv", *brawl.HEROES[:heroes])]

    async def sit_down(self) -> None:
        self.sockets = [
            await connect(url, additional_headers=cookie, proxy=None, max_size=None)
            for url, cookie in self.pages
        ]
        self.reader, self.writer = await asyncio.open_connection(
            "127.0.0.1", self.table.server.port
        )
        await self.command()

    async def command(self) -> float:
        """Gives the seconds until every page had the new view."""
        start = time.perf_counter()
        version = await self._post(next(self.lines))
        # Nothing here is secret, so every viewer has the same version.
        for socket in self.sockets:
            while not (await socket.recv(decode=False)).startswith(b'{"version":%d,' % version):
                pass
        return time.perf_counter() - start

    async def play(self, after: float, every: float, until: float) -> list[float]:
        waits, due = [], time.perf_counter() + after
        while max(due, time.perf_counter()) < until:
            await asyncio.sleep(due - time.perf_counter())
            waits.append(await self.command())
            due += every
        return waits

    async def _post(self, line: str) -> int:
        # By hand, because an HTTP library would cost this process more than the server spends.
        body = json.dumps({"id": uuid4().hex, "line": line})
        self.writer.write(
            f"POST /api/tables/{self.table.id}/commands HTTP/1.1\r\nHost: table.test\r\n"
            f"Authorization: Bearer {self.table.token()}\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        answer = await self.reader.readuntil(b"}")
        assert answer.startswith(b"HTTP/1.1 200"), answer
        return json.loads(answer.partition(b"\r\n\r\n")[2])["version"]


async def play_all(parties: list[Party], every: float, seconds: float) -> list[float]:
    until = time.perf_counter() + seconds
    random = Random(1)  # tables keep no time with each other, so commands sometimes bunch up
    games = [party.play(random.uniform(0, every), every, until) for party in parties]
    return [wait for waits in await asyncio.gather(*games) for wait in waits]


async def measure(server: Server, parties: list[Party], every: float, seconds: float) -> None:
    process = psutil.Process(server.process.pid)
    for party in parties:
        await party.sit_down()
    spent = sum(process.cpu_times()[:2])
    waits = await play_all(parties, every, seconds)
    spent = sum(process.cpu_times()[:2]) - spent
    cuts = [wait * 1000 for wait in quantiles(waits, n=100, method="inclusive")]
    print(f"  {len(waits):,} commands: median {cuts[49]:.1f} ms, 99th percentile {cuts[98]:.1f} ms")
    print(f"  {spent / len(waits) * 1000:.1f} ms of the server's CPU a command")
    start = time.perf_counter()
    flat_out = len(await play_all(parties, 0, seconds / 4)) / (time.perf_counter() - start)
    print(f"  flat out: {flat_out:.0f} commands a second")
    print(f"  memory: {process.memory_info().rss / 1e6:.0f} MB")
    await asyncio.gather(*(socket.close() for party in parties for socket in party.sockets))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--log", type=int, default=10_000, help="lines in the crowded table's log")
    args = parser.parse_args()
    allow_many_sockets()
    with TemporaryDirectory() as root:
        print(f"{args.tables} tables of 6 pages, with full logs and a command every 5 s on each")
        ids = [brawl.save_campaign(Path(root, "many"), 50) for _ in range(args.tables)]
        with Server(Path(root, "many")) as server:
            parties = [Party(server.saved(table_id), 4, 6) for table_id in ids]
            asyncio.run(measure(server, parties, 5, args.seconds))
        print(f"One table of 8 pages, with 30 monsters and a log of {args.log:,} lines")
        table_id = brawl.save_campaign(Path(root, "crowded"), args.log, 6, 30)
        with Server(Path(root, "crowded")) as server:
            asyncio.run(measure(server, [Party(server.saved(table_id), 6, 30)], 0.2, args.seconds))


if __name__ == "__main__":
    main()
