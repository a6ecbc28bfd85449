"""Shorthand for the importers' tests."""

import json
from pathlib import Path

import pytest

from timerdie.files.errors import BadFile
from timerdie.files.importers import import_bytes

SAMPLES = Path(__file__).parent / "samples"


def sample(name):
    return (SAMPLES / name).read_bytes().decode("utf-8-sig").replace("\r\n", "\n")


def imported(content, source="file.txt"):
    if isinstance(content, dict | list):
        content = json.dumps(content)
    return import_bytes(content.encode() if isinstance(content, str) else content, source)


def refusal(content, source="file.txt"):
    with pytest.raises(BadFile) as caught:
        imported(content, source)
    return caught.value.reason


def warned(result, *words):
    return any(all(word in warning for word in words) for warning in result.warnings)


def named(things):
    return {thing["name"]: thing for thing in things}


def rows(result):
    return [(row["from"], row["to"], row["name"]) for row in result.table["tables"][0]["rows"]]
