"""THAUMWORLD, as the engine's Game protocol asks for it."""

from timerdie.thaumworld.loading import export, load
from timerdie.thaumworld.models import Table, TableFile
from timerdie.thaumworld.scene import Game, known
from timerdie.thaumworld.scene import in_file_order as actors
from timerdie.thaumworld.view import view

__all__ = ["actors", "export", "known", "load", "view"]

name = "thaumworld"
title = "THAUMWORLD"
file_model = TableFile
state_model = Table


def begin(play: Game) -> None:
    """A file leaves nothing to chance: initiative waits for `gm start`."""


def seats(state: Table) -> list[str]:
    return [hero.name for hero in state.party]
