import codecs

import pytest

from timerdie.files.errors import BadFile
from timerdie.files.text import MAX_FILE_BYTES, decode, read_bytes

TEXT = "name: Zoë\ntext: “Halt” – she said\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_file_reads_the_same_however_it_was_saved(encoding, line_end):
    assert decode(TEXT.replace("\n", line_end).encode(encoding), "a.yaml") == TEXT


@pytest.mark.parametrize(
    ("raw", "said"),
    [
        (b"", "is empty"),
        (codecs.BOM_UTF8 + b" \r\n", "is empty"),
        (b"\x89PNG\r\n\x1a\n", "is a picture, not a text file"),
        (b"\xff\xd8\xff\xe0", "is a picture, not a text file"),
        (b"%PDF-1.7", "is a PDF"),
        (b"PK\x03\x04", "is a zip file"),
        (b"{\\rtf1 game}", "rich text"),
        (bytes(range(256)), "not a text file"),
        ("é é\n".encode() + b"\xe9", "line 2: A character here is damaged"),
        ("game".encode("utf-16")[:-1], "line 1: A character here is damaged"),
    ],
)
def test_a_wrong_file_says_what_it_is_not(raw, said):
    with pytest.raises(BadFile, match=f"^a.yaml.*{said}"):
        decode(raw, "a.yaml")


def test_a_missing_file_a_folder_and_a_huge_file_are_refused_by_name(tmp_path):
    (tmp_path / "huge").write_bytes(b"x" * (MAX_FILE_BYTES + 1))
    for name, said in [("lost", "There is no file"), (".", "is a folder"), ("huge", "5 MB")]:
        with pytest.raises(BadFile, match=said):
            read_bytes(tmp_path / name)


def test_an_export_given_as_a_table_file_points_to_restore():
    with pytest.raises(BadFile, match="timerdie restore"):
        decode(b"SQLite format 3\x00" + bytes(100), "crypt.timerdie")
