"""Any picture as the one kind that we keep: upright, screen-sized, and with no metadata."""

import warnings
from io import BytesIO

from timerdie.errors import TimerdieError

BYTE_LIMIT = 20 * 1024 * 1024
PIXEL_LIMIT = 50_000_000
LONGEST_SIDE = 1920

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "AVIF")
_TOO_MANY_PIXELS = f"A picture may have {PIXEL_LIMIT // 1_000_000} million pixels. Shrink it first."


class BadPicture(TimerdieError):
    """Not a picture, or too large a one."""


def as_webp(raw: bytes) -> bytes:
    from PIL import Image, ImageOps  # slow to import, and many tables have no pictures

    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(BytesIO(raw), formats=_FORMATS)
        if image.width * image.height > PIXEL_LIMIT:
            raise BadPicture(_TOO_MANY_PIXELS)
        if _is_ours(raw) and max(image.size) <= LONGEST_SIDE:
            image.load()
            return raw  # a downloaded table comes back with its pictures no worse
        if image.mode.startswith("I"):  # 16 bits of grey, which would clip to white
            image = image.point(lambda level: level / 256).convert("L")
        elif image.mode in ("P", "1"):
            image = image.convert("RGBA")
        image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
        upright = ImageOps.exif_transpose(image)
        upright = upright.convert("RGBA" if upright.has_transparency_data else "RGB")
    except Image.DecompressionBombError:
        raise BadPicture(_TOO_MANY_PIXELS) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise BadPicture("This is not a whole JPEG, PNG, WebP, GIF, BMP or AVIF picture.") from None
    upright.info.clear()
    webp = BytesIO()
    upright.save(webp, "WEBP", quality=80, method=2)
    return webp.getvalue()


def _is_ours(raw: bytes) -> bool:
    """Whether it is a still WebP with no chunk but those that hold pixels."""
    if raw[:4] != b"RIFF" or raw[8:12] != b"WEBP":
        return False
    start = 12
    while raw[start : start + 4] in (b"VP8 ", b"VP8X", b"ALPH"):
        size = int.from_bytes(raw[start + 4 : start + 8], "little")
        start += 8 + size + size % 2
    return start == len(raw)
