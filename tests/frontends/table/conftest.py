"""A real pseudo-terminal, with pyte to turn its bytes into a screen."""

import contextlib
import fcntl
import os
import re
import select
import struct
import subprocess
import termios
from pathlib import Path

import pyte
import pytest

# The alternate screen, the mouse and marked pastes. pyte shifts the numbers of private modes.
TABLE_MODES = {mode << 5 for mode in (1049, 1000, 1006, 2004)}


class Terminal:
    """A screen is drawn in pieces, so every check of it waits until it holds."""

    def __init__(self, command, environment, size, wait_until):
        self.wait_until = wait_until
        self.master, self.slave = os.openpty()
        os.set_blocking(self.master, False)
        self.screen = pyte.Screen(*size)
        self.stream = pyte.ByteStream(self.screen)
        self.output = b""
        self.resize(*size)
        self.first_mode = termios.tcgetattr(self.slave)
        self.process = subprocess.Popen(
            # A test run in the background inherits ignored signals, which the program respects.
            ["env", "--default-signal", "setsid", "--ctty", *command],
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env=environment,
        )

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def press(self, keys):
        os.write(self.master, keys.encode())

    def text(self):
        with contextlib.suppress(BlockingIOError):
            while self.master is not None:
                data = os.read(self.master, 65536)
                self.output += data
                self.stream.feed(data)
        return "\n".join(self.screen.display)

    def wait(self, condition):
        return self.wait_until(lambda: condition(self.text()), lambda: "\n" + self.text())

    def shows(self, *phrases):
        self.wait(lambda text: all(phrase in text for phrase in phrases))

    def hides(self, phrase):
        self.wait(lambda text: phrase not in text)

    def enables(self, *labels):
        """Only an enabled button has its key in brackets."""
        self.wait(lambda text: tuple(re.findall(r"\[\w+\] (\w+(?: \w+)*)", text)) == labels)

    def is_asleep(self):
        """Whether it has read every key, and waits for the next with no timer running."""
        if select.select([self.slave], [], [], 0)[0]:
            return False
        # The system call's number, then ppoll's arguments: descriptors, their count, timeout.
        return Path(f"/proc/{self.process.pid}/syscall").read_text().split()[2:4] == ["0x2", "0x0"]

    def settle(self):
        self.wait(lambda _: self.is_asleep())

    def play(self, *bursts):
        """Types as a careful player does, who lets the table come to rest before each burst."""
        for keys in bursts:
            self.settle()
            self.press(keys)

    def find(self, phrase):
        self.shows(phrase)
        row, line = next(pair for pair in enumerate(self.screen.display) if phrase in pair[1])
        return row, line.index(phrase)

    def cell(self, phrase):
        row, column = self.find(phrase)
        return self.screen.buffer[row][column]

    def click(self, phrase, times=1):
        self.settle()
        row, column = self.find(phrase)
        self.press("".join(f"\x1b[<0;{column + 1};{row + 1}{end}" for end in "Mm") * times)

    def frames(self):
        """The screen at each move of the cursor so far, so that a slow test misses none."""
        screen = pyte.Screen(self.screen.columns, self.screen.lines)
        stream = pyte.ByteStream(screen)
        lines = [""] * screen.lines
        for piece in re.split(rb"(?=\x1b\[\d+;\d+H)", self.output):
            stream.feed(piece)
            for row in screen.dirty:
                lines[row] = "".join(screen.buffer[row][at].data for at in range(screen.columns))
            screen.dirty.clear()
            yield "\n".join(lines)

    def die(self):
        self.process.kill()
        self.process.wait()

    def is_restored(self):
        self.text()
        return (
            termios.tcgetattr(self.slave) == self.first_mode
            and not TABLE_MODES & self.screen.mode
            and not self.screen.cursor.hidden
        )

    def status(self):
        self.wait(lambda _: self.process.poll() is not None)
        return self.process.returncode

    def after_the_table(self):
        """What was printed once the table had gone."""
        self.text()
        return self.output.rpartition(b"\x1b[?1049l")[2].decode()

    def hang_up(self):
        if self.master is not None:
            os.close(self.master)
        self.master = None

    def close(self):
        self.process.kill()
        self.hang_up()
        os.close(self.slave)
        self.process.wait()


@pytest.fixture
def run_in_terminal(wait_until, tmp_path):
    terminals = []

    def run(*command, size=(80, 24), **variables):
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(tmp_path),
            **{name: value for name, value in os.environ.items() if name.startswith("XDG_")},
            # Unlike xterm's, this description uses only sequences that pyte knows.
            "TERM": "screen-256color",
            "LC_ALL": "C.UTF-8",
            **variables,
        }
        terminals.append(Terminal(command, environment, size, wait_until))
        return terminals[-1]

    yield run
    for terminal in terminals:
        terminal.close()


@pytest.fixture
def table(run_in_terminal, program):
    """Starts the program, and waits until it has drawn something."""

    def start(*arguments, **settings):
        terminal = run_in_terminal(program, *arguments, **settings)
        terminal.wait(lambda text: re.search(r"Quit|press Q|Resume", text))
        return terminal

    return start
