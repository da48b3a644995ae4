from pathlib import Path


def test_nothing_that_would_need_a_file_is_supported(run_as_wasm):
    lines = run_as_wasm(Path(__file__).with_name("open_files.c")).splitlines()
    assert len(lines) == 5
    assert all(line.startswith("unsupported: kept: WebAssembly has no files") for line in lines)
