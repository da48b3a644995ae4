"""./dev on a system that is not Debian."""

import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def need_without_dpkg(tmp_path):
    for tool in ["getconf", "cc", "pg_config", "ls", "tail"]:
        (tmp_path / tool).symlink_to(shutil.which(tool))

    def need(*packages):
        script = f'root="{ROOT}"; source "$root/tools/setup.sh"; need {" ".join(packages)}'
        return subprocess.run(
            [shutil.which("bash"), "-ec", script],
            env={"PATH": str(tmp_path)},
            capture_output=True,
            text=True,
        )

    return need


def test_an_installed_postgresql_is_found_without_dpkg(need_without_dpkg):
    done = need_without_dpkg("postgresql", "libpq-dev")
    assert (done.returncode, done.stderr) == (0, "")


def test_what_is_missing_is_named_without_dpkg(need_without_dpkg):
    done = need_without_dpkg("postgresql", "cmake", "make")
    assert done.returncode == 1
    assert done.stderr.endswith("Debian packages: cmake make\n")
