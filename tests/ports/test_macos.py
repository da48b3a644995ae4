"""Nothing here can run a macOS program, so these look at what was built."""

from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PROCESSORS = {"aarch64": "ARM64", "x86_64": "X86_64"}

pytestmark = pytest.mark.parametrize("processor", PROCESSORS)


def built(processor, name):
    return ROOT / f"build-dev/macos-{processor}" / name


def test_the_library_exports_just_what_the_headers_declare(run, declared, processor):
    library = built(processor, "lib/libcardgames.dylib")
    names = run("llvm-nm", "--defined-only", "--extern-only", "--just-symbol-name", library).split()
    linkers_own = {"___dso_handle", "__mh_dylib_header"}
    assert set(names) - linkers_own == {f"_{name}" for name in declared}


@pytest.mark.parametrize("name", ["lib/libcardgames.dylib", "cardgames"])
def test_each_name_that_it_needs_comes_from_a_library_that_it_loads(run, processor, name):
    header = run("llvm-objdump", "--macho", "--private-header", built(processor, name))
    assert PROCESSORS[processor] in header
    needed = run("llvm-nm", "-m", "--undefined-only", built(processor, name)).splitlines()
    assert any("_getentropy (from libSystem" in line for line in needed)
    assert [line for line in needed if "(from lib" not in line] == []


def test_a_sync_goes_through_the_drives_cache(run, processor):
    compiler = ["zig", "cc", "-target", f"{processor}-macos", "-E", f"-I{ROOT}/lib"]
    full_sync = run(*compiler, "-P", "-xc", "-", input="#include <fcntl.h>\nF_FULLFSYNC").split()[
        -1
    ]
    assert f"fcntl(descriptor, {full_sync})" in run(*compiler, ROOT / "lib/platform/posix/file.c")
