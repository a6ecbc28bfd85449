"""Chooses between JSON and YAML by what a file holds, whatever it is called."""

import re

from timerdie.files.document import MAX_YAML_BYTES, Document
from timerdie.files.errors import BadFile
from timerdie.files.json_reader import NotJson, read_json
from timerdie.files.text import check_size, decode, tidy

_LOOKS_LIKE_JSON = re.compile(r'(?:\s++|//.*+)*+(\{\s*+["}/]|\[)')
_COMMENT_LINE = re.compile(r"^[ \t]*//.*", re.MULTILINE)


def load_document(raw: bytes | str, source: str) -> Document:
    if isinstance(raw, str):
        check_size(len(raw.encode(errors="replace")), source)
    text = tidy(raw, source) if isinstance(raw, str) else decode(raw, source)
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


def _read_yaml(text: str, source: str) -> Document:
    from timerdie.files.yaml_reader import read_yaml  # slow to import, and JSON needs none of it

    return read_yaml(text, source)
