"""When the garbage collector runs, since a collection stops every table."""

import gc


def hold_back() -> None:
    """Leaves the young to `sweep`. A full collection can't be short, so it is rare."""
    gc.freeze()
    gc.set_threshold(10_000, 5, 50_000)


def sweep() -> None:
    """After a command: its scratch copy is gone, and the rest is still in the processor's cache."""
    gc.collect(1)
