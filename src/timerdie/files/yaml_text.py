"""What reading and writing YAML have to agree on."""

import re

PICTURE = re.compile(r"data:image/[\w.+-]{1,30};base64,[A-Za-z0-9+/=]+")
STAND_IN = "data:image/x;base64,"
"""With a number, it takes the place of a picture while the rest is measured or parsed."""

_WORDS: dict[str, object] = {"true": True, "false": False}
_NULLS = ("", "~", "null", "Null", "NULL")
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,17}")
_FRACTION = re.compile(r"-?[0-9]{1,15}\.[0-9]{1,17}")


def plain_value(text: str) -> object:
    """What unquoted text stands for.

    It is only a number if that loses nothing, so the hero `007` keeps his name. Where a number is
    wanted, the model reads `007` or `+2` as one anyway.
    """
    if text in _NULLS:
        return None
    if _INTEGER.fullmatch(text):
        return int(text)
    if _FRACTION.fullmatch(text) and str(float(text)) == text:
        return float(text)
    return _WORDS.get(text, text)


def size_without_pictures(text: str) -> int:
    return len(PICTURE.sub(f"{STAND_IN}0", text).encode(errors="replace"))
