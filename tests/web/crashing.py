"""Kills a server while commands pour in, and checks that none is lost or doubled."""

import time
from concurrent.futures import ThreadPoolExecutor

import httpx

from tests.web.crypt import CRYPT
from tests.web.running import accepted


class Roller:
    """Sends `gm roll N` for N from 1 up, so that the log shows every loss and repeat."""

    def __init__(self, server):
        self.table = server.table(CRYPT)
        self.acknowledged = 0

    def roll_once(self):
        number = self.acknowledged + 1
        answer = accepted(self.table.send(f"gm roll {number}", id=str(number)))
        assert answer == {"version": number}
        self.acknowledged = number

    def roll_until_it_dies(self):
        try:
            while True:
                self.roll_once()
        except httpx.TransportError:
            pass

    def carry_on(self):
        """Sends the unanswered command again. Gives whether it had been saved."""
        unanswered = self.table.read()["version"] - self.acknowledged
        assert unanswered in (0, 1)
        self.roll_once()
        return bool(unanswered)

    def check_the_log(self):
        rolled, before = [], self.acknowledged + 2
        while page := accepted(self.table.get("/log", before=before))["log"]:
            rolled[:0] = [entry["events"][0]["number"] for entry in page if entry["version"]]
            before = page[0]["version"]
        assert rolled == list(range(1, self.acknowledged + 1))


def kill_under_load(server, delays, tables=4):
    """Gives how many commands were acknowledged, and how many were saved but not answered."""
    rollers = [Roller(server) for _ in range(tables)]
    saved_unanswered = 0
    with ThreadPoolExecutor(tables) as pool:
        for delay in delays:
            rolling = [pool.submit(roller.roll_until_it_dies) for roller in rollers]
            time.sleep(delay)
            server.kill()
            for each in rolling:
                each.result()
            server.start()
            saved_unanswered += sum(roller.carry_on() for roller in rollers)
    for roller in rollers:
        roller.check_the_log()
    return sum(roller.acknowledged for roller in rollers), saved_unanswered
