"""Makes the pictures in docs/images again, from the running front ends.

It needs the program and the phone page built, the Python package and Playwright installed, and
Xvfb, xterm, xdotool, ImageMagick and Chromium on PATH.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

from cardgames import Record, RecordKind, Scores
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parents[1]
IMAGES = ROOT / "docs/images"
PROGRAM = Path(os.environ.get("CARDGAMES_PROGRAM", ROOT / "build/cardgames")).resolve()
PAGE = Path(
    os.environ.get("CARDGAMES_PHONE_PAGE", ROOT / "build-phone/stick-or-twist.html")
).resolve()

XTERM = ["xterm", "-geometry", "80x24", "-fa", "DejaVu Sans Mono", "-fs", "12.5", "-b", "0"]
XTERM_COLOURS = ["-bw", "0", "-bg", "#121212", "-fg", "#eeeeee", "-tn", "xterm-256color"]
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
SAMPLE_PLAYERS = ["Ada", "Bo", "Chidi", "Dee", "Emeka", "Farah", "Gus"]
SAMPLE_SCORES = [500, 700, 500, 1300, 900, 500, 2100, 1100, 700, 1500, 900, 500, 620, 1700]
STILL_SECONDS = 1.5
PATIENCE_SECONDS = 60

Argument = str | Path


def output_of(*command: Argument, given: bytes = b"") -> bytes:
    return subprocess.run(
        command, input=given, stdout=subprocess.PIPE, check=True, timeout=PATIENCE_SECONDS
    ).stdout


def save(name: str, picture: bytes, folder: Path = IMAGES) -> None:
    """Writes a small PNG: a palette, and no dates."""
    path = folder / f"{name}.png"
    options = ["+repage", "-strip", "+dither", "-colors", "255", "-quality", "95"]
    output_of("convert", "-", *options, f"PNG8:{path}", given=picture)
    print(path.relative_to(ROOT))


@contextmanager
def running(*command: Argument) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def virtual_display() -> Iterator[None]:
    settings = ["-screen", "0", "1280x800x24", "-dpi", "96", "-nolisten", "tcp", "-noreset"]
    with running("Xvfb", "-displayfd", "1", *settings) as server:
        assert server.stdout is not None
        os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
        yield


def still_picture(window: str) -> bytes:
    """Waits until the window has been drawn and shows nothing new. A cursor may blink."""
    seen: set[bytes] = set()
    started = changed = time.monotonic()
    while time.monotonic() - started < PATIENCE_SECONDS:
        latest = output_of("import", "-silent", "-window", window, "-depth", "8", "ppm:-")
        blank = len(set(latest[100:])) <= 3
        if latest not in seen or blank:
            seen.add(latest)
            changed = time.monotonic()
        elif time.monotonic() - changed > STILL_SECONDS:
            return latest
        time.sleep(0.2)
    raise TimeoutError("the window never came to rest")


def shoot_window(name: str, title: str, command: list[Argument], keys: str) -> None:
    with running(*command):
        found = output_of("xdotool", "search", "--sync", "--onlyvisible", "--name", title)
        window = found.split()[0].decode()
        # With no window manager, the keyboard goes where the pointer is.
        output_of("xdotool", "mousemove", "--window", window, "4", "60")
        picture = still_picture(window)
        if keys:
            output_of("xdotool", "key", "--delay", "600", *keys.split())
            picture = still_picture(window)
        save(name, picture)
        output_of("xdotool", "mousemove", "1279", "799")


def shoot_table(name: str, arguments: str, keys: str, *variables: str) -> None:
    game: list[Argument] = ["env", *variables, PROGRAM, *arguments.split()]
    command = [*XTERM, *XTERM_COLOURS, "-title", name, "-e", *game]
    shoot_window(name, name, command, keys)


def shoot_tables() -> None:
    sticktwist = "stick-or-twist --cards"
    highlow = "high-or-low --suits 4 --cards"
    rounds = "b 5 0 Return h Return h 1 0 0 Return h 2 5 Return"
    shoot_table("table-menu", "menu --player Ada", "")
    shoot_table("table-scores", "menu --scores casino.db", "3")
    shoot_table("table-stick-or-twist", f"{sticktwist} 3H,5C,2S,4D,6D,3S,KC,7H", "s t t")
    shoot_table("table-high-or-low", f"{highlow} 4D,JC,7S,QH", rounds)
    shoot_table("table-ascii", f"{sticktwist} 10H,4C,5D,QS", "s question", "LC_ALL=C", "NO_COLOR=1")


def shoot_forms() -> None:
    desktop: list[Argument] = [sys.executable, ROOT / "examples/desktop"]
    game = [*desktop, "scores.txt", "--cards", "7S,KS", "--player", "Ada"]
    shoot_window("desktop-play", "High or Low", game, "b 1 0 0 Return Up")
    shoot_window("desktop-admin", "Scores", [*desktop, "--admin", "casino.db"], "Return")


def shoot_phone() -> None:
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        sys.exit("chromium is not on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium, args=QUIET, chromium_sandbox=os.geteuid() != 0
        )
        page = browser.new_page(viewport={"width": 360, "height": 640}, offline=True)
        page.goto(PAGE.as_uri() + "?cards=QH,9C,5D,4S,6C,7D")
        page.wait_for_selector("body[data-phase]")
        for name, keys in [("opening", ""), ("playing", "sh"), ("over", "t")]:
            for key in keys:
                page.keyboard.press(key)
                page.wait_for_timeout(1000 * STILL_SECONDS)
            save(f"phone-{name}", page.screenshot(animations="disabled"))
        page.set_viewport_size({"width": 512, "height": 512})
        page.goto((ROOT / "examples/phone/icon.svg").as_uri())
        save("stick-or-twist", page.screenshot(), ROOT / "examples/phone/hosted")


def make_strip() -> None:
    names = ["table-stick-or-twist", "desktop-play", "phone-playing"]
    parts = [IMAGES / f"{name}.png" for name in names]
    layout = ["-resize", "x480>", "-background", "white", "-gravity", "center", "+smush", "16"]
    save("front-ends", output_of("convert", *parts, *layout, "ppm:-"))


def record_samples() -> None:
    with Scores.open("casino.db") as scores:
        for index, score in enumerate(SAMPLE_SCORES):
            record = Record(
                RecordKind.HIGH_SCORE,
                score,
                datetime(2026, 1, 29, 19, tzinfo=UTC) + index * timedelta(minutes=283),
                player=SAMPLE_PLAYERS[index % len(SAMPLE_PLAYERS)],
                starting_balance=500,
                final_balance=score // 20 * 10 if index % 4 else 0,
                wagered=6 * score,
            )
            scores.add(record)
        for game in range(40):
            winner = "player" if game % 3 else "computer"
            scores.add(Record.win(winner, player=SAMPLE_PLAYERS[game * game % 11 % 6]))


def main() -> None:
    IMAGES.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, virtual_display():
        os.chdir(folder)
        os.environ.update({f"XDG_{kind}_HOME": folder for kind in ("DATA", "STATE", "CONFIG")})
        os.environ.update(LC_ALL="C.UTF-8", TZ="UTC", NO_COLOR="")
        record_samples()
        shoot_tables()
        shoot_forms()
        shoot_phone()
        os.chdir(ROOT)
    make_strip()


if __name__ == "__main__":
    main()
