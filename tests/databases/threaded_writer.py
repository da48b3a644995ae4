"""Adds scores to a database while a thread of the same process uses the file in another way.

Usage: threaded_writer.py LIBRARY DATABASE WAY COUNT. It prints how many records were stored.
"""

import contextlib
import ctypes
import os
import shutil
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import apsw


def read_by_apsw(path: str) -> int:
    with contextlib.closing(apsw.Connection(path)) as database:
        database.set_busy_timeout(100_000)
        assert database.execute("PRAGMA quick_check").get == "ok"
    return 0


def write_by_apsw(path: str) -> int:
    with contextlib.closing(apsw.Connection(path)) as database:
        database.set_busy_timeout(100_000)
        database.execute("BEGIN IMMEDIATE; INSERT INTO records (high_score) VALUES (500); COMMIT")
    return 1


def copy(path: str) -> int:
    shutil.copy(path, f"{path}.{os.getpid()}")
    return 0


def main(library_path: str, path: str, way: str, count: str) -> None:
    use = {"read": read_by_apsw, "write": write_by_apsw, "copy": copy}[way]
    library = ctypes.CDLL(library_path)
    scores = ctypes.c_void_p()
    assert library.cg_scores_open(ctypes.byref(scores), path.encode(), None) == 0
    finished = threading.Event()

    def keep_using() -> int:
        stored = use(path)
        while not finished.wait(0.001):
            stored += use(path)
        return stored

    with ThreadPoolExecutor() as pool:
        other = pool.submit(keep_using)
        try:
            for _ in range(int(count)):
                assert library.cg_scores_add_high_score(scores, ctypes.c_int64(500), None) == 0
        finally:
            finished.set()
    print(int(count) + other.result())


if __name__ == "__main__":
    main(*sys.argv[1:])
