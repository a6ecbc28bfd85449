from timerdie.errors import TimerdieError

Place = tuple[str | int, ...]
"""The keys and list positions (from 0) that lead to a value."""


class BadValue(TimerdieError):
    """A value that its model can't take. `cause` says why, and `path` says where."""

    def __init__(self, reason: str, path: Place = ()) -> None:
        steps = [f"item {step + 1}" if isinstance(step, int) else step for step in path]
        super().__init__(f"{' › '.join(steps)}: {reason}" if steps else reason)
        self.cause = reason
        self.path = tuple(path)


class WrongKind(BadValue):
    """Not even the right kind of value, so another member of a union may still take it."""
