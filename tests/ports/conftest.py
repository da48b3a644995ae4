"""These tests need what `./dev test ports` sets up: the builds in build-dev, Wine and zig."""

import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
HANG = 300  # seconds; only a guard against a hang


def run_checked(*command, status=0, timeout=HANG, **options):
    done = subprocess.run(
        command, capture_output=True, encoding="utf-8", timeout=timeout, **options
    )
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="session")
def run():
    return run_checked


@pytest.fixture(scope="session")
def declared():
    """The name of every public function."""
    text = "".join(header.read_text() for header in (ROOT / "include/cardgames").glob("*.h"))
    return set(re.findall(r"^CG_API [^(]*?(cg_\w+)\(", text, re.M))


@pytest.fixture
def run_as_wasm(tmp_path):
    def build_and_run(source):
        program = tmp_path / "program.js"
        library = ROOT / "build-dev/wasm/lib/libcardgames.a"
        settings = ["-sSINGLE_FILE", "-sTOTAL_STACK=1MB", "-sALLOW_MEMORY_GROWTH", "-sEXIT_RUNTIME"]
        run_checked("emcc", source, f"-I{ROOT}/include", library, *settings, "-o", program)
        return run_checked("node", program, cwd=tmp_path)

    return build_and_run
