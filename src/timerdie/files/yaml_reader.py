"""YAML 1.2, with its lines kept and its limits held.

Data is built straight from the parser's events, so an alias costs nothing until it has been
weighed, and no tag can make an object.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError

from timerdie.engine.shapes import Place
from timerdie.engine.shapes.words import shown
from timerdie.files.document import MAX_DEPTH, MAX_YAML_BYTES, TOO_DEEP, Document
from timerdie.files.errors import BadFile, place
from timerdie.files.text import MAX_BYTES_WITH_PICTURES
from timerdie.files.yaml_errors import QUOTE_IT, explain
from timerdie.files.yaml_scanner import ForgivingScanner
from timerdie.files.yaml_text import PICTURE, STAND_IN, plain_value, size_without_pictures

_ODD_SPACES = re.compile("[\xa0\u2000-\u200a\u202f]")
_INVISIBLE = re.compile("[\u200b\x0b\x0c]")
_OTHER_LINE_ENDS = re.compile("[\x85\u2028\u2029]")
_FORBIDDEN = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_FENCE_OR_VERSION = re.compile(r"^(?:```\w* *|%YAML.*)$", re.MULTILINE)
_INDENT = re.compile(r"^[ \t]+", re.MULTILINE)
_TAB_WIDTHS = (2, 4, 8)
_CORE_TAG = re.compile(r"tag:yaml\.org,2002:(str|int|float|bool|null|map|seq|timestamp)")
_LIMIT = f"the limit of {MAX_YAML_BYTES // 1024} KB for YAML"


class _BadSyntax(BadFile):
    """The parser gave up."""


@dataclass(slots=True)
class _Node:
    data: object
    line: int
    children: dict[str | int, tuple[int, "_Node"]] = field(default_factory=dict)
    """Each with the line of its key or its dash."""
    height: int = 0


def read_yaml(text: str, source: str) -> Document:
    if size_without_pictures(text) > MAX_YAML_BYTES:
        raise BadFile(f"{source} is over {_LIMIT}. Split it, or save it as JSON (up to 5 MB).")
    text = _ODD_SPACES.sub(" ", _INVISIBLE.sub("", _OTHER_LINE_ENDS.sub("\n", text)))
    text = _FENCE_OR_VERSION.sub("", text)
    if odd := _FORBIDDEN.search(text):
        cause = f"An invisible character (U+{ord(odd[0]):04X}) is here. Type the line again."
        raise BadFile.at(source, text.count("\n", 0, odd.start()) + 1, cause)
    try:
        return _Builder(text, source).document()
    except _BadSyntax:
        if "\t" not in text:
            raise
    return _read_with_tabs(text, source)


def _read_with_tabs(text: str, source: str) -> Document:
    """Tabs are read at each usual width. Those that make sense of the file have to agree."""
    readings: list[Document] = []
    failures: list[BadFile] = []
    for spaced in dict.fromkeys(_with_spaces(text, width) for width in _TAB_WIDTHS):
        try:
            readings.append(_Builder(spaced, source).document())
        except _BadSyntax as failure:
            failures.append(failure)
    if not readings:
        raise max(failures, key=lambda failure: failure.line or 0)
    if any(reading.data != readings[0].data for reading in readings):
        line = text.count("\n", 0, text.index("\t")) + 1
        raise BadFile.at(source, line, "Tabs leave the indents unclear. Indent with spaces.")
    return readings[0]


def _with_spaces(text: str, width: int) -> str:
    return _INDENT.sub(lambda indent: indent[0].expandtabs(width), text).replace("\t", " ")


def _line_of(node: _Node, path: Place) -> int | None:
    line = None
    for step in path:
        if step not in node.children:
            break
        line, node = node.children[step]
    return line


class _Builder:
    def __init__(self, text: str, source: str) -> None:
        self.source = source
        self.pictures: list[str] = []
        self.text = PICTURE.sub(self._set_aside, text)
        self.warnings: list[str] = []
        self.anchors: dict[str, tuple[_Node, int, int]] = {}
        self.size = self.picture_size = 0  # so far, with aliases expanded
        yaml = YAML(typ="safe", pure=True)
        yaml.Scanner = partial(ForgivingScanner, warn=self._warn)
        self.events: Iterator[events.Event] = yaml.parse(self.text)

    def document(self) -> Document:
        roots: list[_Node] = []
        try:
            for event in self.events:
                if isinstance(event, events.NodeEvent):
                    node = self._node(event, 1)
                    roots += [] if node.data is None else [node]
        except MarkedYAMLError as error:
            fault = explain(error, self.text, self.source)
            raise _BadSyntax.at(self.source, fault.line, fault.cause) from None
        except (ValueError, OverflowError):  # the library's answer to "\UFFFFFFFF"
            raise BadFile(f"{self.source} has a \\U code that is no character.") from None
        if not roots:
            raise BadFile(f"{self.source} has nothing in it but comments.")
        if len(roots) > 1:
            cause = 'A second document starts here. Take out the "---", or make two files.'
            raise BadFile.at(self.source, roots[1].line, cause)
        return Document(roots[0].data, partial(_line_of, roots[0]), self.warnings)

    def _warn(self, line: int, cause: str) -> None:
        self.warnings.append(f"{place(self.source, line)}: {cause}")

    def _set_aside(self, picture: re.Match[str]) -> str:
        """The parser reads a letter at a time, so it is given a number instead."""
        self.pictures.append(picture[0])
        return f"{STAND_IN}{len(self.pictures) - 1}"

    def _bring_back(self, stand_in: re.Match[str]) -> str:
        number = stand_in[0].partition(",")[2]
        if not (number.isdecimal() and len(number) < 9 and int(number) < len(self.pictures)):
            return stand_in[0]
        self.picture_size += len(self.pictures[int(number)])
        return self.pictures[int(number)]

    def _node(self, event: events.Event, depth: int) -> _Node:
        assert isinstance(event, events.NodeEvent)
        line = event.start_mark.line + 1
        if isinstance(event, events.AliasEvent):
            return self._alias(event.anchor, line, depth)
        tag = getattr(event, "tag", None)
        if tag and not _CORE_TAG.fullmatch(tag):
            raise BadFile.at(self.source, line, f'Text starts with "!" here. {QUOTE_IT}')
        size, picture_size = self.size, self.picture_size
        self.size += 1
        if isinstance(event, events.ScalarEvent):
            self.size += len(event.value)
            text = PICTURE.sub(self._bring_back, event.value)
            is_text = event.style or (tag or "").endswith("str")
            node = _Node(text if is_text else plain_value(text), line)
        elif depth > MAX_DEPTH:
            raise BadFile.at(self.source, line, TOO_DEEP)
        else:
            node = self._collection(isinstance(event, events.MappingStartEvent), line, depth)
        if event.anchor:
            self.anchors[event.anchor] = node, self.size - size, self.picture_size - picture_size
        return node

    def _alias(self, name: str, line: int, depth: int) -> _Node:
        if name not in self.anchors:
            cause = f"{shown('*' + name)} repeats a part marked {shown('&' + name)}, and none "
            raise BadFile.at(self.source, line, f"{cause}is finished above. Is it text? {QUOTE_IT}")
        node, size, picture_size = self.anchors[name]
        self.size += size
        self.picture_size += picture_size
        if self.size > MAX_YAML_BYTES or self.picture_size > MAX_BYTES_WITH_PICTURES:
            cause = f"With its aliases written out, the file is over {_LIMIT}. Repeat less."
            raise BadFile.at(self.source, line, cause)
        if depth + node.height - 1 > MAX_DEPTH:
            raise BadFile.at(self.source, line, TOO_DEEP)
        return node

    def _entries(self, depth: int) -> Iterator[tuple[int, _Node]]:
        while not isinstance(event := next(self.events), events.CollectionEndEvent):
            yield event.start_mark.line + 1, self._node(event, depth + 1)

    def _collection(self, is_mapping: bool, line: int, depth: int) -> _Node:
        node = _Node(None, line)
        if is_mapping:
            node.children = self._keyed(self._entries(depth))
            node.data = {key: child.data for key, (_, child) in node.children.items()}
        else:
            node.children = dict(enumerate(self._entries(depth)))
            node.data = [child.data for _, child in node.children.values()]
        node.height = 1 + max((child.height for _, child in node.children.values()), default=0)
        return node

    def _keyed(self, entries: Iterator[tuple[int, _Node]]) -> dict[str | int, tuple[int, _Node]]:
        own: dict[str | int, tuple[int, _Node]] = {}
        merged: dict[str | int, tuple[int, _Node]] = {}
        for (line, key), (_, value) in zip(entries, entries, strict=True):
            if key.data is None or key.height:
                raise BadFile.at(self.source, line, f"A key here is not a word. {QUOTE_IT}")
            name = str(key.data).lower() if isinstance(key.data, bool) else str(key.data)
            if name == "<<":
                merged = self._merged(value, line) | merged
            elif name in own:
                cause = f"The key {shown(name)} is also on line {own[name][0]}. Keep one of them."
                raise BadFile.at(self.source, line, cause)
            else:
                own[name] = line, value
        return merged | own

    def _merged(self, value: _Node, line: int) -> dict[str | int, tuple[int, _Node]]:
        is_list = isinstance(value.data, list)
        parts = [child for _, child in value.children.values()] if is_list else [value]
        if not all(isinstance(part.data, dict) for part in parts):
            raise BadFile.at(self.source, line, '"<<" takes an alias of keys, as in "<<: *ghoul".')
        return {key: child for part in reversed(parts) for key, child in part.children.items()}
