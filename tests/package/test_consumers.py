"""Programs outside the checkout, built in each supported way."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
HEADERS = sorted((ROOT / "include/cardgames").glob("*.h"))


@pytest.fixture
def consumer(tmp_path):
    return Path(shutil.copy(ROOT / "examples/c/first.c", tmp_path))


def check_first(run, program, shared, **options):
    assert run(program, cwd=program.parent, **options) == "7S\nKS\n700\n"
    lines = (program.parent / "high-scores.txt").read_text().splitlines()
    assert [line.split(",")[0] for line in lines] == ["700"]
    assert ("libcardgames.so.1]" in run("readelf", "--dynamic", program)) == shared


def pkg_config(run, prefix, *options):
    where = {"PKG_CONFIG_PATH": str(prefix / "lib/pkgconfig")}
    return run("pkg-config", "--cflags", "--libs", *options, "cardgames", env=where).split()


@pytest.mark.parametrize("shared", [True, False])
def test_pkg_config_gives_all_the_flags(run, prefix, consumer, shared):
    flags = pkg_config(run, prefix) if shared else ["-static", *pkg_config(run, prefix, "--static")]
    program = consumer.with_suffix("")
    run("cc", consumer, *flags, "-o", program)
    check_first(
        run, program, shared, env={"LD_LIBRARY_PATH": str(prefix / "lib")} if shared else {}
    )


def test_a_front_end_that_names_no_game_prints_what_its_comment_says(run, prefix, tmp_path):
    source = ROOT / "tests/package/any_game.c"
    run("cc", source, *pkg_config(run, prefix), "-o", tmp_path / "any_game")
    printed = run(tmp_path / "any_game", env={"LD_LIBRARY_PATH": str(prefix / "lib")})
    assert printed.splitlines() == re.findall(r"^ \*   (.*)", source.read_text(), re.M)


def build_with_cmake(run, consumer, finding, target, *options):
    (consumer.parent / "CMakeLists.txt").write_text(
        f"""cmake_minimum_required(VERSION 3.21)
        project(consumer C)
        {finding}
        add_executable(first first.c)
        target_link_libraries(first PRIVATE cardgames::{target})
        install(TARGETS first)"""
    )
    build = consumer.parent / "build"
    run("cmake", "-S", consumer.parent, "-B", build, *options)
    run("cmake", "--build", build, "--parallel", "2")
    return build


@pytest.mark.parametrize("shared", [True, False])
def test_find_package_gives_both_libraries(run, prefix, consumer, shared):
    finding = f"find_package(cardgames 1.1 REQUIRED {'' if shared else 'COMPONENTS static'})"
    target = "cardgames" if shared else "cardgames_static"
    build = build_with_cmake(run, consumer, finding, target, f"-DCMAKE_PREFIX_PATH={prefix}")
    check_first(run, build / "first", shared)


def test_add_subdirectory_builds_only_the_library_and_leaves_the_parent_alone(run, consumer):
    build = build_with_cmake(run, consumer, f'add_subdirectory("{ROOT}" cards)', "cardgames")
    check_first(run, build / "first", shared=True)
    assert {path.name for path in (build / "cards").iterdir() if path.is_dir()} == {
        "CMakeFiles",
        "lib",
    }
    assert "CMAKE_BUILD_TYPE:STRING=\n" in (build / "CMakeCache.txt").read_text()


def test_a_parent_that_turns_shared_libraries_off_installs_a_program_that_starts(run, consumer):
    finding = f"""include(FetchContent)
        FetchContent_Declare(cards SOURCE_DIR "{ROOT}")
        FetchContent_MakeAvailable(cards)"""
    options = ["-DBUILD_SHARED_LIBS=OFF", "-DCARDGAMES_INSTALL=ON", "-DCMAKE_INSTALL_LIBDIR=lib64"]
    build = build_with_cmake(run, consumer, finding, "cardgames", *options)
    installed = consumer.parent / "installed"
    run("cmake", "--install", build, "--prefix", installed)
    check_first(run, installed / "bin/first", shared=False)

    shutil.rmtree(build)
    package = f"-Dcardgames_DIR={installed}/lib64/cmake/cardgames"
    build = build_with_cmake(
        run, consumer, "find_package(cardgames REQUIRED)", "cardgames", package
    )
    check_first(run, build / "first", shared=False)


def test_sqlite_is_never_dropped_silently(tmp_path):
    command = ["cmake", "-S", ROOT, "-B", tmp_path, "-DCMAKE_DISABLE_FIND_PACKAGE_SQLite3=ON"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode != 0
    assert "-DCARDGAMES_SQLITE=OFF" in done.stderr


def test_the_program_keeps_wins_in_a_build_without_sqlite(run, tmp_path):
    run("cmake", "-S", ROOT, "-B", tmp_path, "-DCARDGAMES_SQLITE=OFF", "-DCMAKE_BUILD_TYPE=None")
    run("cmake", "--build", tmp_path, "--parallel", "2")
    run(
        tmp_path / "cardgames",
        "stick-or-twist",
        input="start\nstick\n",
        env={"XDG_DATA_HOME": str(tmp_path / "data")},
    )
    assert (tmp_path / "data/cardgames/wins.txt").read_text().startswith("winner: ")


def test_the_installed_program_runs_and_has_its_man_page_and_completion(run, prefix):
    assert run(prefix / "bin/cardgames", "deal", "2", "--seed", "0") == "7H 2S\n"
    assert (prefix / "share/man/man6/cardgames.6").is_file()
    assert (prefix / "share/bash-completion/completions/cardgames").is_file()


@pytest.mark.parametrize(
    "compiler",
    [
        "gcc -xc -std=c99",
        "gcc -xc -std=c11",
        "g++ -xc++ -std=c++17",
        "clang -xc -std=c99",
        "clang -xc -std=c11",
        "clang++ -xc++ -std=c++17",
    ],
)
def test_each_header_compiles_alone(run, prefix, tmp_path, compiler):
    sources = [tmp_path / f"{header.stem}.c" for header in HEADERS]
    for source in sources:
        source.write_text(f"#include <cardgames/{source.stem}.h>\n" * 2)
    strict = ["-Wall", "-Wextra", "-pedantic", "-Werror", "-fsyntax-only"]
    assert run(*compiler.split(), *strict, f"-I{prefix}/include", *sources) == ""


def defined(run, library, *options):
    lines = run("nm", "--defined-only", *options, library).splitlines()
    return [line.split()[1:] for line in lines if len(line.split()) == 3]


def test_the_shared_library_exports_just_what_the_headers_declare(run, prefix):
    text = "".join(header.read_text() for header in HEADERS)
    declared = set(re.findall(r"^CG_API [^(]*?(cg_\w+)\(", text, re.M))
    assert {
        name for _, name in defined(run, prefix / "lib/libcardgames.so", "--dynamic")
    } == declared


def test_the_static_library_has_no_stray_name_and_little_global_state(run, prefix):
    """Fork handlers, a locale for names and SQLite's locks each belong to the whole process."""
    library = prefix / "lib/libcardgames.a"
    assert all(re.match("cgi?_", name) for _, name in defined(run, library, "--extern-only"))
    writable = r"^\.(?:data|bss|tdata|tbss|data\.rel|data\.rel\.local) +[1-9]"
    members = run("size", "-A", library).split("\n\n\n")
    with_state = {one.split()[0] for one in members if re.search(writable, one, re.M)}
    assert with_state == {"fork.c.o", "host.c.o", "vfs.c.o"}


