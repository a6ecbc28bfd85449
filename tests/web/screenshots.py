"""The manual's pictures: each ready adventure, a few moves in."""

from pathlib import Path
from tempfile import TemporaryDirectory

from tests.web.browsing import Devices, chromium
from tests.web.running import Server

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"
CAUSEWAY = [
    "gm timer Tide 4",
    "Brannoch attack Drowned Ringer d20=14 d6=3",
    "Ilse attack Mudling 1 d20=7",
    "Odo move far Wreck",
    "Sister Wren attack Mudling 2 d20=16 d6=2 d4=2",
    "Drowned Ringer attack Ilse d20=13 d6=3",
    "gm end",
    "Brannoch attack Mudling 1 d20=12 d6=1",
]
MARSH = [
    "gm start d20=19 d20=9 d20=8 d20=7 d20=12 d20=3 d20=5 d20=2",
    "Marrow move 5,3",
    "Marrow dodge partial",
]


def main():
    PICTURES.mkdir(exist_ok=True)
    with TemporaryDirectory() as root, Server(Path(root, "data")) as server, chromium() as browser:
        causeway, marsh = server.adventure("icrpg"), server.adventure("thaumworld")
        causeway.play(*CAUSEWAY)
        marsh.play(*MARSH)
        for name, link, device in (
            ("gm", causeway.link(), "laptop"),
            ("phone", causeway.link("Ilse"), "phone"),
            ("tv", causeway.link("tv"), "tv"),
            ("map", marsh.link(), "laptop"),
        ):
            page = Devices(browser)(link, device, color_scheme="dark")
            page.screenshot(path=PICTURES / f"{name}.png", animations="disabled")


if __name__ == "__main__":
    main()
