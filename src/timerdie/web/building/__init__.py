"""Building a table without files. Each game says what can be built, and its models say how."""

from typing import Any

from timerdie.web.building import icrpg, thaumworld
from timerdie.web.building.workshop import Workshop

WORKSHOPS: dict[str, Workshop[Any]] = {"icrpg": icrpg.WORKSHOP, "thaumworld": thaumworld.WORKSHOP}