def test_the_library_never_prints_exits_or_aborts(run, prefix):
    used = set(re.findall(r" U (\w+)", run("nm", "--dynamic", prefix / "lib/libcardgames.so")))
    assert "malloc" in used
    assert not used & {
        "abort",
        "exit",
        "_exit",
        "__assert_fail",
        "printf",
        "puts",
        "stderr",
        "stdout",
    }


def test_the_readmes_c_builds_and_runs(run, prefix, tmp_path):
    readme = (ROOT / "README.md").read_text()
    source, output = re.search(r"```c\n(.*?)```.*?```text\n(.*?)```", readme, re.S).groups()
    (tmp_path / "hand.c").write_text(source)
    run("cc", "-Wall", "-Werror", "hand.c", *pkg_config(run, prefix), cwd=tmp_path)
    assert run(tmp_path / "a.out", env={"LD_LIBRARY_PATH": str(prefix / "lib")}) == output


def test_in_cpp_every_enum_can_hold_the_values_of_later_releases(run, prefix, tmp_path):
    enums = re.findall(r"typedef enum (\w+)", "".join(header.read_text() for header in HEADERS))
    # Only an enum with a fixed type can be braced from an integer.
    uses = "".join(f"{name} later_{name}{{1000}};\n" for name in enums)
    (tmp_path / "enums.cpp").write_text(f"#include <cardgames/cardgames.h>\n{uses}")
    assert len(enums) > 15
    run("g++", "-std=c++17", "-fsyntax-only", f"-I{prefix}/include", tmp_path / "enums.cpp")


@pytest.mark.parametrize("header", ["bet", "deck", "scores", "highlow", "sticktwist"])
def test_a_header_that_takes_listeners_lets_them_read_events(run, prefix, header):
    source = f"#include <cardgames/{header}.h>\n"
    assert "cg_event_get_kind" in run("cc", "-E", f"-I{prefix}/include", "-", input=source)
