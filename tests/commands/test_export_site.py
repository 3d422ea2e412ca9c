"""What `boardlab export site` refuses. tests/browser/test_site.py tries what it builds."""

import shutil
from pathlib import Path

import pytest

from tests.browser.lab import free_port
from tests.catalog.test_plugins import FILES, python_with
from tests.commands.test_commands import run

needs_npm = pytest.mark.skipif(not shutil.which("npm"), reason="npm is needed to build a site")
SMALL = ("export", "site", "--game", "tic-tac-toe", "-o")


def written():
    return sorted(path.name for path in Path().iterdir() if path.name != "cache")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("-o taken", "give --replace"),
        ("-o taken/mine.txt --replace", "is not a folder"),
        ("-o no/where.html", "there is no folder"),
        ("--game kiva", "did you mean 'khiva'"),
        ("--lesson missing.toml", "missing.toml: cannot be read"),
    ],
)
def test_bad_input_is_named_before_anything_is_built(capsys, arguments, cause):
    Path("taken").mkdir()
    Path("taken/mine.txt").touch()
    code, output = run(capsys, "export", "site", *arguments.split())
    assert (code, written()) == (1, ["taken"]) and cause in output


def test_without_npm_it_says_what_to_install(capsys, monkeypatch):
    monkeypatch.setenv("BOARDLAB_CACHE", "cache")
    monkeypatch.setenv("PATH", "")
    code, output = run(capsys, *SMALL, "site")
    assert (code, written(), list(Path("cache").iterdir())) == (1, [], [])
    assert "Install Node.js" in output


@needs_npm
def test_without_a_network_it_says_so(capsys, monkeypatch):
    monkeypatch.setenv("BOARDLAB_CACHE", "cache")
    monkeypatch.setenv("npm_config_registry", f"http://127.0.0.1:{free_port()}/")
    monkeypatch.setenv("npm_config_noproxy", "127.0.0.1")
    monkeypatch.setenv("npm_config_cache", str(Path("cache/npm").resolve()))
    code, output = run(capsys, *SMALL, "site.html")
    assert (code, written()) == (1, []) and "needs a network" in output
    assert [path.name for path in Path("cache").iterdir()] == ["npm"]


@needs_npm
@pytest.mark.slow
def test_a_plug_in_that_a_browser_cannot_run_is_refused_by_name(tmp_path):
    files = FILES | {"pebbles/__init__.py": "import numpy"}
    python = python_with(files, tmp_path / "source", tmp_path / "installed")
    done = python("-m", "toolkit", "export", "site", "--game", "nim", "-o", "site")
    assert (done.returncode, Path("site").exists()) == (1, False)
    assert "nim does not run in a browser" in done.stderr and "numpy" in done.stderr
