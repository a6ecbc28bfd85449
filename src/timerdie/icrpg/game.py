"""ICRPG, as the engine sees it."""

from timerdie.icrpg.loading import export, load
from timerdie.icrpg.models.state import Adventure, TableFile
from timerdie.icrpg.view import known, view

__all__ = ["export", "known", "load", "view"]

name = "icrpg"
title = "ICRPG"
file_model = TableFile
state_model = Adventure
