"""The page on a web server of the test's own."""

import os
import shutil
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

NEEDS_WHOLE_BROWSER = True


class Host(SimpleHTTPRequestHandler):
    """With `server.drops_html` set it redirects x.html to x, as some hosts do."""

    def do_GET(self):
        self.server.asked.append(self.path)
        if self.server.drops_html and self.path.endswith(".html"):
            self.send_response(308)
            self.send_header("Location", self.path.removesuffix(".html"))
            self.end_headers()
            return
        if self.server.drops_html and "." not in self.path:
            self.path += ".html"
        super().do_GET()


class Site:
    def __init__(self, folder):
        self.page = folder / "games/stick-or-twist.html"
        handler = partial(Host, directory=folder)
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
        self.server.drops_html = False
        self.server.asked = []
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


@pytest.mark.parametrize("drops_html", [False, True])
def test_after_one_visit_the_page_loads_with_the_server_gone(open_tab, site, drops_html):
    site.server.drops_html = drops_html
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


@pytest.mark.parametrize("fault", ["maintenance", "cut short"])
def test_a_page_that_is_not_the_game_never_replaces_it(open_tab, site, wait_until, fault):
    tab = visit(open_tab, site)
    game = site.page.read_text()
    site.page.write_text(game[:9000] if fault == "cut short" else "<html>Back soon</html>")
    os.utime(site.page, (time.time() + 60,) * 2)
    for _ in range(3):
        site.server.asked.clear()
        tab.reload()
        wait_until(lambda: "/games/stick-or-twist.html" in site.server.asked)
    site.stop()
    tab.reload()
    tab.press("ssp")
    assert sum(tab.wins()) == 1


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
