from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SOURCE = Path(__file__).with_name("fingerprint.c")
BUILDS = ROOT / "build-dev"


def test_deals_saves_odds_and_simulations_are_the_same_on_every_system(run, run_as_wasm, tmp_path):
    def build(compiler, library, name):
        run(compiler, SOURCE, f"-I{ROOT}/include", library, "-o", tmp_path / name)
        return tmp_path / name

    here = ROOT / "build/lib"
    linux = run(build("cc", here / "libcardgames.so", "linux"), env={"LD_LIBRARY_PATH": here})
    lines = linux.splitlines()
    kinds = {line.split()[0] for line in lines if line}
    assert kinds >= {"drawn", "dealt", "saved", "odds", "hint", "simulated", "estimate"}

    imports = BUILDS / "windows/lib/libcardgames.dll.a"
    windows = run("wine", build("x86_64-w64-mingw32-gcc", imports, "windows.exe"))
    assert windows.splitlines() == lines
    assert run_as_wasm(SOURCE).splitlines() == lines
