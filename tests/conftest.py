import signal
import uuid

import pytest

# A signal that nohup or a shell's "&" ignores stays ignored in every program that a test starts.
# One with a handler goes back to its default there.
if signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
    signal.signal(signal.SIGHUP, lambda *_: None)
if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def scratch_home(tmp_path_factory, monkeypatch):
    """Starting play settles the state folder, so no test may see the developer's own."""
    for kind in ["CONFIG", "DATA", "STATE"]:
        folder = tmp_path_factory.getbasetemp() / f"home-{uuid.uuid4().hex}"
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(folder))
