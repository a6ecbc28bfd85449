"""The one thread that writes. Jobs that queue up during a commit share the next one."""

from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from sqlite3 import Connection
from threading import Thread
from typing import Any, NamedTuple, TypeVar

from timerdie.store.database import explained

T = TypeVar("T")


class _Job(NamedTuple):
    work: Callable[[Connection], object]
    done: Future[Any]


class Writer:
    def __init__(self, db: Connection) -> None:
        self.commits = 0
        self._db = db
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._thread = Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    def submit(self, work: Callable[[Connection], T]) -> Future[T]:
        """The future is done once the work is on disk. Work may be rolled back and run again."""
        done: Future[T] = Future()
        done.set_running_or_notify_cancel()
        self._jobs.put(_Job(work, done))
        return done

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join()
        self._db.close()

    def _run(self) -> None:
        while True:
            waiting = [self._jobs.get()]
            while not self._jobs.empty():
                waiting.append(self._jobs.get())
            self._commit([job for job in waiting if job])
            if None in waiting:
                return

    def _commit(self, jobs: list[_Job]) -> None:
        if not jobs:
            return
        try:
            with explained("Nothing was saved, because the data folder"), self._db:
                self._db.execute("BEGIN IMMEDIATE")
                results = [job.work(self._db) for job in jobs]
        except Exception as error:
            if len(jobs) == 1:
                jobs[0].done.set_exception(error)
            else:  # one table's failure must not be another's
                for job in jobs:
                    self._commit([job])
            return
        self.commits += 1
        for job, result in zip(jobs, results, strict=True):
            job.done.set_result(result)
