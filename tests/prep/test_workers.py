import os
import subprocess
import sys
from threading import Event, Thread

import psutil
import pytest

from timerdie.prep.workers import NoWorkers, local_workers

PATIENCE = 60
WAITING_PARENT = """
import os
from timerdie.prep.workers import local_workers

with local_workers(2) as workers:
    print(workers.executor.submit(os.getpid).result(), flush=True)
    input()
"""


def test_a_program_with_other_threads_is_not_forked():
    usual, done = sys.getrecursionlimit(), Event()
    sys.setrecursionlimit(usual + 1)  # which only a fork would inherit
    Thread(target=done.wait).start()
    try:
        with local_workers(2) as workers:
            assert workers.executor.submit(sys.getrecursionlimit).result() != usual + 1
    finally:
        done.set()
        sys.setrecursionlimit(usual)


def test_a_worker_that_dies_gets_a_plain_message():
    with pytest.raises(NoWorkers, match="ended early"), local_workers(2) as workers:
        workers.executor.submit(os._exit, 1).result()


def test_workers_do_not_outlive_a_killed_parent():
    command = [sys.executable, "-c", WAITING_PARENT]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as parent:
        assert psutil.Process(int(parent.stdout.readline())).ppid() == parent.pid
        parent.kill()
        parent.communicate(timeout=PATIENCE)  # its output ends only once they have all gone
