"""The installed Windows libraries, as their consumers see them."""

import os
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PREFIX = ROOT / "build-dev/windows/cardgames"
SQLITE = ROOT / "build-dev/for/windows/conda/Library"
FIRST = ROOT / "examples/c/first.c"
SYSTEM = {"advapi32", "bcrypt", "kernel32", "msvcrt", "shell32", "ole32", "ws2_32"}


def describe(run, binary):
    return run("x86_64-w64-mingw32-objdump", "-p", binary)


def needed_dlls(run, binary):
    return set(re.findall(r"dll name: (\S+)\.dll", describe(run, binary).lower()))


def exports(run, binary):
    return set(re.findall(r"^\t\[ *\d+\] (\w+)$", describe(run, binary), re.M))


def test_the_dll_exports_just_what_the_headers_declare(run, declared):
    assert exports(run, PREFIX / "bin/libcardgames.dll") == declared


@pytest.mark.parametrize("name", ["libcardgames.dll", "cardgames.exe"])
def test_no_other_dll_is_needed_but_the_systems_and_sqlites(run, name):
    assert needed_dlls(run, PREFIX / "bin" / name) - SYSTEM == {"sqlite3"}


def check_first(run, program, shared):
    assert run("wine", program, cwd=program.parent) == "7S\nKS\n700\n"
    assert (program.parent / "high-scores.txt").read_bytes().startswith(b"700")
    assert ("libcardgames" in needed_dlls(run, program)) == shared
    assert exports(run, program) == set()


@pytest.mark.parametrize("shared", [True, False])
def test_pkg_config_gives_all_the_flags(run, tmp_path, shared):
    where = os.environ | {"PKG_CONFIG_PATH": str(PREFIX / "lib/pkgconfig")}
    static = [] if shared else ["--static"]
    flags = run("pkg-config", "--cflags", "--libs", *static, "cardgames", env=where).split()
    program = tmp_path / "first.exe"
    run("x86_64-w64-mingw32-gcc", FIRST, *static, *flags, f"-L{SQLITE}/lib", "-o", program)
    check_first(run, program, shared)


@pytest.mark.parametrize("target", ["cardgames", "cardgames_static"])
def test_find_package_gives_both_libraries(run, tmp_path, target):
    (tmp_path / "CMakeLists.txt").write_text(
        f"""cmake_minimum_required(VERSION 3.21)
        project(consumer C)
        find_package(cardgames REQUIRED COMPONENTS static)
        add_executable(first "{FIRST}")
        target_link_libraries(first PRIVATE cardgames::{target})"""
    )
    toolchain = ["--toolchain", ROOT / "cmake/mingw-w64.cmake"]
    run("cmake", ".", *toolchain, f"-DCMAKE_FIND_ROOT_PATH={PREFIX};{SQLITE}", cwd=tmp_path)
    run("cmake", "--build", tmp_path)
    check_first(run, tmp_path / "first.exe", shared=target == "cardgames")


# With no C runtime of Microsoft's at hand, the program starts at `start` and answers by its status.
MSVC_CALLER = """
#include <cardgames/cardgames.h>
CG_BEGIN_DECLS
__declspec(dllimport) void __stdcall ExitProcess(unsigned status);
void start(void)
{
    cg_deck *deck;
    cg_card card = CG_CARD_NONE;
    if (cg_deck_new(&deck) == CG_OK && cg_deck_set_seed(deck, 0) == CG_OK)
        cg_deck_draw(deck, &card);
    ExitProcess((unsigned)cg_card_name(card)[0]);
}
CG_END_DECLS
"""


@pytest.mark.parametrize("language", ["/TC", "/TP"])
def test_a_caller_built_the_microsoft_way_imports_from_the_dll(run, tmp_path, language):
    def here(*command, **options):
        return run(*command, cwd=tmp_path, **options)

    (tmp_path / "caller.c").write_text(MSVC_CALLER)
    compiler = ["clang", "--driver-mode=cl", "--target=x86_64-pc-windows-msvc", "/W4", "/WX", "/c"]
    here(*compiler, "/clang:-ffreestanding", "/GS-", language, f"/I{PREFIX}/include", "caller.c")
    assert "U __imp_cg_deck_new" in here("llvm-nm", "caller.obj")

    here("llvm-dlltool", "-m", "i386:x86-64", "-d", PREFIX / "lib/cardgames.def", "-l", "cards.lib")
    (tmp_path / "system.def").write_text("LIBRARY kernel32.dll\nEXPORTS\nExitProcess\n")
    here("llvm-dlltool", "-m", "i386:x86-64", "-d", "system.def", "-l", "system.lib")
    options = ["/nodefaultlib", "/entry:start", "/subsystem:console"]
    here("zig", "lld-link", *options, "caller.obj", "cards.lib", "system.lib")
    here("wine", "caller.exe", status=ord("7"))  # seed 0 deals the seven of hearts
