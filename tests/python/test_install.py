import subprocess
import sys
import zipfile
from pathlib import Path

import cardgames
import pytest


def run(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def wheel(checkout, tmp_path_factory):
    """Built from the source distribution, so that a file missing from either shows."""
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--outdir", folder, checkout)
    (made,) = folder.glob("*.whl")
    return made


def test_a_first_script_runs_after_installing_in_a_clean_environment(wheel, tmp_path):
    python, folder = tmp_path / "venv/bin/python", tmp_path / "empty"
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    pip = [sys.executable, "-m", "pip", "--python", python]
    run(*pip, "install", wheel)
    assert run(*pip, "freeze").count("\n") == 1
    folder.mkdir()
    assert run(python, "-I", Path(__file__).with_name("first_use.py"), cwd=folder) == "ok\n"


def test_the_wheel_holds_only_the_typed_package_and_needs_no_installed_library(wheel):
    assert wheel.name.startswith(f"cardgames-{cardgames.__version__}-")
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
        (module,) = [archive.extract(name) for name in names if name.endswith(".so")]
    assert {"cardgames/py.typed", "cardgames/_native.pyi"} <= set(names)
    assert all(name.startswith(("cardgames/", "cardgames-")) for name in names)
    needed = run("readelf", "--dynamic", module)
    assert "libsqlite3" in needed
    assert "libcardgames" not in needed
    assert " cg_" not in run("nm", "--dynamic", module)
