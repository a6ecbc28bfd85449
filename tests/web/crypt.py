"""A small table with secrets in it."""

from io import BytesIO

from PIL import Image

MARKER = "Zyzzyva"
CRYPT = {
    "game": "icrpg",
    "name": "Crypt",
    "heroes": [{"name": "Vex"}, {"name": "Kit"}],
    "monsters": [{"name": "Ghoul", "hearts": 4, "notes": MARKER}],
}
HAUNTED = CRYPT | {
    "monsters": [*CRYPT["monsters"], {"name": MARKER, "hidden": True}],
    "rooms": [{"name": f"{MARKER} Hall"}],
}


def hp(table, name, who="gm"):
    return table.state(who)["actors"][name]["hp"]


def picture(colour="red", size=(40, 20), kind="PNG", **options):
    file = BytesIO()
    Image.new("RGB", size, colour).save(file, kind, **options)
    return file.getvalue()
