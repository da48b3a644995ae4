"""The desktop program under Xvfb and a window manager, worked with a real pointer and keyboard."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

BUTTONS = {
    **{name: f".play.buttons.{name}" for name in ["begin", "bet", "higher", "lower", "next"]},
    **{name: f".play.endings.{name}" for name in ["reset", "exit"]},
    **{name: f".play.band.no.{name}" for name in ["yes", "no"]},
    **{name: f".play.band.resume.{name}" for name in ["resume", "end"]},
}
WINDOW_MANAGER = """<JWM>
    <FocusModel>click</FocusModel>
    <Key mask="A" key="F4">close</Key>
    <StartupCommand>echo ready</StartupCommand>
</JWM>"""


class Desktop:
    """Clicks and keys arrive in their own time, so each check waits until it holds."""

    def __init__(self, command, environment, wait_until):
        self.environment = environment
        self.wait_until = wait_until
        pipe = subprocess.PIPE
        # A test run in the background inherits ignored signals, which the program respects.
        command = ["env", "--default-signal", *command]
        self.process = subprocess.Popen(
            command, env=environment, stdin=pipe, stdout=pipe, stderr=pipe, text=True
        )

    def ask(self, script):
        print(json.dumps(f"update idletasks; {script}"), file=self.process.stdin, flush=True)
        reply = self.process.stdout.readline()
        assert reply, self.process.stderr.read()
        return json.loads(reply)

    def xdotool(self, *arguments):
        subprocess.run(["xdotool", *arguments], env=self.environment, check=True)

    def box(self, widget):
        """Left, top, width and height on the screen."""
        path = BUTTONS.get(widget, widget)
        script = f"lmap part {{rootx rooty width height}} {{winfo $part {path}}}"
        return [int(number) for number in self.ask(script).split()]

    def click(self, widget, times=1):
        self.has_keyboard()
        left, top, _, _ = self.box(widget)
        clicks = ["click", "--repeat", str(times), "--delay", "40", "1"]
        self.xdotool("mousemove", str(left + 12), str(top + 12), *clicks)

    def press(self, button, times=1):
        self.settle()
        self.wait_until(lambda: button in self.enabled(), self.enabled)
        self.click(button, times)

    def has_keyboard(self):
        self.wait_until(lambda: self.ask("focus"))

    def burst(self, keys):
        """Presses them while the form is stopped, so that a busy machine cannot part them."""
        self.settle()
        self.process.send_signal(signal.SIGSTOP)
        self.xdotool("key", "--delay", "0", *keys.split())
        self.process.send_signal(signal.SIGCONT)

    def keys(self, keys):
        """Types as a careful player does, who lets the form come to rest before each key."""
        for key in keys.split():
            self.burst(key)

    def settle(self):
        """Waits until every key and click so far has been handled, and no timer is left."""
        self.has_keyboard()
        self.ask("set settled 0; bind all <Shift_L> {set settled 1}")
        self.xdotool("key", "Shift_L")
        self.answers("list $settled [after info]", "1 {}")

    def type_bet(self, text):
        self.answers("focus", ".play.wager.bet")
        self.xdotool("key", "ctrl+a", "BackSpace", "type", "--", text)
        self.answers(".play.wager.bet get", text)

    def answers(self, script, expected):
        self.wait_until(lambda: self.ask(script) == expected, lambda: self.ask(script))

    def shows(self, *phrases):
        self.wait_until(lambda: all(phrase in self.text() for phrase in phrases), self.text)

    def text(self):
        """The words of every label, button and list on the screen."""
        return self.ask(
            """proc words {widget} {
                set found [list]
                if {[winfo ismapped $widget]} {
                    catch {lappend found [$widget cget -text]}
                    catch {lappend found {*}[$widget get 0 end]}
                }
                foreach child [winfo children $widget] {lappend found {*}[words $child]}
                return $found
            }
            join [words .] \\n"""
        )

    def enabled(self):
        usable = "expr {[winfo viewable $path] && [$path instate !disabled]}"
        states = self.ask(f"lmap path {{{' '.join(BUTTONS.values())}}} {{{usable}}}").split()
        return [name for name, state in zip(BUTTONS, states, strict=True) if state == "1"]

    def enables(self, *buttons):
        self.wait_until(lambda: self.enabled() == list(buttons), self.enabled)

    def close_window(self):
        self.has_keyboard()
        self.xdotool("key", "alt+F4")

    def die(self):
        self.process.kill()
        self.process.wait()

    def ending(self):
        """The exit status, and what went to standard error."""
        return self.process.wait(timeout=60), self.process.stderr.read()


@pytest.fixture(scope="module")
def display(tmp_path_factory):
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1600x1200x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        number = server.stdout.readline().strip()
        assert number, "Xvfb did not start"
        rules = tmp_path_factory.mktemp("jwm") / "jwmrc"
        rules.write_text(WINDOW_MANAGER)
        command = ["jwm", "-display", f":{number}", "-f", rules]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as manager:
            assert manager.stdout.readline(), "the window manager did not start"
            yield f":{number}"
            manager.terminate()
        server.terminate()


@pytest.fixture
def desktop(display, checkout, wait_until):
    started = []

    def start(*arguments, **variables):
        probe = Path(__file__).with_name("probe.py")
        command = [sys.executable, probe, checkout / "examples/desktop", *arguments]
        started.append(
            Desktop(command, {**os.environ, "DISPLAY": display, **variables}, wait_until)
        )
        return started[-1]

    yield start
    for program in started:
        program.process.kill()
        assert "Traceback" not in program.process.communicate()[1]
