from io import BytesIO

import pytest
from PIL import ExifTags, Image

from tests.web.crypt import picture
from timerdie.files.resizing import BadPicture, as_webp


def saved(image, kind="PNG"):
    file = BytesIO()
    image.save(file, kind)
    return file.getvalue()


def resized(raw):
    return Image.open(BytesIO(as_webp(raw)))


@pytest.mark.parametrize("kind", ["JPEG", "WEBP"])
def test_a_photograph_is_turned_upright_and_loses_its_metadata(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.Artist] = "Where I live"
    raw = picture(size=(40, 20), kind=kind, exif=exif)
    assert resized(raw).size == (20, 40)
    assert b"Where I live" not in as_webp(raw)


def test_a_large_picture_is_shrunk_once():
    webp = as_webp(picture(size=(3840, 200)))
    assert Image.open(BytesIO(webp)).size == (1920, 100)
    assert as_webp(webp) == webp


def test_transparency_print_colours_and_deep_greys_survive():
    assert resized(saved(Image.new("LA", (8, 8), (0, 0)))).getpixel((0, 0))[3] == 0
    red = resized(saved(Image.new("CMYK", (8, 8), (0, 255, 255, 0)), "JPEG")).getpixel((0, 0))
    assert red == pytest.approx((255, 0, 0), abs=5)
    grey = resized(saved(Image.new("I;16", (8, 8), 0x8000))).getpixel((0, 0))
    assert grey == pytest.approx((128, 128, 128), abs=3)


def test_too_many_pixels_are_refused_by_the_limit():
    with pytest.raises(BadPicture, match="50 million pixels"):
        as_webp(saved(Image.new("1", (7100, 7100))))


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF"])
def test_half_a_picture_is_refused(kind):
    whole = saved(Image.radial_gradient("L"), kind)
    with pytest.raises(BadPicture, match="not a whole"):
        as_webp(whole[: len(whole) // 2])
