"""The manual builds, covers the API, and says only what the program does."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
HEADERS = "".join(path.read_text() for path in (ROOT / "include/cardgames").glob("*.h"))


def test_the_site_builds_without_warnings_and_has_every_public_name(run, tmp_path):
    run("doxygen", "docs/Doxyfile", cwd=ROOT, env={"CARDGAMES_DOCS_OUTPUT": str(tmp_path)})
    topics = "".join(path.read_text() for path in tmp_path.glob("html/group__*.html"))
    names = set(re.findall(r"\b(?:cg|CG)_\w+", HEADERS)) - {
        "CG_API",
        "CG_STATIC",
        "CG_OPEN_ENUM",
        "CG_BEGIN_DECLS",
        "CG_END_DECLS",
    }
    assert names - set(re.findall(r"\w+", topics)) == set()
    assert len(list(tmp_path.glob("html/md_*.html"))) == len(PAGES) - 1
    for page in tmp_path.glob("html/*.html"):
        for target in re.findall(
            r'(?:<img src|<object[^>]* data|<a[^>]* href)="([^"#:]+)["#]', page.read_text()
        ):
            assert (page.parent / target).exists(), page


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_function_on_a_page_exists(page):
    text = page.read_text()
    assert all((page.parent / link).exists() for link in re.findall(r"\]\(([^)#:]+)[)#]", text))
    assert [name for name in re.findall(r"\b(cg_\w+)\(", text) if f"{name}(" not in HEADERS] == []


def test_the_readmes_python_runs(run, tmp_path):
    code = re.search(r"```python\n(.*?)```", PAGES[0].read_text(), re.S)[1]
    run(sys.executable, "-c", code, cwd=tmp_path)
    assert (tmp_path / "high-scores.txt").read_text().startswith("700,")


def test_the_protocol_example_is_what_the_program_prints(prefix):
    page = (ROOT / "docs/cli.md").read_text()
    command, output = re.search(r"```console\n\$ (.*?)\n(.*?)```", page, re.S).groups()
    path = os.environ | {"PATH": str(prefix / "bin")}
    assert subprocess.check_output(command, shell=True, text=True, env=path) == output


def test_the_manual_and_the_german_example_have_every_sentences_key():
    sources = "".join(path.read_text() for path in ROOT.glob("lib/*/*.c"))
    keys = set(re.findall(r'cgi_say(?:_with)?\(\s*&?said,\s*"(\w+)"', sources))
    keys |= set(re.findall(r'CG_VERDICT_\w+\] =\s*\{"(\w+)"', sources)) - {"valid"}
    listed = re.findall(r"^\| `([a-z_0-9]+)` \|", (ROOT / "docs/translating.md").read_text(), re.M)
    assert len(keys) > 50
    assert sorted(listed) == sorted(keys)
    german = (ROOT / "examples/c/german_words.h").read_text()
    assert keys - set(re.findall(r'\{"(\w+)"', german)) == set()
