"""Bytes to text, however the file was saved."""

import codecs
import re
import sys
from pathlib import Path

from timerdie.files.errors import BadFile, TooLarge

MAX_FILE_BYTES = 5 * 1024 * 1024
MAX_BYTES_WITH_PICTURES = 50 * 1024 * 1024

_SIGNATURES = {
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\x00|MM\x00\*": "a picture",
    rb"....ftyp(heic|heix|mif1|avif)|BM....\x00\x00\x00\x00": "a picture",
    rb"%PDF-": "a PDF",
    rb"PK\x03\x04|PK\x05\x06": "a zip file, a workbook or a Word document",
    rb"\xd0\xcf\x11\xe0": "an old Word or Excel file",
    rb"\x1f\x8b": "a compressed file",
    rb"\{\\rtf": "a rich text (RTF) document",
}
_MARKS = (  # UTF-32's mark starts with UTF-16's, so it goes first
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_BINARY = re.compile(r"[\x00-\x08]")
_UTF8_LETTER = re.compile(rb"[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}")
_SAMPLE = 4096
_NOT_TEXT = "is not a text file. Save it as plain text, in UTF-8."


def read_bytes(path: str | Path, limit: int = MAX_FILE_BYTES) -> bytes:
    """A file's bytes, or standard input's for `-`. Never reads far past the limit."""
    source = source_name(path)
    try:
        if str(path) == "-":
            raw = sys.stdin.buffer.read(limit + 1)
        elif Path(path).is_dir():
            raise BadFile(f"{source} is a folder, not a file. Name a file inside it.")
        else:
            with Path(path).open("rb") as file:
                raw = file.read(limit + 1)
    except FileNotFoundError:
        raise BadFile(f"There is no file {source}. Check its name and its folder.") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise BadFile(f"{source} can't be read: {cause}.") from None
    check_size(len(raw), source, limit)
    return raw


def source_name(path: str | Path) -> str:
    return "standard input" if str(path) == "-" else str(path)


def check_size(size: int, source: str, limit: int = MAX_FILE_BYTES) -> None:
    if size > limit:
        most = f"{limit // 1024**2} MB"
        raise TooLarge(f"{source} is over the limit of {most}. Split it into smaller files.")


def decode(raw: bytes, source: str, limit: int = MAX_FILE_BYTES) -> str:
    """The text in a file, with plain line ends. Anything that isn't text is refused by name."""
    if raw.startswith(b"SQLite format 3\x00"):
        mend = 'If Timerdie exported it, bring it back with Restore, or "timerdie restore".'
        raise BadFile(f"{source} is a database, not a text file. {mend}")
    for signature, kind in _SIGNATURES.items():
        if re.match(signature, raw, re.DOTALL):
            raise BadFile(f"{source} is {kind}, not a text file. Save its words as plain text.")
    check_size(len(raw), source, limit)
    return checked_text(_characters(raw, source), source)


def checked_text(text: str, source: str) -> str:
    """What `decode` does for text that is already text, such as a paste."""
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
    text = text.rstrip("\x00\x1a")  # padding, and the end mark of old editors
    if _BINARY.search(text):
        raise BadFile(f"{source} {_NOT_TEXT}")
    if not text.strip():
        raise BadFile(f"{source} is empty. Check that it was saved.")
    return text


def _characters(raw: bytes, source: str) -> str:
    declared = next((name for mark, name in _MARKS if raw.startswith(mark)), None)
    encoding = declared or _unmarked_utf16(raw) or "utf-8"
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError as error:
        before = raw[: error.start].decode(encoding, "replace")
    if encoding == "utf-8" and not _is_mostly_utf8(raw):
        return raw.decode("cp1252", "replace")
    if _BINARY.search(before) or (encoding != "utf-8" and not declared):
        raise BadFile(f"{source} {_NOT_TEXT}")
    cause = "A character here is damaged, or in another encoding. Type it again, and save as UTF-8."
    raise BadFile.at(source, before.count("\n") + 1, cause)


def _unmarked_utf16(raw: bytes) -> str | None:
    """Spaces, digits and Latin letters leave a zero in every other byte."""
    sample = raw[:_SAMPLE].rstrip(b"\x00")
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    if max(even, odd) <= 4 * min(even, odd) or max(even, odd) * 20 < len(sample):
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _is_mostly_utf8(raw: bytes) -> bool:
    """Windows-1252 only rarely spells a UTF-8 letter by chance."""
    sample = raw.decode("utf-8", "replace")
    return len(_UTF8_LETTER.findall(raw)) >= sample.count("\ufffd")
