"""Chooses between JSON and YAML by what a file holds, whatever it is called."""

import re

from timerdie.files.document import MAX_YAML_BYTES, Document
from timerdie.files.errors import BadFile
from timerdie.files.json_reader import NotJson, read_json
from timerdie.files.text import (
    MAX_BYTES_WITH_PICTURES,
    MAX_FILE_BYTES,
    check_size,
    checked_text,
    decode,
)
from timerdie.files.yaml_text import PICTURE, STAND_IN

_LOOKS_LIKE_JSON = re.compile(r'(?:\s++|//.*+)*+(\{\s*+["}/]|\[)')
_COMMENT_LINE = re.compile(r"^[ \t]*//.*", re.MULTILINE)
_PICTURE = re.compile(PICTURE.pattern.encode())


def load_document(raw: bytes | str, source: str) -> Document:
    check_document_size(raw.encode(errors="replace") if isinstance(raw, str) else raw, source)
    text = (
        checked_text(raw, source) if isinstance(raw, str) else decode(raw, source, limit=len(raw))
    )
    if not _LOOKS_LIKE_JSON.match(text):
        return _read_yaml(text, source)
    text = _COMMENT_LINE.sub("", text)
    try:
        return read_json(text, source)
    except NotJson as not_json:
        if len(text) > MAX_YAML_BYTES:
            raise
        try:  # YAML forgives a last comma, a comment and a key without quotes
            return _read_yaml(text, source)
        except BadFile:
            raise not_json from None


def check_document_size(raw: bytes, source: str) -> None:
    """Pictures cost little to read, so they have a limit of their own."""
    if len(raw) > MAX_FILE_BYTES:
        check_size(len(_PICTURE.sub(f"{STAND_IN}0".encode(), raw)), source)
        check_size(len(raw), source, MAX_BYTES_WITH_PICTURES)


def _read_yaml(text: str, source: str) -> Document:
    from timerdie.files.yaml_reader import read_yaml  # slow to import, and JSON needs none of it

    return read_yaml(text, source)
