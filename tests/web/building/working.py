"""Moving about the builder, as a GM does."""

from contextlib import contextmanager

CRYPT = {
    "game": "icrpg",
    "name": "Crypt",
    "zones": ["Stairs", "Vault"],
    "heroes": [{"name": "Vex", "loot": [{"name": "Rope"}, {"name": "Lamp", "uses": 3}]}],
    "monsters": [{"name": "Ghoul", "hearts": 2}],
    "rooms": [{"name": "Cellar"}],
}


def follow(control):
    """Taps what leads to another page, and waits until that page's script has run."""
    with control.page.expect_navigation():
        control.click()


def visit(page, path):
    page.goto(f"{page.url.partition('/gm/')[0]}/gm/{path}")
    return page


def link(page, name):
    return page.get_by_role("link", name=name)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def box(within, label):
    return within.get_by_label(label, exact=True).first


def fill(within, **values):
    for label, value in values.items():
        box(within, label).fill(str(value))


@contextmanager
def adding(page, noun):
    follow(link(page, f"Add {noun}").first)
    yield page.locator("#editor")
    follow(button(page, f"Add {noun}"))


def add_part(form, noun):
    button(form, f"Add {noun}").click()
    return form.locator(".part").last


def download(control):
    with control.page.expect_download() as started:
        control.click()
    return started.value.path()


def gm_client(server, table):
    """An HTTP client whose relative paths are the GM's pages."""
    client = server.client(follow_redirects=True)
    client.base_url = client.get(table.path()).url
    return client
