"""YAML's tokens, as people type them.

The mends are made here, not on the whole text, because only the scanner knows whether a mark is
syntax or sits inside somebody's notes.
"""

import re
from collections.abc import Callable

from ruamel.yaml.scanner import Scanner, ScannerError
from ruamel.yaml.tokens import ScalarToken

from timerdie.engine.shapes.words import shown
from timerdie.files.document import MAX_DEPTH, TOO_DEEP

_LONGEST_KEY = 1024  # by YAML's own rule
_CURLY = r"""(?:[“”„]([^“”„\n]*)[“”"]|‘((?:[^‘’\n]|’(?=\w))*)[’'])"""
_CURLY_IN_BLOCK = re.compile(_CURLY + r"(?= *(?:[\n\0]|:\s| \#))")
_CURLY_IN_FLOW = re.compile(_CURLY + r"(?= *[\n\0:,\]}])")
_BULLET = re.compile("[–—−•] ")
_NUMBERED_IN_BLOCK = re.compile(r" ?#\d(?:(?! # )[^\n\0])*")
_NUMBERED_IN_FLOW = re.compile(r" ?#\d(?:(?! # )[^\n\0,\]}])*")
_TIGHT_COMMENT = re.compile(r" #[^\s#\0]+")
_NOT_PROSE = re.compile(r"[\W\d]*|true|false|yes|no|on|off|null|\d*d\d+", re.IGNORECASE)
_MAP_START = re.compile(r" *+(?P<mark>[|>][+-]?)? *+(?:(?P<row>[.#~^]{2,}) *|# [^\n]*)?(?=\n)")
_TERRAIN = re.compile(r"[.#~^]+")
_OTHER_YAML = re.compile(r"""^[-\["'{]|^[^#]*:""")
_INDENTED = re.compile(r"\n++ ")
_LINE = re.compile(r"\n(?: *+\n)*+( *+)([^\n\0]+)")


class ForgivingScanner(Scanner):
    """Takes curly quotes, bullets for dashes, `Room #2`, and a map that lacks its `|`."""

    def __init__(self, loader: object, warn: Callable[[int, str], None]) -> None:
        super().__init__(loader)
        self.warn = warn

    def fetch_flow_collection_start(self, TokenClass: object, to_push: str) -> None:  # noqa: N803
        # The scanner looks far ahead of the parser, and slows with every open bracket.
        if self.flow_level > MAX_DEPTH:
            raise ScannerError(note=TOO_DEEP, problem_mark=self.reader.get_mark())
        super().fetch_flow_collection_start(TokenClass, to_push)

    # The library goes through a key for every open bracket, several times a token. They are
    # kept oldest first, so the first one answers for them all.
    def next_possible_simple_key(self) -> int | None:
        for oldest in self.possible_simple_keys.values():
            return int(oldest.token_number)
        return None

    def stale_possible_simple_keys(self) -> None:
        for oldest in self.possible_simple_keys.values():
            reader = self.reader
            if oldest.line != reader.line or reader.index - oldest.index > _LONGEST_KEY:
                super().stale_possible_simple_keys()
            return

    def fetch_plain(self) -> None:
        if not self.flow_level and self.allow_simple_key and self._ahead(_BULLET):
            self.fetch_block_entry()
        else:
            super().fetch_plain()

    def scan_plain(self) -> ScalarToken:
        if quoted := self._ahead(_CURLY_IN_FLOW if self.flow_level else _CURLY_IN_BLOCK):
            return self._take(len(quoted[0]), quoted[1] or quoted[2] or "")
        token: ScalarToken = super().scan_plain()
        if not _NOT_PROSE.fullmatch(token.value):
            self._rescue_hash(token)
        return token

    def fetch_value(self) -> None:
        key = self.tokens[-1] if self.tokens else None
        super().fetch_value()
        if self.flow_level or not isinstance(key, ScalarToken):
            return
        if key.value.casefold() == "map":
            self._rescue_map(key.start_mark.column)
        elif (lost := self._ahead(_NUMBERED_IN_BLOCK)) and not self._has_block(lost, key):
            self._warn_of_comment(lost[0])

    def _ahead(self, pattern: re.Pattern[str], at: int | None = None) -> re.Match[str] | None:
        return pattern.match(self.reader.buffer, self.reader.pointer if at is None else at)

    def _take(self, length: int, text: str) -> ScalarToken:
        start = self.reader.get_mark()
        self.reader.forward(length)
        return ScalarToken(text, False, start, self.reader.get_mark(), '"')

    def _rescue_hash(self, token: ScalarToken) -> None:
        end = token.end_mark.index
        if numbered := self._ahead(
            _NUMBERED_IN_FLOW if self.flow_level else _NUMBERED_IN_BLOCK, end
        ):
            self.reader.forward(numbered.end() - self.reader.pointer)
            token.value += numbered[0].rstrip()
            advice = 'Put it in quotes, or start a comment with "# ".'
            self.warn(self.reader.line + 1, f"{shown(token.value)} is read as one text. {advice}")
        elif comment := self._ahead(_TIGHT_COMMENT, end):
            self._warn_of_comment(comment[0])

    def _warn_of_comment(self, comment: str) -> None:
        advice = "If it is part of the text, put the whole text in quotes."
        self.warn(self.reader.line + 1, f"{shown(comment.strip())} starts a comment. {advice}")

    def _has_block(self, line: re.Match[str], key: ScalarToken) -> bool:
        below = self._ahead(_LINE, line.end())
        return below is not None and (len(below[1]) > key.start_mark.column or below[2][0] == "-")

    def _rescue_map(self, key_column: int) -> None:
        """Without `|`, YAML would join the rows, and drop those that start with a wall."""
        if not (start := self._ahead(_MAP_START)):
            return
        if (start["mark"] or "").startswith("|") and self._ahead(_INDENTED, start.end()):
            return
        rows, end = [start["row"]] if start["row"] else [], start.end()
        while (line := self._ahead(_LINE, end)) and (
            len(line[1]) > key_column or _TERRAIN.fullmatch(line[2].rstrip())
        ):
            rows.append(line[2].rstrip())
            end = line.end()
        if rows and not any(map(_OTHER_YAML.search, rows)):
            self.tokens.append(self._take(end - self.reader.pointer, "\n".join(rows) + "\n"))
