"""A game table for ICRPG and THAUMWORLD. The names in `__all__` are the public API."""

from importlib import import_module

TYPE_CHECKING = False  # spares every command the import of typing
if TYPE_CHECKING:
    from timerdie.api import Table, load
    from timerdie.engine.refusals import Ambiguous, Illegal, Refusal, Unreadable
    from timerdie.errors import TimerdieError

__all__ = ["Ambiguous", "Illegal", "Refusal", "Table", "TimerdieError", "Unreadable", "load"]


def __getattr__(name: str) -> object:
    # Loaded on first use, so that `timerdie roll` does not wait for two games' rules.
    if name in __all__:
        for module in ("errors", "engine.refusals", "api"):
            if found := getattr(import_module(f"timerdie.{module}"), name, None):
                return found
    raise AttributeError(f"module 'timerdie' has no attribute '{name}'")
