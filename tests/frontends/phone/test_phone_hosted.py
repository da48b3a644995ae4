"""The page on a web server of the test's own."""

import os
import shutil
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

NEEDS_WHOLE_BROWSER = True


class Site:
    def __init__(self, folder):
        self.page = folder / "games/stick-or-twist.html"
        handler = partial(SimpleHTTPRequestHandler, directory=folder)
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
        self.address = f"http://127.0.0.1:{self.server.server_port}/games/stick-or-twist.html"
        threading.Thread(target=self.server.serve_forever, args=[0.02]).start()

    def stop(self):
        self.server.shutdown()
        self.server.server_close()


@pytest.fixture
def site(page_path, tmp_path):
    (tmp_path / "games").mkdir()
    for path in page_path.parent.glob("stick-or-twist*"):
        shutil.copy(path, tmp_path / "games")
    site = Site(tmp_path)
    yield site
    site.stop()


def visit(open_tab, site):
    tab = open_tab(address=site.address)
    tab.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    return tab


def test_after_one_visit_the_page_loads_with_the_server_gone(open_tab, site):
    tab = visit(open_tab, site)
    tab.press("ssp")
    site.stop()
    tab.reload()
    assert sum(tab.wins()) == 1
    practice = open_tab("?cards=AH,2C,KD,3C#top", address=site.address)
    practice.tap("Start")
    assert practice.text("#prompt") == "You win with 21."


def test_a_new_release_on_the_server_replaces_the_offline_copy(open_tab, site, wait_until):
    tab = visit(open_tab, site)
    site.page.write_text(site.page.read_text().replace("<title>", "<title>New "))
    # The server tells versions apart by the second.
    os.utime(site.page, (time.time() + 60,) * 2)
    wait_until(lambda: tab.reload() or tab.page.title() == "New Stick or Twist")


def test_the_browser_finds_it_installable_with_its_icon(open_tab, site):
    tab = visit(open_tab, site)
    tools = tab.page.context.new_cdp_session(tab.page)
    errors = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    manifest = tools.send("Page.getAppManifest")["manifest"]
    assert (manifest["name"], manifest["startUrl"]) == ("Stick or Twist", site.address)
    widths = tab.page.locator("link[rel$=icon]").evaluate_all(
        """links => Promise.all(links.map(async ({ href }) => {
            const icon = Object.assign(new Image(), { src: href });
            await icon.decode();
            return icon.naturalWidth;
        }))"""
    )
    assert len(widths) == 2
    assert widths[1] == 512


def test_the_single_file_plays_when_it_is_hosted_alone(open_tab, site):
    for path in set(site.page.parent.iterdir()) - {site.page}:
        path.unlink()
    tab = open_tab(address=site.address)
    tab.press("ssp")
    assert sum(tab.wins()) == 1
