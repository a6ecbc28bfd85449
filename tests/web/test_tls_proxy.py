"""Hosting behind a real nginx on loopback, set up as the manual says."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.crypt import CRYPT, picture
from tests.web.running import HOST_NAME, PATIENCE

MANUAL = Path(__file__).parents[2] / "docs" / "hosting.md"
UNPACKED = Path(sys.prefix, "nginx", "usr", "sbin")  # by scripts/test
NGINX = shutil.which("nginx", path=os.pathsep.join([str(UNPACKED), *os.get_exec_path()]))
BUFFERS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
CERTIFY = (
    f"req -x509 -newkey rsa:2048 -nodes -subj /CN={HOST_NAME} -keyout table.key -out table.pem"
)
POST_A_PICTURE = """async bytes => {
    const body = new Blob([new Uint8Array(bytes), new Uint8Array(2 ** 21)]);
    return (await fetch("pictures", {method: "POST", body})).status;
}"""

pytestmark = pytest.mark.skipif(
    not (NGINX and shutil.which("openssl")), reason="it needs nginx and openssl"
)


def configuration(port, timerdie_port):
    site = re.search(r"```nginx\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.S)[1]
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace("/etc/ssl/", "")
    site = site.replace(":8420", f":{timerdie_port}").replace("table.example.org", HOST_NAME)
    buffers = "".join(f"{name}_temp_path {name};" for name in BUFFERS)
    alone = "daemon off; master_process off; pid pid; events {}"
    return f"{alone} http {{ access_log access.log; {buffers} {site} }}"


@pytest.fixture
def proxy(own_server, tmp_path):
    """Gives its origin. It logs into `tmp_path`."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    subprocess.run(["openssl", *CERTIFY.split()], cwd=tmp_path, check=True, capture_output=True)
    (tmp_path / "nginx.conf").write_text(configuration(port, own_server.port), encoding="utf-8")
    command = [NGINX, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]
    with (tmp_path / "error.log").open("wb") as log, subprocess.Popen(command, stderr=log) as nginx:
        try:
            deadline = time.monotonic() + PATIENCE
            while not (tmp_path / "pid").exists():
                assert (nginx.poll(), time.monotonic() < deadline) == (None, True)
                time.sleep(0.02)
            yield f"https://{HOST_NAME}:{port}"
        finally:
            nginx.kill()


def test_a_table_is_played_through_it_and_no_token_is_logged(
    own_server, proxy, open_page, tmp_path
):
    table = own_server.table(CRYPT)
    gm = open_page(proxy + table.path(), ignore_https_errors=True)
    phone = open_page(proxy + table.path("Vex"), "phone", ignore_https_errors=True)
    assert [cookie["secure"] for cookie in phone.context.cookies()] == [True]

    gm.keyboard.press("/")
    gm.keyboard.type("gm roll 987d1\n")
    expect(phone.locator("#live")).to_contain_text("987")
    assert proxy + table.path("join") in gm.evaluate("fetch('panels/join').then(r => r.text())")
    assert gm.evaluate(POST_A_PICTURE, list(picture())) == 200
    gm.goto(f"{gm.url}odds")
    expect(gm.locator("[data-figure=Win]")).to_contain_text("%")

    logged = "".join(log.read_text(encoding="utf-8") for log in tmp_path.glob("*.log"))
    assert [who for who in ("gm", "Vex", "join") if table.token(who) in logged] == []
